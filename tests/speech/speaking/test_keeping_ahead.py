"""The sound is Piper's. The clock is the test's own, and charges for each phrase what the rich voices would take."""

import threading
import time
from collections import deque

import numpy as np
import pytest

from companion import places
from companion.app.cli.hear import dictated
from companion.core.cues import Cue, LikelyAnswer
from companion.speech.audio import HEARING_RATE, resampled
from companion.speech.sound import RATE
from companion.speech.speaking.cache import NarrationCache, empty_narration_cache
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.guesses import MOST_SECONDS, guesses
from companion.speech.speaking.mixer import Mixer
from companion.speech.speaking.narrator import Narrator
from companion.speech.speaking.phrases import Cut, Phrase, cuts_in
from companion.speech.speaking.planner import Planner
from companion.speech.speaking.prosody import Delivery
from companion.speech.speaking.renderer import ClipRenderer
from companion.speech.worker import GaveWayError

OPENING = "Three hours of sewer have brought you up under the old factory at the bend of the river."
MORE = "You have wandered well away from the hatch, and the stairs are not close either."
PASSAGE = [Cue("a", f"{OPENING} {MORE}", "player")]


@pytest.fixture(scope="module")
def engines():
    """Each test's cast shares these loaded voices."""
    return {}


@pytest.fixture
def renderer(tmp_path, engines, monkeypatch):
    renderer = ClipRenderer(Cast(NarrationCache(tmp_path / "narration")))
    renderer.cast._engines = engines
    renderer.lead_ins = deque(["So,", "Now,"])
    renderer.planner = Planner(lambda role: "kokoro", renderer.is_cached)
    monkeypatch.setattr(renderer.planner, "note", lambda phrase, seconds: None)
    return renderer


def rich_seconds(samples):
    return 0.45 * (0.7 + len(samples) / RATE)


class SlowPlayback:
    """It plays clips as they come, and notes when each phrase begins and how long the voice runs dry."""

    def __init__(self, renderer, cues, **options):
        self._renderer, self._now, self._ends = renderer, 0.0, 0.0
        self.began, self.dry, sound = {}, [], []
        for clip in renderer.clips(cues, playback=self, **options):
            self.dry += [self._now - self._ends] if self.began else []
            self._ends = max(self._now, self._ends)
            self.began |= {clip.text: self._ends} if clip.text else {}
            self._ends += len(clip.samples) / RATE
            sound.append(clip.samples)
        self.sound = np.concatenate(sound)

    @property
    def lead(self):
        return max(0.0, self._ends - self._now)

    def render(self, phrase):
        cached, samples = self._renderer.is_cached(phrase), self._renderer.render(phrase)
        self._now += 0.0 if cached else rich_seconds(samples)
        return samples


def test_a_short_first_clause_and_then_longer_ones_with_no_gap(renderer, whisper):
    played = SlowPlayback(renderer, PASSAGE)
    phrases = list(played.began)
    assert played.began[phrases[0]] < 0.65 * rich_seconds(renderer.render(Phrase(OPENING, "player")))
    assert len(phrases[0]) < len(OPENING) / 2 < len(max(phrases, key=len))
    assert max(played.dry) < 0.3
    assert " ".join(phrases).replace(",", "") == PASSAGE[0].text.replace(",", "")
    words = dictated(whisper, resampled(played.sound, RATE, HEARING_RATE)).lower().replace(",", "")
    assert "brought you up under the old factory at the bend of the river" in words


def test_a_cached_sentence_is_said_whole_and_at_once(renderer):
    renderer.render(Phrase(OPENING, "player"))
    assert SlowPlayback(renderer, PASSAGE, answers=True).began == {OPENING: 0.0, MORE: pytest.approx(5, abs=2)}


def test_a_short_cached_opening_is_held_back_so_that_no_gap_follows_it(renderer):
    renderer.render(Phrase("Five.", "player"))
    played = SlowPlayback(renderer, [Cue("a", "Five. Greasy handprints climb higher, patting, patting.", "player")])
    assert played.began["Five."] > 0
    assert max(played.dry) < 0.3


def test_a_players_own_words_follow_a_lead_in_which_varies(renderer):
    for lead_in in renderer.lead_ins_for("player"):
        renderer.render(lead_in)
    answers = [SlowPlayback(renderer, [Cue("a", words, "player")], answers=True) for words in ("A son.", "My dog.")]
    assert [played.began for played in answers] == [
        {"So,": 0.0, "A son.": pytest.approx(0.8, abs=0.3)},
        {"Now,": 0.0, "My dog.": pytest.approx(0.8, abs=0.3)},
    ]
    assert list(SlowPlayback(renderer, [Cue("a", "Unasked.", "player")]).began) == ["Unasked."]
    renderer.delivery = Delivery(plain=True)
    assert renderer.lead_ins_for("player") == []


