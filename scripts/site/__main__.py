"""Draws the site's problems and papers from a seed, without building the site."""

from dataclasses import replace
from pathlib import Path

import click
from mkdocs.utils.yaml import yaml_load

from scripts.site import pages, papers
from scripts.site.cache import ROOT
from scripts.site.course import Course


@click.command()
@click.option("--seed", type=int, help="In place of the seed in mkdocs.yml.")
@click.option("--out", type=click.Path(path_type=Path), required=True, help="A folder that does not exist yet.")
def main(seed: int | None, out: Path) -> None:
    """Write the pages and the catalogue as Markdown, and the ready-made papers as PDFs."""
    if out.exists():
        raise click.UsageError(f"{out} exists already. Choose a new folder.")
    with (ROOT / "mkdocs.yml").open("rb") as config:
        course = Course.from_config(yaml_load(config))
    if seed is not None:
        course = replace(course, seed=seed)

    docs = ROOT / "docs"
    written = [docs / "index.md", docs / "catalogue.md", *(docs / "topics" / f"{topic}.md" for topic in course.topics)]
    sources = {path.relative_to(docs).as_posix(): path.read_text(encoding="utf-8") for path in written}
    rendered = {uri: pages.render(page, uri, course) for uri, page in (sources | pages.catalogue(course)).items()}
    (out / "papers").mkdir(parents=True)
    papers.write(course, out / "papers")
    for uri, markdown in rendered.items():
        (out / uri).parent.mkdir(parents=True, exist_ok=True)
        (out / uri).write_text(markdown, encoding="utf-8")
    click.echo(f"Wrote the pages and papers of seed {course.seed} to {out}.")


if __name__ == "__main__":
    main()
