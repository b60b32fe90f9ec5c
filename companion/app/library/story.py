"""Writes a saved game as a short story in Markdown."""

from companion.app.catalogue import open_game
from companion.app.terminal import paragraphs
from companion.core.cues import Cue
from companion.core.game import Chronicler
from companion.kit.text.english import capitalised
from companion.kit.text.markdown import escaped
from companion.session.play import Play
from companion.session.position import CUES
from companion.session.safety.screening import screened, state_to_show
from companion.storage.saves import Save, Saves
from companion.storage.settings import Settings


def story(saves: Saves, save: Save, settings: Settings) -> str:
    """Return a game's own account of itself, or else what the table heard and answered, without the rules' lines."""
    play = Play(open_game(save.game), saves, save.id)
    if isinstance(play.game, Chronicler):
        return play.game.chronicle(state_to_show(play.game, play.now.state, settings))
    about = play.game.about
    blocks, asked = [f"# {escaped(about.title)}"], None
    for step in saves.steps(save.id):
        cues = screened(CUES.validate_json(step.cues), settings, play.struck)
        said = _in_bold(step.said)
        if said and step.automatic:
            # A question or a deed in passing is no answer to the open question, which stays open.
            blocks += [said] if any(cue.is_story and not _is_prompt(cue) for cue in cues) else []
        elif said and asked:
            blocks.append(f"*{escaped(asked.text)}* {said}")
        if any(cue.soundscape for cue in cues) and len(blocks) > 3:
            blocks.append("* * *")
        told = [cue for cue in cues if cue.voice != "rules" and not _is_prompt(cue)]
        blocks += map(escaped, paragraphs(told))
        prompts = [cue for cue in cues if _is_prompt(cue) and cue.to == "table"]
        if prompts or not step.automatic:
            asked = next((cue for cue in prompts if cue.voice != "rules"), None)
    blocks += ["*The end.*" if save.ended else "*Unfinished.*", f"<small>{escaped(about.credit)}</small>"]
    return "\n\n".join(blocks) + "\n"


def _in_bold(said: str) -> str:
    """Return a player's words as a sentence in bold, or nothing if there were none."""
    words = capitalised(said.strip()).rstrip(".")
    return f"**{escaped(words)}{'' if words.endswith(('?', '!')) else '.'}**" if words else ""


def _is_prompt(cue: Cue) -> bool:
    return cue.id.startswith("prompt.")
