"""Choosing a house and making a family: its people, its year and its answers."""

from tests.games.spooky_house.player import Player, at


def ages(player):
    return [(person["name"], person["age"]) for person in player.state["family"]]


def test_what_an_introduction_lacks_is_asked_for_and_what_cannot_be_is_refused():
    player = Player(cards="virtual", house="Larkspur")
    player.until("person")
    assert "120" in player.refused("Ruth, 500, she")
    player.play("make it 1952", "Ruth")
    assert "How old is Ruth" in player.text
    player.play("she's fifty")
    assert (player.state["year"], player.state["family"][0]["age"]) == (1952, 50)
    assert "already" in player.refused("Ruth, 20, she")
    player.play("Ann, 20, she", "add her son Cy, nine")
    assert "one to three" in player.refused("Di, 4, she")


def test_only_what_an_introduction_lacks_is_asked_for():
    player = Player(cards="virtual", house="Larkspur")
    player.introduce("Walter, 70")
    assert player.text.endswith("Is Walter she, he or they?")


def test_an_age_and_a_pronoun_are_mended():
    player = Player(cards="virtual", house="Larkspur")
    player.introduce("Pat Hale, 34, they")
    player.play("Pat is thirty-five")
    player.until("write")
    player.play("Companion, Pat is a she")
    pat = player.state["family"][0]
    assert (pat["age"], pat["pronouns"], player.state["surname"], player.state["entry"]) == (35, "she", "Hale", "")


def test_somebody_can_be_added_late_and_a_decade_chosen():
    player = at("person")
    player.play("Edith Crane, 42, she", "that's everyone", "add her son Tom, nine")
    player.play("set it in the eighties")
    assert (ages(player), player.state["year"]) == ([("Edith", 42), ("Tom", 9)], 1980)
    assert "Why have they come" in player.text


def test_an_answer_can_be_the_same_as_before():
    player = at("ask", cards="virtual")
    assert "No earlier family" in player.refused("same as before")
    player.play("On a hill", "Tall and crooked")
    player.make_family()
    player.give_in()
    player.again().play("move in", "same as last time")
    assert "Tall and crooked" in player.text


def test_an_answer_about_the_family_is_heard_and_changed():
    player = Player(house="Larkspur", cards="virtual")
    player.until("person")
    player.play("Ruth, 34, she", "that's everyone", "It was cheap", "change that answer")
    assert "It was cheap" in player.text
    player.play("For the air")
    player.until("card")
    player.play("Can I change that answer?")
    assert "For the air" in player.text
    player.play("To hide", "why did they come here")
    assert ("To hide" in player.text, player.waiting_for) == (True, "card")


def test_a_polite_no_keeps_no_recordings():
    assert at("recordings").play("No, that's okay")["understood"]["on"] is False
