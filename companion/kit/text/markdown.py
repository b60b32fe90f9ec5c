"""Escapes the players' words for Markdown."""

import re


def escaped(text: str) -> str:
    """Return `text` escaped, so that none of it becomes emphasis, a link, a tag, a heading or a list."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = re.sub(r"([\\`*_\[\]#|~!])", r"\\\1", text)
    return re.sub(r"(?m)^(\s*[0-9]*)([-+=]|(?<=[0-9])[.)])(?=\s|[-=]*$)", r"\1\\\2", text)
