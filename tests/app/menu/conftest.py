import pytest


@pytest.fixture(autouse=True)
def templates_alone(monkeypatch):
    """Leave the model out. What needs it is in tests/games/gamebook/test_interpreted.py."""
    monkeypatch.setattr("companion.language.model.reader.can_read", lambda grammar, text: False)
