"""`companion export`: writes a saved game as a short story in Markdown, unless a game takes the command over."""

from argparse import Namespace
from pathlib import Path

from companion.app.cli.host import AppHost
from companion.app.library.story import story
from companion.app.output_file import OutputFile
from companion.app.plugins import game_clis
from companion.app.user_data import UserData


def run(args: Namespace) -> None:
    if any(cli.run_export(args, AppHost()) for cli in game_clis().values()):
        return
    user_data = UserData()
    text = story(user_data.saves, user_data.find_save(args.name, unfinished=False), user_data.settings.now)
    if args.out:
        OutputFile(Path(args.out), args.replace).write_text(text)
    else:
        print(text, end="")
