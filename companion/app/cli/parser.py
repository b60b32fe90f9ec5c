"""Every command and flag. A command's `run` is "module.function", in this package, and is imported only if chosen."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from importlib import metadata
from typing import NoReturn

from companion.app.plugins import game_clis
from companion.core.errors import UsageError
from companion.gamekit.cli import Host, Parsers

_MANNERS = ("open", "table", "push")


class _Parser(ArgumentParser):
    """It raises `UsageError` with one sentence, where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:1].upper()}{message[1:]}; see '{self.prog} --help'.")


class _Commands:
    """It adds commands to a parser."""

    def __init__(self, parser: ArgumentParser) -> None:
        self._subparsers = parser.add_subparsers(metavar="COMMAND")

    def add(self, name: str, run: str, help: str) -> ArgumentParser:
        command = self._subparsers.add_parser(name, help=help, description=help)
        command.set_defaults(run=run)
        return command

    def add_for_game(self, name: str, run: Callable[[Namespace, Host], None], help: str) -> ArgumentParser:
        command = self.add(name, "host.run_game_command", help)
        command.set_defaults(game_command=run)
        return command


def build_parser() -> ArgumentParser:
    parser = _Parser(prog="companion", description="An offline MC. With no command, the spoken menu.")
    parser.add_argument("--version", action="version", version=metadata.version("tabletop-companion"))
    parser.add_argument("--seed", type=int, metavar="N", help="for the games that are started at the menu")
    _add_session_flags(parser)
    parser.set_defaults(run="play.menu", typed=False, json=False, manner=None, table=False, phones=False, port=None)

    commands = _Commands(parser)
    play = _add_play(commands)
    _add_resume(commands)
    _add_speech_commands(commands)
    _add_saves(commands)
    commands.add("check", "check.run", "find the faults in a rulebook").add_argument("folder")
    export = _add_export(commands)
    import_ = _add_import(commands)
    commands.add("new", "books.new_book", "start a gamebook of your own").add_argument("id")
    _add_models(commands)
    for cli in game_clis().values():
        cli.add_arguments(Parsers(play, export, import_, commands.add_for_game))
    return parser


def _add_play(commands: _Commands) -> ArgumentParser:
    play = commands.add("play", "play.play", "start a new game")
    play.add_argument("game", help=", ".join(game_clis()) + ", or a gamebook of your own")
    play.add_argument("--mode", type=str.lower, help="one of the game's ways to play; its first by default")
    play.add_argument("--cards", choices=("real", "virtual"), type=str.lower)
    play.add_argument("--players", metavar="A,B,C")
    play.add_argument("--seed", type=int, default=SUPPRESS, metavar="N")
    play.add_argument("--without", default="", metavar="THEME,THEME", help="themes to rule out")
    play.add_argument("--virtual-for", default="", metavar="A,B", help="players who are dealt for, among real cards")
    _add_session_flags(play)
    return play


def _add_resume(commands: _Commands) -> None:
    resume = commands.add("resume", "play.resume", "carry on the latest unfinished game, or a named one")
    resume.add_argument("name", nargs="?", help="a game, or a name from 'companion saves'")
    _add_session_flags(resume)


def _add_speech_commands(commands: _Commands) -> None:
    demo = commands.add("demo", "demo.run", "record a whole game against a synthetic player")
    demo.add_argument("game", nargs="?")
    _add_output_flags(demo, "FILE.wav", required=True)
    demo.add_argument("--seed", type=int, default=1, metavar="N")
    _add_device_flags(demo, "recognizer")
    _add_voices_flag(demo)

    hear = commands.add("hear", "hear.run", "try recordings against hassil sentences, or take dictation")
    hear.add_argument("audio", nargs="+", help="WAV, FLAC or Ogg")
    hear.add_argument("--sentences", metavar="FILE.yaml")
    hear.add_argument("--manner", choices=_MANNERS, type=str.lower, default="table")
    _add_device_flags(hear, "recognizer")

    say = commands.add("say", "say.run", "speak one line")
    say.add_argument("text")
    say.add_argument("--voice", default="mc", metavar="ROLE", help="a role, or a voice from 'companion models'")
    say.add_argument("--book", metavar="FOLDER", help="use this rulebook's pronunciations; a game's id will do")
    _add_output_flags(say, "FILE.wav")
    _add_device_flags(say, "speaker")
    _add_voices_flag(say)

    _add_device_flags(commands.add("doctor", "doctor.run", "check the models and the sound, aloud"))


