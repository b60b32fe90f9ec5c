"""Downloads keep to what the model hub says: how long to wait, and which commit a checksum is for."""

import re
from types import SimpleNamespace

import pytest

from companion.core.errors import CompanionError
from companion.speech.models import download, store
from companion.speech.models.manifest import manifests


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=waits.append))
    return waits


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"RateLimit": '"resolvers";r=0;t=217'}, 217),
        (429, {"RateLimit": '"burst";r=0;t=4, "resolvers"; r=0; t=55', "Retry-After": "9"}, 55),
        (429, {"Retry-After": "90"}, 90),
        (429, {"RateLimit": "t=soon", "Retry-After": "-1"}, 2),
        (503, {"RateLimit": '"resolvers";r=2999;t=217'}, 2),
    ],
)
def test_it_waits_as_long_as_it_is_asked_and_says_so(server, waits, capsys, status, headers, seconds):
    server.replies = [(status, headers)]
    assert (store.fetch("tiny").folder / "w.bin").read_bytes() == server.weights
    assert waits == [seconds]
    assert f"in {seconds} seconds" in capsys.readouterr().err


def test_a_longer_wait_is_left_to_the_user(server, waits):
    server.replies = [(429, {"RateLimit": '"resolvers";r=0;t=3590'})]
    with pytest.raises(CompanionError, match="again in 60 minutes"):
        store.fetch("tiny")
    assert (waits, len(server.starts)) == ([], 1)


def test_every_model_on_the_hub_is_pinned_to_a_commit():
    revisions = [match[1] for model in manifests().values() if (match := re.search(r"/resolve/(.*)/", model.source))]
    assert revisions
    assert all(re.fullmatch(r"[0-9a-f]{40}", revision) for revision in revisions)
