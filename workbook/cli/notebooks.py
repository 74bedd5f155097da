"""`workbook notebooks`: the notebooks, as files to open in Jupyter."""

from pathlib import Path

import click

from workbook.cli._arguments import UserPath


@click.command("notebooks")
@click.argument("folder", metavar="DIR", type=UserPath(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write a Jupyter notebook for each topic into DIR.

    A notebook that is already there is never replaced. For a fresh copy, rename or delete yours and run this again.
    """
    from workbook.notebooks import write_all

    for path, written in write_all(folder).items():
        click.echo(f"wrote {path}" if written else f"kept  {path} (already there)")
    click.echo(f'\nOpen them with: jupyter lab "{folder}"')
    click.echo("They need JupyterLab and scikit-learn, which this package's `notebook` extra installs.")
