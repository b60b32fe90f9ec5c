"""Commands that correct how a name is said. They change the speech, and never the text.

A recogniser writes a name in its usual spelling however it was said, so a player's own example may show nothing. The
companion then offers other ways to say the name, one at a time.
"""

from collections.abc import Sequence
from dataclasses import replace

import jellyfish

from companion.core.game import Refusal
from companion.core.moves import Move, Option, Phrasing, Standing
from companion.kit.text.english import unaccented
from companion.kit.text.name_sounds import rhymed, sound_of, ways_to_say
from companion.kit.text.respelling import checked
from companion.kit.text.words import split_words, words_of
from companion.language.reading import Reading
from companion.rulebook.common import common_book
from companion.rulebook.pronunciations import known_names
from companion.session.conversation import Conversation
from companion.session.questions import Question
from companion.session.wording import Cues, Wording

_SAME_NAME = 0.8
"""From this likeness up, a name that was heard is taken for one that is in the game."""
_MOST_OFFERS = 6
_MOST_WORDS = 5


def pronounce(conversation: Conversation, move: Move) -> Cues:
    """Say a name as the player's words sound. If they sound no different, offer other ways."""
    name = _name_meant(conversation, move)
    if "offer" in move.slots:
        return _keep(conversation, move, name, str(move.slots["offer"]))
    words = _words(move)
    same = {sound_of(way, conversation.sound_out) for way in (name, _as_now(conversation, name))}
    if sound_of(words, conversation.sound_out) in same:
        return _offer(conversation, move, name, 0)
    return _keep(conversation, move, name, words)


def rhyme(conversation: Conversation, move: Move) -> Cues:
    """Say a name so that it rhymes with the player's word. If it does already, offer other ways."""
    name, sound_out = _name_meant(conversation, move), conversation.sound_out
    way = rhymed(name, _words(move).lower(), sound_out)
    if not way or sound_of(way, sound_out) == sound_of(_as_now(conversation, name), sound_out):
        return _offer(conversation, move, name, 0)
    return _keep(conversation, move, name, way)


def mispronounced(conversation: Conversation, move: Move) -> Cues:
    return _offer(conversation, move, _name_meant(conversation, move), int(move.slots.get("tried", 0)))


def take_back(conversation: Conversation, move: Move) -> Cues:
    """Undo the correction that has just been made."""
    thread = conversation.thread(move.seat)
    assert thread.corrected_name
    name, before = thread.corrected_name
    conversation.settings.pronounce(name, before)
    return Wording("names")("undone", name=name) + conversation.prompt(move.seat)


def _keep(conversation: Conversation, move: Move, name: str, way: str) -> Cues:
    before = conversation.settings.now.names.get(name.lower())
    conversation.settings.pronounce(name, None if way == name else way)
    conversation.thread(move.seat).corrected_name = name, before
    return Wording("names")("kept", name=name) + conversation.prompt(move.seat)


def _offer(conversation: Conversation, move: Move, name: str, tried: int) -> Cues:
    """Ask whether the next way of saying the name is right. Nothing is kept until the answer is yes."""
    say, sound_out = Wording("names"), conversation.sound_out
    now = sound_of(_as_now(conversation, name), sound_out)
    ways = ways_to_say(name, known_names().get(unaccented(name), ()), sound_out)
    ways = [way for way in ways if sound_of(way, sound_out) != now][:_MOST_OFFERS]
    if tried >= len(ways):
        return say("no-more", name=name) + conversation.prompt(move.seat)
    way = ways[tried]
    cues = say("as-spelled" if way == name else "next-offer" if tried else "offer", name=name)
    meanings = {
        Move("yes"): _reading(Move("pronounce", {"name": name, "offer": way})),
        Move("no"): _reading(Move("mispronounced", {"name": name, "tried": tried + 1})),
    }
    conversation.thread(move.seat).question = Question(cues, meanings, tries=(name.lower(), way))
    return cues


def _reading(move: Move) -> Reading:
    return Reading(move, Option(move, Phrasing(move.intent), Standing.ALWAYS, query=True, acts=True))


def _as_now(conversation: Conversation, name: str) -> str:
    return conversation.settings.now.names.get(name.lower(), name)


def _words(move: Move) -> str:
    """Return the player's example as a respelling, without the punctuation and accents that a recogniser adds."""
    written = str(move.slots.get("words", "")).translate(dict.fromkeys(map(ord, '.,;:!?"“”'), " "))
    plain = "".join(unaccented(c).upper() if c.isupper() else unaccented(c) for c in written)
    words = [word.strip("'-") for word in plain.split()]
    try:
        if len(words) <= _MOST_WORDS:
            return checked(" ".join(words))
    except ValueError:
        pass
    raise Refusal(Wording("names")("unsayable"))


def _name_meant(conversation: Conversation, move: Move) -> str:
    """Return the name that the move is about, as the game writes it. Raises `Refusal` if that is not clear."""
    say, players = Wording("names"), _players(conversation)
    if "offer" in move.slots or "tried" in move.slots:
        return str(move.slots["name"])
    if wanted := _name_given(conversation, move):
        if name := _nearest(wanted, players) or _nearest(wanted, _names_lately_said(conversation)):
            return name
        raise Refusal(say("unknown"))
    just_corrected = conversation.thread(move.seat).corrected_name
    if len(players) == 1:
        return players[0]
    if move.speaker in players:
        return str(move.speaker)
    if just_corrected:
        return just_corrected[0]
    if not players:
        raise Refusal(say("nobody"))
    if name := _nearest(str(move.slots.get("words", "")), players, least=1):
        return name
    answers = (replace(move, slots={**move.slots, "name": player}, seat=None) for player in players)
    replies = tuple(
        Option(one, Phrasing(name, (f"(I'm|I am|it's) {name}",)), examples=(name,), query=True, acts=True)
        for one, name in zip(answers, players, strict=True)
    )
    raise Refusal(say("whose"), replies=replies, asks=True)


def _name_given(conversation: Conversation, move: Move) -> str:
    """Return the name in the move, or nothing if its slot holds only the command's own words, such as "my name"."""
    given, phrasing = str(move.slots.get("name", "")), common_book().commands[move.intent]
    own = words_of(" ".join((phrasing.label, *phrasing.say, *phrasing.aside, *phrasing.means)))
    return "" if set(words_of(given)) <= set(own) and given not in _players(conversation) else given


def _players(conversation: Conversation) -> tuple[str, ...]:
    """Return the players' names. A game that has asked its one player for a name shows it as `name`."""
    given = conversation.play.game.view(conversation.shown_state, None).get("name")
    return (given,) if isinstance(given, str) and len(conversation.seats) == 1 else conversation.present


def _names_lately_said(conversation: Conversation) -> list[str]:
    """Return the capitalised words that the table has lately heard, such as the names of characters."""
    texts = (cue.text for exchange in conversation.heard for cue in exchange.cues)
    words = (text[word.start : word.end].partition("'")[0] for text in texts for word in split_words(text))
    return [word for word in words if word.istitle() and len(word) > 2]


def _nearest(wanted: str, names: Sequence[str], least: float = _SAME_NAME) -> str | None:
    likeness = {name: jellyfish.jaro_winkler_similarity(unaccented(name), unaccented(wanted)) for name in names}
    return max((name for name in likeness if likeness[name] >= least), key=likeness.__getitem__, default=None)


COMMANDS = {"pronounce": pronounce, "rhyme": rhyme, "mispronounced": mispronounced}
