"""Phases, hands, experiences and side draws, and the two ways in which a family ends."""

from companion.kit.cards import card_name
from tests.games.spooky_house.player import Player


def test_a_turn_goes_through_the_suits_with_a_check_in_after_each():
    player, turned, stops = Player.moved_in(cards="virtual"), [], []
    player.play("turn the journal off")
    while not player.last["ended"]:
        stops += [len(turned)] * (player.waiting_for == "check-in")
        player.until("card")
        assert 1 <= player.hand["face_down"] <= min(6, player.state["pile"])
        player.play("draw")
        turned.append(next(id.split(".")[1] for id in player.ids if id.startswith("experience.")))
        player.until("card", "check-in", None)
    assert "".join(card[-1] for card in turned).rstrip("S") == "C" * 13 + "D" * 13 + "H" * 13
    assert len(set(turned)) == len(turned)
    assert (turned[-1], stops, player.last["ended"]) == ("KS", [13, 26, 39], "succumbed")
    assert [haunt["name"] for haunt in player.state["ledger"]] == ["Ruth", "Tom"]


def test_the_undertone_picks_the_wording_and_the_question_follows():
    for tone in ("bright", "dark"):
        player = Player.moved_in()
        player.deal(1, tone)
        card = next(move for move in player.moves if "of clubs" in move)
        player.play(card)
        id = f"experience.{player.hand['turned'][0]}"
        assert player.ids.index(f"{id}.{tone}") < player.ids.index(f"{id}.question")


def test_side_draws_come_from_another_pile_and_the_king_of_spades_is_harmless_there():
    player = Player.moved_in()
    player.play("I'll draw the side cards")
    player.until("undertone")
    assert "another pile" in player.refused("four of clubs")
    player.play("king of spades", "king of spades")
    assert (player.hand["undertone"], player.hand["face_down"], player.last["ended"]) == ("dark", 6, None)


def test_cards_taken_together_are_read_in_order_and_those_after_the_king_are_dropped():
    player = Player.moved_in()
    while player.state["phase"] != "finale":
        player.until("check-in")
        player.play("go on")
    player.until("card")
    player.play("turn the journal off", "I'll roll dice")
    while player.waiting_for != "undertone":
        player.play(player.moves[0] if player.waiting_for != "entrance" else "go upstairs")
    player.play("two", "three")
    one, other = (move for move in player.moves if move in ("jack of spades", "queen of spades"))
    assert "three cards" in player.refused(f"{one}, {other}, nine of spades and king of spades")
    player.play(f"{other}, king of spades, {one}")
    told = [id.split(".")[1] for id in player.ids if id.startswith("experience.")]
    assert [card_name(card) for card in dict.fromkeys(told)] == [other, "king of spades"]
    assert player.last["ended"] == "succumbed"


def test_proximity_and_the_oracle():
    player = Player.moved_in()
    player.play("two of clubs", "I'll draw the side cards", "how close is it", "ace of hearts", "jack of hearts")
    assert player.ids[0].startswith("proximity.4")
    pile = player.state["pile"]
    player.play("ask the oracle", "three of clubs")
    assert player.ids[1:3] == ["oracle.suit.c", "oracle.rank.3"]
    assert (player.state["pile"], player.waiting_for) == (pile, "write")


def test_stopping_leaves_the_game_saved_unless_the_player_ends_the_story():
    player = Player.moved_in()
    assert "save and quit" in player.refused("stop the game")
    assert player.play("yes")["ended"] == "succumbed"


def test_an_early_ending_has_a_scene_and_a_fate_for_each():
    player = Player.moved_in(cards="virtual")
    player.give_in()
    fates = " ".join(cue["text"] for cue in player.last["cues"] if cue["id"].startswith("ending.kept"))
    assert ("ending.early" in player.ids, "Ruth" in fates, "Tom" in fates) == (True, True, True)
