"""What first-time players say, and what they need to hear back."""

from companion.kit.cards import RANKS, rank_of
from tests.phasmagraph.seances import FOUR, RITUAL, inner, last_answer, midway, opened, refused, seance


def test_each_missing_piece_may_come_alone():
    table = midway()
    table.play("What did she keep?")
    assert refused(table, "Make it teddy") == "word-alone"
    table.play("yes", "Ada's")
    assert (last_answer(table)["word"], table.state["hands"]["Ada"]) == ("TEDDY", 2)


def test_a_card_turned_by_one_of_several_is_asked_whose():
    table = opened(cards="virtual")
    table.play(*("Is it dark?", "I turn it over") * 2, "Mara asks is it cold", "I turn it over")
    assert table.ids == ["prompt.whose"]
    assert {"Tom", "Ada", "Ben"} <= set(table.moves)
    table.play("Ben")
    assert (last_answer(table)["by"], last_answer(table)["kind"]) == ("Ben", "simple")


def test_a_question_is_always_acknowledged_and_so_is_its_replacement():
    table = midway()
    table.play("Were you afraid?")
    assert (table.ids, table.state["question"]) == (["turn.anyone"], "Were you afraid?")
    table.play("Where did you die?")
    assert table.ids[0] == "turn.replaced"


def test_the_spirit_may_be_asked_about_cards_by_name():
    table = midway()
    table.play("Spirit, did you send me a card?")
    assert table.state["phase"] == "answering"


def test_a_dealt_card_may_be_laid_by_its_rank():
    table = seance("companion-medium", "virtual")
    rank = rank_of(inner(table).sitter("Tom").hand[-1])
    table.play(f"Tom puts his {RANKS[rank]} face down")
    assert rank_of(inner(table).face_down[0].card) == rank


def test_somebody_who_asks_aloud_for_their_cards_is_offered_them_in_private():
    table = seance(cards="virtual")
    assert refused(table, "This is Ada, what are my cards?") == "in-private"
    table.play("yes")
    assert {cue["to"] for cue in table.last["cues"]} == {"table", "Ada"}


def test_the_spirit_warns_before_it_takes_the_subjects_place_and_says_when_it_has():
    table = seance("spirit", players=FOUR[:2])
    table.play("Mara is the Medium", *RITUAL)
    assert "teach.spirit-lays" in table.ids
    table.play({"wait": 26})
    assert "The spirit is the Subject." in table.text


def test_the_medium_does_not_repeat_a_word_that_has_just_been_whispered():
    givings_back = 0
    for seed in range(8):
        table = seance("companion-medium", seed=seed)
        table.play("Tom lays a card", "Tom lays a card")
        for card, word in (("five of hearts", "Thief"), ("six of clubs", "Cellar")):
            table.play(f"{card}, {word}")
            givings_back += table.state["question"].startswith(f"{word}. ")
            assert f"{word}. {word}." not in table.text
    assert givings_back
