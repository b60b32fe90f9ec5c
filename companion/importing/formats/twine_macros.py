"""Strips macros, variables and styling from a Twine passage in Harlowe, SugarCube, Snowman or Chapbook."""

import html
import re
from collections import Counter

from companion.importing.extracted_text import cleaned, linked, squeezed
from companion.importing.formats.markup import without_scripts

_TOKEN = re.compile(
    r"(?P<link>\[\[(?!\[)(?P<inside>[^\[\]\n]{1,500})\](?:\[[^\[\]\n]{0,500}\])?\])"
    r"|<<(?P<sugar>/?[\w=-]{1,40})(?P<arguments>(?:[^<>]|<(?!<)|>(?!>)){0,2000}+)>>"
    r"|\((?P<harlowe>[A-Za-z][\w-]{0,40}):"
    r"|(?P<code><%.*?(?:%>|\Z))|(?P<comment>/\*.*?(?:\*/|\Z)|/%.*?(?:%/|\Z))"
    r"|(?P<picture>\[[<>]?img\[[^\n]{0,500}?\]\])"
    r"|(?m:^\[(?P<modifier>if|unless|else|continue|after|append|align|note)\b[^\[\]\n]{0,200}\]$)"
    r"|(?P<variable>\$[A-Za-z_][\w.]{0,60}(?<!\.))"
    r"|(?P<tag></?[A-Za-z][^<>]{0,2000}>)|\|\w{1,40}[>)](?=\[)|(?<=\])[<(]\w{1,40}\|",
    re.DOTALL,
)
_STRING = re.compile(r""""((?:\\.|[^"\\]){0,2000}+)"|'((?:\\.|[^'\\\n]){0,2000}+)'""")
_IN_ARGUMENTS = re.compile(r""""(?:\\.|[^"\\]){0,2000}+"|(?<!\w)'(?:\\.|[^'\\\n]){0,2000}+'|[()]""")
_JUMPS = frozenset({"goto", "linkgoto", "linkrevealgoto", "clickgoto", "redirect", "display", "include"})
_SILENT = ("silently", "silent", "widget")
_STYLING = re.compile(
    r"\*+|''|(?<!:)//|~~|\^\^|__|@@(?:[^@;\n]{0,60};)?|[\[\]{}]|\\$|^ ?(?:[#!]+|[=<>]{3,}|-{3,}|[-+>] )", re.MULTILINE
)


def without_macros(text: str, macros: Counter[str]) -> list[str]:
    """Return a passage's paragraphs, with their links marked. What is left out is counted in `macros`."""
    text, scripts = re.subn(r"<<script>>.*?(?:<</script>>|\Z)", "", cleaned(text), flags=re.DOTALL)
    macros.update(["<<script>>"] * scripts)
    text = without_scripts(text)
    if variables := re.match(r"\s*(?:[\w.]+(?: \(.*\))?:.*\n){1,200}--\n", text):
        macros["variables"] += 1
        text = text[variables.end() :]
    pieces, at = [], 0
    while found := _TOKEN.search(text, at):
        pieces.append(_prose(text[at : found.start()]))
        piece, at = _replaced(found, text, macros)
        pieces.append(piece)
    whole = "".join([*pieces, _prose(text[at:])])
    return [
        re.sub(r" (?=[.,;:!?](?: |$))", "", squeezed(line)) for line in whole.split("\n") if any(map(str.isalnum, line))
    ]


def _prose(text: str) -> str:
    return cleaned(html.unescape(_STYLING.sub("", text)))


def _replaced(found: re.Match[str], text: str, macros: Counter[str]) -> tuple[str, int]:
    """Return the text that takes a token's place, and the offset at which the passage goes on."""
    end = found.end()
    if found["link"]:
        return _link(found["inside"]), end
    if name := found["harlowe"]:
        end = _closing(text, end)
        macros[f"({name}:)"] += 1
        return _jump(name, text[found.end() : end]), end
    if (name := found["sugar"]) and not name.startswith(("/", "end")):
        macros[f"<<{name}>>"] += 1
        if name in _SILENT:
            end = closing if (closing := text.find(f"<</{name}>>", end)) >= 0 else len(text)
        inside = re.search(r"\[\[([^\[\]]+)\]", found["arguments"])
        return _link(inside[1]) if inside else _jump(name, found["arguments"]), end
    if found["tag"]:
        return "\n" * bool(re.match(r"</?(?:br|p|div|li|h[1-6])\b", found["tag"])), end
    for kind, name in (
        ("code", "<% %>"),
        ("variable", "variables"),
        ("modifier", f"[{found['modifier']}]"),
        ("picture", "pictures"),
    ):
        if found[kind]:
            macros[name] += 1
    return "", end


def _closing(text: str, start: int) -> int:
    depth = 1
    for token in _IN_ARGUMENTS.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            return token.end()
    return len(text)


def _jump(name: str, arguments: str) -> str:
    """Return a marked link for a macro that only leads to a named passage, and otherwise nothing."""
    strings = [double or single for double, single in _STRING.findall(arguments[:2000])]
    name = name.replace("-", "").casefold()
    literal = not _STRING.sub("", arguments[:2000]).strip(" ,)")
    if literal and strings and (name in _JUMPS or (name in ("link", "button") and len(strings) == 2)):
        return f" {_marked(strings[0] if 'link' in name or len(strings) == 2 else 'continue', strings[-1])} "
    return ""


def _link(inside: str) -> str:
    if "->" in inside:
        label, _, target = inside.rpartition("->")
    elif "<-" in inside:
        target, _, label = inside.partition("<-")
    else:
        label, _, target = inside.rpartition("|")
    return _marked(label or target, target)


def _marked(label: str, target: str) -> str:
    label = squeezed(_prose(re.sub(r"</?\w[^<>]*>", "", label))) or "continue"
    return label if "://" in target else linked(label, squeezed(target))
