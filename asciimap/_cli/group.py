"""The group of commands, and how a failure in any of them becomes a message and an exit code."""

import errno
import os
import sys
from importlib import import_module

import click
from msgspec.structs import replace

from asciimap import __version__
from asciimap._cli.output import report
from asciimap._cli.progress import working
from asciimap._model.findings import NOWHERE, AsciimapError, FindingsError, error, suggest

# Each is `command` in the module of its name, imported only when it runs.
_COMMANDS = (
    "derive",
    "render",
    "check",
    "links",
    "solve",
    "route",
    "draft",
    "edit",
    "build",
    "scaffold",
    "convert",
    "tile",
    "cut",
)

_INTERRUPTED = 130
_CLOSED_PIPE = errno.EINVAL if os.name == "nt" else errno.EPIPE


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            ctx.fail(f"There is no command {cmd_name!r}. {suggest(cmd_name, _COMMANDS, '')}")
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except AsciimapError as failure:
            report(failure.findings)
            ctx.exit(1 if isinstance(failure, FindingsError) else 2)
        except MemoryError:
            remedy = "Close other programs, or work on a smaller map."
            report([error(NOWHERE, "out-of-memory", "The memory ran out.", remedy)])
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except OSError as failure:
            if failure.errno == _CLOSED_PIPE and not failure.filename:
                # The reader has what it wanted. Python would complain when it flushes at exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                ctx.exit(0)
            at = replace(NOWHERE, path=str(failure.filename or NOWHERE.path))
            remedy = "Check the permissions and the free disk space."
            report([error(at, "system-error", f"{failure.strerror or failure}.", remedy)])
        ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="asciimap %(version)s")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """Type a map as text; get walls, pictures, checks, a Twine minimap and tiled art.

    \b
    Examples:
      asciimap render map.txt
      asciimap derive --in-place story.twee
      asciimap draft story.html -o map.twee
      asciimap edit map.twee
      asciimap check src
      asciimap build src -o story.twee --dock bottom-right
      asciimap tile dungeon.txt --tileset dungeon -o dungeon.png
    """
    ctx.with_resource(working())
