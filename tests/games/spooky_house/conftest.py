import pytest

from tests.games.spooky_house.player import Player, templates_only


@pytest.fixture(autouse=True)
def _said_in_template_words(request):
    """A rule holds whatever the model has learnt. A module that needs the model sets `INTERPRETED`."""
    if getattr(request.module, "INTERPRETED", False):
        yield
    else:
        with templates_only():
            yield


@pytest.fixture
def writer():
    player = Player.moved_in("Martha Hale, 34, she; Tom, 9, he")
    player.play("ace of clubs")
    return player
