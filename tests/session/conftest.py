import pytest

from tests.support.dialogue import Dialogue, templates_only


@pytest.fixture
def game():
    """Return a game of Murderous Ghosts that has just begun, and is read by templates alone."""
    return Dialogue.begun(language=templates_only())
