"""Connects the plain modules beside this one to MkDocs."""

import os
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from scripts.site import cache, navigation, notebooks, offline, pages, papers, practice, runtime, search, vendor
from scripts.site.course import Course
from workbook.notebooks import as_ipynb


def on_config(config: MkDocsConfig) -> None:
    # A preview must leave no service worker behind on localhost.
    config.extra["offline"] = not os.environ.get("WORKBOOK_PREVIEW")


@event_priority(100)  # Before mkdocs-jupyter looks for notebooks.
def _add_files(files: Files, config: MkDocsConfig) -> None:
    course = Course.from_config(config)
    for uri, path in (vendor.vendored_files() | ({} if course.quick else papers.files(course))).items():
        files.append(File.generated(config, uri, abs_src_path=str(path)))
    for uri, markdown in pages.catalogue(course).items():
        files.append(File.generated(config, uri, content=markdown))
    if not course.quick:
        for topic in course.topics:
            # mkdocs-jupyter cannot read a generated file, so the page is a plain one in another source folder.
            uri = f"notebooks/{topic}.ipynb"
            files.append(File(uri, str(notebooks.executed(topic, uri)), config.site_dir, config.use_directory_urls))
            # The download has no outputs, which would spoil each prediction.
            files.append(File.generated(config, f"notebooks/{topic}/{topic}.ipynb", content=as_ipynb(topic)))
    for file in list(files):
        if course.leaves_out(file.src_uri):
            files.remove(file)


@event_priority(-100)  # After mkdocs-jupyter has made them pages.
def _prune_menu(files: Files, config: MkDocsConfig) -> None:
    config.nav = navigation.pruned(config.nav or [], [file.src_uri for file in files.documentation_pages()])


on_files = CombinedEvent(_add_files, _prune_menu)


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if page.file.src_uri.endswith(".ipynb"):
        return markdown
    return pages.render(markdown, page.file.src_uri, Course.from_config(config))


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if page.file.src_uri.endswith(".ipynb"):
        html = notebooks.restyled(html, page.file.name)
        page.toc = get_toc(notebooks.outline(html))
    return practice.equipped(html, page.meta, Course.from_config(config))


@event_priority(-100)  # After the search plugin has written its index.
def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    search.tidy_index(site / "search" / "search_index.json")
    runtime.publish(site)
    offline.publish(site)
    cache.forget_unused()
