"""Who is speaking: tables of real speakers, learnt from a few sentences and then named from their others."""

import time
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from benchmarks.corpus import in_condition
from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.commands import cases
from benchmarks.speech.missed_speech import Wordless
from benchmarks.speech.seats import Sentence, sentences
from companion.app import engines
from companion.kit.voices import Voices
from companion.speech.listening.endpointing import Heard, hear_recording

_SENTENCE_SECONDS = 1.0
_ONE_SENTENCE = 2.0
_BEFORE_RECOGNITION = 0.064


@dataclass(frozen=True)
class Table:
    folder: str = "speakers"
    condition: str = "room"
    players: int = 5
    unlearnt: int = 0
    enrolment: float = 6.0
    """About how many seconds of recording each player is learnt from."""
    mislearnt: bool = False
    """Each player is also given one sentence of a neighbour's."""
    learning: bool = False
    """Each sentence is learnt under the name that it is given, right or wrong. If it gets none, its speaker says."""
    over_narration: bool = False


TABLES = {
    "five players": Table(),
    "clean": Table(condition="clean"),
    "a new seat for each sentence": Table(condition="moving"),
    "over the narration": Table(over_narration=True),
    "learnt from one sentence": Table(enrolment=_ONE_SENTENCE),
    "one sentence, and learning on": Table(enrolment=_ONE_SENTENCE, learning=True),
    "six seconds, and learning on": Table(learning=True),
    "each given a neighbour's sentence": Table(mislearnt=True),
    "eight players": Table(players=8),
    "one player": Table(players=1),
    "three of five learnt": Table(unlearnt=2),
    "five readers": Table("reading"),
    "five readers, clean": Table("reading", "clean"),
    "four readers": Table("reading", players=4),
}