def _add_saves(commands: _Commands) -> None:
    saves = commands.add("saves", "saves.list_saves", "list the saved games, delete one, or bring one back")
    actions = saves.add_subparsers(dest="action")
    delete = actions.add_parser("delete", help="a saved game, a house or a book; it can be restored for some hours")
    delete.set_defaults(run="saves.delete")
    which = delete.add_mutually_exclusive_group(required=True)
    which.add_argument("name", nargs="?", help="a name from 'companion saves'")
    which.add_argument("--house", metavar="NAME", help="a house, with its journals, recordings and saved games")
    which.add_argument("--book", metavar="ID", help="a gamebook of your own, with its saved games")
    delete.add_argument("--yes", action="store_true", help="do not ask first")
    undelete = actions.add_parser("restore", help="bring back what was deleted")
    undelete.set_defaults(run="saves.undelete")
    undelete.add_argument("name", nargs="?", help="a saved game, a house or a book; the last deleted by default")
    struck = commands.add("struck", "saves.list_strikes", "list the X cards by theme, or restore what one took out")
    restore = struck.add_subparsers(dest="action").add_parser("restore")
    restore.add_argument("which", help="a number, a theme, or all")
    restore.set_defaults(run="saves.restore_strikes")


def _add_export(commands: _Commands) -> ArgumentParser:
    export = commands.add("export", "export.run", "write a game as a short story in Markdown")
    export.add_argument("name", nargs="?", help="a game, or a name from 'companion saves'; the latest by default")
    _add_output_flags(export, "FILE")
    return export


def _add_import(commands: _Commands) -> ArgumentParser:
    import_ = commands.add(
        "import", "books.import_file", "turn your own gamebook into a rulebook, or take in a game's file"
    )
    kinds = ["PDF, EPUB, HTML, Markdown, text, Twine", *(cli.imports for cli in game_clis().values() if cli.imports)]
    import_.add_argument("file", help=", or ".join(kinds))
    import_.add_argument("--name", metavar="ID")
    import_.add_argument("--replace", action="store_true", help="put a book of that name aside, and take its place")
    return import_


def _add_models(commands: _Commands) -> None:
    actions = commands.add("models", "models.run", "list, download, add or remove models").add_subparsers(dest="action")
    actions.add_parser("list")
    download = actions.add_parser("download", help="the named models, or the usual ones")
    download.add_argument("names", nargs="*")
    download.add_argument("--aloud", action="store_true", help="say so in the system's voice, if there is any to fetch")
    add = actions.add_parser("add", help="a Whisper, Vosk, Piper or Kokoro model from a folder")
    add.add_argument("name")
    add.add_argument("folder")
    actions.add_parser("remove").add_argument("name")


def _add_device_flags(parser: ArgumentParser, *names: str) -> None:
    """Add the named flags for the recogniser and audio devices, or with no names all of them."""
    helps = {
        "recognizer": "a recogniser from 'companion models', or a Vosk model's folder",
        "microphone": "any part of a microphone's name",
        "speaker": "any part of a loudspeaker's name",
        "earphone": "any part of the name of a second output, for secrets",
    }
    for name in names or helps:
        parser.add_argument(f"--{name}", metavar="NAME", default=SUPPRESS, help=helps[name])


def _add_voices_flag(parser: ArgumentParser) -> None:
    help = "auto takes the rich voices if this computer is fast enough"
    parser.add_argument("--voices", choices=("auto", "rich", "quick"), type=str.lower, default=SUPPRESS, help=help)


def _add_output_flags(parser: ArgumentParser, metavar: str, *, required: bool = False) -> None:
    parser.add_argument("--out", metavar=metavar, required=required)
    parser.add_argument("--replace", action="store_true", help="write over a file that is already there")


def _add_session_flags(parser: ArgumentParser) -> None:
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--typed", action="store_true", default=SUPPRESS, help="type and read, with no sound")
    how.add_argument("--json", action="store_true", default=SUPPRESS, help="one JSON line out for each line in")
    help = "how the companion knows it is spoken to"
    parser.add_argument("--manner", choices=_MANNERS, type=str.lower, default=SUPPRESS, help=help)
    _add_table_flags(parser)


def _add_table_flags(parser: ArgumentParser) -> None:
    """Add the flags of live play. With no default, one that was given before the command is not overwritten."""
    parser.add_argument("--table", action="store_true", default=SUPPRESS, help="serve the table page to this computer")
    parser.add_argument("--phones", action="store_true", default=SUPPRESS, help="and to phones on your network")
    parser.add_argument("--port", type=int, default=SUPPRESS, metavar="N", help="for the table page")
    outputs = ("both", "voice", "reader")
    parser.add_argument(
        "--output", choices=outputs, default=SUPPRESS, help="who says the words: we, or a screen reader"
    )
    _add_voices_flag(parser)
    _add_device_flags(parser)
