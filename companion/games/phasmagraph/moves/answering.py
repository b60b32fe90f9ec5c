"""The moves of a player's answer. They work out its cards, its word and its player, and ask for what is missing."""

from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Move, Option
from companion.gamekit.people import voice_among
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.moves.seating import required_player
from companion.games.phasmagraph.prompts import say_prompt
from companion.games.phasmagraph.rounds import answers
from companion.games.phasmagraph.rules import Foul
from companion.games.phasmagraph.slots import drafts
from companion.games.phasmagraph.state import YES_OR_NO, Draft, Phase, Question, State
from companion.games.phasmagraph.turn import Turn
from companion.kit.cards import RANKS, UNKNOWN

_FOULS_OF_THE_WORD = ("wrong-length", "wrong-colour", "wrong-colour-and-length")
_FOULS_OF_THE_CARD = ("word-alone", "no-rank", "card-spent", "card-twice")


def answer(turn: Turn, move: Move) -> None:
    """Take an answer, or a piece of one. If a voice had any part in whose it is, say whose."""
    state, piece, first_cue = turn.state, drafts.draft_in(move, turn.book), len(turn.cues)
    if state.phase == Phase.ASKING:
        _open_unheard_question(state, _draft_so_far(state, move, piece))
    able = state.without_companion(rules.may_answer(state, state.open_question.asker))
    answers_before = len(state.answers)
    is_voiced = move.player is not None and piece.who is None and len(able) > 1
    # Once an answer is somebody's, whoever goes on with it speaks for them.
    is_taken = drafts.earlier_draft(state, move).who is not None and "offer" not in move.slots
    voice = voice_among(move, able) if is_voiced and not is_taken else None
    try:
        _take(turn, move, replace(piece, who=piece.who or voice))
    except (Foul, Refusal):
        if voice is None or state.sitter(voice).deck != "virtual":
            raise
        # The refusal could tell what that hand lacks, so the answer is taken as if the voice were unknown.
        _take(turn, move, piece)
    name = state.answers[-1].by if len(state.answers) > answers_before else state.held and state.held.who
    if is_voiced and name:
        turn.cues[first_cue:first_cue] = turn.line("voice.answers", name=name)


def _draft_so_far(state: State, move: Move, piece: Draft) -> Draft:
    return drafts.joined(drafts.earlier_draft(state, move), piece, str(move.slots.get("how")))


def _open_unheard_question(state: State, draft: Draft) -> None:
    """Stand in for a question that the microphone has missed, since a human Medium need not speak up for it."""
    if draft.lacks_a_card or state.companion_leads or state.alone:
        raise Foul("no-question")
    askers = rules.may_ask(state)
    state.question, state.phase = Question("", askers[0] if len(askers) == 1 else None), Phase.ANSWERING


def _take(turn: Turn, move: Move, piece: Draft) -> None:
    """Join a piece to what has been said of the answer, and play that or ask for what it still lacks."""
    state = turn.state
    if state.held and not state.held.lacks_a_word and piece.turned:
        if piece.who is None:
            raise Foul("who", name=rules.possible_players(state, state.held)[0])
        _play(turn, replace(state.held, who=piece.who))
        return
    if "offer" in move.slots:
        _give_the_floor(turn, move, rules.possible_players(state, piece))
        return
    draft = _draft_so_far(state, move, piece)
    agreed = move.slots.keys() == {"kept"}  # The player has only said yes to a refusal's question.
    try:
        _play_or_hold(turn, draft, piece, agreed=agreed)
    except Foul as foul:
        raise _refusal(turn, move, draft, foul) from None
    if state.held and state.held.lacks_a_word:
        _call_for_word(turn, state.held, in_full=agreed)


def _give_the_floor(turn: Turn, move: Move, names: list[str]) -> None:
    """Wait for the answer of the player who has offered one, or ask who that is."""
    if len(names) > 1:
        turn.ask_who(move, "refuse.who", name=names[0])
    turn.state.answerer = names[0]
    turn.say("turn.go-ahead", name=names[0])


