"""Plays new tables, and prints what a player would have heard at a spread of their moments, for writers to answer.

Usage: python -m training.briefs GAME PREFIX TABLES MOMENTS WRITERS FOLDER
"""

import random
import sys
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path
from zlib import crc32

import yaml

from companion.app.catalogue import about_of
from companion.core.cues import audible
from companion.core.moves import Option, Standing
from companion.rulebook.common import common_book
from companion.session.common_options import MODEL_ONLY
from companion.session.session import Session
from training.moments import FOLDER, Input, Table, give

NAMES = [
    "Mara",
    "Tom",
    "Priya",
    "Ben",
    "Kwame",
    "Siobhan",
    "Anna",
    "Luis",
    "Oskar",
    "Beth",
    "Dev",
    "Jo",
    "Hana",
    "Marcus",
    "Ines",
    "Yusuf",
    "Clara",
    "Felix",
    "Nadia",
    "Owen",
    "Ruth",
    "Sanjay",
    "Tess",
    "Victor",
    "Wendy",
    "Zoe",
    "Carlos",
    "Grace",
    "Ivan",
    "Leila",
]
MOST_MOVES = {"menu": 6, "gamebook": 14, "murderous-ghosts": 45, "phasmagraph": 35}
_MOST_OTHERWISE = 70
_MOST_EXAMPLES = 4
_USUAL = 0.5
"""What is possible at more than this share of the moments is listed once, at the top."""
_ENDING = ("goodbye", "close", "finish", "assault", "stop-game", "quit")


@dataclass(frozen=True)
class Moment:
    id: str
    kind: tuple[str, ...]
    """Moments of one kind offer the same moves."""
    text: str
    unlisted: tuple[str, ...]


def new_table(game: str, id: str) -> Table:
    rng = random.Random(seed := crc32(id.encode()) % 100_000)
    if game in ("menu", "gamebook"):
        return Table(game, id, seed, cards=rng.choice(("real", "virtual")))
    name, mode = rng.choice(list(about_of(game).modes.items()))
    count = rng.randint(len(mode.seats), min(mode.most, len(mode.seats) + (3 if game != "murderous-ghosts" else 0)))
    return Table(game, id, seed, name, rng.sample(NAMES, count), rng.choice(("real", "virtual")))


def _next_input(session: Session, rng: random.Random) -> Input | None:
    """Each intent is as likely as another, but one that ends things is seldom chosen."""
    by_intent: dict[str, list[Input]] = defaultdict(list)
    for option in session.focus.grammar.options:
        seat = option.move.seat
        by_intent[option.move.intent] += [[text, seat] if seat else text for text in option.examples]
    intents = [intent for intent, inputs in by_intent.items() if inputs]
    if not intents or session.ended:
        return None
    weights = [0.1 if intent in (*_ENDING, "call-night", "skip-introductions", "risk") else 1 for intent in intents]
    return rng.choice(by_intent[rng.choices(intents, weights)[0]])


def moments_of(table: Table) -> list[Moment]:
    """Play the table, filling in its inputs."""
    (session, answer, _), rng, moments = table.opened(), random.Random(table.seed), []
    heard = [" ".join(cue.text for cue in audible(answer.cues) if not cue.id.startswith("session."))]
    while len(table.inputs) <= MOST_MOVES.get(table.game, _MOST_OTHERWISE):
        if (input_ := _next_input(session, rng)) is None:
            break
        moments.append(_moment(table, session, heard))
        answer = give(session, input_)
        if not answer.accepted:
            break
        table.inputs.append(input_)
        said = f"[A player: {input_}]" if isinstance(input_, str) else "[A player acts in secret]"
        heard += [said, " ".join(cue.text for cue in audible(answer.cues))]
    return moments


