"""Executes the notebooks, and gives their pages the markup of the rest of the site."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup, Tag
from markdown.extensions.toc import nest_toc_tokens  # type: ignore[import-untyped]
from nbclient import NotebookClient
from traitlets.config import Config

from scripts.site.cache import cached
from workbook.notebooks import as_ipynb

CELL_SECONDS = 300
# The exporter's own styles and scripts come to 600 kB a page, and call a third party. The theme replaces them.
UNWANTED = (
    "script, style, .anchor-link, .jp-Collapser, .jp-InputPrompt, .jp-OutputPrompt, .celltoolbar,"
    " .zeroclipboard-container, .clipboard-copy-txt"
)
DOLLARS = re.compile(r"\$\$(?P<display>.+?)\$\$|\$(?P<inline>.+?)\$", re.DOTALL)


def execute(ipynb: str, destination: Path) -> None:
    """Writes the notebook with its outputs. A cell that raises, raises here."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    notebook = nbformat.reads(ipynb, as_version=4)  # type: ignore[no-untyped-call]
    encrypted = Config({"KernelManager": {"transport_encryption": "auto"}})  # Or each kernel prints a warning.
    NotebookClient(notebook, timeout=CELL_SECONDS, config=encrypted).execute(cwd=destination.parent)
    nbformat.write(notebook, destination)  # type: ignore[no-untyped-call]


def executed(slug: str, uri: str) -> Path:
    """A folder that holds the topic's executed notebook at `uri`."""
    return cached(f"notebook-{slug}", lambda folder: execute(as_ipynb(slug), folder / uri))


def restyled(exported: str, slug: str) -> str:
    """A notebook's page, from mkdocs-jupyter's HTML."""
    page = BeautifulSoup(exported, "html.parser")
    for element in page.select(UNWANTED):
        element.extract()
    for element in page.select("[tabindex]"):
        del element["tabindex"]
    for code in page.select(".highlight-ipynb, .jp-RenderedMarkdown .highlight"):
        code["class"] = "highlight"
        for block in code.select("pre"):
            block.wrap(page.new_tag("pre")).select("pre")[0].name = "code"
    for prose in page.select(".jp-RenderedMarkdown, .jp-RenderedLatex"):
        _bracket_mathematics(prose)
    for shown in page.select(".jp-OutputArea, .highlight"):
        shown["data-search-exclude"] = ""
    for cell in json.loads(as_ipynb(slug))["cells"]:
        if "".join(cell["source"]).startswith("exercise.check("):  # It only says that the blanks are blank.
            for output in page.select(f'[id="cell-id={cell["id"]}"] .jp-Cell-outputWrapper'):
                output.extract()
        for plot in page.select(f'[id="cell-id={cell["id"]}"] .jp-OutputArea img'):
            if "alt" not in cell["metadata"]:
                raise ValueError(f"Cell {cell['id']} draws a plot, so it needs `alt` text in its metadata.")
            plot["alt"] = cell["metadata"]["alt"]
    page.select("h1")[0].insert_after(BeautifulSoup(_links(slug), "html.parser"))
    return str(page)


def outline(page: str) -> list[Any]:
    """The page's table of contents. The plugin's own loses the code in a heading, and then links to no anchor."""
    headings = BeautifulSoup(page, "html.parser").select("h1, h2, h3")
    return list(nest_toc_tokens([{"level": int(h.name[1]), "id": h["id"], "name": escape(h.text)} for h in headings]))


def _bracket_mathematics(prose: Tag) -> None:
    """Jupyter marks mathematics with dollars, and the site with brackets."""
    for text in prose.find_all(string=DOLLARS):
        if not text.find_parent(["code", "pre"]):
            text.replace_with(
                DOLLARS.sub(lambda m: rf"\[{m['display']}\]" if m["display"] else rf"\({m['inline']}\)", str(text))
            )


def _links(slug: str) -> str:
    return (
        f'<p class="actions"><a class="md-button md-button--primary" href="{slug}.ipynb" download>Download .ipynb</a>'
        f' <a class="md-button" href="../../topics/{slug}/">Review page</a></p>'
    )
