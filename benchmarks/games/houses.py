"""Does a house with a hundred families answer as fast as a new one, and how often does a house repeat a question?

For speed, the same game is played in both houses, turn about. For repeats, families follow each other in one house.
"""

import os
import statistics
import tempfile
import time
from argparse import ArgumentParser
from copy import copy
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain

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


def with_first_questions_only(game):
    """Return the game as it is with one question for each card, and one wording of each about the family."""
    plain, book = copy(game), game.book
    rows = {source: row.model_copy(update={"later": ()}) for source, row in book.experiences.items()}
    lines = {id: line for id, line in book.lines.items() if not id.startswith("prompt.ask-later.")}
    plain.book = replace(book, experiences=rows, lines=lines)
    return plain


def questions_put(session):
    """Play a family, and return each question that it is asked aloud, as the rulebook words it."""
    book, asked = session.play.game.book, set()
    for sentence in sentences(session):
        if sentence in QUESTIONS:
            continue
        for cue in json_lines.respond(session, sentence, None).cues:
            if cue.id.endswith(".question") or cue.id.startswith("prompt.ask."):
                subject = cue.id.removesuffix(".question").removeprefix("prompt.ask.")
                wordings = (line.say[0] for id, line in book.lines.items() if f".{subject}." in f".{id}.")
                asked.add(max(wordings, key=lambda wording: SequenceMatcher(None, wording, cue.text).ratio()))
    return asked


def repeats(game, families, seed):
    """Return, for each family of one house in turn, how many questions it was asked, and how many were not new."""
    user_data, heard, counts = UserData(keeping=False), set(), []
    for number in range(families):
        asked = questions_put(user_data.new_game(game, seed=100 * seed + number, house="Larkspur"))
        counts.append((len(asked), len(asked & heard)))
        heard |= asked
    return counts


def report_repeats(game, houses):
    heading(["Questions that the house had asked before", "Second family", "Third family", "All three"])
    for name, one in (("one question a card", with_first_questions_only(game)), ("as shipped", game)):
        played = [repeats(one, 3, seed) for seed in range(houses)]
        parts = ([counts[1] for counts in played], [counts[2] for counts in played], [*chain(*played)])
        totals = ([sum(column) for column in zip(*part, strict=True)] for part in parts)
        row(name, *(f"{again} of {asked}, {100 * again / asked:.0f} %" for asked, again in totals))


def user_data_with(history, folder):
    os.environ["COMPANION_HOME"] = folder
    user_data = UserData()
    user_data.saves.keep_records("spooky-house", records_of(history))
    return user_data


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=100)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--houses", type=int, default=3, help="how many houses the repeats are counted in")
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
    report_repeats(game, args.houses)


if __name__ == "__main__":
    main()
