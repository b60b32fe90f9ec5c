"""Reads Markdown, by rendering it to HTML first."""

import re

from markdown_it import MarkdownIt

from companion.importing.extracted_text import ExtractedText, cleaned, squeezed
from companion.importing.formats.markup import read_html, without_scripts


def read_markdown(text: str) -> ExtractedText:
    front = re.match(r"\s*---\n((?:[\w -]+:.*\n|[ -].*\n){1,50}?)---\n", text)
    title = re.search(r"(?mi)^title: *[\"']?(.*?)[\"']?$", front[1]) if front else None
    text = without_scripts(text[front.end() :] if front else text).replace("\xa0", " ")
    if fenced := re.fullmatch(r"\s*```\w*\n(.*)\n```\s*", text, re.DOTALL):
        text = fenced[1]
    text = re.sub(r"(?m)^(#{1,6})(?=[^\s#])", r"\1 ", text)
    text = re.sub(r"\{#([\w-]{1,80})\}", r'<a id="\1"></a>', text)
    text = re.sub(
        r"\[\[#?([^\[\]|\n]{1,80})(?:\|([^\[\]\n]{1,200}))?\]\]", lambda m: f"[{m[2] or m[1]}](<#{m[1]}>)", text
    )
    # "17. You wake" is an entry and no list, an indent is no code, and "---" under a paragraph makes no heading of it.
    text = re.sub(r"(?m)(?<=[.!?)*\"”])[ \t]{0,9}\n(?=-{3,}[ \t]*$)", "\n\n", text)
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable(["list", "code", "html_block"])
    extracted = read_html(parser.render(text))
    extracted.title = squeezed(cleaned(title[1])) if title else ""
    return extracted
