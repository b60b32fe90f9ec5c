import random

from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.core.cues import audible
from companion.session.lookahead import likely_answers
from companion.session.messages import Said
from tests.support.dialogue import Dialogue


def foreseen(session):
    return list(likely_answers(session.play.now, session.focus.grammar))


def test_it_looks_more_than_one_move_ahead_and_changes_nothing(table):
    before, answers = table.session.play.now, foreseen(table.session)
    assert table.session.play.now is before
    first, second = (table.session.hear(Said(text)).cues for text in ("sorrow", "pass"))
    chances = {answer.cues: answer.chance for answer in reversed(answers)}
    assert chances[first] > chances[second]
    assert not any(answer.private for answer in answers)


def test_what_follows_a_players_own_words_is_foreseen_without_them():
    session = Dialogue.begun("sorrow").session
    answers, said = foreseen(session), session.hear(Said("my answer is a lighthouse keeper")).cues
    assert said[0].quote
    assert [cue.text for cue in said[1:]] in [[cue.text for cue in answer.cues[1:]] for answer in answers]
    assert not any(cue.quote and cue.quote.lower() in cue.text.lower() for one in answers for cue in one.cues)


def test_no_secret_and_no_revelation_is_foreseen():
    session, whim = UserData(keeping=False).new_game(open_game("treachery-hill"), seed=5), random.Random(1)
    while session.play.now.snapshot.revealed_at == 0:
        answers = foreseen(session)
        assert all(answer.private and answer.cues == audible(answer.cues) for answer in answers)
        said = session.hear(Said(whim.choice(session.moves())[0])).cues
    assert said != audible(said)
    assert audible(said) not in [answer.cues for answer in answers]
