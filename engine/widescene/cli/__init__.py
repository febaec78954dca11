"""The `widescene` command. Each subcommand has a file of its name, and `options` is shared.

The exit status is 0 for success, 1 if the project has a fault, and 2 for a usage error.
"""

import io
import sys
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import Any

import click

from ..faults import Fault
from .options import project_option, shown

_NAMES = ["build", "check", "import", "lines", "mask", "new", "play", "shot", "solve"]


class _Commands(click.Group):
    """Imports a subcommand only when it is called, so that none pays for the others' imports."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _NAMES

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For an unknown name, load them all so that Click can suggest the nearest.
        for name in [cmd_name] if cmd_name in _NAMES else _NAMES:
            self.add_command(_command(name))
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Fault as fault:
            click.echo(shown(fault), err=True)
            ctx.exit(1)


def _command(name: str) -> click.Command:
    name += "_" * iskeyword(name)
    command: click.Command = getattr(import_module(f".{name}", __name__), name)
    return command


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="widescene")
@project_option
@click.pass_context
def main(context: click.Context, folder: Path | None) -> None:
    """Play and make point-and-click adventures. With no command, open the hub."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot encode most characters
        sys.stdout.reconfigure(errors="backslashreplace")
    context.obj = folder
    if context.invoked_subcommand is None:
        context.invoke(_command("play"))
