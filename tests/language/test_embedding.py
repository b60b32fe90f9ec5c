import numpy as np

from companion.language.model.embedding import KEPT, Embedder
from companion.speech.models.store import installed


def test_vectors_that_are_kept_on_disk_may_be_damaged(tmp_path):
    (tmp_path / "minilm").symlink_to(installed()["minilm"].folder)
    sentences = tuple(f"open the {thing}" for thing in ("door", "window", "box", "tin", "gate", "book"))
    first = Embedder(tmp_path / "minilm").matrix(sentences)
    (kept,) = (tmp_path / KEPT).iterdir()
    assert np.array_equal(Embedder(tmp_path / "minilm").matrix(sentences), first)
    kept.write_bytes(kept.read_bytes()[:200])
    assert np.array_equal(Embedder(tmp_path / "minilm").matrix(sentences), first)
