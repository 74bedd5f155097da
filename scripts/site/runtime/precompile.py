"""Turns a zip of Python source into a zip of bytecode. It runs inside Pyodide, whose Python must read the result."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

HEADER = MAGIC_NUMBER + bytes(12)  # There is no source for a date or a hash to be compared with.


def _empty_docstrings(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> None:
    """They are half of SymPy. `optimize=2` would drop assertions too, which SymPy catches in places."""
    match node.body:
        case [ast.Expr(ast.Constant(str()) as docstring), *_]:
            docstring.value = ""
    for child in node.body:
        if isinstance(child, ast.ClassDef | ast.FunctionDef):
            _empty_docstrings(child)


def _bytecode(source: bytes, name: str) -> bytes:
    tree = ast.parse(source, name)
    if not name.startswith("workbook/"):
        _empty_docstrings(tree)
    return HEADER + marshal.dumps(compile(tree, name, "exec", dont_inherit=True))


def precompile(sources: str, destination: str) -> None:
    with ZipFile(sources) as given, ZipFile(destination, "w") as made:
        for name in given.namelist():
            if name.endswith(".py"):
                made.writestr(ZipInfo(f"{name}c"), _bytecode(given.read(name), name))
            else:
                made.writestr(ZipInfo(name), given.read(name))
