"""Who does a deed."""

import pytest

from companion.kit.text.doers import doer_in


@pytest.mark.parametrize(
    ("sentence", "thing", "found"),
    [
        ("Tom pushes the bench", "the bench", ("Tom", "I push the bench")),
        ("okay, Tom quietly unties himself", "himself", ("Tom", "I untie myself")),
        ("Tom, I take the poker", "the poker", ("i", "I take the poker")),
        ("what if we all lift it", "it", ("we", "I lift it")),
        ("give Tom the poker", "Tom", ("", "give Tom the poker")),
    ],
)
def test_the_doer_is_the_first_subject_before_the_things(sentence, thing, found):
    assert doer_in(sentence, ["Tom", "Mara"], [thing]) == found
