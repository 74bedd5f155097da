"""Settings that turn columns of numbers into small tables of measurements."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from sympy import Matrix

from workbook.answers import OptionGiven
from workbook.errors import InputError
from workbook.text import Table, Text, counted, text
from workbook.text.numerals import numerals


class Measure(NamedTuple):
    name: str
    unit: str
    typical: int  # large enough that drawn values stay positive


class Setting(NamedTuple):
    things: str
    measures: Sequence[Measure] = ()

    def headings(self, count: int) -> list[str]:
        if count > len(self.measures):
            return [f"Column {j + 1}" for j in range(count)]
        return [f"{measure.name.capitalize()} ({measure.unit})" for measure in self.measures[:count]]

    @property
    def quantity(self) -> Text:
        """What is measured where there is only one column."""
        if not self.measures:
            return text("value")
        return text("<name> (<unit>)", name=self.measures[0].name, unit=self.measures[0].unit)

    def middle(self, rng: Random, column: int = 0) -> int:
        """A plausible mean for a column."""
        return self.measures[column].typical + rng.randint(-4, 4)


def _setting(things: str, *measures: tuple[str, str, int]) -> Setting:
    return Setting(things, [Measure(*measure) for measure in measures])


SETTINGS = {
    "plain": Setting("cases"),
    "plants": _setting("plants", ("height", "cm", 34), ("mass", "g", 50), ("age", "days", 40), ("root", "cm", 20)),
    "weather": _setting(
        "days", ("temperature", "°C", 22), ("wind", "km/h", 20), ("humidity", "%", 60), ("cloud", "%", 40)
    ),
    "students": _setting("students", ("exam mark", "%", 70), ("study", "h", 24), ("quiz", "%", 64), ("lab", "%", 75)),
    "deliveries": _setting(
        "deliveries", ("time", "min", 42), ("route", "km", 22), ("load", "kg", 60), ("wait", "min", 18)
    ),
    "homes": _setting("homes", ("area", "m²", 74), ("age", "years", 30), ("commute", "min", 26), ("garden", "m²", 45)),
}
SETTING = OptionGiven("what the numbers measure, which changes only the wording", list(SETTINGS), default="plain")
_REAL = [name for name, setting in SETTINGS.items() if setting.measures]


def draw_setting(rng: Random) -> tuple[str, Setting]:
    name = rng.choice(_REAL)
    return name, SETTINGS[name]


def table(headings: Sequence[Any], data: Matrix, labels: Sequence[Any] = ()) -> Table:
    """`data` under its headings, in one style of numeral, with each row after its label if there are labels."""
    cells, n = numerals(data.flat()), data.cols
    return Table([headings, *([*labels[i : i + 1], *cells[i * n : (i + 1) * n]] for i in range(data.rows))])


def require_same_rows(**data: Matrix) -> None:
    """Refuses givens that cannot stand side by side in one table."""
    (first, leading), *others = data.items()
    for name, other in others:
        if other.rows != leading.rows:
            count = counted(other.rows, "row") if other.cols > 1 else counted(other.rows, "entry", "entries")
            raise InputError(
                f"{name} has {count} but {first} has {leading.rows}. Each needs one for every row of the table."
            )
