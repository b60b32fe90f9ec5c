"""A seeded part of the unread test set, through the whole session. `benchmarks.wordings` tries all of it."""

from benchmarks.wordings import measure
from companion.kit.text.words import words_of
from companion.language.model.network import TRAINED
from training.sentences import TEST, TRAINING, read

NEVER_TRAINED_ON = (
    "Mara shoots Tom a dirty look",
    "Mara slaps Tom on the back",
    "Mara beats Tom in every argument",
    "we want to take a vote on locking Tom in the kitchen",
    "set a timer for two minutes",
    "toss and draw",
    "Oh, I have to. I flip the switch.",
    "No wait, I didn't choose anything",
    "I put my ear against the door. Do I hear anything?",
    "Please, please, I've got nothing left",
    "she slit my arm open and I've lost pints",
    "What's your real name, then?",
    "Wait, come back! I've got more questions",
    "resume the Treachery Hill game from earlier",
    "she thinks you're one of the other children. turn to thirty eight",
    "uh, Sam, turn to 34 please",
    "ugh. cruelty",
    "me, Priya. it's red. she knew",
    "Right. Colonel Pike, retired, drinks too much",
    "Kitchens have knives. I say we all head down to the kitchen",
    "does anybody want a cup of tea before we start?",
)


def test_own_words_are_understood_and_remarks_are_let_pass():
    counts = measure(sorted(TEST.glob("*.txt")), 0.1)
    moves, near = counts["All"], counts["near"]
    assert moves.total() > 150
    assert moves["understood"] / moves.total() >= 0.84
    assert moves["wrong"] / moves.total() <= 0.05
    assert near["wrong"] / near.total() <= 0.1


def test_the_sentences_that_the_games_are_tested_on_are_not_trained_on():
    trained = {words_of(one.text) for file in TRAINING.glob("*.txt") for one in read(file)}
    assert [said for said in NEVER_TRAINED_ON if words_of(said) in trained] == []


def test_the_weights_that_ship_are_small():
    assert TRAINED.stat().st_size <= 15_000_000
