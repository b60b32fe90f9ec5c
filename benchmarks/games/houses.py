"""Does a house with a hundred families answer as fast as a new one? The same game is played in both, turn about."""

import os
import statistics
import tempfile
import time
from argparse import ArgumentParser

from benchmarks.report import heading, row
from companion.app import json_lines
from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.games.spooky_house.archive import Archive
from companion.games.spooky_house.export.history import history_of
from companion.games.spooky_house.export.succession import records_of

ENTRY = "I have not told the others about it. It was there again this morning, a little nearer to the stairs."
QUESTIONS = ("who haunts this place", "read me the last entry", "what happened in 1952", "where am I")


def sentences(session):
    """Yield the game of a family of three, who write about everything and ask the house after each phase."""
    while not session.ended:
        match session.play.now.state.agenda[0].what:
            case "person":
                yield from ("Ruth, 34, she", "Walter, 36, he", "Tom, 9, he")
            case "write":
                yield from (ENTRY, "end of entry")
            case "check-in":
                yield from (*QUESTIONS, "go on")
            case "entrance":
                yield "go upstairs"
            case _:
                yield session.moves()[0][0]


def timed(session):
    """Yield the seconds for each answer, from the line in to the line out, saving included."""
    for sentence in sentences(session):
        started = time.process_time()
        answer = json_lines.report(session, json_lines.respond(session, sentence, None))
        yield time.process_time() - started
        assert answer["accepted"], answer


def user_data_with(history, folder):
    os.environ["COMPANION_HOME"] = folder
    user_data = UserData()
    user_data.saves.keep_records("spooky-house", records_of(history))
    return user_data


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=100)
    parser.add_argument("--games", type=int, default=3)
    args, game, first = parser.parse_args(), open_game("spooky-house"), UserData(keeping=False)
    list(timed(first.new_game(game, seed=0, house="Larkspur")))
    history = history_of(Archive(first.saves.records(game.id)), "larkspur")
    chapter = history.chapters[0]
    copies = [
        chapter.model_copy(update={"family": chapter.family.model_copy(update={"number": number})})
        for number in range(1, args.families + 1)
    ]
    times, openings = ([], []), ([], [])
    for seed in range(1, args.games + 1):
        with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
            games = []
            for at, (chapters, folder) in enumerate((([], one), (copies, other))):
                user_data = user_data_with(history.model_copy(update={"chapters": chapters}), folder)
                started = time.process_time()
                games.append(timed(user_data.new_game(game, seed=seed)))
                openings[at].append(time.process_time() - started)
            while any(pair := [next(answers, None) for answers in games]):
                for seconds, kept in zip(pair, times, strict=True):
                    kept += [seconds] * (seconds is not None)
    heading(
        [
            "Milliseconds of one core",
            f"New house, {len(times[0])} answers",
            f"{args.families} families, {len(times[1])} answers",
            "Ratio",
        ]
    )
    measures = {
        "median answer": (statistics.median, times),
        "mean answer": (statistics.mean, times),
        "95th percentile": (lambda all_: statistics.quantiles(all_, n=20)[-1], times),
        "slowest": (max, times),
        "opening, median": (statistics.median, openings),
    }
    for name, (measure, both) in measures.items():
        new, old = (1000 * measure(seconds) for seconds in both)
        row(name, f"{new:.1f}", f"{old:.1f}", f"{old / new:.2f}")


if __name__ == "__main__":
    main()
