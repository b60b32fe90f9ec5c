"""Changes one key of a YAML file that a person keeps. Every line outside that key's own stays as it is."""

import io
import re
import textwrap
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from companion.rulebook.files import Document
from companion.rulebook.yaml_comments import STAND_IN

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_NO_DATA = re.compile(r"\s*(?:#.*|---|\.\.\.|```\w*)?\s*")


def with_key(text: str, document: Document, key: str, value: Any) -> str:
    """Return `text`, from which `document` was read, with the top-level `key` set to `value`."""
    newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
    tidy = document.text.split("\n")
    start, end, indent = _place_of(key, document, tidy[: len(lines)])
    before = "".join(lines[:start])
    if before and not before.endswith(("\r", "\n")):
        before += newline
    block = _changed(textwrap.dedent("".join(f"{line}\n" for line in tidy[start:end])), key, value)
    return before + textwrap.indent(block, indent).replace("\n", newline).replace(STAND_IN, "#") + "".join(lines[end:])


def _place_of(key: str, document: Document, lines: list[str]) -> tuple[int, int, str]:
    """Return the first of the key's lines, the line after its last, and its indent. A new key has none, at the end."""
    filled = [at for at, line in enumerate(lines) if not _NO_DATA.fullmatch(line)]
    if not filled:
        return len(lines), len(lines), ""
    first = lines[filled[0]]
    indent = first[: len(first) - len(first.lstrip())]
    if first.lstrip().startswith("{"):
        return filled[0], filled[-1] + 1, indent
    starts = {where[0]: line - 1 for where, line in document.lines.items() if len(where) == 1}
    if key not in starts:
        return filled[-1] + 1, filled[-1] + 1, indent
    following = min((at for at in starts.values() if at > starts[key]), default=len(lines))
    return starts[key], max(at for at in filled if at < following) + 1, indent


def _changed(block: str, key: str, value: Any) -> str:
    yaml, written = YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 4096
    dashes = re.match(r"[^\n]*\n(?: *(?:#.*)?\n)*( *)- ", block)
    inner = re.search(r"\n( +)[^\s#-]", block)
    offset = len(dashes[1]) if dashes else 0
    yaml.indent(mapping=len(inner[1]) if inner else 2, sequence=offset + 2, offset=offset)
    tree = yaml.load(block)
    tree = tree if tree else CommentedMap()
    spelt = _spelling(key, tree)
    tree[spelt] = _merged(tree.get(spelt), value)
    yaml.dump(tree, written)
    # ruamel.yaml drops a comment with the item that it follows.
    dropped = [comment for comment in _COMMENT.findall(block) if comment.rstrip() not in written.getvalue()]
    return written.getvalue() + "".join(f"{comment}\n" for comment in dropped)


def _spelling(key: str, tree: CommentedMap) -> Any:
    return next((theirs for theirs in tree if str(theirs).lower() == key), key)


def _merged(old: Any, new: Any) -> Any:
    """Return `new`, made of the parts of `old` where they are the same, since those carry the comments and style."""
    if isinstance(old, CommentedMap) and isinstance(new, dict):
        keys = {_spelling(key, old): value for key, value in new.items()}
        for gone in [key for key in old if key not in keys]:
            del old[gone]
        for key, value in keys.items():
            old[key] = _merged(old.get(key), value)
            old.move_to_end(key)
        return old
    if isinstance(old, CommentedSeq) and isinstance(new, list) and new:
        for at in reversed([at for at, item in enumerate(old) if item not in new]):
            del old[at]
        if list(old) == new[: len(old)]:
            old.extend(new[len(old) :])
            return old
    if isinstance(old, str) and isinstance(new, list) and new:
        # The list goes on one line, as the words were, so that a comment after them keeps its place.
        new = CommentedSeq(new)
        new.fa.set_flow_style()
    return old if type(old) is type(new) and old == new else new
