"""Names playing cards, which are written `AS`, `10D`, `QH`. A rank or a suit that nobody named is `?`."""

UNKNOWN = "?"
RANKS = {
    "A": "ace",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)


def rank_of(card: str) -> str:
    return card[:-1]


def suit_of(card: str) -> str:
    return card[-1]


def card_name(card: str) -> str:
    """Return a card's spoken name: `QH` is "queen of hearts", `Q?` is "queen", and `?H` is "heart"."""
    rank, suit = RANKS.get(rank_of(card)), SUITS.get(suit_of(card))
    if rank and suit:
        return f"{rank} of {suit}"
    return rank or (suit or "cards")[:-1]