def _refusal(turn: Turn, move: Move, draft: Draft, foul: Foul) -> Refusal:
    """Return a refusal that keeps what was right in the answer, or that suggests the question's words as a new pair."""
    cues, pair = turn.line(foul.line, **foul.slots), turn.state.open_question.pair
    if foul.why in ("wrong-length", "no-rank") and len(draft.cards) < 2 and draft.words and draft.words[0] in pair:
        word, other = sorted(pair, key=lambda one: one != draft.words[0])
        as_a_pair = replace(move, slots={**move.slots, "words": word, "other": other})
        return Refusal(cues + turn.line("refuse.pair", word=word, other=other), suggest=as_a_pair)
    if foul.why in _FOULS_OF_THE_WORD:
        return Refusal(cues, suggest=drafts.move_that_keeps(draft, move.seat), keeps=True)
    if foul.why in _FOULS_OF_THE_CARD:
        bare_rank = Option(Move("answer"), turn.book.sentences["which-rank"])
        kept = drafts.move_that_keeps(replace(draft, cards=()), move.seat)
        return Refusal(cues, suggest=replace(kept, player=move.player), keeps=True, replies=(bare_rank,))
    return Refusal(cues)


def _call_for_word(turn: Turn, held: Draft, *, in_full: bool) -> None:
    """Ask for the word that goes with the held cards. It is usually brief, since the word may be about to follow."""
    state, colour = turn.state, rules.colour_of(held.cards[0])
    pair = state.open_question.pair if len(held.cards) == 1 else ()
    if in_full:
        state.nudged = True
        say_prompt(turn)
    elif held.secret and held.who:
        turn.whisper(held.who, "turn.word", count=rules.letters_for(held.cards))
    elif word := next((word for word in pair if colour and state.colours.get(word) == colour), None):
        turn.say("turn.colour-stands", word=word)
    else:
        turn.say("turn.word", count=rules.letters_for(held.cards))


def _play_or_hold(turn: Turn, draft: Draft, piece: Draft, *, agreed: bool) -> None:
    """Play the draft, or hold it until its word comes. `piece` is the part of it that has just been said."""
    state = turn.state
    if not (draft.cards or draft.colour or draft.words):
        name = rules.possible_players(state, draft)[0]
        if draft.who and state.sitter(name).deck == "real":
            state.answerer = name
            turn.say("turn.go-ahead", name=name)
            return
    if draft.lacks_a_card:
        draft = _with_a_card(state, draft, agreed=agreed)
    had_a_word = bool(draft.words)
    draft = _without_a_remark(state, draft)
    # A word may yet follow "a red five", unless a colour was asked for. In "the five of hearts, red" it is the answer.
    said_apart = had_a_word or (state.held and not piece.cards) or all(map(rules.colour_of, draft.cards))
    colour_answers = draft.colour and (said_apart or (state.open_question.pair and len(draft.cards) == 1))
    if draft.cards and not (draft.words or colour_answers):
        _play(turn, replace(draft, colour=None), hold=True)
    else:
        _play(turn, draft)


def _with_a_card(state: State, draft: Draft, *, agreed: bool) -> Draft:
    """Give a lone word the colour or the virtual cards that fit it. A real card is assumed only once that is agreed."""
    if colour := next((state.colours[word] for word in draft.words if word in state.colours), None):
        return replace(draft, colour=colour)
    word = draft.words[0] if draft.words else ""
    if not word.isalpha():
        raise Foul("no-card")
    names = rules.possible_players(state, draft)
    if len(names) == 1 and state.sitter(names[0]).deck == "virtual":
        plays = rules.plays(state, state.sitter(names[0]))
        if cards := next((play for play in plays if rules.letters_for(play) == len(word)), None):
            return replace(draft, cards=cards)
    if agreed and len(word) <= rules.COURT_LETTERS:
        return replace(draft, cards=(list(RANKS)[len(word) - 1] + UNKNOWN,))
    raise Foul("word-alone", word=word, count=len(word))


def _without_a_remark(state: State, draft: Draft) -> Draft:
    """Drop a word that is only a remark, as in "red, thank god" for a yes or no, or "eight of spades, that's black"."""
    if not draft.words or draft.others or draft.spelled:
        return draft
    word, pair = draft.words[0], state.open_question.pair
    if draft.colour and pair == YES_OR_NO and not draft.cards and not state.colours.keys() & draft.words:
        return replace(draft, words=())
    if len(draft.cards) == 1 and word in rules.COLOURS and rules.colour_of(draft.cards[0]) in (None, word):
        spells_it = rules.letters_for(draft.cards) == len(word) and not pair
        return draft if spells_it else replace(draft, colour=rules.COLOURS[word], words=())
    return draft


