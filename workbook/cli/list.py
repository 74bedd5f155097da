"""`workbook list`: the kinds of problem."""

import click

from workbook.cli._arguments import json_option, print_json


@click.command("list")
@json_option
def command(as_json: bool) -> None:
    """List the kinds of problem, by topic, with their givens."""
    from workbook.topics import TOPICS, all_kinds, scope

    if as_json:
        print_json(
            [
                {field: getattr(kind, field) for field in ("name", "topic", "title", "teaches", "asks", "minutes")}
                | {"scope": scope(kind), "givens": {name: given.describe() for name, given in kind.givens.items()}}
                for kind in all_kinds()
            ]
        )
        return
    width = max(len(kind.name) for kind in all_kinds())
    for slug, topic in TOPICS.items():
        click.secho(topic.title + " (background)" * (not topic.tested), bold=True)
        for kind in all_kinds(slug):
            click.echo(
                f"  {kind.name:{width}}  {kind.title}{' (extension)' * kind.extension} [{', '.join(kind.givens)}]"
            )
