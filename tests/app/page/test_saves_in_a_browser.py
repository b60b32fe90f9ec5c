"""Saved games are managed from the page's buttons alone, in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_access, press, say
from tests.support.menu import save, saved
from tests.support.served import served


@pytest.mark.long
def test_listing_exporting_deleting_resuming_and_playing_again(open_page, home):
    save("murderous-ghosts", "my name is Sam")
    save("spooky-house", house="<b>Wren</b> Hill")
    with served() as server:
        page = open_page(server, motion="still")

        def choose(*buttons):
            for text in buttons:
                expect(button := page.locator("#moves button", has_text=text)).to_have_count(1)
                press(page, button)

        choose("my saved games")
        expect(page.locator("#boards")).to_contain_text("2. Murderous Ghosts, with Sam, one move in, today")
        expect(page.locator("#boards")).to_contain_text("<b>Wren</b> Hill")
        check_access(page)
        choose("number two", "export it", "my houses", "delete it", "yes")
        expect(page.locator("#captions")).to_contain_text("Deleted.")
        assert (saved(), (home / "exports" / "murderous-ghosts-1.md").exists()) == (["murderous-ghosts-1"], True)
        choose("bring it back", "Murderous Ghosts", "resume it")
        expect(page.locator("#captions")).to_contain_text("Welcome back to Murderous Ghosts")
        say(page, "stop the game")
        choose("yes")
        expect(page.locator("#status")).to_contain_text("The game is over")
        choose("play again")
        expect(page.locator("#status")).not_to_contain_text("The game is over")
        assert saved() == ["murderous-ghosts-3", "murderous-ghosts-1", "spooky-house-2"]
