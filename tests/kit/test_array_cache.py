import os

import numpy as np

from companion.kit.array_cache import ArrayCache

ARRAY = np.arange(1000, dtype=np.int16)


def test_the_longest_unused_go_when_it_is_full(tmp_path):
    cache = ArrayCache(tmp_path, most_bytes=3 * ARRAY.nbytes + 1000)
    for key in "abcdefgh":
        cache.put(key, ARRAY)
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    for key in "bdf":
        assert np.array_equal(cache.get(key), ARRAY)
    cache.prune()
    assert [key for key in "abcdefgh" if cache.get(key) is not None] == list("bdf")


def test_a_folder_that_cannot_be_made_only_keeps_nothing(tmp_path):
    (tmp_path / "file").touch()
    cache = ArrayCache(tmp_path / "file" / "folder", most_bytes=10_000)
    cache.put("a", ARRAY)
    assert cache.get("a") is None


def test_with_credit_what_is_used_most_outlasts_what_is_newer(tmp_path):
    cache = ArrayCache(tmp_path, most_bytes=2 * ARRAY.nbytes + 1000, credit=1000)
    for key, uses in (("often", 3), ("twice", 2), ("once", 1), ("never", 0)):
        cache.put(key, ARRAY)
        for _ in range(uses):
            cache.get(key)
    cache.prune()
    assert [key for key in ("often", "twice", "once", "never") if key in cache] == ["often", "twice"]
