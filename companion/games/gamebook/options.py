"""What a reader can say now."""

from collections.abc import Iterator

from companion.core.cues import Mood
from companion.core.moves import Expectation, Move, Option, Standing
from companion.gamekit.options import OptionBuilder, Slots
from companion.games.gamebook import rules
from companion.games.gamebook.choices import plain_words
from companion.games.gamebook.status import QUERIES
from companion.games.gamebook.turn import Turn
from companion.games.gamebook.views import shown
from companion.kit.cards import DECK, card_name
from companion.kit.text.english import ORDINALS

LISTS = ("score", "die", "soundscape", "voice")
_ONLY_WHEN_ASKED = ("rolled", "roll/asked", "draw/asked", "draw/named", "which-score")
_SUMS = ("roll", "rolled", "test", "random-number")
_FIXED_SLOTS: dict[str, Slots] = {"roll/again": {"again": True}, "turn-to/start": {"start": True}}


def expectation(turn: Turn) -> Expectation:
    turn.prompt()
    state, reader = turn.state, turn.book.reader
    scores = (*state.scores, *turn.file.scores, *reader.words.scores)
    lists = {
        "score": tuple(sorted({" ".join(plain_words(name)) for name in scores} - {""})),
        "die": ("die", "dice"),
        "soundscape": reader.soundscapes,
        "voice": reader.voices,
    }
    build = OptionBuilder(turn.book.sentences, _FIXED_SLOTS, costly=("close",))
    asked = [] if turn.is_over else list(_asked(turn, build))
    return Expectation((*asked, *_always(turn, build)), tuple(turn.cues), lists, mood=Mood(state.soundscape))


def _asked(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the entry's choices, and the roll or draw that it calls for."""
    entry, real = turn.entry, turn.state.setup.cards == "real"
    for place, (choice, phrasing) in enumerate(turn.choices(), 1):
        id = turn.file.find(choice.to) or choice.to
        move = Move("choose", {"place": place, "entry": shown(id)})
        yield Option(move, phrasing, examples=(phrasing.label,), numbered=place <= len(ORDINALS))
    if entry.outcomes and entry.roll and real:
        totals = range(entry.roll, 6 * entry.roll + 1)
        yield build.listed("rolled", [f"I rolled {total}" for total in totals], verbatim=True)
    elif entry.outcomes and entry.draw and real:
        yield build.listed("draw/named", map(card_name, DECK))
    elif entry.outcomes:
        yield (
            build.listed("roll/asked", ["roll"], verbatim=True) if entry.roll else build.listed("draw/asked", ["draw"])
        )
    if rules.is_stuck(turn.file, turn.state) or turn.state.turns >= rules.LONG_READING:
        yield build.listed("close")


def _always(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield what can be said at any entry. After an ending, that is only to ask, or to turn back."""
    for id in turn.book.sentences:
        intent, _, variant = id.partition("/")
        if intent in QUERIES:
            yield build.query(id)
        elif intent in ("turn-to", "back", "to-bookmark"):
            yield build.unlisted(id, Standing.ALWAYS, confirm=variant == "bare", bare=variant == "bare")
        elif id not in _ONLY_WHEN_ASKED and not turn.is_over:
            passing = intent in ("soundscape", "voice")
            yield build.unlisted(id, Standing.ALWAYS, passing=passing, verbatim=intent in _SUMS)
