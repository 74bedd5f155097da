"""Arrays that are written as a call: diag(2, 3), np.array(…), matrix(c(…), nrow=2), span{…}."""

import re

from workbook.answers.reading.arrays import Array, Form, Reader, grid
from workbook.answers.reading.brackets import split
from workbook.answers.reading.grammar import ONE, ZERO, Tree
from workbook.answers.reading.limits import Unclear, check_count, quote

CONSTRUCTOR = re.compile(
    r"(?<![a-z])(?:(?:as)?array|tensor|vector|list|tuple|(?:finite)?set|r_|c|t|transpose|span"
    r"|(?:im)?(?:mutable)?(?:dense)?matrix|mat|matrixform|[cr]bind|column_stack|vstack"
    r"|diag(?:onal(?:matrix)?|flat)?|eye|identity|identitymatrix|zeros|ones)\Z"
)
R_ARGUMENTS = ("data", "nrow", "ncol", "byrow")
R_BOOLEANS = {"true": True, "t": True, "false": False, "f": False}


def constructed(name: str, inside: str, read: Reader) -> Array:
    """The array that `name(inside)` makes. `read` reads a list of arguments."""
    if name in ("eye", "identity", "identitymatrix", "zeros", "ones"):
        return _filled(name, inside)
    if name.endswith("matrix") and name != "diagonalmatrix":
        return _matrix(inside, read)
    array = read(inside)
    if name in ("t", "transpose"):  # R's t() makes a row of a vector
        return array if array.form is Form.FLAT and name == "t" else array.transposed()
    if name.startswith("diag"):
        return _diagonal(array)
    if name in ("rbind", "vstack"):
        return grid(array.lines)
    if name == "column_stack" or (name == "cbind" and array.form is not Form.GRID):  # cbind leaves a matrix as it is
        return grid(array.lines).transposed()
    if name == "span" and array.form is Form.GRID and not array.is_vector and inside.strip().startswith("{"):
        return Array(Form.VECTORS, array.lines)
    if array.form is Form.TUPLES and name != "list":
        return Array(Form.VECTORS, array.lines) if name in ("span", "set") else grid(array.lines)
    return Array(Form.FLAT, array.lines) if array.form is Form.NUMBER else array


def _size(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,4}\s*", text):
        raise Unclear(f"Cannot read {quote(text)} as a number of rows or columns.")
    return int(text)


def _filled(name: str, inside: str) -> Array:
    sizes = [_size(size) for size in inside.strip("()[], ").split(",", 1)]
    height, width = sizes[0], sizes[-1]
    check_count(height * width)
    if name in ("zeros", "ones"):
        cell = ONE if name == "ones" else ZERO
        # ones(3) is a vector to NumPy and a square to MATLAB.
        return Array(Form.FLAT, [[cell] * width]) if len(sizes) == 1 else grid([[cell] * width] * height)
    return grid([[ONE if row == column else ZERO for column in range(width)] for row in range(height)])


def _diagonal(array: Array) -> Array:
    if not array.is_vector:
        raise Unclear("diag takes the entries of the diagonal, as in diag(2, 3).")
    cells = array.cells()
    check_count(len(cells) ** 2)
    return grid([[cell if row == column else ZERO for column in range(len(cells))] for row, cell in enumerate(cells)])


def _matrix(inside: str, read: Reader) -> Array:
    arguments = [argument.strip() for argument in split(inside, ",")]
    if re.match(r"(?:data *= *)?c\(", arguments[0]):
        return _r_matrix(arguments, read)
    if len(arguments) == 3 and arguments[0].isdigit() and arguments[2].startswith("["):
        return _reshaped(read(arguments[2]).cells(), _size(arguments[0]), _size(arguments[1]))
    array = read(inside)
    if array.form is Form.FLAT:  # SymPy makes a column of a flat list
        return array.transposed()
    # Maxima lists the rows as arguments.
    return grid(array.lines if len(arguments) > 1 else array.rows())


def _r_matrix(arguments: list[str], read: Reader) -> Array:
    named = {name.strip(): value.strip() for name, equals, value in (a.partition("=") for a in arguments) if equals}
    unnamed = [argument for argument in arguments if "=" not in argument]
    open_names = [name for name in R_ARGUMENTS if name not in named]
    given = named | dict(zip(open_names, unnamed, strict=False))
    if len(given) != len(arguments) or given.keys() - R_ARGUMENTS or "data" not in given:
        raise Unclear("R's matrix() is read with its data, nrow, ncol and byrow, and nothing else.")
    by_rows = R_BOOLEANS.get(given.get("byrow", "false"))
    if by_rows is None:
        raise Unclear("byrow must be TRUE or FALSE.")
    cells = read(given["data"]).cells()
    height = _size(given["nrow"]) if "nrow" in given else len(cells) // max(_size(given.get("ncol", "1")), 1)
    width = _size(given["ncol"]) if "ncol" in given else len(cells) // max(height, 1)
    return _reshaped(cells, height, width) if by_rows else _reshaped(cells, width, height).transposed()


def _reshaped(cells: list[Tree], height: int, width: int) -> Array:
    if height * width != len(cells):
        raise Unclear(f"{len(cells)} entries do not fill that number of rows and columns.")
    return grid([cells[row * width : (row + 1) * width] for row in range(height)])
