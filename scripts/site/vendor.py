"""The browser libraries that the site serves itself, taken from the packages that deno.json pins."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Folder under assets/vendor/ -> patterns under node_modules/. Every current browser takes KaTeX's woff2 fonts.
LIBRARIES = {
    "katex": ["katex/LICENSE", "katex/dist/katex.min.*", "katex/dist/contrib/auto-render.min.js"],
    "katex/fonts": ["katex/dist/fonts/*.woff2"],
    "jsxgraph": ["jsxgraph/LICENSE.MIT", "jsxgraph/distrib/jsxgraphcore.js"],
}


def vendored_files() -> dict[str, Path]:
    """Each library file, by its path in the site."""
    files: dict[str, Path] = {}
    for folder, patterns in LIBRARIES.items():
        for pattern in patterns:
            found = sorted((ROOT / "node_modules").glob(pattern))
            if not found:
                raise FileNotFoundError(f"node_modules/{pattern} is missing. Build with scripts/build.")
            files |= {f"assets/vendor/{folder}/{path.name}": path for path in found}
    return files