def enrol(voices: Voices, player: str, said: list[Sentence], seconds: float) -> list[Sentence]:
    """Learn the first sentences that come to about so many seconds, and return the rest."""
    if seconds <= _ONE_SENTENCE:
        taken = [min(said[: len(said) // 2], key=lambda one: abs(one.seconds - seconds))]
    else:
        taken = said[: 1 + int(np.abs(np.cumsum([one.seconds for one in said]) - seconds).argmin())]
    for one in taken:
        if one.voice:
            voices.learn(player, one.voice)
    return [one for one in said if one not in taken]


def shuffled(items, rng: np.random.Generator) -> list:
    items = list(items)
    return [items[index] for index in rng.permutation(len(items))]


def play(table: Table, half: str, rng: np.random.Generator) -> Counter[tuple[str, str]]:
    """Seat one table, and count what became of each sentence, by who said it."""
    heard = sentences(table.folder, "all" if table.folder == "reading" else half, table.condition)
    people, voices = shuffled(heard, rng), Voices()
    players, learnt = people[: table.players], people[: table.players - table.unlearnt]
    left = {person: shuffled(heard[person], rng) for person in people[: table.players + 1]}
    for player in learnt:
        if table.over_narration:
            narrated = sentences(table.folder, half, "narration")[player]
            enrol(voices, player, shuffled(heard[player][len(narrated) :], rng), table.enrolment)
            left[player] = narrated
        else:
            left[player] = enrol(voices, player, left[player], table.enrolment)
    for player, neighbour in zip(learnt, np.roll(learnt, 1), strict=True) if table.mislearnt else ():
        if voice := left[neighbour].pop().voice:
            voices.learn(player, voice)
    counts: Counter[tuple[str, str]] = Counter()
    turns = [(person, one) for person in left for one in left[person]]
    for person, one in shuffled(turns, rng):
        found = voices.identify(one.voice, players) if one.voice else None
        named = found and found.player
        fate = (
            "right" if named == person else "wrong" if named else "stranger" if found and found.stranger else "unsure"
        )
        who = "learnt" if person in learnt else "unlearnt" if person in players else "visitor"
        who += "" if one.seconds > _SENTENCE_SECONDS else ", short"
        counts.update([(who, fate), (who, "all")])
        if table.learning and one.voice and person in players:
            voices.learn(named or person, one.voice)
    return counts


def measure(table: Table, half: str, tables: int) -> Counter[tuple[str, str]]:
    rng = np.random.default_rng(0)
    return sum((play(table, half, rng) for _ in range(tables)), Counter())


def rates(counts: Counter[tuple[str, str]], who: str, *fates: str) -> str:
    total = counts[who, "all"]
    return " · ".join(f"{100 * counts[who, fate] / total:.1f}" for fate in fates) if total else ""


def too_alike(half: str, condition: str, enrolment: float) -> tuple[str, str]:
    """Return how often one person under two names is found too alike, and how often two people are."""
    heard, rng, found = sentences("speakers", half, condition), np.random.default_rng(0), Counter()
    pairs = [*[(person, person) for person in heard] * 20, *list(combinations(heard, 2)) * 10]
    for first, second in pairs:
        voices = Voices()
        rest = enrol(voices, "first", shuffled(heard[first], rng), enrolment)
        enrol(voices, "second", rest if first == second else shuffled(heard[second], rng), enrolment)
        found[first == second, voices.too_alike("second") is not None] += 1
    same, different = (share(found[one, True], found[one, True] + found[one, False]) for one in (True, False))
    return same, different


def _wait(recogniser, voices: Voices, heard: Heard) -> tuple[float, float]:
    """Return the seconds from the end of speech until the words and the speaker are known, and the processor's."""
    started, used = time.perf_counter(), time.process_time()
    hearing = recogniser.hear(heard.samples, heard.focus.steering)
    recognised = time.perf_counter()
    if hearing.voice:
        voices.identify(hearing.voice, voices.players)
    naming, used = time.perf_counter() - recognised, time.process_time() - used
    return max(_BEFORE_RECOGNITION + recognised - started, heard.focus.patience(hearing)) + naming, used


def added_time(name: str, half: str, moves: int) -> str:
    """Time the same utterances with and without naming. Speaking the answer is left out, which overstates the ratio."""
    plain, voices, rng = engines.recogniser(name), Voices(), np.random.default_rng(0)
    for player, said in list(sentences("speakers", half, "room").items())[:5]:
        enrol(voices, player, said, 60)
    both, times = (plain, engines.with_voiceprints(plain)), []
    for clip, focus, _ in shuffled(cases(half, ("cards", "numbers", "commands")), rng)[:moves]:
        for heard in hear_recording(Wordless(), lambda focus=focus: focus, in_condition(clip, "room"))[:1]:
            taken = {index: _wait(both[index], voices, heard) for index in rng.permutation(2)}
            times.append((taken[0], taken[1]))
    without, with_naming = np.swapaxes(times, 0, 1)
    (wait, work), (_, extra) = with_naming.sum(axis=0) / without.sum(axis=0), np.mean(with_naming - without, axis=0)
    return f"{len(times)} moves wait {wait:.2f} times as long, for {work:.2f} times the work ({1000 * extra:+.0f} ms)"


def main() -> None:
    args = arguments(__doc__, tables=100, moves=40)
    heading(
        [
            "Per cent",
            "Right · wrong · called a stranger",
            "A second or less: right · wrong",
            "Visitor: named · called a stranger",
            "Unlearnt: named",
        ]
    )
    for name, table in TABLES.items():
        if table.folder == "speakers" or args.half != "tuning":
            counts = measure(table, args.half, args.tables)
            row(
                name,
                rates(counts, "learnt", "right", "wrong", "stranger"),
                rates(counts, "learnt, short", "right", "wrong"),
                "" if table.over_narration else rates(counts, "visitor", "wrong", "stranger"),
                rates(counts, "unlearnt", "wrong"),
            )
    print()
    heading(["Found too alike", "One person under two names", "Two people"])
    for name, enrolment in (("six seconds each", 6.0), ("one sentence each", _ONE_SENTENCE)):
        row(name, *too_alike(args.half, "room", enrolment))
    if args.moves:
        print(f"\nWith naming, {added_time(args.recognizer, args.half, args.moves)}.")


if __name__ == "__main__":
    main()
