import pytest

from companion.importing.draft import entry_of
from companion.importing.parsing.links import links_in

ENTRIES = {str(number) for number in range(1, 401)}


def choices_in(text):
    entry = entry_of([links_in(text, ENTRIES, lambda label, target: None)])
    return [(int(choice.to), choice.label) for choice in entry.choices]


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Turn to 17.", [(17, "")]),
        ("The floor gives. Turn at once to paragraph 1,002.", [(1002, "")]),
        ("GO TO §9", [(9, "")]),
        ("Turn to page one hundred and forty-two.", [(142, "")]),
        ("To run, turn to 5; to stand and fight, turn to 6.", [(5, "run"), (6, "stand and fight")]),
        ("Turn to 5 to go left, or to 6 to go right.", [(5, "go left"), (6, "go right")]),
        ("If you are Lucky, turn to 5. If you are Unlucky, turn to 6.", [(5, "you are Lucky"), (6, "you are Unlucky")]),
        (
            "Will you:  Open the chest? Turn to 5 Leave the room? Turn to 6",
            [(5, "open the chest"), (6, "leave the room")],
        ),
        ("Do you knock (12) or slip away (40)?", [(12, "knock"), (40, "slip away")]),
        ("Go north ........ 31", [(31, "go north")]),
        ("Wade the river → 8", [(8, "wade the river")]),
        ("If you have the key, turn to 5. If not, 6.", [(5, "have the key"), (6, "otherwise")]),
        ("If you roll 1 or 2, turn to 30; 3 to 6, turn to 40.", [(30, "roll 1 or 2"), (40, "3 to 6")]),
        ("If you wish to pay him 2 Gold Pieces, turn to 77.", [(77, "pay him 2 Gold Pieces")]),
        ("Lose 2 STAMINA and turn to 9.", [(9, "")]),
        ("Roll two dice. Turn to 9.", [(9, "")]),
        ("Note the word, and continue at 14.", [(14, "note the word")]),
    ],
)
def test_choices(text, choices):
    assert choices_in(text) == choices


@pytest.mark.parametrize(
    "text",
    [
        "You turn to one side, and go to one of the doors.",
        "You turn to two men at the bar.",
        "Your SKILL returns to 12. Reduce your gold to 4.",
        "You go to 10 Mill Street at 9 o'clock.",
        "The needle goes to 90 degrees, and the bell rings at 6.",
        "You walk home at 9.",
        "You take a breath and count to 10.",
        "See page 4, and mark your sheet.",
        "The walls go to 30 feet, and you return to 1911.",
        "You can take from 2 to 5.",
        "You find a purse, and some arrows (3).",
    ],
)
def test_numbers_that_lead_nowhere(text):
    assert [to for to, _ in choices_in(text) if str(to) in ENTRIES] == []
