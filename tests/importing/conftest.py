import pytest

from companion.importing.sources import read_draft


@pytest.fixture
def drafted(tmp_path):
    def draft(content, name="book.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_draft(tmp_path / name)

    return draft