def test_a_ghosts_echo_leaves_no_hole_in_a_cut_sentence(renderer):
    played = SlowPlayback(renderer, [Cue("a", "Somebody crept by me, back there in the dark.", "spirit")])
    first, second, *_ = played.began
    assert played.began[second] - played.began[first] < len(renderer.render(Phrase(first, "spirit"))) / RATE - 0.3


@pytest.mark.parametrize(
    ("sentence", "cuts"),
    [
        ("It stops, and waits by the door.", {2: Cut.PUNCTUATION, 4: Cut.PREPOSITION}),
        ("Queen of hearts.", {}),
        ("Lose 2 to 4 points on March 3, 1956.", {5: Cut.PREPOSITION}),
        ("T, H, A, W.", {}),
    ],
)
def test_where_a_sentence_may_be_cut(sentence, cuts):
    assert cuts_in(sentence) == cuts


def test_the_planner_learns_that_a_voice_is_quick():
    planner, phrase = Planner(lambda role: "kokoro", lambda phrase: False), Phrase(OPENING, "mc")
    assert len(planner.split(phrase, 1.0, begun=True)) == 2
    for seconds in (9.0, 0.3, 0.3, 0.3, 0.3):
        planner.note(phrase, seconds)
    assert planner.split(phrase, 1.0, begun=True) == (phrase,)


def test_guesses_go_by_chance_and_past_the_first_sentence_and_leave_secrets_out(renderer):
    answers = [
        LikelyAnswer((Cue("a", "You stay."),), 0.1),
        LikelyAnswer((Cue("b", f"You run. {MORE}"), Cue("c", "You are the killer.", to="Tom")), 0.9),
    ]
    texts = [phrase.text for phrase, _ in guesses(renderer, answers)]
    assert texts[:5] == ["So,", "So,", "Now,", "Now,", "You run."]
    assert set(texts[5:]) == {"You stay.", MORE}


def test_guessing_is_bounded(renderer):
    answers = [LikelyAnswer((Cue("a", f"It is room {number}."),), 0.001) for number in range(500)]
    assert MOST_SECONDS < sum(renderer.planner.cost(one) for one, _ in guesses(renderer, answers)) < MOST_SECONDS + 5


@pytest.fixture
def narrator(renderer):
    renderer.lead_ins.clear()
    narrator = Narrator(renderer, Mixer({}), pytest.fail)
    yield narrator
    narrator.close()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_guesses_wait_for_recognition_and_then_settle(narrator, renderer):
    with narrator.prefetcher.recognition():
        narrator.prefetcher.expect([LikelyAnswer((Cue("a", "You run."),), 1.0)])
        renderer.render(Phrase(MORE, "mc"))
        assert not renderer.is_cached(Phrase("You run.", "mc"))
    wait_until(lambda: not narrator.prefetcher.busy)
    assert renderer.is_cached(Phrase("You run.", "mc"))


def test_a_private_guess_reaches_the_disk_only_when_it_is_said(narrator, renderer, tmp_path, monkeypatch):
    narrator.prefetcher.expect([LikelyAnswer((Cue("a", text),), 0.5, private=True) for text in ("Mud.", "Blood.")])
    wait_until(lambda: not narrator.prefetcher.busy)
    assert renderer.is_cached(Phrase("Blood.", "mc"))
    assert not list(tmp_path.glob("narration/*"))
    list(renderer.clips([Cue("a", "Mud.")]))
    assert len(list(tmp_path.glob("narration/*"))) == 1
    monkeypatch.setattr(places, "models", lambda: tmp_path)
    empty_narration_cache()
    assert not any(renderer.is_cached(Phrase(text, "mc")) for text in ("Mud.", "Blood."))


@pytest.fixture
def endless(renderer, monkeypatch):
    """Make "Endless." a rendering that ends only by giving way, and return an event for each of those two."""
    began, gave_way, render = threading.Event(), threading.Event(), renderer.cast.render

    def stalling(text, *arguments, give_way, **options):
        if text == "Endless.":
            began.set()
            wait_until(give_way)
            gave_way.set()
            raise GaveWayError
        return render(text, *arguments, **options)

    monkeypatch.setattr(renderer.cast, "render", stalling)
    return began, gave_way


@pytest.mark.parametrize("rival", ["recognition", "an answer"])
def test_a_guess_that_is_under_way_gives_way(narrator, endless, rival):
    narrator.prefetcher.expect([LikelyAnswer((Cue("a", "Endless."),), 1.0)])
    assert endless[0].wait(60)
    if rival == "an answer":
        narrator.say([Cue("a", MORE)])
        assert endless[1].wait(60)
    else:
        with narrator.prefetcher.recognition():
            assert endless[1].wait(60)


def test_an_answer_does_not_wait_for_the_narration_that_it_interrupts(narrator, renderer, endless):
    narrator.say([Cue("a", "Endless.")])
    assert endless[0].wait(60)
    narrator.hush()
    narrator.say([Cue("b", "Taken back.")])
    wait_until(lambda: not narrator.rendering)
    assert narrator.unsaid() == (Cue("b", "Taken back."),)
    assert renderer.is_cached(Phrase("Taken back.", "mc"))
