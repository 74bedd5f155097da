"""What the build wrote, read without a browser."""

import json
import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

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
    assert "unclear" not in [word.text.strip(".") for word in article.select("strong, b")]
    download = site_dir / "notebooks" / topic / article.select_one("a[download]")["href"]
    assert json.loads(download.read_bytes()) == json.loads(as_ipynb(topic))


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_page_sets_its_own_topic_and_no_extension(pages, topic):
    kinds = [json.loads(data.string)["view"]["kind"] for data in pages[f"topics/{topic}/"].select(".live > script")]
    assert len(kinds) >= 3
    assert kinds[-1] == f"{topic}-concepts"
    assert set(kinds) <= {kind.name for kind in all_kinds(topic) if not kind.extension}


def test_every_paper_is_listed_and_the_exams_differ(pages, site_dir):
    listed = {link["href"] for link in pages["papers/"].select("article a[href$='.pdf']")}
    assert listed == {path.name for path in (site_dir / "papers").glob("*.pdf")}
    assert {f"drill-{topic}{end}.pdf" for topic in TOPICS for end in ("", "-solutions")} < listed
    exams = [PdfReader(path).pages[1].extract_text() for path in (site_dir / "papers").glob("exam-?.pdf")]
    assert len({re.sub(r"Practice exam \d", "", exam) for exam in exams}) == len(exams) >= 3


def test_the_formula_page_and_its_two_page_pdf_have_the_same_sections(pages, site_dir):
    article = pages["formulas/"].article
    sheet = PdfReader(site_dir / "formulas" / article.select_one("a[href$='.pdf']")["href"])
    printed = " ".join(" ".join(page.extract_text() for page in sheet.pages).split())
    sections = [heading.text.removesuffix("¶") for heading in article.select("h2")]
    assert len(sheet.pages) == 2
    assert len(sections) == len(TOPICS)
    assert [section for section in sections if section not in printed] == []
