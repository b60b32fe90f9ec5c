"""Whom was it for? Typed sentences without the name, in the table manner, beside the rule of the first release.

What was meant for the game, and remarks that resemble it, come from the test set, whose sentences are never printed.
Table talk is real role-players', said at the same moments, which are of every game and kind but an open journal.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

from benchmarks.corpus import RECORDINGS, table_talk
from benchmarks.report import heading, row, share
from companion.core.moves import Standing
from companion.language.reading import PLAIN_EVIDENCE, Fit, Reading, first_reading
from companion.session.attention import Attention
from companion.session.dialogue import heeding
from companion.session.dialogue.heeding import Verdict
from companion.session.dialogue.understanding import commands_in
from companion.session.messages import Said
from companion.session.session import Session
from training.labels import LabelError, meanings
from training.moments import sessions_at
from training.sentences import TEST, TRAINING, Sentence, by_moment, is_held_out

PROMPTLY, A_LULL = 2.0, 60.0
"""Seconds since the companion spoke."""
_BETWEEN_LINES = 3.6
"""Seconds, which makes 1,000 sentences an hour."""
_LINES = 12
"""So many lines of talk follow each prompt."""
_WINDOW = 12.0

Rule = Callable[[Session, Said], str]
"""Returns what comes of a sentence: `move`, `answer`, `question` or `nothing`."""
Counts = dict[tuple[str, str], Counter[str]]


def _fate(reading: Reading | None) -> str:
    """Return what comes of a sentence that is taken."""
    if reading is None or reading.doubtful or reading.option.confirm or reading.option.standing == Standing.NOT_NOW:
        return "question"
    option = reading.option
    return "answer" if option.only_answers or (option.passing and option.is_about_the_scene) else "move"


def ours(session: Session, said: Said) -> str:
    """The session's own decision, which leaves its mark on the attention but makes no move."""
    commands = commands_in(session, said, believable=True)
    reading = first_reading(commands)
    verdict = heeding.verdict(session, said, reading, named=heeding.is_named(session, said, commands))
    if verdict is Verdict.PASS:
        session.attention.let_pass(heeding.repeatable_move(reading))
        return "nothing"
    if verdict is Verdict.ASK:
        session.attention.queried()
        return "question"
    return _fate(reading)


def released(session: Session, said: Said) -> str:
    """31ff548's rule, on today's readings: a plain set phrase at any time, and an answer for twelve seconds."""
    reading = first_reading(commands_in(session, said, believable=True))
    if reading is None or reading.aside or reading.fit == Fit.PARAPHRASE or reading.option.standing == Standing.NOT_NOW:
        return "nothing"
    awaited = reading.option.standing == Standing.ASKED and session.attention.now <= _WINDOW
    return _fate(reading) if awaited or (reading.evidence >= PLAIN_EVIDENCE and not reading.doubtful) else "nothing"


RULES: dict[str, Rule] = {"ours": ours, "31ff548's rule": released}


def _after(seconds: float, rule: Rule, session: Session, said: Said) -> str:
    session.attention = Attention("table", now=seconds)
    return rule(session, said)


def _answers_the_question(session: Session, sentence: Sentence) -> bool:
    try:
        meant = meanings(session.focus.grammar, sentence.labels[0][0], sentence.parts[0])[0]
    except LabelError:
        return False
    option = meant.option
    in_turn = option is not None and option.standing == Standing.ASKED and not meant.instead
    return in_turn and bool(session.prompt()) and not option.is_about_the_scene


def _written(session: Session, sentence: Sentence) -> Iterator[tuple[str, float]]:
    """Yield each row that a written sentence counts in, with the seconds after which it is said."""
    if sentence.means_nothing:
        kind = "remarks that resemble a move" if sentence.manner == "near" else "other written talk"
        yield from ((f"{kind}, at once", PROMPTLY), (f"{kind}, after a lull", A_LULL))
    else:
        yield "meant for it, after a lull", A_LULL
        if _answers_the_question(session, sentence):
            yield "answers to its question, at once", PROMPTLY


def _kind_of_moment(session: Session) -> str:
    if any(option.move.intent == "ask" and option.examples for option in session.focus.grammar.options):
        return "a waiting seance"
    return "own words awaited" if session.focus.grammar.takes_free_words else "other moments"


def _talk(counts: Counts, session: Session, lines: Sequence[str], misses: bool) -> None:
    """Say the lines as one conversation that follows the prompt, and each alone, at once and after a lull."""
    kind = _kind_of_moment(session)
    for name, rule in RULES.items():
        talking = Attention("table", now=PROMPTLY)
        for line in lines:
            session.attention, said = talking, Said(line)
            fate = rule(session, said)
            talking.now += _BETWEEN_LINES
            for where in ("every moment", kind):
                counts[f"real talk, as a conversation: {where}", name][fate] += 1
            at_once = _after(PROMPTLY, rule, session, said)
            for where in ("every moment", kind):
                counts[f"real talk, each line at once: {where}", name][at_once] += 1
            counts["real talk, each line after a lull", name][_after(A_LULL, rule, session, said)] += 1
            if misses and rule is ours and at_once != "nothing":
                print(f"    {at_once} ({fate} in conversation), {session.play.game.id}, {kind}: {line}")


def measure(files: list[Path], only: Callable[[str], bool], talk: Sequence[str], *, misses: bool = False) -> Counts:
    """Return what came of the sentences, by row and rule."""
    sentences, counts = by_moment(files), defaultdict(Counter)
    lines = cycle(talk)
    for moment, session, _ in sessions_at(list(filter(only, sentences))):
        if session.focus.dictating or session.paused:
            continue
        before = session.attention
        for sentence in (one for one in sentences[moment] if not one.secret):
            for kind, seconds in _written(session, sentence):
                for name, rule in RULES.items():
                    fate = _after(seconds, rule, session, Said(sentence.text))
                    counts[kind, name][fate] += 1
                    if misses and rule is ours and (fate == "nothing") != sentence.means_nothing:
                        print(f"    {fate}, {kind}, at {moment}: {sentence.text}")
        for _ in range(2 if talk else 0):
            _talk(counts, session, list(islice(lines, _LINES)), misses)
        session.attention = before
    return counts


def report(counts: Counts) -> None:
    heading(["Written sentences", "Rule", "Any reply", "Acted on, or answered", "A move"])
    for (kind, name), fates in sorted(counts.items()):
        if not kind.startswith("real"):
            replies = (fates.total() - fates["nothing"], fates["move"] + fates["answer"], fates["move"])
            row(kind, name, *(share(count, fates.total()) for count in replies))
    heading(["Table talk", "Rule", "Sentences", "Moves in 1,000", "Any reply in 1,000"])
    for (kind, name), fates in sorted(counts.items()):
        if kind.startswith("real"):
            rates = (1000 * count / fates.total() for count in (fates["move"], fates.total() - fates["nothing"]))
            row(kind, name, fates.total(), *(f"{rate:.1f}" for rate in rates))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tuning", action="store_true", help="the held-out training moments and the other half of the talk instead"
    )
    parser.add_argument("--misses", action="store_true", help="with --tuning, print each miss")
    args = parser.parse_args()
    talk = table_talk("tuning" if args.tuning else "held-out") if RECORDINGS.is_dir() else []
    files = sorted((TRAINING if args.tuning else TEST).glob("*.txt"))
    report(measure(files, is_held_out if args.tuning else bool, talk, misses=args.misses and args.tuning))


if __name__ == "__main__":
    main()
