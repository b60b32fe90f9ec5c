"""Fits the weights of `language.gist`, to every other moment of the `closed` files in `own_words`.

They are model-written and model-labelled.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import yaml

from benchmarks.corpus import table_talk
from companion import places
from companion.app.catalogue import about_of, game_ids, open_game
from companion.app.household import Household
from companion.app.menu import Menu
from companion.core.game import Refusal, Setup
from companion.core.moves import Standing
from companion.language.evidence import candidates
from companion.language.reading import Fit, Reading
from companion.language.utterance import Utterance
from companion.language.words import split_words
from companion.session.commands import COMMANDS
from companion.session.exchange import Said
from companion.session.play import Play
from companion.session.session import Session
from companion.storage.saves import Saves
from companion.storage.settings import LastGame

FOLDER = Path(__file__).with_name("own_words")
TALK_A_MOMENT = 2
SHRINK = 0.2
_ALIKE = {"thinking": "pause", "line-again": "repeat", "veil": "rule-out"}
"""Either would satisfy the player."""


@dataclass(frozen=True)
class Case:
    session: Session
    said: str
    meant: str
    """A plain sentence, or `=words`, `=scene`, `=rules`, `=help ID` or `=none`. `=rules` has no answer in the rulebook.

    Where several would do, " ; " is between them.
    """

    def is_right(self, reading: Reading | None) -> bool:
        if " ; " in self.meant:
            return any(replace(self, meant=meant).is_right(reading) for meant in self.meant.split(" ; "))
        if self.meant == "=none" or reading is None:
            return self.meant == "=none" and (reading is None or reading.fit == Fit.FREE)
        option, kind = reading.option, self.meant.partition(" ")[0]
        if kind == "=words":
            own = not {"words", "name"}.isdisjoint(reading.move.slots) and not (option.topics or option.query)
            return own and option.standing != Standing.NOT_NOW and self.outcome(reading)[0] != "refused"
        if kind == "=help":
            return reading.move.slots.get("topic") == self.meant.partition(" ")[2]
        if kind in ("=scene", "=rules"):
            return kind == "=scene" and bool(option.topics)
        if self.meant == "undo" and reading.corrects:
            return True
        plain = self.plain
        if plain is None or (plain.option.query != option.query and "{" not in option.phrasing.label):
            return False
        return plain.move == reading.move or self.outcome(plain) == self.outcome(reading)

    def is_its_kind(self, reading: Reading | None) -> bool:
        """What a game makes of the player's own words is no matter for the weights."""
        plain = self.plain if reading and reading.fit == Fit.FREE and not self.meant.startswith("=") else None
        return plain is not None and plain.fit == Fit.FREE and plain.move.intent == reading.move.intent

    @cached_property
    def plain(self) -> Reading | None:
        return self.session.focus.read(self.meant, loosely=False)

    def outcome(self, reading: Reading) -> tuple[str, object]:
        move, play = reading.move, self.session.play
        if reading.option.standing == Standing.NOT_NOW or move.intent in COMMANDS:
            themes = self.session.language.talk.themes
            named = move.slots.get("theme", move.slots.get("topic"))
            return _ALIKE.get(move.intent, move.intent), next(
                (theme for theme in themes if named in themes[theme]), named
            )
        try:
            before = play.earlier if reading.corrects and play.earlier else play.now
            cues = self.session.ask(move) if reading.option.query else before.after(move).cues
        except Refusal as refusal:
            return "refused", [cue.id for cue in refusal.cues]
        return "said", [cue.text.casefold() for cue in cues]


def _session(household: Household, table: dict) -> Session:
    if table["game"] != "menu":
        return household.new_game(open_game(table["game"]), *(table[k] for k in ("mode", "players", "cards", "seed")))
    games = {id: about_of(id) for id in game_ids()}
    modes = {id: next(iter(about.modes.items())) for id, about in games.items()}
    last = {id: LastGame(mode=name, cards="real", players=mode.seats) for id, (name, mode) in modes.items()}
    last = last if table["seed"] % 3 == 0 else {}
    menu = Menu(games, {}, last, can_resume=bool(last), first=True, first_run=False)
    return household.session(Play.begin(menu, Setup("", ()), Saves(None)), (), None)


def cases(game: str) -> Iterator[Case]:
    """Each is good only until the next moment's are asked for."""
    language, count = Household(keeping=False).language, 0
    for table in yaml.safe_load((FOLDER / f"{game}.closed.yaml").read_text("utf-8")):
        household = Household(keeping=False, private=False)
        household.language = language
        session = _session(household, table)
        session.open()
        for moment in table["moments"]:
            for line in moment["after"]:
                accepted = session.hear(Said(line) if isinstance(line, str) else Said(line[1], line[0])).accepted
                assert accepted or game == "menu", f"{game} no longer plays as it did, at '{line}'"
            count += 1
            if count % 2 == 0:
                found = (Case(session, said, meant) for said, meant in moment["said"].items())
                yield from (case for case in found if "=" in case.meant or " ; " in case.meant or case.plain)


def _choices(games: list[str]) -> Iterator[list[tuple[dict[str, float], bool]]]:
    """For each sentence that no template fits, its candidates, and which are right. Table talk means nothing."""
    talk, whim = table_talk("tuning"), random.Random(0)
    for case in (case for game in games for case in cases(game)):
        idle = [Case(case.session, whim.choice(talk), "=none")] * (whim.random() < TALK_A_MOMENT / 10)
        for one in (case, *idle):
            exact, words = one.session.focus.read(one.said, loosely=False), split_words(one.said)
            if words and (exact is None or exact.fit == Fit.FREE):
                found = candidates(Utterance(one.session.focus.grammar, one.said, words))
                right = [one.is_right(candidate.reading) or one.is_its_kind(candidate.reading) for candidate in found]
                # The last candidate is "nothing", which is best when the right one is not there.
                right[-1] = right[-1] or not any(right)
                yield [(candidate.signs, is_right) for candidate, is_right in zip(found, right, strict=True)]


def fit(games: list[str]) -> None:
    """A multinomial logit, by gradient descent with Adam."""
    choices = list(_choices(games))
    names = sorted({sign for choice in choices for signs, _ in choice for sign in signs})
    signs = np.array([[signs.get(name, 0) for name in names] for choice in choices for signs, _ in choice], float)
    right = np.array([is_right for choice in choices for _, is_right in choice])
    group = np.repeat(np.arange(len(choices)), [len(choice) for choice in choices])
    weights, mean, spread = np.zeros((3, len(names)))
    for _ in range(1500):
        odds = np.exp(signs @ weights)
        excess = odds / np.bincount(group, odds)[group] - right * odds / np.bincount(group, right * odds)[group]
        slope = excess @ signs + SHRINK * weights
        mean, spread = 0.9 * mean + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights -= 0.02 * mean / (np.sqrt(spread) + 1e-8)
    head = "# What each sign of `language.evidence` counts for. `python -m benchmarks.weights` writes this.\n"
    fitted = {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}
    (places.shipped("rulebooks") / "common" / "weights.yaml").write_text(head + yaml.safe_dump(fitted))
    print(f"Fitted {len(names)} weights to {len(choices)} sentences.")


if __name__ == "__main__":
    fit([*game_ids(), "menu"])
