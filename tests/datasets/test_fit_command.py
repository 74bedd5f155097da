"""`workbook fit` on files as people save them, and what it prints."""

import json
import re

import pytest
from click.testing import CliRunner

from workbook.cli.fit import command
from workbook.datasets import fit
from workbook.errors import InputError

CLEAN = "x,y\n0,1000.5\n1,1002\n-2,997.5\n"
WEIGHTS = [1000.5, 1.5]


@pytest.fixture
def saved(tmp_path):
    def saved(text):
        path = tmp_path / "data.csv"
        path.write_text(text, encoding="utf-8")
        return path

    return saved


def run(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False).output


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "X;Y\n0;1000,5\n1;1002\n-2;997,5\n",
        "x;y\n0;1.000,5\n1;1.002\n-2;997,5\n",
        "x;y\n0;1\u00a0000,5\n1;1\u202f002\n−2;997,5\n",
        "x;y\n0;1000,500\n1,000;1002\n-2;997,500\n",
        'x,y\n0,"1000,5"\n1,1002\n-2,"997,5"\n',
        'x,y\n0,"1,000.5"\n1,"1,002"\n-2,997.5\n',
        "x,y\n.0,1.0005E+03\n+1.,1.002e+003\n-2,9975e-1\n",
        "Results,,\n,,\nwho,y,x\nAnn,1000.5,0\n,,\nBo,1002,1\nCy,997.5,-2\n",
        "x,y\n０,１０００．５\n1,1002\n－２,997.5\n",
        "who,x,y\nAverage,0,1000.5\nPoor,1,1002\nMax,-2,997.5\n",
        ",x,y\n0,0,1000.5\n1,1,1002\n2,-2,997.5\n",
    ],
)
def test_spellings_of_numbers_give_the_same_fit(saved, text):
    result = json.loads(run(saved(text), "--target", "y", "--json"))
    assert (result["weights"], result["rms"], result["rows"]) == (WEIGHTS, 0, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((f"{CLEAN}\n{cell},1\n", "row 6, column 'x'") for cell in ("", "n/a", "NaN", "inf", "5%", "1_0", "1 2", ".")),
        *((f"{CLEAN}{cell},1\n", f"row 5, column 'x': '{cell}' is not") for cell in ("10²", "2.5¹", "10₂", "①")),
        (CLEAN + "3\n", "row 5, column 'y': the cell is empty"),
        (CLEAN + "1e999999,1\n", "row 5, column 'x'.*limit"),
        (CLEAN + '"1,5",1\n', "row 5, column 'x'.*one mark throughout"),
        (CLEAN + "1,5,2\n", "row 5 has more cells"),
        ("y,x\n1,$5\n2,$6\n", "row 2, column 'x'"),
        ("who,x,y\nA,1,2\nB,2,3\nTotal,3,5\n", "row 4 is labelled 'Total'"),
        ("who,x,y\nA,1,2\nB,3,4\nMean:,2,3\nSt. dev.,1.4,1.4\nMax,3,4\n", "row 4 is labelled 'Mean:'"),
    ],
)
def test_no_row_is_dropped_or_guessed(saved, text, message):
    with pytest.raises(InputError, match=message):
        fit(saved(text), "y")


@pytest.mark.parametrize(
    ("text", "mark", "other"), [('x,y\n0,0\n1,"1,250"\n', ",", "."), ("x;y\n0;0\n1;1.250\n", ".", ",")]
)
def test_a_doubtful_mark_must_be_stated(saved, text, mark, other):
    with pytest.raises(InputError, match="decimals or thousands"):
        fit(saved(text), "y")
    assert fit(saved(text), "y", decimal=mark).weights == [0, 1.25]
    assert fit(saved(text), "y", decimal=other).weights == [0, 1250]


def test_only_used_columns_must_be_numbers_and_the_report_names_the_rest(saved):
    path = saved("who,x,z,y\nAnn,0,1,1\nBo,1,,3\n")
    assert fit(path, "y", features="x").weights == [1, 2]
    assert "hold no numbers: 'who'" in run(saved("who,x,y\nAnn,0,1\nBo,1,3\n"), "--target", "y")


def test_json_and_the_report_give_each_fold(saved):
    arguments = [saved("x,y\n0,6\n1,0\n2,0\n"), "--target", "y", "--folds", 3]
    folds = json.loads(run(*arguments, "--json"))["folds"]
    assert [(fold["rows"], fold["train_rms"], fold["test_rms"]) for fold in folds] == [
        ([2], 0, 6),
        ([3], 0, 3),
        ([4], 0, 6),
    ]
    report = run(*arguments)
    for line in ("intercept +5", "x +-3", "RMS error +1.4142135623731", "2 +1 +0 +3", "mean +0 +5", "Leave-one-out.*"):
        assert re.search(f"^{line}$", report, re.MULTILINE), line


def test_dependent_columns_give_valid_json(saved):
    result = json.loads(run(saved("a,b,y\n1,2,5\n2,4,10\n"), "--target", "y", "--json"))
    assert (result["weights"], result["minimum_norm"], result["condition_number"]) == ([0, 1, 2], True, None)


def test_names_stay_text(saved, tmp_path):
    name = r"<b>$\oops$"
    result = fit(saved(f'y,"{name}\x1b[2J"\n1,2\n3,5\n'), "y")
    assert rf"{name}\x1b[2J" in repr(result)
    assert "&lt;b&gt;" in result._repr_html_()
    assert "<b>" not in result._repr_html_()
    result.plot(tmp_path / "fit.svg")
    assert r"&lt;b&gt;$\oops$" in (tmp_path / "fit.svg").read_text(encoding="utf-8")


def test_the_plot_has_a_panel_for_the_folds(saved, tmp_path):
    run(saved("a,b,y\n1,2,5\n2,3,9\n4,4,1\n0,1,1\n"), "--target", "y", "--folds", 2, "--plot", tmp_path / "fit.svg")
    svg = (tmp_path / "fit.svg").read_text(encoding="utf-8")
    assert all(title in svg for title in ("The fit", "Residuals", "Folds"))


def test_a_plot_cannot_replace_the_data(saved):
    path = saved(CLEAN)
    with pytest.raises(InputError, match="must end in"):
        run(path, "--target", "y", "--plot", path)
    assert path.read_text(encoding="utf-8") == CLEAN
