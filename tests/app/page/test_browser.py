"""The page in real Chromium, by keyboard alone."""

import random

import pytest
from playwright.sync_api import expect

from companion.app.page.routes import MESSAGES_A_SECOND
from tests.support.browser import PHONE, check_access, is_over, move, say, seated
from tests.support.served import served

GHOSTS = ("play", "murderous-ghosts", "--seed", "3")
FIVE = ("Mara", "Tom", "Kwame", "Siobhan", "Luis")


@pytest.mark.long
def test_a_whole_game_from_the_table_page(open_page):
    with served(*GHOSTS) as server:
        page, whim = open_page(server), random.Random(1)
        expect(page.get_by_role("log")).to_contain_text("What is your name?")
        say(page, "my name is Ada")
        expect(page.locator("#captions")).to_contain_text("Heard: my name is Ada")
        while not page.locator(".card").count():
            move(page, whim)
        expect(page.locator(".card").first).to_contain_text(" of ")
        check_access(page)
        for _ in range(300):
            if not is_over(page):
                move(page, whim)
        assert is_over(page)


def test_a_page_that_sends_too_fast_is_told_so_and_keeps_what_was_typed(open_page):
    with served(*GHOSTS) as server:
        page = open_page(server)
        expect(page.get_by_role("log")).to_contain_text("What is your name?")
        status, kept = page.evaluate(
            """async presses => {
                const [status, say, form] = ["status", "say", "say-form"].map(id => document.getElementById(id));
                const told = new Promise(done => new MutationObserver(() => status.textContent && done())
                    .observe(status, {childList: true}));
                const commands = document.querySelectorAll("#commands button");
                for (let press = 0; press < presses; press++) commands[press % 2].click();
                await told;
                say.value = "my name is Ada";
                form.requestSubmit();
                return [status.textContent, say.value];
            }""",
            MESSAGES_A_SECOND + 1,
        )
        assert "too fast" in status
        assert kept == "my name is Ada"
        expect(page.locator("#status")).to_be_empty()


@pytest.mark.long
def test_five_phones_play_treachery_hill(open_page):
    with served("play", "treachery-hill", "--players", ",".join(FIVE), "--seed", "2", phones=True) as server:
        table, whim = open_page(server), random.Random(2)
        phones, nights = [seated(open_page, server, name) for name in FIVE], 0
        phones[0].reload()
        expect(phones[0].locator("h1")).to_contain_text(FIVE[0])
        for turn in range(400):
            if is_over(table):
                break
            acting = [phone for phone in phones if phone.locator("#moves button.secret").count()]
            assert not table.locator(".secret").count()
            if acting:
                nights += 1
                check_access(acting[-1]) if nights == 1 else None
                move(acting[-1], whim, "#moves button.secret")
            elif turn % 4 == 3:
                say(table, "call night")
            else:
                move(table, whim)
            table.wait_for_timeout(100)
        assert is_over(table)
        assert nights >= len(FIVE)


@pytest.mark.parametrize(
    "game",
    [
        "phasmagraph",
        pytest.param("treachery-hill", marks=pytest.mark.long),
        pytest.param("spooky-house", marks=pytest.mark.long),
    ],
)
def test_every_view_is_accessible_in_every_theme_and_at_four_times_the_size(open_page, game):
    with served("play", game, "--seed", "1", phones=True) as server:
        table, whim = open_page(server), random.Random(1)
        expect(table.locator("#qr")).to_be_visible()
        # The page goes when the game ends.
        onward = '#moves button:not(:has-text("goodbye"))'
        for _ in range(14):
            if table.locator(onward).count():
                move(table, whim, onward)
        joining = open_page(server, "/join", PHONE)
        expect(joining.locator("#code")).to_be_visible()
        phone = seated(open_page, server, server.post(code=server.code).json()["seats"][0])
        for page in (table, joining, phone):
            page.get_by_text("Display", exact=True).press("Enter")
            for theme, size in (("candle", "100"), ("dark", "400"), ("light", "200")):
                page.locator("#theme").select_option(theme)
                page.locator("#size").select_option(size)
                check_access(page)


def test_a_name_like_a_script_stays_text(open_page):
    name = "<script>alert(1)</script>"
    with served("play", "phasmagraph", "--players", f"{name},<b id=bold>Tom", phones=True) as server:
        table, phone = open_page(server), seated(open_page, server, name)
        expect(table.locator("#taken-seats")).to_contain_text(name)
        for page in (table, phone):
            assert (page.locator("body script").count(), page.locator("#bold").count()) == (0, 0)
