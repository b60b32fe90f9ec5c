"""Simulated lone sitters who cross-examine the spirit, and a judge of whether its answers can all be true."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.session.messages import Said

QUESTIONS_TO_A_SEANCE = 12
_MATTERS_TO_A_SEANCE = 2


@dataclass(frozen=True)
class Matter:
    """One part of a story, the ways of asking about it, and its values. `spirit_stories.yaml` explains them."""

    open: list[str]
    guess: list[str]
    either: str
    values: dict[str, str | None]
    wider: dict[str, str] = field(default_factory=dict)

    def meant_by(self, word: str) -> set[str]:
        return {value for value, words in self.values.items() if word in (value, *(words or "").split())}


@dataclass(frozen=True)
class Exchange:
    question: str
    word: str | None
    contradicts: bool = False


@cache
def matters() -> dict[str, Matter]:
    written = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return {name: Matter(**matter) for name, matter in written.items()}


def _question(matter: Matter, possible: set[str], whim: random.Random) -> tuple[str, set[str]]:
    """Return a question, and the values that it offers. Half of the guesses try a value that is still possible."""
    word = whim.choice(sorted(possible if whim.random() < 0.5 else matter.values))
    other = whim.choice(sorted(matter.values.keys() - {word}))
    slots = {"word": word, "Word": word.capitalize(), "other": other, "Other": other.capitalize()}
    kind = whim.choices(("open", "guess", "either", "wider"), (3, 4, 1, 2 * bool(matter.wider)))[0]
    if kind == "wider":
        text = whim.choice(list(matter.wider))
        return text, set(matter.wider[text].split())
    if kind == "either":
        return matter.either.format(**slots), {word, other}
    return (whim.choice(matter.open), set()) if kind == "open" else (whim.choice(matter.guess).format(**slots), {word})


def _allowed(matter: Matter, offered: set[str], answer, replies) -> set[str]:
    """Return the values that an answer leaves open."""
    everything, pair = {*matter.values, "something else"}, answer.question.pair
    if pair == ("no", "yes"):
        return offered if answer.word in replies["yes"] else everything - offered
    if pair and answer.word in replies["neither"]:
        return everything - offered
    word = {"former": pair[0], "latter": pair[1]}.get(answer.word, answer.word) if pair else answer.word
    return (matter.meant_by(word) or everything) - set(answer.others)


def cross_examined(user_data: UserData, seed: int) -> Iterator[Exchange]:
    """Yield one seance's exchanges. Whenever the spirit's cards are spent, it is called back."""
    whim, game = random.Random(seed), _game()
    session = user_data.new_game(game, "spirit", ("Sam",), "virtual", seed)
    for call in ("is anybody there", "do you have a message for us"):
        session.hear(Said(call))
    possible = {
        name: {*matters()[name].values, "something else"} for name in whim.sample(list(matters()), _MATTERS_TO_A_SEANCE)
    }
    for _ in range(QUESTIONS_TO_A_SEANCE):
        if session.play.now.state.phase == "between":
            session.hear(Said("call the same spirit back"))
        name = whim.choice(list(possible))
        matter, before = matters()[name], len(session.play.now.state.answers)
        text, offered = _question(matter, possible[name] & matter.values.keys() or set(matter.values), whim)
        session.hear(Said(text))
        if not (answers := session.play.now.state.answers[before:]):
            yield Exchange(text, None)
            continue
        allowed = _allowed(matter, offered, answers[0], game.book.lexicon.replies)
        yield Exchange(text, " not ".join((answers[0].word, *answers[0].others)), not possible[name] & allowed)
        possible[name] = possible[name] & allowed or allowed


@cache
def _game():
    return open_game("phasmagraph")
