"""Words for the companion, in the middle of dictation, that fit no template. In any doubt they are story."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from companion.core.moves import Move, Option, Standing
from companion.language.gist import allowed, likeliest
from companion.language.grammar import Grammar
from companion.language.reading import Fit, Reading
from companion.language.repertoire import repertoire
from companion.language.utterance import Utterance
from companion.language.words import split_words, stems_in
from companion.rulebook.common import common_book
from companion.rulebook.ear import sentences_of
from companion.session.calling import after_the_name

_LENGTHS = range(3, 21)
_NEAR, _NEAR_UNMARKED = 0.55, 0.7
_LEAD, _CLEAR_LEAD = 0.08, 0.3
"""How much nearer to an option than to a journal's own sentences, when no word marks it as about the game."""
_STRANGE, _STRANGE_IN_A_QUESTION = 0.9, 1.9
"""A telling word weighs one."""
_LONGEST_UNMARKED = 10
_SOMEBODY = frozenset({"he", "she", "him", "her", "his"})
_SUBJECTS = frozenset({"i", "im", "we", "it", "its", "the", "a", "there", "someone", "someones", "somebody"})
_SOFTENING = re.compile(
    r"((?P<verb>go (easy|easier|light|lighter) on|(tone|dial) (down|back)|ease (up|off) on|lay off|cut (back|down) on)"
    r"|\b(less|fewer))( of| all)?( the| that| those)?$"
)
_NAMES_A = {"card": "card", "rule-out": "theme", "veil": "theme"}
_SAFE_COMMANDS = frozenset(
    {"repeat", "slowly", "line-again", "options", "where", "rules", "thinking", "pause", "rule-out", "veil"}
    | {"slower", "faster", "louder", "quieter", "save", "commands"}
)


def has_phrase(said: Sequence[str], phrases: Iterable[str]) -> bool:
    return any(f" {phrase} " in f" {' '.join(said)} " for phrase in phrases)


def is_narrated(said: Sequence[str], reading: Reading) -> bool:
    """ "We search the cellar" is how a journal talks."""
    return tuple(said) in (("i", *reading.words), ("we", *reading.words))


def about_a_theme(grammar: Grammar, text: str) -> Reading | None:
    """ "Ugh, no more moths, please": the command, asked for politely, with nothing of a story around it."""
    words = split_words(text)
    if len(words) not in _LENGTHS:
        return None
    utterance = Utterance(grammar, text, words)
    requests = [clause for clause in utterance.clauses if utterance.requests(clause)]
    for theme in utterance.mentions("theme"):
        clause = utterance.clause_at(theme.start)
        before = utterance.said[clause.start : theme.start]
        softens = _SOFTENING.search(" ".join(before[grammar.language.after_fillers(before)[-1] :])) if before else None
        if softens and (clause in requests or (softens.start() == 0 and softens["verb"])):
            return Reading(Move("veil", {"theme": theme.value}), _common(grammar, "veil"), Fit.PARAPHRASE)
    if "please" not in utterance.said and not requests:
        return None
    for theme in utterance.mentions("theme"):
        for start, end in product(range(theme.start), (theme.end, theme.end + 1)):
            reading = grammar.fitting(text, words[start:end], Fit.EXACT)
            if reading and reading.move.intent in ("rule-out", "veil"):
                return reading if _strangeness(utterance, reading.option) < _STRANGE else None
        # "Can we not do sickness?", but not "Can you not see the blood?"
        if any(theme.start in clause and utterance.denies(clause) for clause in requests):
            option = _common(grammar, "rule-out")
            if not _strangeness(utterance, option):
                return Reading(Move("rule-out", {"theme": theme.value}), option, Fit.PARAPHRASE)
    return None


def _common(grammar: Grammar, intent: str) -> Option:
    return next(option for option in grammar.options if option.phrasing is common_book().commands[intent])


