import pytest

from companion.kit.cards import card_name
from tests.spooky_house.player import Player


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


def test_an_age_and_a_pronoun_are_mended():
    player = Player(cards="virtual", house="Larkspur")
    player.introduce("Pat Hale, 34, they")
    player.play("Pat is thirty-five")
    player.until("write")
    player.play("Companion, Pat is a she")
    pat = player.state["family"][0]
    assert (pat["age"], pat["pronouns"], player.state["surname"], player.state["entry"]) == (35, "she", "Hale", "")


def test_the_companion_can_make_it_all_up():
    player = Player(cards="virtual")
    player.play("make it all up", "no")
    assert player.state["phase"] == "move-in"
    assert 1 <= len(player.state["family"]) <= 3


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


def test_real_cards_must_be_in_the_pile():
    player = Player.moved_in()
    assert "clubs" in player.refused("queen of hearts")
    player.play("the nine")
    player.until("card")
    assert "already" in player.refused("nine of clubs")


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


def test_convictions_above_zero_manifest_and_the_rest_ease():
    player, seen = Player.moved_in(seed=4), set()
    player.play("turn the journal off", "I'll choose who reacts", "I'll roll dice")
    wheels = [[s["conviction"] for s in p["wheel"] for _ in range(s["size"])] for p in player.state["family"]]
    for ruth, tom in [(1, 1), (10, 10), (1, 10), (10, 1), (5, 7), (7, 4)]:
        player.until("who")
        tension, total = player.state["tension"], wheels[0][ruth - 1] + wheels[1][tom - 1]
        player.play("Ruth and Tom", str(ruth), str(tom))
        assert sum(reaction["conviction"] for reaction in player.state["reactions"]) == total
        assert any(id.startswith("manifests." if total > 0 else "eases.") for id in player.ids)
        assert player.state["tension"] == (tension + 1 if total > 0 else max(0, tension - 1))
        seen.add(total > 0)
    assert seen == {True, False}


def test_proximity_and_the_oracle():
    player = Player.moved_in()
    player.play("two of clubs", "I'll draw the side cards", "how close is it", "ace of hearts", "jack of hearts")
    assert player.ids[0].startswith("proximity.4")
    pile = player.state["pile"]
    player.play("ask the oracle", "three of clubs")
    assert player.ids[1:3] == ["oracle.suit.c", "oracle.rank.3"]
    assert (player.state["pile"], player.waiting_for) == (pile, "write")


def memories(player, place=0):
    return [memory["experiences"] for memory in player.state["family"][place]["memories"]]


def test_memories_are_filed_summed_up_regrouped_struck_out_and_replaced():
    players = (Player.moved_in("Ruth, 34, she", seed=seed) for seed in range(30))
    player = next(player for player in players if player.hand["face_down"] == 5)
    player.play("I'll file the memories", "turn the journal off", "ace, two, three, four and five of clubs")
    player.play("Ruth", "Ruth remembers it", "Ruth, first memory", "Ruth")
    player.play("The spring we were still laughing")
    assert player.state["family"][0]["memories"][0]["summary"] == "The spring we were still laughing"
    player.play("nobody")
    assert "no room" in player.refused("put the box in Ruth's first memory")
    player.play("replace the key with the box in Ruth's memory", "pass")
    assert memories(player)[0] == ["the pencil marks", "the covered dish", "the wallpaper", "the box nobody packed"]
    player.play("move the wallpaper to Ruth's third memory", "strike out the pencil marks")
    assert memories(player)[:3:2] == [["the covered dish", "the box nobody packed"], ["the wallpaper"]]
    assert "no memory" in player.refused("strike out the elephant")
    assert "full" in player.refused("call Ruth's first memory a short one")


@pytest.mark.long
def test_left_to_the_companion_memories_keep_their_limits_and_the_finale_finds_room():
    player = Player.moved_in("Ruth, 34, she", cards="virtual")
    player.live_out()
    kept = player.state["family"][0]["memories"]
    assert [len(memory["experiences"]) for memory in kept][:3] == [4, 4, 4]
    assert 1 <= len(kept[3]["experiences"]) <= 4
    assert all(bool(memory["summary"]) == (len(memory["experiences"]) == 4) for memory in kept)


def test_stopping_leaves_the_game_saved_unless_the_player_ends_the_story():
    player = Player.moved_in()
    assert "save and quit" in player.refused("stop the game")
    assert player.play("yes")["ended"] == "succumbed"


def test_a_spare_stands_in_for_a_theme_that_is_ruled_out():
    player = Player.moved_in(without=["vermin"])
    player.until("check-in")
    player.play("go on", "eight of diamonds")
    assert "oths" not in player.text
    assert any(id.startswith("experience.") and "8D" not in id for id in player.ids)


def test_the_x_card_takes_an_experience_out_of_the_journal_and_out_of_later_games():
    player = Player.moved_in()
    player.play("four of clubs", "X card", "ace of clubs", "It came away in my hands like skin.", "X card")
    player.until("check-in")
    assert "wallpaper" not in player.chronicle
    assert "skin" not in player.chronicle
    player.again(cards="real", house="Elsewhere").make_family()
    player.play("four of clubs")
    assert "wallpaper" not in player.text


def test_only_what_an_introduction_lacks_is_asked_for():
    player = Player(cards="virtual", house="Larkspur")
    player.introduce("Walter, 70")
    assert player.text.endswith("Is Walter she, he or they?")
