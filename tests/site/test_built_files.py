"""What the build wrote, read without a browser."""

import json
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

import workbook
from workbook.notebooks import as_ipynb
from workbook.topics import TOPICS, all_kinds

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pages(site_dir):
    """Each page, by its path."""
    return {
        path.relative_to(site_dir).as_posix().removesuffix("index.html"): BeautifulSoup(
            path.read_bytes(), "html.parser"
        )
        for path in site_dir.rglob("index.html")
    }


def test_every_link_is_relative_and_leads_somewhere(pages, site_dir):
    ids = {path: {element["id"] for element in page.select("[id]")} for path, page in pages.items()}
    broken = []
    for path, page in pages.items():
        for link in {element.get("href") or element.get("src") for element in page.select("[href], [src]")} - {None}:
            if urlsplit(link).scheme:
                continue
            url = urlsplit(urljoin(f"/root/{path}", link))
            target, fragment = unquote(url.path).removeprefix("/root/"), unquote(url.fragment)
            exists = target in pages or (not target.startswith("/") and (site_dir / target).is_file())
            # A fragment with an equals sign is a problem's givens, not an anchor.
            if not exists or (fragment and "=" not in fragment and fragment not in ids[target]):
                broken.append((path, link))
    assert broken == []


@pytest.mark.parametrize("topic", TOPICS)
def test_topic_pages_have_one_shape(pages, topic):
    article = pages[f"topics/{topic}/"].article
    sections = [heading["id"] for heading in article.select("h2")]
    assert sections == ["what-to-know", "explore", "worked-example", "traps", "problems", "in-code"]
    assert article.select_one(".tag").text == ("On the test" if TOPICS[topic].tested else "Background")
    for part in ["svg", "blockquote", "figure.explore", ".worked li", ".traps dt", ".printed"]:
        assert article.select(part), part


def test_the_catalogue_has_every_kind_and_nothing_else(pages):
    listed = [heading["id"] for topic in TOPICS for heading in pages[f"catalogue/{topic}/"].select("article h2")]
    assert sorted(listed) == sorted(workbook.kinds())
    for kind in all_kinds():
        heading = pages[f"catalogue/{kind.topic}/"].find("h2", id=kind.name)
        assert len(heading.find_next_sibling("ul").select("li")) == len(kind.asks) > 0
        assert heading.find_next_sibling("div").select(".solution li")


@pytest.mark.parametrize("topic", TOPICS)
def test_notebook_pages_are_executed_and_share_the_stylesheet(pages, site_dir, topic):
    article = pages[f"notebooks/{topic}/"].article
    descriptions = [plot.get("alt", "") for plot in article.select("img")]
    assert descriptions
    assert all(len(words) > 20 and "No description" not in words for words in descriptions)
    assert not article.select("style, script, [data-mime-type$=stderr]")
    download = site_dir / "notebooks" / topic / article.select_one("a[download]")["href"]
    assert json.loads(download.read_bytes()) == json.loads(as_ipynb(topic))
