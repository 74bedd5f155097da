"""The modules that compute the pages, without MkDocs."""

import re
import textwrap
from pathlib import Path

import nbformat
import numpy as np
import pytest
from bs4 import BeautifulSoup
from nbclient.exceptions import CellExecutionError

from scripts.site import cache, navigation, notebooks, pages, search, snippets
from scripts.site.course import Course
from workbook import InputError
from workbook.topics import TOPICS

DOCS = Path(__file__).resolve().parents[2] / "docs"
COURSE = Course("Course", tuple(TOPICS), seed=1)


def config(topics):
    return {"site_name": "Course", "extra": {"topics": topics, "seed": 1, "quick": False}}


def test_topics_keep_their_order_and_a_mistyped_one_gets_a_suggestion():
    assert Course.from_config(config(["svd", "projection"])).topics == ("projection", "svd")
    with pytest.raises(InputError, match="regression"):
        Course.from_config(config(["regresion"]))
    with pytest.raises(InputError, match="at least one topic"):
        Course.from_config(config(None))


@pytest.mark.parametrize(
    "template, page",
    [
        ("$<< matrix([2, 0], [0, 1]).inv() >>$", r"$\begin{bmatrix}\frac{1}{2} & 0\\0 & 1\end{bmatrix}$"),
        ("<< row(fit(matrix([1, 0], [1, 1]), vector(3, 1))) >>", "(3, -2)"),
        ("<< rms(vector(1, 7)) >> and << decimal(sqrt(2)) >>", "5 and 1.41"),
        ("<< eigenvalues(diag(1, 3)) >>", r"3 \text{ and } 1"),
        (r"\frac{{a}}{b} {#id}", r"\frac{{a}}{b} {#id}"),
    ],
)
def test_values_are_computed(template, page):
    assert pages.render(template, "index.md", COURSE) == page


def test_a_float_is_never_printed_as_if_exact():
    with pytest.raises(TypeError, match="not exact"):
        pages.render("<< 1 / 3 >>", "index.md", COURSE)


def test_the_manual_is_not_a_template():
    assert pages.render("cat <<END", "manual/cli.md", COURSE) == "cat <<END"


def test_the_seed_decides_the_problems():
    def drawn(seed):
        return pages.render('<< example("least-squares") >>', "index.md", Course("Course", ("regression",), seed))

    assert drawn(1) == drawn(1) != drawn(2)


def test_links_to_a_hidden_topic_become_text():
    markdown = "[a](svd.md#traps), [b](../notebooks/svd.ipynb){ .x }, [c](projection.md), [d](typo.md)"
    course = Course("Course", ("projection",), seed=1)
    assert pages.render(markdown, "topics/projection.md", course) == "a, b, [c](projection.md), [d](typo.md)"


def test_the_menu_expands_patterns_and_drops_what_is_absent():
    menu = [{"Home": "index.md"}, {"Gone": ["gone.md"]}, {"Kinds": ["kinds/*.md"]}]
    present = ["index.md", "kinds/b.md", "kinds/a.md"]
    assert navigation.pruned(menu, present) == [{"Home": "index.md"}, {"Kinds": ["kinds/b.md", "kinds/a.md"]}]


@pytest.mark.parametrize(
    "topic, name, value",
    [
        ("matrix-basics", "np.linalg.solve(A, b)", [1, 2]),
        ("gradient-descent", "theta", [2, 1]),
        ("diagonalization", "sorted(values)", [2, 5]),
        ("standardization", "(X - mean) / s", [[-1, -1], [0, 1], [1, 0]]),
        ("projection", "[p, e]", [[2, 3, 4], [-1, 2, -1]]),
        ("regression", "w", [2, 1]),
        ("rms-error", "np.mean(e**2)", 2),
        ("cross-validation", "[sq[~test].mean(), sq[test].mean()]", [2, 26 / 3]),
        ("svd", "s**2", [3, 1]),
    ],
)
def test_numpy_snippets_give_what_was_worked_by_hand(topic, name, value):
    source = (DOCS / "topics" / f"{topic}.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"<% filter run %>\n(.*?)<% endfilter %>", source, re.DOTALL)
    names = {}
    exec(textwrap.dedent(code), names)
    np.testing.assert_allclose(eval(name, names), value, atol=1e-9)


def test_a_snippet_is_followed_by_what_it_prints():
    assert snippets.run("  print(6 * 7)\n").endswith("\n  42\n  ```\n")


def test_search_excerpts_hold_no_tex():
    assert search.without_tex(r"<p>So \(A^\top e = 0\) and \[\sigma &lt; 1\]</p>") == "<p>So Aᵀ e = 0 and σ &lt; 1</p>"


def test_a_notebook_page_keeps_dollars_in_code():
    exported = '<style>a {}</style><div class="jp-RenderedMarkdown"><h1>T</h1><p>$x$ $$y$$ <code>$a$</code></p></div>'
    page = BeautifulSoup(notebooks.restyled(exported, "svd"), "html.parser")
    assert page.select("p")[-1].text == r"\(x\) \[y\] $a$"
    assert not page.style


@pytest.mark.slow
def test_a_notebook_that_raises_stops_the_build(tmp_path):
    ipynb = nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 / 0")]))
    with pytest.raises(CellExecutionError, match="ZeroDivisionError"):
        notebooks.execute(ipynb, tmp_path / "broken.ipynb")


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "ROOT", tmp_path)
    monkeypatch.setattr(cache, "CACHE", tmp_path / ".cache")
    (tmp_path / "workbook").mkdir()
    return tmp_path / "workbook" / "kind.py"


def test_the_cache_lasts_until_the_package_changes(source):
    filled = []
    for content in [b"a", b"a", b"b"]:
        source.write_bytes(content)
        cache.cached("paper", filled.append)
    assert len(filled) == 2


def test_a_failed_step_leaves_nothing_in_the_cache(source):
    with pytest.raises(ZeroDivisionError):
        cache.cached("paper", lambda folder: 1 / 0)
    assert list(cache.CACHE.iterdir()) == []


def test_overlapping_builds_share_the_first_result(source):
    def slow(folder):
        cache.cached("paper", lambda other: (other / "first").touch())
        (folder / "second").touch()

    assert [file.name for file in cache.cached("paper", slow).iterdir()] == ["first"]
