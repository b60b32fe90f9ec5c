"""A plain list of themes loses none of them, however the model was trained."""

import pytest

from companion.language.naming import spoken_label
from tests.support.dialogue import Dialogue, templates_only


@pytest.mark.parametrize(
    ("said", "ruled_out", "veiled"),
    [
        ("no blood, spiders or small spaces thanks", {"gore", "vermin", "confinement"}, set()),
        ("no rats, no fire and no blood", {"vermin", "fire", "gore"}, set()),
        ("rule out gore or fire or rats", {"gore", "fire", "vermin"}, set()),
        ("leave the rats and the blood out", {"vermin", "gore"}, set()),
        ("veil gore, fire, drowning and rats", set(), {"gore", "fire", "drowning", "vermin"}),
    ],
)
def test_every_theme_of_a_list_is_kept(said, ruled_out, veiled):
    settings = Dialogue.begun(said, language=templates_only()).session.settings.now
    assert (set(settings.ruled_out), set(settings.veiled)) == (ruled_out, veiled)


def test_a_list_is_said_back_whole():
    reading = Dialogue.begun().session.focus.match("allow gore, fire and rats")
    assert spoken_label(reading) == "allow gore, fire, and vermin"
