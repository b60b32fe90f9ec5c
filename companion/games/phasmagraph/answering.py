"""A player's answer: whose it is, what it still lacks, and what a bare colour means."""

from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.phasmagraph import halves, rules
from companion.games.phasmagraph.circle import Circle
from companion.games.phasmagraph.offers import offer_in
from companion.games.phasmagraph.questions import YES_OR_NO
from companion.games.phasmagraph.rules import COLOURS, Foul
from companion.games.phasmagraph.state import Offer, Phase, Question, State
from companion.kit.cards import RANKS, UNKNOWN

_OF_THE_WORD = ("wrong-length", "wrong-colour", "wrong-colour-and-length")
_OF_THE_CARD = ("word-alone", "no-rank", "card-spent", "card-twice")


def answer(circle: Circle, move: Move) -> None:
    state, now = circle.state, offer_in(move, circle.book)
    if state.held and not state.held.lacks_a_word and now.turned and now.who:
        _play(circle, replace(state.held, who=now.who))
        return
    offer = halves.joined(halves.given_before(state, move), now, str(move.slots.get("how")))
    if state.phase == Phase.ASKING:
        if not (offer.cards or offer.colour or offer.turned):
            raise Foul("no-question")
        _assume_a_question(state)
    agreed = move.slots.keys() == {"kept"}
    try:
        _take(circle, offer, now, agreed=agreed)
    except Foul as foul:
        _suggest_a_pair(circle, move, offer, foul)
        # What was right in it need not be said again.
        rest = offer if foul.why in _OF_THE_WORD else replace(offer, cards=(), colour=None)
        again = halves.keeping(rest, move) if foul.why in _OF_THE_WORD + _OF_THE_CARD else None
        raise Refusal(circle.line(f"refuse.{foul.why}", **foul.slots), suggest=again, keeps=again is not None) from None
    if state.held and state.held.lacks_a_word:
        _call_for_the_word(circle, state.held, asked=agreed)


def _call_for_the_word(circle: Circle, held: Offer, *, asked: bool) -> None:
    """Briefly, when the word may be only a breath away."""
    state = circle.state
    colour = rules.colour_of(held.cards[0])
    pair = state.question.pair if state.question and len(held.cards) == 1 else ()
    if asked:
        state.nudged = True
        circle.cues += circle.prompt()
    elif held.secret and held.who:
        circle.whisper(held.who, "turn.word", count=rules.letters_for(held.cards))
    elif word := next((word for word in pair if colour and state.colours.get(word) == colour), None):
        circle.say("turn.colour-stands", word=word)
    else:
        circle.say("turn.word", count=rules.letters_for(held.cards))


def _take(circle: Circle, offer: Offer, now: Offer, *, agreed: bool) -> None:
    """Play `offer`, or hold it until its word comes. `now` is the piece of it that has just been said."""
    state = circle.state
    assert state.question
    if not (offer.cards or offer.colour or offer.words):
        name = _players(state, offer)[0]
        if offer.who and state.sitter(name).deck == "real":
            state.answerer = name
            circle.say("turn.go-ahead", name=name)
            return
    if not (offer.cards or offer.colour or offer.turned):
        offer = _with_a_card(state, offer, agreed=agreed)
    offer, said = _for_its_colour(state, offer), offer
    # A word may yet follow "a red five", unless a colour was asked for. In "the five of hearts, red" it is the answer.
    later = state.held and not now.cards
    coloured = offer.colour and (later or said.words or all(map(rules.colour_of, offer.cards)))
    coloured = coloured or (offer.colour and state.question.pair and len(offer.cards) == 1)
    wait = bool(offer.cards) and not (offer.words or coloured)
    _play(circle, replace(offer, colour=None) if wait else offer, wait=wait)


def _with_a_card(state: State, offer: Offer, *, agreed: bool) -> Offer:
    """A word alone says by its colour or its length which card is meant. A real one is still asked for."""
    if colour := next((state.colours[word] for word in offer.words if word in state.colours), None):
        return replace(offer, colour=colour)
    word = offer.words[0] if offer.words else ""
    if not word.isalpha():
        raise Foul("no-card")
    names = _players(state, offer)
    if len(names) == 1 and state.sitter(names[0]).deck == "virtual":
        plays = rules.plays(state, state.sitter(names[0]))
        if cards := next((play for play in plays if rules.letters_for(play) == len(word)), None):
            return replace(offer, cards=cards)
    if agreed and len(word) <= rules.COURT_LETTERS:
        return replace(offer, cards=(list(RANKS)[len(word) - 1] + UNKNOWN,))
    raise Foul("word-alone", word=word, count=len(word))


def _for_its_colour(state: State, offer: Offer) -> Offer:
    """In "eight of spades, that's black", black is no word. Nor is a remark after a colour that says yes or no."""
    assert state.question
    remark = offer.words and not (offer.cards or offer.others or offer.spelled or state.colours.keys() & offer.words)
    if remark and offer.colour and state.question.pair == YES_OR_NO:
        return replace(offer, words=())
    colour = rules.colour_of(offer.cards[0]) if len(offer.cards) == 1 else None
    if len(offer.cards) == 1 and offer.words:
        colour = colour or COLOURS.get(offer.words[0])
    if colour is None or offer.words[:1] != (colour,) or offer.spelled or offer.others:
        return offer
    spells_it = rules.letters_for(offer.cards) == len(colour) and not state.question.pair
    return offer if spells_it else replace(offer, colour=colour, words=())


