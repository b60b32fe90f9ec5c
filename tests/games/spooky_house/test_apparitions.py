"""Haunts are seen where the player wrote of, with the things that the player wrote of."""

from tests.games.spooky_house.player import Player

GLOVE = "I left the wet glove on the porch for whoever it was."


def haunted_by(player, words):
    player.play(words)
    player.give_in()
    player.again(cards="real").make_family("Ada, 60, she")
    player.play("ace of clubs")
    return player.last["cues"]


def test_a_haunt_is_seen_in_the_place_and_with_the_thing_and_says_only_the_players_words(writer):
    cues = haunted_by(writer, GLOVE)
    seen = " ".join(cue["text"] for cue in cues if cue["id"].startswith("apparition."))
    assert all(part in seen for part in ("on the porch", "the glove", "Hale"))
    assert [cue["text"] for cue in cues if cue["voice"].startswith("ghost")] == [GLOVE]
    assert cues[-1]["text"] != GLOVE
    assert seen in writer.chronicle


def test_a_haunt_carries_nothing_that_the_player_did_not_write(writer):
    cues = haunted_by(writer, "I have not told a soul about any of this.")
    assert not any(cue["id"].startswith("apparition.") for cue in cues)
    assert "I have not told a soul" in writer.text


def test_the_x_card_takes_the_thing_away_with_the_words(writer):
    haunted_by(writer, GLOVE)
    writer.play("X card")
    assert "glove" not in writer.chronicle


def test_the_next_family_finds_what_was_written_in_a_room_of_the_basement():
    player = Player.moved_in(cards="virtual")
    player.play("go to the basement", "anywhere", "open the journal")
    while player.state["basement"] and len(player.state["basement"]["visited"]) < 8:
        player.play("Somebody has been sleeping down here.", "somewhere new")
    player.give_in()
    player.again().make_family("Ada, 60, she")
    found = []
    while not found:
        player.play(*(["somewhere new"] if player.state["basement"] else ["go to the basement", "anywhere"]))
        found = [cue["text"] for cue in player.last["cues"] if cue["voice"].startswith("ghost")]
    assert found == ["Somebody has been sleeping down here."]
