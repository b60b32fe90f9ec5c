"""Which voice each role gets. None of this needs Kokoro's download."""

import pytest

from companion.app.catalogue import open_game
from companion.rulebook.files import RulebookError
from companion.speech.speaking.casting import Casting
from companion.speech.speaking.kokoro_symbols import stretches, symbols_of
from companion.speech.speaking.lateness import Lateness
from companion.speech.speaking.roles import kokoro_voices, rich_cast


def casting(home=None, own="", *, rich=True, game=None):
    if own:
        home.mkdir(exist_ok=True)
        (home / "cast.yaml").write_text(own)
    made = Casting()
    made.rich, made.game = rich, game
    return made


def test_the_rich_cast_names_only_voices_that_are_downloaded():
    named = {voice for role in rich_cast().roles.values() for voice in role.voice} | set(rich_cast().offered)
    assert named <= set(kokoro_voices())


def test_the_narrators_and_each_ghost_have_a_voice_of_their_own_and_of_their_sex():
    rich, hauntings = casting(), open_game("murderous-ghosts").book.hauntings.values()
    roles = ["mc", "medium", "game-master", *(haunting.ghosts_voice for haunting in hauntings)]
    assert len({str(rich.part(role).voice) for role in roles}) == len(roles) > 10
    for haunting in hauntings:
        part = rich.part(haunting.ghosts_voice)
        assert {voice[1] for voice in part.voice} == {"f" if haunting.pronouns[0] == "she" else "m"}
        assert part.effects.room


def test_the_game_master_speaks_for_the_mc_only_in_the_castle():
    assert casting(game="treachery-hill").part("mc") == casting().part("game-master") != casting().part("mc")
    assert casting(game="treachery-hill", rich=False).part("mc").model == "piper-john"


def test_a_cast_from_before_the_rich_voices_still_wins_in_every_game(home):
    rich = casting(home, "mc: {model: system}\nghost-far: {model: piper-ljspeech}\n", game="treachery-hill")
    assert [rich.part(role).model for role in ("mc", "ghost-river-watch", "medium")] == [
        "system",
        "piper-ljspeech",
        "kokoro",
    ]


def test_a_users_own_rich_role_has_a_quick_voice_to_fall_back_on(home):
    own = "ferryman: {model: kokoro, voice: {bm_lewis: 2, am_onyx: 1}, effects: {room: 0.5}}\n"
    assert casting(home, own).voice_of("ferryman") == "bm_lewis"
    quick = casting(home, own, rich=False).part("ferryman")
    assert (quick.model, quick.effects.room) == ("piper-john", 0.5)


def test_a_voice_chosen_aloud_keeps_the_effects_and_waits_while_it_cannot_be_had():
    one = casting()
    usual, one.recast = one.part("spirit"), {"spirit": "bf_emma", "mc": "a voice since removed"}
    assert (one.voice_of("spirit"), one.part("spirit").effects) == ("bf_emma", usual.effects)
    assert one.voice_of("mc") == "af_heart"
    one.rich = False
    assert one.voice_of("spirit") == "piper-john"


@pytest.mark.parametrize(
    ("role", "fault"),
    [
        ("{model: kokoro}", "has many voices; add one"),
        ("{model: kokoro, voice: af_hart}", "'af_hart' is no voice.*af_heart"),
        ("{model: kokoro, voice: {af_heart: 0}}", "af_heart"),
        ("{model: piper-john, voice: af_heart}", "only kokoro has named voices"),
    ],
)
def test_a_fault_in_a_rich_role_is_named_with_its_line(home, role, fault):
    with pytest.raises(RulebookError, match=f"line 2: .*{fault}"):
        casting(home, f"rules: {{model: system}}\nmc: {role}\n")


@pytest.mark.parametrize(
    ("text", "american", "british"),
    [
        ("Joy, my cage.", "ʤˈY, mI kˈAʤ.", "ʤˈY, mI kˈAʤ."),
        ("Cold hair?", "kˈOld hˈɛɹ?", "kˈQld hˈɛː?"),
        ("A little bird", "ɐ lˈɪTᵊl bˈɜɹd", "ɐ lˈɪtᵊl bˈɜːd"),
        ("Out... now", "ˈWt… nˈW", "ˈWt… nˈW"),
    ],
)
def test_text_is_spelt_in_kokoros_own_notation(text, american, british):
    assert (symbols_of(text, british=False), symbols_of(text, british=True)) == (american, british)


@pytest.mark.parametrize("symbols", ["wʌn tu, " * 90, "wʌn " * 200, "n" * 700])
def test_a_long_sentence_is_cut_into_runs_and_nothing_is_lost(symbols):
    runs = list(stretches(symbols.strip()))
    assert all(15 <= len(run) <= 160 for run in runs)
    assert "".join(runs).replace(" ", "") == symbols.replace(" ", "")


def test_a_slow_moment_is_forgiven_and_steady_slowness_is_not():
    lateness, sentence = Lateness(most_cost=1.0), "x" * 45
    lateness.note(took=7, spoken=3)
    assert lateness.allowance(sentence, 1) == 5
    for _ in range(2):
        lateness.note(took=1, spoken=3)
    assert lateness.allowance(sentence, 1) == 9
    for _ in range(6):
        lateness.note(took=4, spoken=3)
    assert lateness.allowance(sentence, 1) < 4
