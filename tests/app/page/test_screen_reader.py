"""What Orca says through a whole scene, on the page in Chromium and in a terminal in `reader` mode."""

import os

import pytest

from benchmarks.virtual_table import COMPANION, ROOT
from companion.places import models
from companion.rulebook.length_limits import sentences_of
from tests.support.browser import QUIET
from tests.support.dialogue import Dialogue
from tests.support.orca import desktop_with_orca, words
from tests.support.served import served

pytestmark = [pytest.mark.long, pytest.mark.room]
GHOSTS = ("play", "murderous-ghosts", "--seed", "3", "--cards", "virtual")
MOVES = 4


def scene():
    """Play the same game as a program, always by the last move on offer. Return the opening, and each turn."""
    game = Dialogue(cards="virtual", seed=3)

    def told():
        return [words(sentence) for cue in game.last["cues"] for sentence in sentences_of(cue["text"])]

    opening, turns = told(), []
    for turn in range(MOVES + 1):
        offered = game.moves if turn else ["Ada"]
        game.play(offered[-1])
        turns.append((offered, told()))
    return opening, turns


def check_once_and_in_order(said, sentences, earlier=()):
    assert " ".join(sentences) in said, said
    for sentence in (*sentences, *earlier):
        if len(sentence.split()) > 3:
            assert said.count(sentence) == " ".join(sentences).count(sentence), (sentence, said)


def test_orca_reads_each_passage_of_the_page_once_and_the_next_move_is_one_key_away(tmp_path):
    opening, (((name,), first), *turns) = scene()
    with desktop_with_orca("chromium") as desktop, served(*GHOSTS) as server:
        flags = [*QUIET, "--force-renderer-accessibility", "--no-first-run", "--disable-gpu", "--test-type"]
        flags += [f"--user-data-dir={tmp_path / 'chromium'}", "--force-prefers-reduced-motion"]
        desktop.start("chromium", *flags, *["--no-sandbox"] * (os.geteuid() == 0), f"--app={server.url}")
        check_once_and_in_order(desktop.listen(until=opening[-1]), opening)
        desktop.press("Tab")
        assert "my name is" in desktop.listen(until="button")
        desktop.press("Return")
        desktop.listen(until="in your own words")
        desktop.type(name)
        desktop.listen()
        desktop.press("Return")
        check_once_and_in_order(desktop.listen(until=first[-1]), first, opening)
        earlier = [*opening, *first]
        for turn, (offered, sentences) in enumerate(turns):
            # After typing, the focus is still in the box below the moves. After a button, it is just above them.
            for move in offered if turn else offered[-1:]:
                desktop.press("Tab" if turn else "shift+Tab")
                assert words(move) in desktop.listen(until="button", quiet=1)
            desktop.press("Return")
            check_once_and_in_order(desktop.listen(until=sentences[-1]), sentences, earlier)
            earlier += sentences


def test_orca_reads_each_passage_of_the_terminal_once():
    opening, turns = scene()
    with desktop_with_orca("xfce4-terminal") as desktop:
        ours = [f"PYTHONPATH={ROOT}", f"COMPANION_MODELS={models()}"]
        command = ["env", *ours, COMPANION, *GHOSTS, "--typed", "--output", "reader"]
        desktop.start("xfce4-terminal", "--disable-server", "-x", *command)
        # No key has been pressed, as when a move is spoken or a timer runs out.
        check_once_and_in_order(desktop.listen(until=opening[-1]), opening)
        earlier = opening
        for turn, ((*_, move), sentences) in enumerate(turns):
            if turn % 2:
                desktop.press("Up")
                assert desktop.listen(until=move) == words(move)
            else:
                desktop.type(move)
                desktop.listen()
            desktop.press("Return")
            check_once_and_in_order(desktop.listen(until=sentences[-1]), sentences, earlier)
            earlier += sentences
        desktop.press("Left")
        assert desktop.listen(until=sentences[-1]).count(sentences[-1]) == 1
