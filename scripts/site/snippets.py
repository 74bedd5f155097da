"""Runs a page's Python snippet, so that the output under it is real and a snippet that raises fails the build."""

import contextlib
import io
import textwrap


def output(code: str) -> str:
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(code, {})
    return printed.getvalue()


def run(block: str) -> str:
    """Markdown for the code and for what it prints, indented as the code was."""
    lines = block.strip("\n").rstrip()
    indent = " " * (len(lines) - len(lines.lstrip(" ")))
    code = textwrap.dedent(lines)
    return textwrap.indent(f"```python\n{code}\n```\n\n```{{ .text .printed .no-copy }}\n{output(code)}```\n", indent)
