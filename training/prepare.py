"""The first stage of training: every game's sentences become examples, in a file for each game."""

import hashlib
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from companion.language.model.embedding import Embedder
from companion.speech.models.store import installed
from training import deeds, extras
from training.examples import Example, Moment, cut_short
from training.moments import GAMES, language, sessions_at, tables
from training.sentences import TRAINING, by_moment

_ROOT = Path(__file__).parents[1]
_TALK_A_MOMENT, _DEEDS_A_MOMENT = 12, 20
_MISHEARD_SHARE = 0.45
"""Of the sentences, how many are taught a second time with a recogniser's errors."""
_CUT_SHORT_SHARE = 0.15


class _KeptEmbedder(Embedder):
    """It keeps every vector from one run to the next."""

    def __init__(self, kept: dict[str, np.ndarray]) -> None:
        super().__init__(installed()["minilm"].folder)
        self.kept = kept

    def _embed(self, text: str) -> np.ndarray:
        if text not in self.kept:
            self.kept[text] = super()._embed(text).astype(np.float16)
        return self.kept[text].astype(np.float32)


def _stamp() -> str:
    """Return a digest of everything that the examples depend on."""
    patterns = (
        "companion/**/*.py",
        "rulebooks/**/*.yaml",
        "training/sentences/*",
        "training/done/*",
        "training/moments/*",
        "training/books/*/*",
    )
    code = (
        Path(__file__).with_name(f"{name}.py")
        for name in ("deeds", "examples", "extras", "labels", "mishearing", "prepare")
    )
    files = sorted((*code, *(file for pattern in patterns for file in _ROOT.glob(pattern))))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _prepare(folder: Path, stamp: str, game: str) -> str:
    done, vectors = folder / f"{game}.stamp", folder / f"{game}.vectors"
    if done.exists() and done.read_text() == stamp:
        return f"{game}: as before"
    embedder = language().embedder = _KeptEmbedder(pickle.loads(vectors.read_bytes()) if vectors.exists() else {})
    own = {table.id for table in tables(game)}
    sentences = {
        id: said for id, said in by_moment(sorted(TRAINING.glob("*.txt"))).items() if id.rpartition(".")[0] in own
    }
    examples, seen = list[Example](), set()
    for id, session, _ in sessions_at(sentences):
        rng = random.Random(id)
        moment = Moment(session, rng)
        said = [*sentences[id], *extras.joined(sentences[id], rng, dictating=session.focus.dictating)]
        found = [example for sentence in said for example in moment.examples(sentence)]
        spoken = [one for one in said if len(one.text.split()) > 2 and rng.random() < _MISHEARD_SHARE]
        found += [example for sentence in spoken for example in moment.examples(sentence, spoken=True)]
        found += [cut_short(one, rng) for one in found if one.places[1:] and rng.random() < _CUT_SHORT_SHARE]
        found += extras.from_the_rulebook(moment.grammar(), seen, rng)
        found += deeds.done_here(moment.grammar(), id, _DEEDS_A_MOMENT, rng)
        found += extras.table_talk(moment.grammar(), id, _TALK_A_MOMENT, rng)
        for example in found:
            example.moment, example.game = id, game
        examples += found
    (folder / f"{game}.examples").write_bytes(pickle.dumps(examples))
    vectors.write_bytes(pickle.dumps(embedder.kept))
    done.write_text(stamp)
    return f"{game}: {len(examples):,} examples"


def prepare(folder: Path, games: tuple[str, ...] = GAMES) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(2, max_tasks_per_child=1) as pool:
        for line in pool.map(partial(_prepare, folder, _stamp()), games):
            print(line, flush=True)


def prepared(folder: Path) -> list[Example]:
    return [example for game in GAMES for example in pickle.loads((folder / f"{game}.examples").read_bytes())]
