"""The manual points only at things that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "training" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
by_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@by_page
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


@by_page
def test_every_source_file_and_benchmark_that_is_named_exists(page):
    text = prose_of(page)
    files = re.findall(r"`([a-z_]+(?:/[a-z_]+)+\.py)`", text)
    modules = re.findall(r"\b((?:benchmarks|training)(?:\.[a-z_]+)+)\b", text)
    for name in (*files, *(module.replace(".", "/") + ".py" for module in modules)):
        # The worked example's files are on its page.
        assert "/wake/" in name or (ROOT / name).exists() or (ROOT / "companion" / name).exists(), name
