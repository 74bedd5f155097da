"""What the browser's Python can import.

SymPy imports much of itself on first use, so only whole subjects that no problem touches are left out, and never a
module merely because a trial run did not load it.
"""

from pathlib import PurePosixPath

LIBRARIES = ("sympy", "mpmath", "lark", "pylatexenc")

_UNUSED = {
    "": """_pydatetime _pyio _pyrepl argparse bdb cProfile cmd compileall configparser doctest email ftplib http imaplib
        mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats pydoc
        smtplib socketserver sqlite3 stringprep tarfile trace tracemalloc unittest wave wsgiref xml xmlrpc zoneinfo""",
    "sympy/": "categories crypto diffgeom holonomic liealgebras sandbox stats testing vector",
    "sympy/parsing/": "autolev c fortran latex mathematica",
    "sympy/physics/": """biomechanics continuum_mechanics control hep mechanics optics quantum secondquant vector
        wigner""",
    "sympy/utilities/": "_compilation autowrap codegen mathml/data",
    "pylatexenc/latexencode/": "_uni2latexmap_xml",
    "lark/": "__pyinstaller tools",
    "workbook/": "cli datasets notebooks sheets",
}
UNUSED = {PurePosixPath(folder + name) for folder, names in _UNUSED.items() for name in names.split()}


def is_shipped(name: str) -> bool:
    path = PurePosixPath(name)
    return UNUSED.isdisjoint([path.with_suffix(""), *path.parents]) and {"tests", "benchmarks"}.isdisjoint(path.parts)
