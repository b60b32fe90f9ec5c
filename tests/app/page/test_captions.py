"""The story that a screen shows, live and when it is read back from the saved game."""

import json
from dataclasses import replace

from companion.app import json_lines
from companion.app.page.captions import MOST_ASIDES, Captions
from companion.core.cues import Cue, audible, privately
from companion.session.messages import Answer
from tests.support.dialogue import story_just_heard
from tests.support.outputs import Watched


def text_of(captions):
    return " ".join(line["text"] for line in captions.lines)


def after_a_restart(game, seat=None):
    session = game.user_data.resumed(game.user_data.find_save(None, unfinished=False))
    captions = Captions(seat)
    captions.add(session, session.open(resumed=True))
    return captions


def both(game):
    return text_of(game.captions[None]), text_of(after_a_restart(game))


def ghosts():
    game = Watched("murderous-ghosts")
    game.play("my name is Sam")
    return game


def test_each_passage_is_told_once_live_and_again_after_a_restart():
    game = ghosts()
    first = story_just_heard(game)
    game.play("turn to 14", "turn to 30")
    assert first
    assert [story.count(text) for story in both(game) for text in first] == [1] * 2 * len(first)
    assert all("turn to 14" in story for story in both(game))


def test_undo_takes_its_move_out_and_whatever_repeated_it():
    game = ghosts()
    kept = story_just_heard(game)
    game.play("turn to 27")
    undone = story_just_heard(game)
    game.play("repeat", "undo")
    assert undone
    for story in both(game):
        assert not any(text in story for text in undone)
        assert all(text in story for text in kept)


def test_a_correction_takes_the_place_of_the_move():
    game = ghosts()
    game.play("turn to 27")
    misheard = story_just_heard(game)
    game.play("no, I said turn to 23")
    for story in both(game):
        assert not any(text in story for text in misheard)
        assert all(text in story for text in story_just_heard(game))


def test_undoing_the_second_of_two_moves_in_a_sentence_leaves_the_first():
    game = ghosts()
    game.play("turn to 27")
    first = story_just_heard(game)
    session, captions = game.session, Captions(None)
    captions.add(session, Answer())
    answers = [json_lines.respond(session, line, None) for line in ("turn to 23", "turn to 14")]
    captions.add(session, replace(answers[1], cues=answers[0].cues + answers[1].cues))
    captions.add(session, json_lines.respond(session, "undo", None))
    assert all(text in text_of(captions) for text in (*first, answers[0].cues[0].text))


def test_the_x_card_takes_a_passage_out_and_restoring_puts_it_back():
    game = ghosts()
    game.play("turn to 27")
    struck = story_just_heard(game)
    game.play("X card")
    assert not any(text in story for text in struck for story in both(game))
    game.play("undo the X card")
    assert [story.count(text) >= 1 for text in struck for story in both(game)] == [True] * 2 * len(struck)


def test_only_what_was_public_is_read_back_on_any_screen():
    game = Watched("phasmagraph", "companion-medium", players=("Mara", "Tom"))
    game.play({"say": "Mara lays a card", "seat": "Mara"})
    secrets = [cue.text for cue in game.session.play.told() if not audible([cue])]
    assert secrets
    for seat in (None, "Mara", "Tom"):
        read_back = [line for line in after_a_restart(game, seat).lines if line["reply"] is None]
        assert read_back
        assert not any(text in json.dumps(read_back) for text in (*secrets, '"heard"'))


def test_taking_back_a_move_that_a_screen_was_not_told_of_takes_nothing_from_it():
    session, captions = ghosts().session, Captions("Tom")
    captions.add(session, Answer())
    secret = json_lines.respond(session, "turn to 27", None)
    captions.add(session, replace(secret, seat="Sam", cues=privately(secret.cues, "Sam")))
    captions.add(session, Answer(cues=(Cue("session.missed", "Pardon?", "rules"),)))
    before = captions.lines
    assert session.play.undo()
    captions.add(session, Answer())
    assert captions.lines == before


def test_asides_are_limited_and_the_story_is_not():
    game = ghosts()
    captions, story = game.captions[None], game.captions[None].lines
    for _ in range(MOST_ASIDES + 5):
        captions.add(game.session, Answer(cues=(Cue("session.missed", "Pardon?", "rules"),)))
    assert (captions.lines[: len(story)], len(captions.lines)) == (story, len(story) + MOST_ASIDES)


def test_the_voice_is_found_by_what_it_has_left_to_say():
    game = ghosts()
    captions, knock, after = game.captions[None], Cue("knock", "A knock.  It waits."), Cue("after", "Then nothing.")
    captions.add(game.session, Answer(cues=(knock, knock, after)))

    def place(*unsaid):
        spoken = captions.spoken(unsaid)
        return spoken and (spoken["before"], spoken["sentence"])

    assert place(knock, knock, after) == ("", "A knock.")
    assert place(replace(knock, text="It waits."), after) == ("A knock. It waits. A knock. ", "It waits.")
    assert (place(), place(Cue("other", "Never shown."))) == (None, None)