def _moment(table: Table, session: Session, heard: list[str]) -> Moment:
    expectation = session.play.now.expectation
    options = [option for option in expectation.options if option.standing != Standing.NOT_NOW]
    listed = [_listed(option) for option in options if option.examples]
    unlisted = [_plain(option) for option in options if not option.examples]
    lines = [f"Players: {', '.join(session.seats)} ({table.mode}, {table.cards} cards)"] if table.players else []
    lines += [f"Earlier: …{heard[-3][-160:]}"] if len(heard) > 2 else []
    lines += [" ".join(heard[-2:])[-800:]]
    asked = " ".join(cue.text for cue in session.prompt())
    lines += [f"Open question: {asked[-300:]}"] if asked[-40:] not in heard[-1] else []
    lines += ["The journal is open."] * bool(expectation.dictation)
    lines += [f"Moves: {' / '.join(dict.fromkeys(listed))}"]
    kind = tuple(dict.fromkeys(option.move.intent for option in options if option.examples))
    kind += tuple(cue.id for cue in expectation.prompt[-1:] if not expectation.dictation)
    return Moment(
        f"{table.id}.{len(table.inputs)}", kind, "\n".join(lines), tuple(dict.fromkeys(filter(None, unlisted)))
    )


def _listed(option: Option) -> str:
    examples = option.examples[:: max(1, len(option.examples) // _MOST_EXAMPLES)][:_MOST_EXAMPLES]
    secret = f" (in secret, as @{option.move.seat})" if option.move.seat else ""
    return " / ".join(examples) + " / and so on" * (len(option.examples) > len(examples)) + secret


def _plain(option: Option) -> str:
    label = option.phrasing.label
    return "" if set("[(<") & set(label) or label == "{words}" else label


def spread(moments: list[Moment], count: int, rng: random.Random) -> list[Moment]:
    """Rare kinds are taken more often than they occur, and common ones still most."""
    sizes = Counter(moment.kind for moment in moments)
    return sorted(moments, key=lambda moment: -(rng.random() ** (sizes[moment.kind] ** 0.55)))[:count]


def brief(game: str, moments: list[Moment], session: Session) -> str:
    counts = Counter(label for moment in moments for label in moment.unlisted)
    usual = [label for label, count in counts.items() if count > _USUAL * len(moments)]
    book, about = common_book(), session.play.game.about
    commands = [
        f"=move {id} ({phrasing.label})" if id in MODEL_ONLY else phrasing.label
        for id, phrasing in book.commands.items()
        if id not in ("yes", "no", "insist")
    ]
    blocks = [
        f"# {about.title if game != 'menu' else 'The menu'}\n{about.teaser}",
        f"Commands, at any time: {' / '.join(commands)}\nThemes: {', '.join(about.themes) or 'none'}",
        f"Usually possible too: {' / '.join(usual)}",
        "Help topics: " + " / ".join(f"{id} ({one.asks[0]})" for id, one in {**book.help, **about.help}.items()),
    ]
    for moment in moments:
        others = [label for label in moment.unlisted if label not in usual]
        blocks.append(f"## {moment.id}\n{moment.text}" + f"\nAlso possible: {' / '.join(others)}" * bool(others))
    return "\n\n".join(blocks) + "\n"


def main(game: str, prefix: str, count: int, wanted: int, writers: int, folder: Path) -> None:
    played = [new_table(game, f"{prefix}{number}") for number in range(1, count + 1)]
    rng = random.Random(prefix)
    chosen = spread([moment for table in played for moment in moments_of(table)], wanted, rng)
    rng.shuffle(chosen)
    for writer in range(writers):
        text = brief(game, chosen[writer::writers], played[0].opened()[0])
        (folder / f"{prefix}-{writer + 1}.md").write_text(text, "utf-8")
    kept = [{key: value for key, value in asdict(table).items() if key != "game" and value} for table in played]
    with (FOLDER / f"{game}.yaml").open("a", encoding="utf-8") as file:
        yaml.safe_dump(kept, file, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]), int(sys.argv[5]), Path(sys.argv[6]))
