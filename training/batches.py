"""Examples as tensors, in batches of like length."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np
import torch

from companion.language.model.arrays import slot_arrays
from companion.language.model.network import Bag, padded
from training.examples import Example

_LEAST_SEEN = 2
_UNKNOWN = 100
"""The token for a word that is not known."""
_WORD_DROPOUT, _NAME_DROPOUT, _GAME_DROPOUT = 0.02, 0.08, 0.12
"""How often a word is hidden, and how often the options, or the whole game, are shown as if they were new."""


def tables_of(examples: Sequence[Example]) -> dict[str, list[str]]:
    """Return the keys of each table."""
    counts = {table: Counter[str]() for table in ("tokens", "contexts", "choices", "slots", "values")}
    for one in examples:
        counts["tokens"].update(key for bag in one.token_keys for key in bag)
        counts["contexts"].update(one.context)
        counts["choices"].update(key for place in one.right for key in one.keys[place])
        for answer in one.slots:
            counts["slots"].update(answer.slot.keys)
            counts["values"].update(key for at in {0, *answer.entries} for key in answer.slot.entries[at].keys)
    for keys in {id(one.keys): one.keys for one in examples}.values():
        counts["choices"].update(key for bag in keys for key in bag if not key.startswith("the "))
    return {
        table: sorted(key for key, count in found.items() if count >= _LEAST_SEEN) for table, found in counts.items()
    }


def keys_of_one_game(examples: Sequence[Example]) -> set[str]:
    """Return the keys that only one game has. A new game's would be unknown, as these are when they are hidden."""
    games = defaultdict[str, set[str]](set)
    for one in examples:
        games[one.game].update(one.context, *one.token_keys)
    for one in {id(one.keys): one for one in examples}.values():
        games[one.game].update(*one.keys)
    return {key for key, count in Counter(key for keys in games.values() for key in keys).items() if count == 1}


def in_batches(examples: Sequence[Example], size: int, rng: random.Random) -> list[list[Example]]:
    """Return shuffled batches. Padding costs as much as words do, so each holds sentences of about one length."""
    ordered = sorted(examples, key=lambda one: len(one.tokens) + 2.5 * rng.random())
    batches = [ordered[at : at + size] for at in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches


def _stacked(arrays: Sequence[np.ndarray], dtype: type) -> torch.Tensor:
    out = np.zeros((len(arrays), *np.max([array.shape for array in arrays], axis=0)), dtype)
    for row, array in zip(out, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(out)


def _marks(rows: Iterable[Iterable[int]], shape: Sequence[int]) -> torch.Tensor:
    out = np.zeros(shape, bool)
    for row, places in zip(out, rows, strict=True):
        row[list(places)] = True
    return torch.from_numpy(out)


class Batcher:
    def __init__(self, tables: dict[str, list[str]], words: np.ndarray, of_one_game: Collection[str]) -> None:
        self._places = {table: {key: at for at, key in enumerate(keys, 1)} for table, keys in tables.items()}
        self._particular = {
            table: np.array([False, *(key.startswith("the ") for key in tables[table])]) for table in tables
        }
        self._of_one_game = {
            table: np.array([False, *(key in of_one_game for key in tables[table])]) for table in tables
        }
        self._words, self._choices = words, dict[int, np.ndarray]()

    def places(self, table: str, bags: Iterable[Bag]) -> np.ndarray:
        return padded(bags, self._places[table])

    def _of_choices(self, one: Example) -> np.ndarray:
        if id(one.keys) not in self._choices:
            self._choices[id(one.keys)] = self.places("choices", one.keys).astype(np.int16)
        return self._choices[id(one.keys)]

    def sentences(self, batch: Sequence[Example], noise: np.random.Generator | None) -> dict[str, torch.Tensor]:
        """Return the inputs of the sentence network. With `noise`, some words and keys are hidden."""
        tokens = _stacked([np.array(one.tokens) for one in batch], np.int64).numpy()
        context = _stacked([self.places("contexts", [one.context])[0] for one in batch], np.int64).numpy()
        keys = _stacked([self._of_choices(one) for one in batch], np.int64).numpy()
        token_keys = _stacked([self.places("tokens", one.token_keys) for one in batch], np.int64).numpy()
        mask = tokens > 0
        if noise:
            tokens[(noise.random(tokens.shape) < _WORD_DROPOUT) & (tokens > 1000) & (mask.sum(1) > 7)[:, None]] = (
                _UNKNOWN
            )
            strange = noise.random(len(batch)) < _NAME_DROPOUT
            keys[self._particular["choices"][keys] & strange[:, None, None]] = 0
            context[self._particular["contexts"][context] & (noise.random(len(batch)) < 0.4)[:, None]] = 0
            new_game = noise.random(len(batch)) < _GAME_DROPOUT
            for table, places in (("choices", keys), ("contexts", context), ("tokens", token_keys)):
                places[new_game] *= ~self._of_one_game[table][places[new_game]]
        return {
            "words": torch.from_numpy(self._words[tokens]),
            "mask": torch.from_numpy(mask).float(),
            "token_keys": torch.from_numpy(token_keys),
            "context": torch.from_numpy(context),
            "prompt": _stacked([one.prompt for one in batch], np.float32),
            "choice_keys": torch.from_numpy(keys),
            "centres": _stacked([np.array(one.centres) for one in batch], np.float32),
            "features": _stacked([one.features for one in batch], np.float32),
        }

    def answers(self, batch: Sequence[Example], length: int) -> dict[str, torch.Tensor]:
        choices = (len(batch), max(len(one.keys) for one in batch))
        return {
            "choices": _marks((range(len(one.keys)) for one in batch), choices),
            "right": _marks((one.right for one in batch), choices),
            "words": _marks((one.places[1:] for one in batch), (len(batch), length)),
            "cuts": _marks((one.cuts for one in batch), (len(batch), length)),
            "asks": torch.tensor([-1.0 if one.asks is None else float(one.asks) for one in batch]),
            "meant": torch.tensor([-1.0 if one.meant is None else float(one.meant) for one in batch]),
            "finished": torch.tensor([-1.0 if one.finished is None else float(one.finished) for one in batch]),
        }

    def slots(self, batch: Sequence[Example], length: int) -> Iterator[dict[str, torch.Tensor]]:
        """Yield the inputs of the slot network and then its answers, if the batch has any slots."""
        asked = [(row, one, answer) for row, one in enumerate(batch) for answer in one.slots]
        if not asked:
            return
        inputs = slot_arrays([(answer.slot, one.places) for _, one, answer in asked], length, self.places)
        yield {name: torch.from_numpy(array) for name, array in inputs.items()}
        entries, tokens = inputs["at"].shape, (len(asked), length)
        yield {
            "rows": torch.tensor([row for row, _, _ in asked]),
            "entries": _marks((range(len(answer.slot.entries)) for _, _, answer in asked), entries),
            "right": _marks((answer.entries for _, _, answer in asked), entries),
            "words": _marks((one.places if answer.slot.free else () for _, one, answer in asked), tokens),
            "start": _marks(([one.places[at] for at in answer.span[:1]] for _, one, answer in asked), tokens),
            "end": _marks(([one.places[at] for at in answer.span[-1:]] for _, one, answer in asked), tokens),
        }
