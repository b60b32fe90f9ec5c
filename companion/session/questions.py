"""The companion's own questions: "was that…?", "this, or that?", "did you mean…?". Any other move drops them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.core.game import Refusal
from companion.core.moves import Move, Option, Phrasing, Standing
from companion.language.grammar import Grammar
from companion.language.language import Language
from companion.language.naming import spoken_label
from companion.language.reading import Fit, Reading
from companion.language.understanding import understand
from companion.language.words import stem, stems_in, words_of
from companion.rulebook.common import REPLIES, common_book
from companion.session.wording import Cues, Wording


@dataclass(frozen=True)
class Question:
    cues: Cues
    meanings: Mapping[Move, Reading | None]
    """What each reply would mean. None drops the question."""
    rivals: tuple[Reading, ...] = ()
    modal: bool = True
    """Its replies stand in for the game's moves, when moves are listed."""
    kept: Move | None = None
    consents: bool = False
    """It says what the move really does, so a yes is consent."""
    for_seat: str | None = None
    """The seat whose move the table is asked to agree to."""

    def completing(self, reading: Reading) -> Reading:
        """With what the refused move has left for the next try."""
        move = reading.move
        if self.kept is None or self.kept.intent != move.intent:
            return reading
        return replace(reading, move=replace(move, slots={**move.slots, **self.kept.slots}))

    def reply_in(self, language: Language, text: str) -> Reading | None:
        """After "this, or that?", a place or a word of just one of them picks it, whatever else it could mean."""
        options = [option for option in self.options() if option.numbered]
        if reading := options and understand(Grammar(language, options), text, loosely=False):
            return reading if reading.fit == Fit.EXACT and reading.option in options else None
        said = {stem(word) for word in words_of(text) if language.weight(word) > 0.1}
        having = [option for option in options if said and said <= stems_in(option.phrasing.label)]
        return Reading(having[0].move, having[0], aside=True) if len(having) == 1 else None

    def in_its_light(self, language: Language, text: str, reading: Reading | None) -> Reading | None:
        """A guess is not made again after "no", and "Jo forces it" picks the rival that has "forces" in it."""
        if reading and reading.fit <= Fit.ALIKE:
            return reading
        replies = {option.move: option for option in self.options()}
        offered = self.meanings.get(Move("yes"))
        if reading and offered and reading.move == offered.move and words_of(text)[0] in ("no", "nope", "nah"):
            return Reading(Move("no"), replies[Move("no")], aside=True)
        if reading and any(reading.move.intent == rival.move.intent for rival in self.rivals):
            return reading
        labels = [stems_in(spoken_label(rival)) for rival in self.rivals]
        said = {stem(word) for word in words_of(text) if language.weight(word) == 1}
        named = [place for place, label in enumerate(labels) if said & label - labels[1 - place]]
        plain = "?" not in text and language.talk.negations.isdisjoint(words_of(text))
        return (
            Reading(_rival(named[0]), replies[_rival(named[0])], aside=True) if plain and len(named) == 1 else reading
        )

    def options(self) -> list[Option]:
        options = []
        for reply in (reply for reply in REPLIES if Move(reply) in self.meanings):
            phrasing = common_book().commands[reply]
            examples = (phrasing.label,) if self.modal else ()
            options.append(Option(Move(reply), phrasing, examples=examples, query=True, bare=reply != "insist"))
        for place, rival in enumerate(self.rivals):
            # "Seventy" is enough to choose between "turn to seventeen" and "turn to seventy".
            telling = " ".join(word for word in rival.words if not all(word in other.words for other in self.rivals))
            phrasing = Phrasing(spoken_label(rival), (telling,) if telling else ())
            options.append(Option(_rival(place), phrasing, examples=(phrasing.label,), numbered=True, query=True))
        return options


def _rival(place: int) -> Move:
    return Move("rival", {"place": place})


def about_doubt(reading: Reading, say: Wording) -> Question:
    rival = reading.rival
    if rival and rival.option.standing != Standing.NOT_NOW:
        cues = say("which", first=spoken_label(reading), second=spoken_label(rival))
        return Question(cues, {Move("no"): None, _rival(0): reading, _rival(1): rival}, (reading, rival), consents=True)
    cues = say("confirm" if reading.option.costly else "did-you-mean", label=spoken_label(reading))
    return Question(cues, {Move("yes"): reading, Move("no"): None})


def after_refusal(refusal: Refusal, reading: Reading) -> Question | None:
    """Saying the refused thing again is insisting on it."""
    again = replace(reading.move, seat=None)
    offers = {Move("yes"): refusal.suggest, Move("insist"): refusal.insist, again: refusal.insist}
    meanings = {reply: replace(reading, move=move) for reply, move in offers.items() if move}
    kept = refusal.suggest if refusal.keeps else None
    if not meanings:
        return None
    return Question(refusal.cues, {**meanings, Move("no"): None}, modal=refusal.asks, kept=kept, consents=True)
