"""The command line. Each command's module is imported only when it is run, so that starting is quick."""

import io
import os
import signal
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module, metadata
from typing import NoReturn

from companion.app.plugins import game_clis
from companion.core.errors import CompanionError, UsageError
from companion.gamekit.cli import Host, Parsers

_MANNERS = ("open", "table", "push")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:1].upper()}{message[1:]}; see '{self.prog} --help'.")


def _add_sound(parser: ArgumentParser, *names: str) -> None:
    helps = {
        "recognizer": "a recogniser from 'companion models', or a Vosk model's folder",
        "microphone": "any part of a microphone's name",
        "speaker": "any part of a loudspeaker's name",
        "earphone": "any part of the name of a second output, for secrets",
    }
    for name in names or helps:
        parser.add_argument(f"--{name}", metavar="NAME", default=SUPPRESS, help=helps[name])


def _add_out(parser: ArgumentParser, metavar: str, *, required: bool = False) -> None:
    parser.add_argument("--out", metavar=metavar, required=required)
    parser.add_argument("--replace", action="store_true", help="write over a file that is already there")


def _add_live(parser: ArgumentParser) -> None:
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--typed", action="store_true", default=SUPPRESS, help="type and read, with no sound")
    how.add_argument("--json", action="store_true", help="one JSON line out for each line in")
    parser.add_argument("--manner", choices=_MANNERS, type=str.lower, help="how the companion knows it is spoken to")
    _add_table(parser)


def _add_table(parser: ArgumentParser) -> None:
    parser.add_argument("--table", action="store_true", default=SUPPRESS, help="serve the table page to this computer")
    parser.add_argument("--phones", action="store_true", default=SUPPRESS, help="and to phones on your network")
    parser.add_argument("--port", type=int, default=SUPPRESS, metavar="N", help="for the table page")
    outputs = ("both", "voice", "reader")
    parser.add_argument(
        "--output", choices=outputs, default=SUPPRESS, help="who says the words: we, or a screen reader"
    )
    _add_sound(parser)


def _parser() -> ArgumentParser:
    parser = _Parser(prog="companion", description="An offline MC. With no command, the spoken menu.")
    parser.add_argument("--version", action="version", version=metadata.version("tabletop-companion"))
    parser.add_argument("--typed", action="store_true", help="type and read, with no sound")
    parser.set_defaults(run="evening.menu", json=False, table=False, phones=False, port=None)
    _add_table(parser)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: str, help: str) -> ArgumentParser:
        added = commands.add_parser(name, help=help, description=help)
        added.set_defaults(run=run)
        return added

    play = command("play", "evening.play", "start a new game")
    play.add_argument("game", help=", ".join(game_clis()) + ", or a gamebook of your own")
    play.add_argument("--mode", type=str.lower, help="one of the game's ways to play; its first by default")
    play.add_argument("--cards", choices=("real", "virtual"), type=str.lower)
    play.add_argument("--players", metavar="A,B,C")
    play.add_argument("--seed", type=int, metavar="N")
    play.add_argument("--without", default="", metavar="THEME,THEME", help="themes to rule out")
    play.add_argument("--virtual-for", default="", metavar="A,B", help="players who are dealt for, among real cards")
    _add_live(play)

    resume = command("resume", "evening.resume", "carry on the latest unfinished game, or a named one")
    resume.add_argument("name", nargs="?", help="a game, or a name from 'companion saves'")
    _add_live(resume)

    demo = command("demo", "demo.run", "record a whole game against a synthetic player")
    demo.add_argument("game", nargs="?")
    _add_out(demo, "FILE.wav", required=True)
    demo.add_argument("--seed", type=int, default=1, metavar="N")
    _add_sound(demo, "recognizer")

    hear = command("hear", "hear.run", "try recordings against hassil sentences, or take dictation")
    hear.add_argument("audio", nargs="+", help="WAV, FLAC or Ogg")
    hear.add_argument("--sentences", metavar="FILE.yaml")
    hear.add_argument("--manner", choices=_MANNERS, type=str.lower, default="table")
    _add_sound(hear, "recognizer")

    say = command("say", "say.run", "speak one line")
    say.add_argument("text")
    say.add_argument("--voice", default="mc", metavar="ROLE")
    _add_out(say, "FILE.wav")
    _add_sound(say, "speaker")

    _add_sound(command("doctor", "doctor.run", "check the models and the sound, aloud"))
    command("saves", "upkeep.saves", "list the saved games")
    struck = command("struck", "struck.run", "list the X cards by theme, or restore what one took out")
    struck.add_subparsers(dest="action").add_parser("restore").add_argument("which", help="a number, a theme, or all")
    command("check", "upkeep.check", "find the faults in a rulebook").add_argument("folder")
    export = command("export", "upkeep.export", "write a game as a short story in Markdown")
    export.add_argument("name", nargs="?", help="a game, or a name from 'companion saves'; the latest by default")
    _add_out(export, "FILE")

    imported = command("import", "upkeep.bring_in", "turn your own gamebook into a rulebook, or take in a game's file")
    kinds = ["PDF, EPUB, HTML, Markdown, text, Twine", *(cli.imports for cli in game_clis().values() if cli.imports)]
    imported.add_argument("file", help=", or ".join(kinds))
    imported.add_argument("--name", metavar="ID")
    imported.add_argument("--replace", action="store_true", help="put a book of that name aside, and take its place")
    command("new", "books.new_book", "start a gamebook of your own").add_argument("id")

    actions = command("models", "upkeep.models", "list, download, add or remove models").add_subparsers(dest="action")
    actions.add_parser("list")
    download = actions.add_parser("download", help="the named models, or the usual ones")
    download.add_argument("names", nargs="*")
    download.add_argument("--aloud", action="store_true", help="say so in the system's voice, if there is any to fetch")
    add = actions.add_parser("add", help="a Whisper, Vosk or Piper model from a folder")
    add.add_argument("name")
    add.add_argument("folder")
    actions.add_parser("remove").add_argument("name")

    def game_command(name: str, run: Callable[[Namespace, Host], None], help: str) -> ArgumentParser:
        added = command(name, "upkeep.game_command", help)
        added.set_defaults(game_command=run)
        return added

    for cli in game_clis().values():
        cli.add_arguments(Parsers(play, export, imported, game_command))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Nothing here gains from more, and idle BLAS threads spin on the cores that the audio needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in a code page, which lacks the suits and many names.
            recode = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if recode else None, errors="replace")
    # A closed terminal or a shutdown ends things as tidily as Ctrl-C does.
    for name in ("SIGHUP", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        args = _parser().parse_args(argv)
        module, _, function = args.run.rpartition(".")
        return getattr(import_module(f"companion.app.{module}"), function)(args) or 0
    except KeyboardInterrupt:
        with suppress(OSError):
            print("\nStopped. Any game is saved.", file=sys.stderr)
        return 0 if "args" in locals() and args.run.startswith("evening") else 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except CompanionError as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except Exception as error:
        if os.environ.get("COMPANION_DEBUG"):
            raise
        print(f"Something unexpected went wrong ({error!r}); set COMPANION_DEBUG=1 to see where.", file=sys.stderr)
        return 1
