"""What is left to be heard, and what the choices are called."""

import pytest

from companion.importing.layout.margins import Page, find_margins
from tests.importing.test_formats import links_of
from tests.importing.test_links import choices_in

GUTENBERG = """The Project Gutenberg eBook of The Crypt

Title: The Crypt

*** START OF THE PROJECT GUTENBERG EBOOK THE CRYPT ***

CONTENTS

Preface . . . . . 1
The Story . . . . 3

PREFACE

You are the last surveyor of the drowned parish, and you
must not read this book in order.

1

A door, marked ____.

[Illustration: The
door]

_If you think it would be wiser to knock on the door, turn to
2._

2

You go home.

Transcriber's Notes

In 2, 'turn to 1' was removed.

*** END OF THE PROJECT GUTENBERG EBOOK THE CRYPT ***
"""


def test_a_gutenberg_text_keeps_only_the_book(drafted):
    draft = drafted(GUTENBERG)
    assert draft.title == "The Crypt"
    assert links_of(draft) == {"1": ["2"], "2": []}
    assert [choice.label for choice in draft.entries["1"].choices] == ["knock on the door"]
    assert list(draft.entries["1"].text) == [
        "A door, marked ____.",
        "If you think it would be wiser to knock on the door, turn to 2.",
    ]


def test_wrapped_prose_after_the_contents_is_kept(drafted):
    assert " ".join(drafted(GUTENBERG).introduction).endswith(
        "You are the last surveyor of the drowned parish, and you must not read this book in order."
    )


@pytest.mark.parametrize(
    "offer",
    [
        "If you {0}, <a href=#s{1}>click here</a>.",
        "To {0} tap <a href=#s{1}>here</a>.",
        "<a href=#s{1}>Click here</a> to {0}.",
        "If you {0}, <a href=#s{1}>turn to this page</a>.",
    ],
)
def test_a_link_that_says_nothing_is_named_by_its_sentence(drafted, offer):
    offers = "".join(f"<p>{offer.format(*way)}</p>" for way in (("ring the bell", 2), ("walk away", 3)))
    draft = drafted(f"<h2 id=s1>1</h2>{offers}<h2 id=s2>2</h2>Nobody.<h2 id=s3>3</h2>Home.", "book.html")
    assert [(way.to, way.label) for way in draft.entries["1"].choices] == [("2", "ring the bell"), ("3", "walk away")]


@pytest.mark.parametrize("lead", ["Whatever happens", "Either way", "In any case"])
def test_no_matter_what_is_no_choice(lead):
    assert choices_in(f"You fall. {lead}, turn to 9.") == [(9, "")]


def test_a_running_heads_copyright_is_not_in_the_title():
    pages = [Page(["Night Shift — © 2014 A. Fan", body], [[0], [1]], [True]) for body in ("Rain.", "Mud.", "Fog.")]
    assert find_margins(pages).head == "Night Shift"
