"""The second stage of training: fitting the network, with a checkpoint every few minutes."""

import random
import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.language.model.base import WORDS, base_weights
from companion.speech.models.store import installed
from training.batches import Batcher, in_batches, keys_of_one_game, tables_of
from training.examples import CUT_SHORT, MISHEARD, TABLE_TALK, Example
from training.network import SentenceNetwork, SlotNetwork
from training.sentences import is_held_out

_BATCH = 48
_RATES = {"encoder": 2e-4, "tables": 4e-3, "heads": 1.5e-3}
_WARM_UP = 0.04
_TABLES = {f"{name}_table": f"{name}s" for name in ("token", "context", "choice", "value")}
_TABLES |= {"trait_table": "choices", "query_table": "slots"}
_SAVED_EVERY = 400
_EARLIER_SHARE = 0.3
"""A run that goes on from another ends as an average with it, so that less of what that one knew is lost."""
_WRITTEN_ELSEWHERE = ("rulebook", "label", "joined")


@dataclass(frozen=True)
class Recipe:
    epochs: float = 3
    share: float = 1.0
    """Of the moments, for a learning curve."""
    without: str | None = None
    """A game to leave out."""
    after: Path | None = None
    """The checkpoint of a finished run, to teach new examples to."""


def _loss(scores: Tensor, allowed: Tensor, right: Tensor) -> Tensor:
    """Return each row's surprise that any right answer came, or nought if it has none."""
    scores = scores.masked_fill(~allowed, -1e4)
    return (scores.logsumexp(-1) - scores.masked_fill(~right, -1e4).logsumexp(-1)) * right.any(-1)


class Model(torch.nn.Module):
    def __init__(self, tables: dict[str, list[str]], of_one_game: Collection[str] = ()) -> None:
        super().__init__()
        base, sizes = base_weights(installed()["minilm"].folder), {table: len(keys) for table, keys in tables.items()}
        self.tables, self.batcher = tables, Batcher(tables, base.pop(WORDS), of_one_game)
        self.base = {name: torch.from_numpy(weight.copy()) for name, weight in base.items()}
        self.sentence, self.slots = SentenceNetwork(self.base, sizes), SlotNetwork(sizes)

    def forward(self, batch: Sequence[Example], noise: np.random.Generator | None = None) -> dict[str, Tensor]:
        inputs = self.batcher.sentences(batch, noise)
        tokens, scores, cuts, asks, meant, finished = self.sentence(**inputs)
        answers = self.batcher.answers(batch, tokens.shape[1])
        binary = functional.binary_cross_entropy_with_logits
        # Of two right choices the model should settle on one, or it would ask the player which was meant.
        favourite = answers["right"] & (scores >= scores.masked_fill(~answers["right"], -1e4).amax(1, keepdim=True))
        loss = sum(_loss(scores, answers["choices"], right).sum() for right in (answers["right"], favourite)) / 2
        loss += (binary(cuts, answers["cuts"].float(), reduction="none") * answers["words"]).sum()
        for score, name, weight in ((asks, "asks", 0.2), (meant, "meant", 1.0), (finished, "finished", 0.5)):
            truth = answers[name]
            loss += weight * (binary(score, truth.clamp(0), reduction="none") * (truth >= 0)).sum()
        out = {"scores": scores.masked_fill(~answers["choices"], -1e4), "right": answers["right"], "meant": meant}
        out["finished"] = finished
        out["cuts right"] = (((cuts > 0) & answers["words"]) == answers["cuts"]).all(1)
        out["slots right"] = torch.ones(len(batch), dtype=torch.bool)
        if slots := list(self.batcher.slots(batch, tokens.shape[1])):
            given, wanted = slots
            entries, starts, ends = self.slots(tokens[wanted["rows"]], inputs["mask"][wanted["rows"]], **given)
            allowed, right = (
                torch.cat([wanted[a], wanted[b]], 1) for a, b in (("entries", "words"), ("right", "start"))
            )
            joint = torch.cat([entries, starts], 1)
            loss += 0.6 * (_loss(joint, allowed, right).sum() + _loss(ends, wanted["words"], wanted["end"]).sum())
            hit = right.gather(1, joint.masked_fill(~allowed, -1e4).argmax(1, keepdim=True))[:, 0]
            out["slots right"][wanted["rows"][~hit]] = False
        return out | {"loss": loss / _BATCH}


def _optimiser(model: Model) -> torch.optim.Optimizer:
    groups: dict[str, list[Tensor]] = {name: [] for name in _RATES}
    for name, weight in model.named_parameters():
        kind = "encoder" if name.partition(".")[2] in model.base else "tables" if "_table" in name else "heads"
        groups[kind].append(weight)
    decays = {"encoder": 0.0, "tables": 0.05, "heads": 0.01}
    settings = [{"params": groups[kind], "lr": rate, "weight_decay": decays[kind]} for kind, rate in _RATES.items()]
    return torch.optim.AdamW(settings, betas=(0.9, 0.99), fused=True)


