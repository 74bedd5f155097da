"""`workbook fit`: least squares on a CSV file."""

from typing import Any

import click

from workbook.cli._arguments import json_option, print_json


@click.command("fit")
@click.argument("file", type=click.Path())
@click.option("--target", required=True, metavar="COLUMN", help="The column to predict.")
@click.option("--features", metavar="A,B", help="The columns to predict it from.  [default: all others with numbers]")
@click.option("--degree", default=1, show_default=True, metavar="D", help="Use each feature's powers up to D.")
@click.option("--standardize", is_flag=True, help="Turn each column after the intercept into z-scores.")
@click.option("--folds", type=int, metavar="K", help="Cross-validate. K equal to the number of rows is leave-one-out.")
@click.option("--seed", default=0, show_default=True, metavar="N", help="Shuffles the rows into folds.")
@click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark, if the file leaves it in doubt.")
@click.option("--plot", type=click.Path(), help="Save the fit, the residuals and the folds as .png, .svg or .pdf.")
@json_option
def command(plot: str | None, as_json: bool, **options: Any) -> None:
    """Fit a column of a CSV file by exact least squares.

    Reports the weights (the intercept first), the RMS error, the rank and the condition number.

    \b
    Example:
      workbook fit cars.csv --target mpg --features weight --degree 2 --folds 5
    """
    from workbook.datasets import fit

    result = fit(**options)
    if plot is not None:
        result.plot(plot)
    if as_json:
        print_json(result.as_dict())
    else:
        click.echo(result)
