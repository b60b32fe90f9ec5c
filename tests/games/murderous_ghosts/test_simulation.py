"""Whole games by simulated explorers: balance, reach, repetition and themes."""

import random
from collections import Counter

import pytest

from companion.app.catalogue import open_game
from companion.core.game import Setup
from companion.games.murderous_ghosts.entries import walk
from companion.games.murderous_ghosts.passages import entry_of
from companion.rulebook.length_limits import sentences_of
from companion.session.position import Position
from tests.support.players import at_random, play_out, sharply

GAME = open_game("murderous-ghosts")
WINS = ("escaped", "at-rest")


def game(seed, explorer=at_random, **setup):
    first = Position.first(GAME, Setup("companion-mc", ("Sam",), seed=seed, **setup))
    return list(play_out(first, explorer, random.Random(seed)))


def story_sentences(positions):
    cues = (cue for position in positions for cue in position.cues)
    story = (cue for cue in cues if cue.voice != "rules" and not cue.id.startswith("prompt."))
    # The player's own words are meant to come back.
    own = {words.lower() for position in positions for words in position.state.words.values()}
    return [one for cue in story for one in sentences_of(cue.text) if one.lower().rstrip(".") not in own]


@pytest.mark.parametrize("games", [400, pytest.param(10_000, marks=pytest.mark.long)])
def test_games_end_reach_every_entry_and_are_balanced(games, monkeypatch):
    reached, enter = set(), walk._enter
    monkeypatch.setattr(walk, "_enter", lambda turn, id: reached.add(entry_of(id)) or enter(turn, id))
    careless = Counter(game(seed)[-1].state.ended for seed in range(games))
    sharp = Counter(game(seed, sharply)[-1].state.ended for seed in range(games // 4))
    wins, sharp_wins = (sum(endings[win] for win in WINS) / endings.total() for endings in (careless, sharp))
    print(f"At random: {careless}. Sharply: {sharp}.")
    assert 0.25 <= wins <= 0.40
    assert sharp_wins >= wins + 0.10
    assert set(careless) == {*WINS, "murdered", "lost"}
    # These explorers never stop the game, which is the only way to 48 and 39.
    assert reached - {None} == {*range(1, 49), 50, 52} - {39, 48}


@pytest.mark.long
def test_no_story_sentence_comes_twice_and_a_second_game_is_mostly_new():
    shares = []
    for seed in range(200):
        first = game(seed, (at_random, sharply)[seed % 2])
        heard = story_sentences(first)
        assert [sentence for sentence, count in Counter(heard).items() if count > 1] == []
        again = story_sentences(game(1000 + seed, met=GAME.met(first[-1].state)))
        shares.append(sum(sentence in set(heard) for sentence in again) / len(again))
    print(f"A second game repeats {sum(shares) / len(shares):.1%} on average, and {max(shares):.1%} at most.")
    assert max(shares) < 1 / 3


def test_a_theme_that_is_ruled_out_is_never_heard():
    assert any(cue.tags for seed in range(30) for position in game(seed) for cue in position.cues)
    for seed in range(30):
        assert not any(cue.tags for position in game(seed, ruled_out=GAME.about.themes) for cue in position.cues)