def held_out(examples: Sequence[Example]) -> list[Example]:
    return [one for one in examples if is_held_out(one.moment) and one.source not in _WRITTEN_ELSEWHERE]


@torch.no_grad()
def tried(model: Model, examples: Sequence[Example]) -> list[tuple[Example, dict[str, Tensor]]]:
    model.eval()
    outputs = ((batch, model(batch)) for batch in in_batches(examples, 64, random.Random(0)))
    rows = [
        (one, {k: v[at] for k, v in out.items() if k != "loss"})
        for batch, out in outputs
        for at, one in enumerate(batch)
    ]
    model.train()
    return rows


def report(model: Model, examples: Sequence[Example]) -> str:
    """Return how often the likeliest choice is the labelled one, before any threshold."""
    right, count = Counter[str](), Counter[str]()
    for one, out in tried(model, examples):
        hit = bool(out["right"][out["scores"].argmax()])
        if one.source == TABLE_TALK:
            marks = {}
        elif one.source == CUT_SHORT:
            marks = {CUT_SHORT: out["finished"] < 0}
        elif one.source == MISHEARD:
            marks = {MISHEARD: hit} if one.right else {}
        elif one.cuts:
            marks = {"cuts": out["cuts right"]}
        else:
            marks = {"nothing": hit} if 0 in one.right else {"moves": hit, one.game: hit}
            marks |= {"slots": out["slots right"]} if one.slots else {}
        if one.meant is not None:
            kind = "meant" if one.meant else "real talk" if one.source == TABLE_TALK else "written talk"
            marks[kind] = bool(out["meant"] > 0) == one.meant
        for name, mark in marks.items():
            right[name], count[name] = right[name] + bool(mark), count[name] + 1
    return ", ".join(f"{name} {100 * right[name] / count[name]:.1f} % of {count[name]}" for name in sorted(count))


def _take_over(model: Model, checkpoint: Path) -> None:
    """Give the model the weights of an earlier run, which may have had fewer heads, and other keys in its tables."""
    saved = torch.load(checkpoint)
    tables, weights = saved["mark"][-1], saved["model"]
    for name, weight in weights.items():
        if table := _TABLES.get(name.split(".")[1]):
            places = {key: at for at, key in enumerate(tables[table], 1)}
            weights[name] = weight[[0, *(places.get(key, 0) for key in model.tables[table])]]
    model.load_state_dict(model.state_dict() | weights)


def _average_with(model: Model, checkpoint: Path) -> None:
    """Move the model's weights part of the way back to those of an earlier run."""
    later = {name: weight.clone() for name, weight in model.state_dict().items()}
    _take_over(model, checkpoint)
    model.load_state_dict({name: later[name].lerp(old, _EARLIER_SHARE) for name, old in model.state_dict().items()})


def fit(examples: Sequence[Example], recipe: Recipe, checkpoint: Path) -> Model:
    """Return the fitted model, going on from `checkpoint` if it is of these examples and this recipe."""
    torch.manual_seed(0)
    kept = [one for one in examples if one.game != recipe.without and not is_held_out(one.moment)]
    kept = [one for one in kept if crc32(one.moment[::-1].encode()) % 1000 < 1000 * recipe.share]
    rng, model = random.Random(0), Model(tables_of(kept), keys_of_one_game(kept))
    batches = [batch for _ in range(int(recipe.epochs) + 1) for batch in in_batches(kept, _BATCH, rng)]
    batches = batches[: round(recipe.epochs * len(kept) / _BATCH)]
    optimiser, start, mark = _optimiser(model), 0, (repr(recipe), len(kept), model.tables)
    if checkpoint.exists() and (saved := torch.load(checkpoint))["mark"] == mark:
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        start = saved["step"]
    elif recipe.after:
        _take_over(model, recipe.after)
    print(f"{len(kept):,} examples, {len(batches):,} steps", flush=True)
    began, losses = time.monotonic(), []
    for step, batch in enumerate(batches[start:], start + 1):
        done = step / len(batches)
        for group, rate in zip(optimiser.param_groups, _RATES.values(), strict=True):
            group["lr"] = (rate / 2 if recipe.after else rate) * min(done / _WARM_UP, (1.01 - done) / (1 - _WARM_UP))
        (loss := model(batch, np.random.default_rng(step))["loss"]).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % _SAVED_EVERY == 0 or step in (50, len(batches)):
            state = {"mark": mark, "model": model.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".draft"))
            checkpoint.with_suffix(".draft").replace(checkpoint)
            print(f"step {step}, {time.monotonic() - began:.0f} s, loss {np.mean(losses[-200:]):.3f}", flush=True)
        if step % (3 * _SAVED_EVERY) == 0:
            print(report(model, held_out(examples)), flush=True)
    if recipe.after:
        _average_with(model, recipe.after)
    print(report(model, held_out(examples)), flush=True)
    return model
