"""Themes that are ruled out, harm to children, and the X card."""

from tests.games.spooky_house.player import Player, dealt, writing


def ruled_out(player):
    return set(player.session.settings.now.ruled_out)


def test_a_spare_stands_in_for_a_theme_that_is_ruled_out():
    player = Player.moved_in(without=["vermin"])
    player.until("check-in")
    player.play("go on", "eight of diamonds")
    assert "oths" not in player.text
    assert any(id.startswith("experience.") and "8D" not in id for id in player.ids)


def test_a_limit_is_never_written_down_and_always_answered():
    player = writing("virtual")
    for said, line in {
        "please rule out drowning": "session.theme-rule-out",
        "veil fire": "session.theme-veil",
        "rule out harm to Tom": "session.theme-rule-out",
        "rule out clowns": "session.no-such-theme",
        "No more moths, please.": "session.theme-rule-out",
    }.items():
        player.play(said)
        assert (line in player.ids, player.state["entry"]) == (True, ""), said
    assert ruled_out(player) == {"drowning", "harm to children", "vermin"}


def test_a_limit_costs_no_story_and_holds_before_a_card_is_turned():
    player = writing("virtual")
    player.play("It was cold. It was wet.", "Delete that. It was dry. Next card. Rule out fire. And rule out gore.")
    assert (player.state["entry"], len(player.hand["turned"])) == ("It was cold. It was dry.", 2)
    assert (ruled_out(player), player.ids[0]) == ({"fire", "gore"}, "session.theme-rule-out")


def test_harm_to_children_is_a_theme_of_what_befalls_a_child():
    player = dealt(3, "Tom Hale, 9, he", phase=1)
    player.play("rule out harm to children")
    for said in ("queen", "read the card again"):
        player.play(said)
        assert "fever" not in player.text


def test_only_a_childs_fate_is_left_untold():
    player = dealt(3, without=["harm to children"])
    player.give_in()
    assert ("what became of Tom" in player.text, "what became of Ruth" in player.text) == (True, False)


def test_the_x_card_takes_an_experience_out_of_the_journal_and_out_of_later_games():
    player = Player.moved_in()
    player.play("four of clubs", "X card", "ace of clubs", "It came away in my hands like skin.", "X card")
    player.until("check-in")
    assert "wallpaper" not in player.chronicle
    assert "skin" not in player.chronicle
    player.again(cards="real", house="Elsewhere").make_family()
    player.play("four of clubs")
    assert "wallpaper" not in player.text
