"""How long a live table waits after an ending."""

import io
import sys

from companion.app.table.loop import _patience
from tests.games.spooky_house.player import Player


def test_an_ending_waits_longer_while_it_offers_a_last_entry_but_never_for_a_file(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    player = Player.moved_in()
    player.give_in()
    assert (_patience(player.session, attended=True), _patience(player.session, attended=False)) == (30, 0)
    player.play("a last entry", "end of entry")
    assert _patience(player.session, attended=True) == 6
