"""Makes a built site safe to cache.

The assets' folder is named after its contents, and so is each part of the runtime. A page therefore gets the scripts it
was built with or none at all, whatever a browser, a proxy or the service worker has kept from another deployment.
"""

import json
import re
import shutil
from pathlib import Path

from scripts.site.cache import files_in, fingerprint

QUOTED_ASSET = re.compile(r'(?P<before>"(?:[^"\s:<>]*/)?)assets/(?P<name>[^"\s?#]+)')
# Parts of the theme that the site never loads.
THEME_EXTRAS = ("javascripts/lunr", "images")
# Source maps, notebooks' downloads and licences. Some hosts refuse these types, and one refusal would spoil the copy.
NEVER_SAVED = (".map", ".ipynb", ".MIT", "")


def _rename_assets(site: Path) -> str:
    assets = site / "assets"
    for folder in THEME_EXTRAS:
        shutil.rmtree(assets / folder, ignore_errors=True)
    renamed = assets.rename(site / f"assets-{fingerprint(assets, '**/*')}")

    def repoint(link: re.Match[str]) -> str:
        return f"{link['before']}{renamed.name}/{link['name']}" if (renamed / link["name"]).exists() else link[0]

    for page in site.rglob("*.html"):
        page.write_text(QUOTED_ASSET.sub(repoint, page.read_text(encoding="utf-8")), encoding="utf-8")
    return renamed.name


def publish(site: Path) -> None:
    """Renames the assets, tells the service worker which files are this site's, and lists the files to save."""
    assets = _rename_assets(site)
    worker = site / "service-worker.js"
    folders = sorted(path.name for path in site.iterdir() if path.is_dir())
    parts = sorted(f"runtime/{part.stem}" for part in (site / "runtime").iterdir())
    source = worker.read_text(encoding="utf-8").replace('["filled in by the build"]', json.dumps(folders + parts))
    worker.write_text(source, encoding="utf-8")

    sizes = {
        path.relative_to(site).as_posix().removesuffix("index.html"): path.stat().st_size
        for path in [site / "index.html", *files_in(site, "*/**/*")]
        if path.suffix not in NEVER_SAVED
    }
    listing = {"version": fingerprint(site, "index.html", "*/**/*"), "assets": assets, "sizes": sizes}
    (site / "offline.json").write_text(json.dumps(listing), encoding="utf-8")
