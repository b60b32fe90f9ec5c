"""How a hand ends: who reacts, and what their convictions add up to."""

from tests.games.spooky_house.player import Player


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


def test_reactions_are_acted_out_and_their_numbers_given_on_request():
    player = Player.moved_in(cards="virtual")
    player.play("turn the journal off", "turn them all")
    assert any(id.startswith("reacts.") for id in player.ids)
    assert not {"reactions.one", "reactions.several"} & set(player.ids)
    for lines in (["why did the house do that"], ["read me the numbers", "turn them all"]):
        player.play(*lines)
        assert {"reactions.one", "reactions.several"} & set(player.ids)


def test_nobody_is_asked_who_is_involved_in_a_house_of_one():
    player = Player.moved_in("Ruth, 34, she", cards="virtual")
    player.play("turn the journal off", "I'll choose who reacts", "turn them all")
    assert [reaction["name"] for reaction in player.state["reactions"]] == ["Ruth"]
