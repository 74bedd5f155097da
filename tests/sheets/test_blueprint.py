from pathlib import Path

import pytest

from workbook.errors import InputError
from workbook.sheets.blueprint import read_blueprint
from workbook.sheets.exam import Cover

SAVED = Path(__file__).parents[1] / "formats" / "blueprint-v1.toml"
Q = "[[question]]\n"


def test_the_saved_blueprint_of_format_1_opens_whole():
    blueprint = read_blueprint(SAVED)
    assert blueprint.cover == Cover(
        "Test 2",
        "Linear Data Analysis",
        "14 March 2031",
        50,
        r"Leave answers exact, as in $\sqrt{5}$. **No calculators.**",
        "letter",
        True,
        "https://example.edu/workbook/",
    )
    drawn, by_topic, fixed, own = blueprint.requests
    assert (drawn.kind, drawn.level, drawn.count, drawn.points, drawn.space) == ("inverse", 1, 2, 3, 4.5)
    assert by_topic.topic == "projection"
    assert fixed.fixed.key["w"] == "[5, -3]"
    assert (own.text, own.points, own.minutes) == ("Show that $A^T A$ is symmetric.", 2.5, 3) and own.answer


def test_a_blueprint_saved_on_windows_or_in_capitals_is_the_same(tmp_path):
    untidy = SAVED.read_text(encoding="utf-8").replace("title", "Title").replace('"letter"', '"Letter"')
    untidy = untidy.replace("formula_sheet", "formula-sheet").replace("least-squares", "Least_Squares")
    (tmp_path / "b.toml").write_text(untidy, encoding="utf-8-sig", newline="\r\n")
    assert read_blueprint(tmp_path / "b.toml") == read_blueprint(SAVED)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('titel = "T"', "b.toml: 'titel' is not a key. Did you mean title?"),
        ('[[questions]]\nkind = "svd"', "Did you mean question?"),
        ('[question]\nkind = "svd"', "two pairs of brackets"),
        ('title = ""', "needs a title"),
        ('duration = "50 minutes"', "duration: This must be a whole number of minutes"),
        ('paper = "leter"', "Did you mean letter?"),
        ('formula_sheet = "yes"', "true or false"),
        ('site = "example.edu"', "site: This must be the address"),
        ("format = 2", "Update"),
        ("title = “T”", "line 1"),
        (f'{Q}kind = "svd"\n{Q}kind = "least-sqares"', "[[question]] 2: kind: 'least-sqares' is not a kind"),
        (f'{Q}topic = "regresion"', "Did you mean regression?"),
        (f'{Q}kind = "svd"\npionts = 2', "Did you mean points?"),
        (f'{Q}kind = "svd"\ntitle = "T"', "belongs at the top"),
        (f'{Q}kind = "svd"\nlevel = 4', "level: This must be a whole number from 1 to 3"),
        (f'{Q}kind = "svd"\ncount = true', "count: This must be"),
        (f'{Q}kind = "svd"\npoints = nan', "points: This must be"),
        (f'{Q}kind = "svd"\ntopic = "svd"', "exactly one of"),
        (f'{Q}text = "Why?"', "both text and answer"),
        (f'{Q}topic = "svd"\ngivens = {{ A = "[1]" }}', "need a kind"),
        (f'{Q}kind = "inverse"\ngivens = {{ A = "[1 2]" }}', "[[question]] 1: givens: A: This question needs a square"),
        (f'{Q}kind = "inverse"\ncount = 2\ngivens = {{ A = "[1]" }}', "count is for drawn questions"),
        (Q + r"text = '$\fraq12$'" + "\nanswer = 'a'", r"[[question]] 1: text: The formula $ \fraq12 $ cannot be set"),
        (r'instructions = "$2 \times 2$"', "single quotes"),
        (r'instructions = "$\frac{1}{2}$"', "single quotes"),
        (r'instructions = "$a \ne b$"', "single quotes"),
        (r'instructions = "$\lambda$"', "single quotes"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, source, message):
    (tmp_path / "b.toml").write_text(source, encoding="utf-8")
    with pytest.raises(InputError) as caught:
        read_blueprint(tmp_path / "b.toml")
    assert message in str(caught.value)
