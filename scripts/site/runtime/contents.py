"""What the browser's Python can import.

SymPy imports much of itself on first use, so a module is left out only for its subject, such as integration or C code,
and never merely because a trial run did not load it.
"""

import re
from pathlib import PurePosixPath

LIBRARIES = ("sympy", "mpmath", "lark", "pylatexenc")

_UNUSED = {
    "": """__phello__ _pydatetime _pyio _pyrepl _strptime argparse bdb calendar cProfile cmd compileall configparser
        doctest email filecmp fileinput ftplib getopt gettext http imaplib mailbox mimetypes modulefinder
        multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc quopri sched
        shelve smtplib socketserver sqlite3 statistics stringprep symtable tabnanny tarfile tomllib trace tracemalloc
        unittest uuid wave wsgiref xml xmlrpc zipapp zoneinfo""",
    "asyncio/": "__main__ proactor_events tools windows_events windows_utils",
    "concurrent/": "futures/interpreter futures/process interpreters",
    "ctypes/": "_aix macholib wintypes",
    "urllib/": "request robotparser",
    "sympy/": "categories conftest crypto diffgeom holonomic liealgebras sandbox stats testing vector",
    "sympy/codegen/": "algorithms approximations cnodes cxxnodes fnodes futils numpy_nodes rewriting scipy_nodes",
    "sympy/combinatorics/": """coset_table fp_groups galois group_numbers homomorphisms rewritingsystem
        rewritingsystem_fsm schur_number testutil""",
    "sympy/integrals/": "heurisch intpoly manualintegrate prde quadrature rde risch",
    "sympy/matrices/": "common matrices",
    "sympy/ntheory/": "elliptic_curve",
    "sympy/parsing/": "autolev c fortran latex mathematica maxima sym_expr",
    "sympy/physics/": """biomechanics continuum_mechanics control hep mechanics optics quantum secondquant vector
        wigner""",
    "sympy/plotting/": "experimental_lambdify",
    "sympy/plotting/pygletplot/": """color_scheme managed_window plot plot_axes plot_camera plot_controller plot_curve
        plot_interval plot_mode plot_mode_base plot_modes plot_surface plot_window util""",
    "sympy/polys/": "distributedmodules modulargcd multivariate_resultants subresultants_qq_zz",
    "sympy/polys/numberfields/": "resolvent_lookup",
    "sympy/printing/": "aesaracode c cxx fortran llvmjitcode pytorch rust tensorflow theanocode",
    "sympy/tensor/": "array/expressions toperators",
    "sympy/utilities/": "_compilation autowrap codegen matchpy_connector mathml/data",
    "pylatexenc/latexencode/": "_uni2latexmap_xml",
    "lark/": "__pyinstaller indenter reconstruct tools tree_matcher tree_templates",
    "workbook/": "cli datasets notebooks sheets",
}
UNUSED = {PurePosixPath(folder + name) for folder, names in _UNUSED.items() for name in names.split()}
# Text reaches the worker already decoded. Code page 437 stays, because it is how a zip file names its members.
CODE_PAGE = re.compile(r"encodings/(?!cp437)(big5|cp|euc|gb|hp|hz|iso|johab|koi|kz|mac|palm|ptcp|shift|tis)")


def is_shipped(name: str) -> bool:
    path = PurePosixPath(name)
    is_unused = CODE_PAGE.match(name) or not UNUSED.isdisjoint([path.with_suffix(""), *path.parents])
    return not is_unused and {"tests", "benchmarks"}.isdisjoint(path.parts)
