"""Everything that a saved game holds. Passages, lines and options are known by id, so a save survives rewording."""

from dataclasses import dataclass, field
from typing import Literal

from companion.gamekit.state import BaseState
from companion.gamekit.world.state import CARRIED, Thing, World
from companion.games.murderous_ghosts.borrowing.state import Borrowed
from companion.kit.cards import DECK, UNKNOWN

Result = Literal["best", "middling", "bust"]

EXPLORER = "explorer"
"""The explorer has this id in the `World`."""

IMPORTED = "hers"
"""The ids of passages and lines from an owner's imported books begin with this."""

# `State.at` has one of these values while the game waits at something that is no passage of ours.
MC_TURN = "mc"
IMPORTED_DRAW = f"{IMPORTED}.draw"
IMPORTED_CHOICE = f"{IMPORTED}.choice"

OWN_BOOK = "own-book"
"""This mark is set while a human MC plays from their own book, without our prompter."""
FREE_DRAW = "free-draw"
"""This mark is set when an imported entry says that the game's first draw is free."""
HEARTBEAT = "heartbeat"
"""This mark is set while a human MC has the heartbeat playing."""


@dataclass
class Piles:
    """Where the 52 cards are. A face-down card, real or virtual, is only a count until it is turned up."""

    hand: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    """These are the MC's cards that have been turned up."""
    face_down: int = 0
    held_back: list[str] = field(default_factory=list)
    """These are the face-down cards, once the deck has run out and so shown which they must be."""

    @property
    def mc_cards(self) -> int:
        return len(self.shown) + self.face_down

    def in_deck(self) -> list[str]:
        """Return the cards that could be drawn next."""
        gone = {*self.hand, *self.discards, *self.shown, *self.held_back}
        return [card for card in DECK if card not in gone]

    def could_turn_up(self) -> list[str]:
        return list(self.held_back) or self.in_deck()

    def place_of(self, card: str) -> str | None:
        """Return the name of the pile that a card is known to be in, or None if it may be in the deck."""
        piles = {"hand": self.hand, "discards": self.discards, "shown": self.shown}
        return next((name for name, pile in piles.items() if card in pile and UNKNOWN not in card), None)

    def believe(self, card: str) -> None:
        """Accept that this card was still in the deck, so that a discard of that name was some other card."""
        if card in self.discards:
            self.discards[self.discards.index(card)] = UNKNOWN * 2

    def draw(self, card: str) -> None:
        if card in self.held_back:
            self.held_back = []
        self.hand.append(card)

    def throw_hand(self) -> None:
        self.discards += self.hand
        self.hand = []

    def turn_up(self, card: str) -> None:
        self.held_back = [held for held in self.held_back if held != card]
        self.shown.append(card)
        self.face_down -= 1

    def reshuffle_if_empty(self) -> bool:
        """If the deck has run out, make a new one of the discards alone. Return whether it had."""
        if len(self.hand) + len(self.discards) + self.mc_cards < len(DECK):
            return False
        unseen = self.in_deck()
        if len(self.held_back) + len(unseen) == self.face_down:
            self.held_back += unseen
        self.discards = []
        return True


@dataclass
class State(BaseState):
    haunting: str
    rooms: list[str]
    """These are the rooms entered so far, with the present one last."""
    at: str = "start"
    """This passage is waiting for the table: for a pick, an answer, a draw or the MC's cards."""
    entry: int | None = None
    mc_entry: int | None = None
    bookmark: str | None = None
    """The companion, as MC, carries on at this passage when the explorer's book says Back."""
    piles: Piles = field(default_factory=Piles)
    result: Result | None = None
    ghost_here: bool = False
    traces: int = 0
    clues: int = 0
    closed: dict[str, list[str]] = field(default_factory=dict)
    """For each list of choices, these options may not be picked again."""
    picked: list[str] = field(default_factory=list)
    """In a pick of two, this holds the first while the second is awaited."""
    notes: dict[str, str] = field(default_factory=dict)
    """Each note holds the id of the option that was last picked into it."""
    words: dict[str, str] = field(default_factory=dict)
    """Each note's option, or the explorer's own answer, is kept here as it is said back, to fill the lines' slots."""
    marks: list[str] = field(default_factory=list)
    """A mark is a lasting condition, such as a wound, the lost light or the ghost's anger."""
    soundscape: str | None = None
    ended: str | None = None
    owned: bool = False
    """The game was begun with an owner's imported books."""
    leads: list[int] = field(default_factory=list)
    """An imported explorer's entry has just offered these entries to turn to."""
    ghost_asked: str | None = None
    """The ghost's last words are kept while a question in them can still be answered."""
    ghost_ordered: str | None = None
    """These are the words of the ghost's latest demand, or of the latest part that it gave the explorer to play."""
    deduced: list[int] = field(default_factory=list)
    """The explorer has worked out these clues, by number, without being shown them."""
    struck_clues: list[int] = field(default_factory=list)
    """These clues still count, but the X card has taken them out of every summing-up."""
    borrowed: Borrowed = field(default_factory=Borrowed)
    world: World = field(default_factory=World)
    """This is what the explorer carries, and what their deeds have changed. The rules never read it."""

    def __post_init__(self) -> None:
        # A game that was saved by the first release has only the name of the last thing that was picked up.
        if name := self.words.pop("kept", None):
            kept = Thing("kept", name, (name.split()[-1],), ("portable",))
            self.world.place(kept, holder=EXPLORER, where=CARRIED)

    @property
    def kept(self) -> dict[str, str]:
        """The slot `kept` names the latest thing that the explorer found and still has, if it is one small thing."""
        found = [one for one in self.world.carried(EXPLORER) if not one.id.startswith(f"{EXPLORER}/")]
        small = [one for one in found if one.carried_as or not one.has("heavy", "plural", "lever")]
        return {"kept": small[-1].name} if small else {}

    @property
    def circumstances(self) -> list[str]:
        """These are what a written line could contradict: marks, `role`, and `without-NOUN` for gear that is gone."""
        brought = (one for one in self.world.things.values() if one.id.startswith(f"{EXPLORER}/"))
        gone = (f"without-{noun}" for one in brought if one.holder != EXPLORER for noun in one.nouns)
        return [*self.marks, *gone, *(["role"] if "role" in self.words else [])]

    @property
    def human_mc(self) -> bool:
        return self.setup.mode == "human-mc"

    @property
    def mc_seat(self) -> str:
        return self.setup.players[1]

    @property
    def real_cards(self) -> bool:
        return self.setup.cards == "real"

    @property
    def room(self) -> str:
        return self.rooms[-1]

    def mark(self, name: str, on: bool = True) -> None:
        """Set a mark, as the newest, or clear it."""
        self.marks = [mark for mark in self.marks if mark != name]
        if on:
            self.marks.append(name)
