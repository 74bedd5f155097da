"""Connects the plain modules beside this one to MkDocs."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import File, Files

from scripts.site import navigation, vendor


@event_priority(100)  # Before mkdocs-jupyter looks for notebooks.
def _add_files(files: Files, config: MkDocsConfig) -> None:
    for uri, path in vendor.vendored_files().items():
        files.append(File.generated(config, uri, abs_src_path=str(path)))


@event_priority(-100)  # After every other hook has added its pages.
def _prune_menu(files: Files, config: MkDocsConfig) -> None:
    config.nav = navigation.pruned(config.nav or [], files.src_uris)


on_files = CombinedEvent(_add_files, _prune_menu)
