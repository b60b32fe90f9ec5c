"""Orders and pleas that fit no template, told from dictation by their shape. They are never written down."""

import re
from itertools import takewhile

from companion.core.moves import Move
from companion.games.spooky_house import hands, spelling
from companion.games.spooky_house.framing import framed, is_chatter, telling_clauses
from companion.games.spooky_house.leaving_out import left_out
from companion.games.spooky_house.sitting import Sitting
from companion.rulebook.common import common_book
from companion.rulebook.ear import sentences_of

_LONGEST = 30
_GOING_ON = ("draw", "end-entry")
_TEXT = r"(?:bit|part|line|sentence|one|thing|stuff|question|remark|comment)s?"
_ANSWER = r"(?:(?:my|this|that|the) (?:whole |entire |last )?(?:answer|card|cards answer|entry|paragraph))"
_HERE = r"(?: (?:for|on|about|from) (?:this|that|the) (?:card|one|question))?"
_EDITORS = r"delete|erase|scratch|scrap|undo|disregard|remove"
_VERB = rf"{_EDITORS}|strike|cut|drop|lose|clear|wipe|cancel|ignore|forget|bin|ditch|get rid of"
_REMOVAL = re.compile(
    rf"(?:(?:take|cross|rub|leave|strike|cut|edit|scratch) (?:out (?P<a>.+?)|(?P<b>.+?) (?:back )?(?:out|off))"
    rf"|(?P<verb>{_VERB})(?: (?P<c>.+?))?|(?:dont|do not) (?:write|keep|include|record|save) (?P<d>.+?)(?: down| in)?)"
    r"(?P<place> (?:from|of|in) (?:the|my|this|that) (?:journal|entry|answer|diary|end|sentence))?"
)
_THE_LAST = (
    r"(?:that|this|those|(?:the|my)(?= last| other| rest))(?: last| other| rest)?"
    rf"(?: {_TEXT})?(?: i (?:said|wrote|typed))?|it"
)
_THE_BREATH = r"(?:what|everything|all) i just (?:said|wrote|typed|put)|all (?:of )?(?:that|this)"
_THE_ANSWER = (
    rf"(?:{_ANSWER}|everything|it all|all of it|the (?:whole )?(?:lot|thing)|"
    rf"(?:what|everything|all) (?:i|ive) (?:said|wrote|written|typed|put|got)(?: so far)?){_HERE}"
)
_AFRESH = re.compile(
    rf"(?:start|begin|do|try|answer|write)(?P<what> {_ANSWER}| (?:this|that)(?: one)?| it)? "
    rf"(?:(?:all )?over(?: again)?|again|afresh|from scratch|from the top){_HERE}"
    rf"|(?:redo|rewrite|restart)(?P<that> {_ANSWER}| (?:this|that)(?: one)?| it)"
)
_DISOWNED = re.compile(
    r"(?:that|this) (?:wasnt|was not|isnt|is not|shouldnt|should not) (?:\w+ ){0,4}"
    r"(?:journal|entry|answer|written(?: down)?)|i didnt (?:mean|want) (?:you to write|to (?:write|type|send)) .*"
    r"|that was (?:a command|an instruction|an aside|a request|not my answer)|thats not what i meant to (?:write|type)"
)
_READING = re.compile(r"(?:hear|see|check) (?:(?:it|that) (?:again|back)|what i (?:wrote|said|put))")
_HELP = r"(?:ideas?|hints?|suggestions?|nudge|prompt|inspiration)"
_ON_THIS = r"(?: (?:here|now|for this|with this|(?:on|for|with) (?:this|that) (?:one|card|question)))?"
_PLEA = re.compile(
    rf"(?:(?:(?:have you |you )?got |do you have )?any (?:\w+ )?{_HELP}"
    rf"|(?:(?:give me|gimme|i need|i want|i wanted|i could use|i was asking for|have|get) )?"
    rf"(?:an?|some|another) {_HELP}|(?:think of|come up with) (?:something|one)"
    r"|(?:(?:im )?not sure|i dont know|dunno|no idea) what to (?:put|write)"
    r"|(?:hint|ideas|suggestions)|help me out|(?:i need )?(?:a little|a bit of|some) help|give me a hand"
    r"|help(?: me)?(?= with| on| here)|you (?:tell me|decide|choose|pick|answer(?: it| that)?|do (?:it|this one))"
    r"|(?:you (?:can )?)?(?:write|answer) (?:this one|that one|something)"
    r"|(?:you )?(?:suggest something|make (?:something|it|one) up)|surprise me|what (?:do you (?:think|suggest|reckon)"
    r"|would you (?:say|put|write|suggest)|(?:should|do|could|can) i (?:write|put))"
    rf"|(?:im|i am) (?:a bit |a little |really |so |totally |kind of |completely )?(?:stumped|blanking|drawing a blank"
    rf"|out of ideas|stuck(?= on| for| with))){_ON_THIS}"
)
_NEXT = re.compile(
    r"(?:whats|what is|what about|how about|on to|onto|ready for|show me|give me|have|see|do|get|go to|move on to) "
    r"(?:the )?next(?: one| card| hand)|next (?:card|hand)|(?:what comes|whats up) next"
    r"|what else (?:have you got|you got)|(?:shall|should) we (?:move on|continue)|what happens now"
)
_CLOSING = re.compile(r"(?:i think )?thats me(?: done)?|skip (?:it|this|that|(?:this|that) one)")


