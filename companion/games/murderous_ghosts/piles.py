"""Where the 52 cards are, as far as anyone has said.

A face-down card is only a count until it is turned up, with real cards and with virtual ones alike.
"""

from dataclasses import dataclass, field

from companion.kit.cards import DECK, UNKNOWN


@dataclass
class Piles:
    hand: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    """The MC's cards that have been turned up."""
    face_down: int = 0
    held_back: list[str] = field(default_factory=list)
    """The face-down cards, once the deck running out has shown which they must be."""

    @property
    def mc_cards(self) -> int:
        return len(self.shown) + self.face_down

    @property
    def left_in_deck(self) -> int:
        return len(DECK) - len(self.hand) - len(self.discards) - self.mc_cards

    def in_deck(self) -> list[str]:
        """The cards that could be drawn next."""
        gone = {*self.hand, *self.discards, *self.shown, *self.held_back}
        return [card for card in DECK if card not in gone]

    def could_turn_up(self) -> list[str]:
        return list(self.held_back) or self.in_deck()

    def place_of(self, card: str) -> str | None:
        """Where a card is known to be, if that is not the deck."""
        piles = {"hand": self.hand, "discards": self.discards, "shown": self.shown}
        return next((name for name, pile in piles.items() if card in pile and UNKNOWN not in card), None)

    def believe(self, card: str) -> None:
        """The table says that this card was still in the deck, so the discard of that name was some other card."""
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
        """The discards alone make the new deck."""
        if self.left_in_deck > 0:
            return False
        unseen = self.in_deck()
        if len(self.held_back) + len(unseen) == self.face_down:
            self.held_back += unseen
        self.discards = []
        return True
