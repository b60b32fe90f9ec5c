"""`companion models`, `saves`, `export` and `check`: the commands that make no sound."""

from argparse import Namespace
from pathlib import Path

from companion import places
from companion.app.output_file import OutputFile
from companion.app.plugins import game_clis
from companion.core.errors import CompanionError
from companion.speech.models import store
from companion.speech.models.manifest import manifests


def models(args: Namespace) -> None:
    match args.action:
        case "download":
            damaged = store.damaged()
            names = args.names or [*store.missing_defaults(), *damaged]
            if args.aloud and {*map(store.model_id, names)} - (store.installed().keys() - damaged):
                from companion.app.say import fetch_aloud

                fetch_aloud(names)
            for name in names:
                store.fetch(name)
        case "add":
            print(f"Added {store.add(args.name, Path(args.folder).expanduser()).id}.")
        case "remove":
            store.remove(args.name)
            print(f"Removed {args.name}.")
        case _:
            here = store.installed()
            for id, model in manifests().items():
                size = f"{model.megabytes} MB to download" if model.megabytes else "not downloaded"
                print(f"{id}: {model.about}; {'installed' if id in here else size}. Licence: {model.licence}.")
            for id in sorted(here.keys() - manifests().keys()):
                print(f"{id}: your own {here[id].kind} model; installed.")
            print(f"They are kept in {places.models()}.")


def saves(args: Namespace) -> None:
    from companion.app.household import Household

    games = Household().saves.games()
    for save in games:
        print(f"{save.name}: {', '.join(save.seats)}; started {save.started} UTC; {save.ended or 'unfinished'}.")
    if not games:
        print("There are no saved games.")


def game_command(args: Namespace) -> None:
    from companion.app.host import AppHost

    args.game_command(args, AppHost())


def bring_in(args: Namespace) -> None:
    from companion.app.books import import_book
    from companion.app.host import AppHost

    if not any(cli.run_import(args, AppHost()) for cli in game_clis().values()):
        import_book(args)


def export(args: Namespace) -> None:
    from companion.app.host import AppHost

    if any(cli.run_export(args, AppHost()) for cli in game_clis().values()):
        return
    from companion.app.household import Household
    from companion.app.story import story

    household = Household()
    text = story(household.saves, household.find_save(args.name, unfinished=False), household.settings.now)
    if not args.out:
        print(text, end="")
        return
    OutputFile(Path(args.out), args.replace).write_text(text)


def check(args: Namespace) -> None:
    from companion.app.checking import faults_in, notes_on

    faults = faults_in(Path(args.folder))
    print(*notes_on(Path(args.folder)), *faults or ["No faults found."], sep="\n")
    if faults:
        raise CompanionError(f"{args.folder} has {len(faults)} fault{'s' * (len(faults) > 1)}, listed above.")
