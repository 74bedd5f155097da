"""The browser libraries that the site serves itself, taken from the packages that deno.json pins."""

from importlib import metadata
from pathlib import Path

from scripts.site.cache import ROOT
from scripts.site.runtime import contents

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
    for library in contents.LIBRARIES:  # The runtime holds their code, so the site must carry their licences.
        licence = next(file for file in metadata.files(library) or [] if file.name.startswith("LICENSE"))
        files[f"assets/vendor/{library}/LICENSE"] = Path(licence.locate())
    return files
