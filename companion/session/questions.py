"""The companion's own questions: "was that…?", "this, or that?", "did you mean…?". Any other move drops them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.core.game import Refusal
from companion.core.moves import Move, Option, Phrasing, Standing
from companion.kit.text.words import words_of
from companion.language.language import Language
from companion.language.naming import spoken_label
from companion.language.reading import Reading
from companion.rulebook.common import REPLIES, common_book
from companion.session.phrases import match_among
from companion.session.wording import Cues, Wording


@dataclass(frozen=True)
class Question:
    """A question that the session has asked, and what each reply to it would do."""

    cues: Cues
    meanings: Mapping[Move, Reading | None]
    """What each reply would mean. None drops the question."""
    rivals: tuple[Reading, ...] = ()
    """The two readings that "this, or that?" chooses between."""
    modal: bool = True
    """Its replies stand in for the game's moves, when moves are listed."""
    kept: Move | None = None
    """The part of a refused move that was good. Its slots are added to the next move with the same intent."""
    consents: bool = False
    """It says what the move really does, so a yes is consent."""
    for_seat: str | None = None
    """The seat whose move the table is asked to agree to."""
    replies: tuple[Option, ...] = ()
    """The game's own options that answer it."""
    tries: tuple[str, str] | None = None
    """A name, and the way of saying it that is being offered. The voice uses that while the question is open."""

    def with_kept_slots(self, reading: Reading) -> Reading:
        """Return the reading with the slots that a refused move has left for the next try."""
        move = reading.move
        if self.kept is None or self.kept.intent != move.intent:
            return reading
        return replace(reading, move=replace(move, slots={**move.slots, **self.kept.slots}))

    def reply_in(self, language: Language, text: str) -> Reading | None:
        """Return the rival that `text` picks by its place or its own words, whatever else `text` could mean."""
        return match_among(language, [option for option in self.options() if option.numbered], text)

    def options(self) -> list[Option]:
        """Return an option for each reply."""
        options = list(self.replies)
        for reply in (reply for reply in REPLIES if Move(reply) in self.meanings):
            phrasing = common_book().commands[reply]
            examples = (phrasing.label,) if self.modal else ()
            options.append(Option(Move(reply), phrasing, examples=examples, query=True, bare=reply != "insist"))
        labels = [words_of(spoken_label(rival)) for rival in self.rivals]
        for place, rival in enumerate(self.rivals):
            # "Seventy" is enough to choose between "turn to seventeen" and "turn to seventy".
            own_words = " ".join(word for word in labels[place] if not all(word in label for label in labels))
            phrasing = Phrasing(spoken_label(rival), (own_words,) if own_words else ())
            options.append(Option(_rival(place), phrasing, examples=(phrasing.label,), numbered=True, query=True))
        return options


def _rival(place: int) -> Move:
    return Move("rival", {"place": place})


def about_doubt(reading: Reading, say: Wording) -> Question:
    """Return the question for a doubtful reading: which of two was meant, or whether this one was."""
    rival = reading.rival
    if rival and rival.option.standing != Standing.NOT_NOW:
        rival = replace(rival, move=replace(rival.move, player=reading.move.player))
        cues = say("which", first=spoken_label(reading), second=spoken_label(rival))
        # Keeping voices has a question of its own, which tells the table what it is agreeing to.
        consents = "keep-voices" not in (reading.move.intent, rival.move.intent)
        meanings = {Move("no"): None, _rival(0): reading, _rival(1): rival}
        return Question(cues, meanings, (reading, rival), consents=consents)
    cues = say("confirm" if reading.option.costly else "did-you-mean", label=spoken_label(reading))
    return Question(cues, {Move("yes"): reading, Move("no"): None})


def after_refusal(refusal: Refusal, reading: Reading) -> Question | None:
    """Return the question that a refusal leaves open, if any. Saying the refused move again insists on it."""
    again = replace(reading.move, seat=None, player=None)
    offers = {Move("yes"): refusal.suggest, Move("insist"): refusal.insist, again: refusal.insist}
    player = reading.move.player
    meanings = {reply: replace(reading, move=replace(move, player=player)) for reply, move in offers.items() if move}
    kept = refusal.suggest if refusal.keeps else None
    if not (meanings or refusal.replies):
        return None
    meanings_or_no = {**meanings, Move("no"): None}
    return Question(refusal.cues, meanings_or_no, modal=refusal.asks, kept=kept, consents=True, replies=refusal.replies)
