import pytest

from tests.spooky_house.player import templates_only


@pytest.fixture(autouse=True)
def _said_in_template_words(request):
    """A rule holds whatever the model has learnt. A module that needs the model sets `INTERPRETED`."""
    if getattr(request.module, "INTERPRETED", False):
        yield
    else:
        with templates_only():
            yield