def by_gist(grammar: Grammar, story: Option, text: str) -> Reading | None:
    """A question, or a wish to go on. What might rub a word out is at most asked about."""
    words, talk = split_words(text), grammar.language.talk
    if len(words) + text.endswith("?") not in _LENGTHS:
        return None
    called = after_the_name(grammar.language, text)
    if called == len(words):
        return None
    utterance = Utterance(grammar, text, words[called:])
    requested = any(map(utterance.requests, utterance.clauses))
    asked = requested or "?" in text or any(map(utterance.asks, utterance.clauses))
    # A journal is full of questions too, but they are not about the game.
    shop = called or has_phrase(utterance.said, talk.shop_talk + talk.shop_questions * asked)
    reading, near = _likeliest(utterance, story) if shop or asked or _tells_of_nobody(utterance) else (None, 0.0)
    if reading is None or near < _NEAR or (not shop and is_narrated(utterance.said, reading)):
        return None
    option = reading.option
    if called and not asked and option.move.intent == "faq" and _says_more(utterance, reading, asked=False, plain=True):
        # "Companion, the stairs were wet" asks for no rule about stairs.
        return None
    common = option.phrasing is common_book().commands.get(option.move.intent)
    marked, lead = shop or (requested and common), near - _as_story(utterance, story)
    if not marked and (near < _NEAR_UNMARKED or lead < _LEAD):
        return None
    plain = marked or requested or lead >= _CLEAR_LEAD
    if not called and _says_more(utterance, reading, asked=asked, plain=bool(plain)):
        return None
    if common:
        bidden = marked or asked or (plain and utterance.said[0] not in _SUBJECTS)
        harmless = option.move.intent in _SAFE_COMMANDS and bool(bidden)
    else:
        harmless = option.query or option.standing == Standing.ASKED
    return reading if harmless else replace(reading, doubtful=True) if called or requested else None


def _says_more(utterance: Utterance, reading: Reading, *, asked: bool, plain: bool) -> bool:
    """Than the reading accounts for, so that story might be lost."""
    strangeness = _strangeness(utterance, reading.option, names=asked)
    # Blood and fire are a journal's daily fare, so a guess about a theme must account for every word.
    return (
        strangeness >= (_STRANGE_IN_A_QUESTION if asked and plain else _STRANGE)
        or bool(strangeness and "theme" in reading.move.slots)
        or _follows_a_story(utterance.grammar, utterance.text, reading.option)
    )


def _follows_a_story(grammar: Grammar, text: str, option: Option) -> bool:
    """ "It was cold. Is that enough?" has an answer in it, which must be kept."""
    sentences = sentences_of(text)
    told = (Utterance(grammar, one, split_words(one)) for one in sentences if sentences[1:] and "?" not in one)
    return any(not _tells_of_nobody(one) or "was" in one.said or _strangeness(one, option) >= _STRANGE for one in told)


def _tells_of_nobody(utterance: Utterance) -> bool:
    """As "flip them over" does, unlike "they came back"."""
    said = utterance.said
    somebody = utterance.names or said[0] in ("they", "their") or not _SOMEBODY.isdisjoint(said)
    return len(said) <= _LONGEST_UNMARKED and not somebody


def _as_story(utterance: Utterance, story: Option) -> float:
    """How near it is to the samples of a journal that the game gives."""
    embedder, samples = utterance.grammar.language.embedder, story.phrasing.means
    if embedder is None or not samples:
        return 1.0
    spans = (range(len(utterance.said)), *(clause for clause in utterance.clauses if len(clause) > 2))
    return max(embedder.likeness(utterance.masked(span), samples)[0] for span in spans)


def _likeliest(utterance: Utterance, story: Option) -> tuple[Reading | None, float]:
    found = [one for one in allowed(utterance) if one.reading is None or one.reading.option is not story]
    reading = likeliest(utterance, found)
    if reading is None or reading.doubtful:
        return None, 0.0
    same = (one.signs for one in found if one.reading and one.reading.move == reading.move)
    return reading, max(signs.get(sign, 0) for signs in same for sign in ("near", "clause near"))


def _strangeness(utterance: Utterance, option: Option, *, names: bool = False) -> float:
    """How much was said beyond the option's own words."""
    graphs = (way.graph for way in utterance.grammar.ways_of(option))
    known = stems_in(*option.phrasing.means).union(*(repertoire(graph).stems for graph in graphs))
    known |= {utterance.stems[at] for at in utterance.names if names}
    if kind := _NAMES_A.get(option.move.intent):
        known |= {stem for one in utterance.mentions(kind) for stem in utterance.stems[one.start : one.end]}
    return sum(weight for stem, weight in zip(utterance.stems, utterance.weights, strict=True) if stem not in known)