def _play(turn: Turn, draft: Draft, *, hold: bool = False) -> None:
    """Play the draft for whoever can have meant it, or ask who. With `hold`, only check its cards and keep it."""
    state = turn.state
    names = rules.possible_players(state, draft)
    legal, fouls = [], []
    for name in names:
        try:
            theirs = replace(draft, who=name, cards=rules.cards_played(state, state.sitter(name), draft))
            theirs = theirs if hold else _with_a_word(turn, theirs)
            legal.append((theirs, None if hold else rules.judge(state, theirs)[1]))
        except Foul as foul:
            fouls.append(foul)
    virtual = any(state.sitter(name).deck == "virtual" for name in names)
    # Whether a colour or a rank is in somebody's hand is not for the companion to give away.
    would_reveal = virtual and len(names) > 1 and all(UNKNOWN in card for card in draft.cards)
    if not legal and not would_reveal:
        telling = [foul for foul in fouls if len(names) == 1 or foul.why not in ("not-held", "too-few-cards")]
        raise _discreet(telling[0], draft) if telling else Foul("nobody-holds")
    if would_reveal and not hold and len(draft.cards) > 1:
        # What several ranks allow is no secret, whoever holds them.
        rules.judge(state, _with_a_word(turn, draft))
    if hold:
        state.held, state.nudged = draft, False
    elif len(legal) == 1 and not would_reveal:
        answers.play(turn, legal[0][0])
    elif not virtual and legal[0][1] and state.decks["real"]:
        # A real card that is replaced leaves every count as it was, so it does not matter whose it is.
        answers.play(turn, legal[0][0], named=False)
    else:
        shown = rules.colour_of(draft.cards[0]) if draft.cards and not draft.words else None
        state.held = replace(draft, colour=draft.colour or shown)
        say_prompt(turn)


def _discreet(foul: Foul, draft: Draft) -> Foul:
    """Return the foul, naming no more of a secret card than the player did."""
    if "cards" not in foul.slots:
        return foul
    return Foul(foul.why, **foul.slots | {"cards": draft.cards}) if draft.cards else Foul("no-rank", **foul.slots)


def _with_a_word(turn: Turn, draft: Draft) -> Draft:
    """Give a lone colour its word from the question's pair. A pair that the companion offered needs no opposite."""
    state, question = turn.state, turn.state.open_question
    if draft.words:
        offered = question.line and draft.words[0] in question.pair and draft.words[0] not in state.colours
        if offered and len(draft.cards) == 1 and not (draft.spelled or draft.others):
            return replace(draft, others=tuple(word for word in question.pair if word != draft.words[0]))
        return draft
    colour = rules.colour_of(draft.cards[0]) or draft.colour
    if colour is None or len(draft.cards) > 1:
        raise Foul("unseen" if colour is None else "one-card")
    pair = question.pair or turn.book.questions.pairs.get(question.about, YES_OR_NO)
    if word := next((word for word in pair if state.colours.get(word) == colour), None):
        return replace(draft, words=(word,))
    if not question.line or set(pair) & state.colours.keys():
        raise Foul("unknown-pair", word=pair[0], other=pair[1])
    word, other = pair if colour == "black" else pair[::-1]
    return replace(draft, words=(word,), others=(other,))


def no_word_came(turn: Turn, move: Move) -> None:
    """Play the held card for its colour, if a colour was asked for. Otherwise ask again for its word."""
    state = turn.state
    assert state.held
    state.nudged = True
    if not state.open_question.pair:
        say_prompt(turn)
        return
    try:
        _play(turn, replace(state.held, colour=state.held.colour or rules.colour_of(state.held.cards[0])))
    except Foul as foul:
        turn.say(foul.line, **foul.slots)


def correct_player(turn: Turn, move: Move) -> None:
    """Put the last answer down to another real hand, and correct both counts."""
    state, name = turn.state, required_player(turn, move)
    last, sitter = state.answers[-1], state.sitter(name)
    if name == last.question.asker:
        raise Foul("asker-answers")
    if name != last.by and last.by and not last.colour:
        if len(sitter.hand) < len(last.cards):
            raise Foul("too-few-cards", name=name, count=len(sitter.hand))
        state.sitter(last.by).hand += [sitter.hand.pop() for _ in last.cards]
    state.answers[-1] = replace(last, by=name)
    turn.warn("not-theirs", shared=True, name=name)
    turn.say("answer.theirs", name=name, word=last.word)
    say_prompt(turn)


def set_spelling(turn: Turn, move: Move) -> None:
    turn.state.unspelled = not move.slots["on"]
    turn.say("answer.spelled" if move.slots["on"] else "answer.unspelled")
    say_prompt(turn)
