"""Putting the players' words into Markdown."""

import re


def escaped(text: str) -> str:
    """They stay words: no emphasis, link, tag, heading or list."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = re.sub(r"([\\`*_\[\]#|~!])", r"\\\1", text)
    return re.sub(r"(?m)^(\s*[0-9]*)([-+=]|(?<=[0-9])[.)])(?=\s|[-=]*$)", r"\1\\\2", text)