def in_the_journal(sitting: Sitting, text: str, *, may_close: bool) -> tuple[list[Move], str, list[Move]]:
    """Return the orders that open a breath, its story, and the orders that close it."""
    sentences = sentences_of(text)
    found = [_orders(sitting, one) for one in sentences]
    # After a story, "Forget it" and "You tell me" may be somebody's words.
    goes_on = may_close and found and found[-1] and all(move.intent in _GOING_ON for move in found[-1])
    after = (found.pop() or []) if goes_on else []
    # In "I don't know, next card", the first words are the answer.
    head = sentences[-1].rpartition(",")[0] if after else ""
    answer = [head] if framed(head)[1] and is_chatter(head) else []
    opening = list(takewhile(lambda orders: orders is not None, found))
    while opening and not opening[-1]:
        opening.pop()
    chatter = [one for one, orders in zip(sentences, opening, strict=False) if not orders and not _only_objects(one)]
    before = _merged([move for orders in opening for move in orders or ()])
    before = [*[left_out(" ".join(chatter))] * bool(chatter), *before]
    story = " ".join((*sentences[len(opening) : len(found)], *answer))
    if story and may_close:
        # The story answers the card that has been heard, so it is written before another is turned.
        after = after or [move for move in before if move.intent in _GOING_ON]
        before = [move for move in before if move.intent not in _GOING_ON]
    return before, story if before or after else text, after[-1:]


def _only_objects(sentence: str) -> bool:
    """Return whether it is a mere "Oops", which is a part of the order that follows it."""
    return common_book().talk.objecting.issuperset(re.findall(r"\w+", sentence.lower()))


def _merged(moves: list[Move]) -> list[Move]:
    """ "Delete that, and let me start again" is one edit."""
    edits = [move for move in moves if move.intent.startswith("scratch")]
    widest = [move for move in edits if move.intent == "scratch-answer"][:1]
    others = {move.intent: move for move in moves if move not in edits}
    if others.keys() & {"draw", "end-entry"}:
        others.pop("idea", None)
    return [*(widest or [move for at, move in enumerate(edits) if move not in edits[:at]]), *others.values()]


def _orders(sitting: Sitting, sentence: str) -> list[Move] | None:
    """None if there is story in it."""
    if len(sentence.split()) > _LONGEST or sentence.startswith(('"', "\u201c")):
        return None
    clauses = telling_clauses(sentence)
    whole = _order(sitting, sentence) if clauses else None
    if whole and whole.intent != "explain":
        return [whole]
    found = [_order(sitting, clause) for clause in clauses]
    moves = [move for move in found if move]
    if len(moves) == len(found):
        return moves
    # What follows an edit of named words is its reason.
    named = [move for move in moves[:1] if move is found[0] and move.intent == "scratch-words"]
    return named or ([whole] if whole else None)


def _order(sitting: Sitting, words: str) -> Move | None:
    lead, core = framed(words)
    written = sitting.page().written(sitting.due.about) if sitting.due.about else sitting.page().entry
    if _CLOSING.fullmatch(core):
        return Move("end-entry")
    if _PLEA.fullmatch(core):
        return Move("idea", {"words": words})
    if _NEXT.fullmatch(core) or (lead.endswith("lets ") and core in ("keep going", "carry on", "continue")):
        return Move("draw" if sitting.state.setup.cards == "virtual" and hands.awaits_card(sitting) else "end-entry")
    if written and re.search("(?:can|could) i", lead) and _READING.fullmatch(core):
        return Move("read-back")
    if _DISOWNED.fullmatch(core):
        return Move("scratch", {"all": True})
    if (afresh := _AFRESH.fullmatch(core)) and written:
        bidden = re.search("let me|(?:can|could) i|id like", lead) or afresh["that"] or re.search(_ANSWER, core)
        return Move("scratch-answer") if bidden or core in ("start again", "start over") else None
    removal = _REMOVAL.fullmatch(core)
    return _removal(sitting, removal, written=bool(written)) if removal else None


def _removal(sitting: Sitting, found: re.Match[str], *, written: bool) -> Move | None:
    """ "Cut it out" and "Remove the wallpaper" are story, until there is something written that they could mean."""
    what = next(filter(None, found.group("a", "b", "c", "d")), "")
    plain = found["verb"] in ("delete", "undo") or found["place"] or re.search(r"\b(sentence|words?|answer)\b", what)
    editing = plain or found["verb"] in ("clear", "wipe") or re.fullmatch(_EDITORS, found["verb"] or "")
    if not (written or plain or sitting.state.set_aside) or (what in ("it", "everything", "") and not editing):
        return None
    if re.fullmatch(_THE_ANSWER, what):
        return Move("scratch-answer")
    if re.fullmatch(_THE_BREATH, what):
        return Move("scratch", {"all": True})
    if re.fullmatch(_THE_LAST, what or "it"):
        return Move("scratch", {"all": True} if found["d"] else {})
    if place := re.fullmatch(r"(?:the|that|my) (first|second|third) (?:sentence|line|bit|part)", what):
        return Move("scratch-nth", {"nth": place[1]})
    if several := re.fullmatch(rf"(?:the|those|my) last (two|three) {_TEXT}(?: i (?:said|wrote|typed))?", what):
        return Move("scratch-several", {"number": 2 if several[1] == "two" else 3})
    if re.fullmatch(r"(?:the|that|my) last word", what):
        return Move("scratch-words", {"words": "".join(sitting.page().entry.split()[-1:])})
    if about := re.fullmatch(
        rf"(?:the|that) (?:{_TEXT} (?:i (?:said|wrote) )?(?:about|with|on) (.+)|(.+) (?:bit|part|sentence|line))", what
    ):
        return Move("scratch-about", {"words": about[1] or about[2]})
    named = re.sub(r"^(?:the (?:words?|phrase)|where it says) ", "", what)
    if spelling.last_place(sitting.page().entry, named) and (editing or found["a"] or found["verb"] == "get rid of"):
        return Move("scratch-words", {"words": named})
    return Move("explain", {"topic": "which-words"}) if plain else None