def _assume_a_question(state: State) -> None:
    """A human Medium need not speak up for the microphone."""
    askers = rules.may_ask(state)
    if state.companion_leads or state.alone:
        raise Foul("no-question")
    state.question, state.phase = Question("", askers[0] if len(askers) == 1 else None), Phase.ANSWERING


def _suggest_a_pair(circle: Circle, move: Move, offer: Offer, foul: Foul) -> None:
    pair = circle.state.question.pair if circle.state.question else ()
    if foul.why in ("wrong-length", "no-rank") and len(offer.cards) < 2 and offer.words[0] in pair:
        word, other = sorted(pair, key=lambda one: one != offer.words[0])
        cues = circle.line(f"refuse.{foul.why}", **foul.slots) + circle.line("refuse.pair", word=word, other=other)
        raise Refusal(cues, suggest=Move(move.intent, {**move.slots, "words": word, "other": other}))


def no_word_came(circle: Circle, move: Move) -> None:
    """A card alone stands for its colour, if a colour was asked for."""
    state = circle.state
    assert state.held and state.question
    state.nudged = True
    if state.question.pair:
        try:
            _play(circle, replace(state.held, colour=state.held.colour or rules.colour_of(state.held.cards[0])))
        except Foul as foul:
            circle.say(f"refuse.{foul.why}", **foul.slots)
    else:
        circle.cues += circle.prompt()


def _play(circle: Circle, offer: Offer, *, wait: bool = False) -> None:
    state = circle.state
    ways, fouls = [], []
    names = _players(state, offer)
    for name in names:
        try:
            way = replace(offer, who=name, cards=rules.cards_played(state, state.sitter(name), offer))
            way = way if wait else _with_a_word(circle, way)
            ways.append((way, None if wait else rules.verdict(state, way)[1]))
        except Foul as foul:
            fouls.append(foul)
    dealt = any(state.sitter(name).deck == "virtual" for name in names)
    # Whether a colour or a rank is in somebody's hand is not for the companion to give away.
    prying = dealt and len(names) > 1 and not any("?" not in card for card in offer.cards)
    if not ways and not prying:
        telling = [foul for foul in fouls if len(names) == 1 or foul.why not in ("not-held", "too-few-cards")]
        raise _discreet(telling[0], offer) if telling else Foul("nobody-holds")
    if prying and not wait and len(offer.cards) > 1:
        # What several ranks allow is no secret, whoever holds them.
        rules.verdict(state, _with_a_word(circle, offer))
    if wait:
        state.held, state.nudged = offer, False
    elif len(ways) == 1 and not prying:
        circle.settle(ways[0][0])
    elif not dealt and ways[0][1] and state.decks["real"]:
        circle.settle(ways[0][0], named=False)
    else:
        shown = rules.colour_of(offer.cards[0]) if offer.cards and not offer.words else None
        state.held = replace(offer, colour=offer.colour or shown)
        circle.cues += circle.prompt()


def _discreet(foul: Foul, offer: Offer) -> Foul:
    """A refusal names no more of a card than the player did."""
    if "cards" not in foul.slots:
        return foul
    return Foul(foul.why, **foul.slots | {"cards": offer.cards}) if offer.cards else Foul("no-rank", **foul.slots)


def _players(state: State, offer: Offer) -> list[str]:
    assert state.question
    names = [name for name in rules.may_answer(state, state.question.asker) if name != state.companion]
    if offer.who is None and names:
        return names
    if offer.who is None or offer.who == state.question.asker:
        raise Foul("asker-answers")
    if offer.who not in names:
        raise (
            Foul("face-down-first", name=state.face_down[0].owner)
            if state.face_down
            else Foul("no-cards", name=offer.who)
        )
    return [offer.who]


def _with_a_word(circle: Circle, offer: Offer) -> Offer:
    """A colour alone gives one of the pair that the question offered."""
    state, question = circle.state, circle.state.question
    assert question
    if offer.words:
        offered = question.line and offer.words[0] in question.pair and offer.words[0] not in state.colours
        if offered and len(offer.cards) == 1 and not (offer.spelled or offer.others):
            return replace(offer, others=tuple(word for word in question.pair if word != offer.words[0]))
        return offer
    colour = rules.colour_of(offer.cards[0]) or offer.colour
    if colour is None or len(offer.cards) > 1:
        raise Foul("unseen" if colour is None else "one-card")
    pair = question.pair or circle.book.questions.pairs.get(question.about, YES_OR_NO)
    if word := next((word for word in pair if state.colours.get(word) == colour), None):
        return replace(offer, words=(word,))
    if not question.line or set(pair) & state.colours.keys():
        raise Foul("unknown-pair", word=pair[0], other=pair[1])
    word, other = pair if colour == "black" else pair[::-1]
    return replace(offer, words=(word,), others=(other,))
