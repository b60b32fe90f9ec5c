"""No dictated word vanishes, over random play with utterances that mix story, commands, corrections and the name."""

import itertools
import random
import re
from collections import Counter

import pytest

from companion.games.spooky_house.archive import Archive
from companion.rulebook.length_limits import sentences_of
from tests.games.spooky_house.player import Player, speak

MARKED = (
    *("The {} was wet.", "We buried the {} under the stairs.", "A {} sleeps.", "Who moved the {}?", "Only {}."),
    *("I hate the {}.", "No, I said, not the {}.", "She drew a card from the {}.", "Stop the {}, he said."),
    *("The {0} left at 6 p.m. and took the {0}.", "The wet {} had to start again."),
)
PLAIN = (
    *("Nothing.", "Yes.", "No.", "Maybe.", "I do not like it.", "I don't know.", "It was her.", "Never mind."),
    *("That's horrible.", "Good.", "Not really.", "I think so.", "No idea.", "I can't.", "Fine.", "Nobody."),
    "We had to start again.",
)
COMMANDS = (
    *("Next card.", "End of entry.", "Draw.", "Read that back.", "Okay, next card.", "Repeat.", "Pass."),
    *(
        "Give me an idea.",
        "Who lives here?",
        "No more moths, please.",
        "Rule out fire.",
        "I'd like to rule out clowns.",
    ),
    *("Any hints?", "Can I take back my last answer?", "Next hand please.", "Read me the whole entry."),
)
MOST_TAKEN = {
    **{
        "Scratch that.": 1,
        "Remove that too.": 1,
        "Delete the first sentence.": 1,
        "Scratch the last two sentences.": 2,
    },
    **{"I said draw.": 0, "No, I said end of entry.": 0, "No, I said next card.": 0, "Change wet to dry.": 0},
    **{"Undo.": None, "Scratch all of that.": None, "Start this answer again.": None},
}
"""How many marked sentences each correction names. None stands for a whole step, utterance or answer."""
OPENERS = ("{}, ", "Hey {}, ", "Okay, {}, ", "{} ", "hi {}, ")
MARKER = re.compile(r"\bzu[a-z]{4}\b")


def journal_of(player):
    now = player.session.play.now
    archive = Archive(now.records)
    pages = archive.pages(now.state.house, archive.families(now.state.house)[-1])
    return [one for page in pages.values() for sentence in page.sentences for one in sentences_of(sentence.text)]


def markers(*texts):
    return set(MARKER.findall(" ".join(texts).lower()))


def utterance(whim, fresh, name):
    """Return its sentences, each with its kind."""

    def sentence(kind):
        if kind == "called":
            words = whim.choice([sentence("marked"), sentence("command"), sentence("correction")])
            return whim.choice(OPENERS).format(name) + words
        among = {"marked": MARKED, "plain": PLAIN, "command": COMMANDS, "correction": list(MOST_TAKEN)}[kind]
        return whim.choice(among).format(next(fresh))

    count = whim.choice([1, 1, 2, 2, 2, 3, 4])
    kinds = whim.choices(["marked", "plain", "command", "correction", "called"], [6, 3, 3, 2, 1.5], k=count)
    return [(kind, sentence(kind)) for kind in kinds]


def check(player, parts, before, name):
    after, reply, text = journal_of(player), player.text, " ".join(words for _, words in parts)
    story = (text, reply, before, after)
    calls = [at for at, (kind, _) in enumerate(parts) if kind == "called"]
    corrections = [one for one in MOST_TAKEN for _, words in parts if words.endswith(one)]
    for kind, words in parts:
        if kind == "marked":
            held = len(parts) == 1 and "write it down" in reply
            assert markers(words) <= markers(*after, reply) or held, story
        elif kind == "plain":
            written = Counter(after)[words] > Counter(before)[words] or (corrections and words in after)
            replied = words in ("Yes.", "No.", "Never mind.") and player.was_asked and words == parts[0][1]
            assert written or words.rstrip(".") in reply or replied, story
    if calls:
        assert name.lower() not in " ".join(after).lower(), story
        assert not markers(*(words for _, words in parts[calls[0] :])) & markers(*after), story
        assert reply, story
    gone = markers(*before) - markers(*after)
    assert gone <= markers(reply) or "journal.gone-from" in player.ids, story
    assert not any(one.endswith("p.m.") for one in after), story
    if corrections == ["Change wet to dry."]:
        assert " ".join(after).count("dry") <= " ".join(before).count("dry") + 1, story
    limits = [MOST_TAKEN[one] for one in corrections]
    # After the name it is the book's "remove that", which names all of one breath.
    limits += [None for kind, words in parts if kind == "called" and words.endswith("Remove that too.")]
    assert None in limits or player.was_asked or len(gone) <= sum(limits), story


def play_at_random(seed, turns):
    whim = random.Random(seed)
    fresh = (f"zu{''.join(letters)}" for letters in itertools.product("bdfgkm", "aiou", "bdgkptv", "aiou"))
    fresh = itertools.cycle(fresh)
    player, name = Player(cards="virtual", seed=seed), whim.choice(["Companion", "Barnaby"])
    player.play("make it all up", "no", *[f"your name is {name}"] * (name != "Companion"))
    tell = whim.choice([Player.say, speak])
    for _ in range(turns):
        while player.waiting_for != "write" and not player.last["ended"]:
            player.play({"ask": "pass", "entrance": "go upstairs"}.get(player.waiting_for) or player.moves[0])
        if player.last["ended"]:
            return
        parts, before = utterance(whim, fresh, name), journal_of(player)
        player.was_asked = player.session.table.question is not None
        if not player.was_asked and whim.random() < 0.1:
            aside = whim.choice(MARKED).format(next(fresh))
            player.play(f"{name}, pause")
            player.say(aside)
            assert markers(aside) <= markers(player.text), aside
            player.play("resume", "write it down")
            assert markers(aside) <= markers(*journal_of(player)), aside
            tell(player, "write it down")
            assert player.ids == ["refuse.nothing-held"]
            continue
        tell(player, " ".join(words for _, words in parts))
        check(player, parts, before, name)
        left = markers(*(cue["text"] for cue in player.last["cues"] if cue["id"] == "journal.left-out"))
        if left and not player.last["ended"] and whim.random() < 0.5:
            player.play("write it down")
            assert left <= markers(*journal_of(player)), parts


@pytest.mark.parametrize("seed", range(2))
def test_each_sentence_is_accounted_for(seed):
    play_at_random(seed, turns=20)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2, 20))
def test_each_sentence_is_accounted_for_in_many_games(seed):
    play_at_random(seed, turns=60)
