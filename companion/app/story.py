"""A saved game as a short story in Markdown: what the table heard, less the bookkeeping."""

import re

from companion.app.catalogue import open_game
from companion.app.terminal import paragraphs
from companion.core.cues import Cue
from companion.kit.english import capitalised
from companion.session.play import CUES
from companion.storage.saves import Save, Saves


def story(saves: Saves, save: Save) -> str:
    about = open_game(save.game).about
    blocks, asked = [f"# {about.title}"], None
    for step in saves.steps(save.id):
        cues = CUES.validate_json(step.cues)
        if asked and step.said:
            blocks.append(f"*{_escaped(asked.text)}* **{_escaped(capitalised(step.said.strip()).rstrip('.'))}.**")
        if any(cue.soundscape for cue in cues) and len(blocks) > 3:
            blocks.append("* * *")
        told = [cue for cue in cues if cue.voice != "rules" and not _is_prompt(cue)]
        blocks += map(_escaped, paragraphs(told))
        asked = next((cue for cue in cues if _is_prompt(cue) and cue.voice != "rules" and cue.to == "table"), None)
    blocks += ["*The end.*" if save.ended else "*Unfinished.*", f"<small>{about.credit}</small>"]
    return "\n\n".join(blocks) + "\n"


def _is_prompt(cue: Cue) -> bool:
    return cue.id.startswith("prompt.")


def _escaped(text: str) -> str:
    """Players' words stay words."""
    return re.sub(r"([\\`*_\[\]#|~!])", r"\\\1", text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
