"""The network, in torch: MiniLM, told about the moment, with heads for choice, cuts, slots, addressee and ending."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.language.model.arrays import WIDTH
from companion.language.model.features import CHOICE_FEATURES
from companion.language.model.sentence import ENTRY_FEATURES

_LAYERS, _HEADS = 6, 12
_TRAITS = 24
"""How many numbers of a sentence or a choice have a say in how the features are weighed."""
_SHARPNESS = 12.0
"""What a cosine is multiplied by."""


def _table(keys: int, width: int = WIDTH) -> nn.Embedding:
    """It starts at nought, so a key that is seldom seen changes little."""
    table = nn.Embedding(keys + 1, width, padding_idx=0)
    nn.init.zeros_(table.weight)
    return table


def _mixer(inputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 48), nn.ReLU(), nn.Linear(48, 1))


def _identity() -> nn.Linear:
    linear = nn.Linear(WIDTH, WIDTH, bias=False)
    nn.init.eye_(linear.weight)
    return linear


def _scores(vector: Tensor, table: nn.Embedding, keys: Tensor) -> Tensor:
    """Return each bag's product with its row's vector. Multiplying first is much the cheaper order."""
    products = vector @ table.weight.T
    return (products.gather(1, keys.flatten(1)).reshape(keys.shape) * (keys > 0)).sum(-1)


class SentenceNetwork(nn.Module):
    """The encoder's weights keep the names that they have in the base."""

    def __init__(self, base: dict[str, Tensor], sizes: dict[str, int]) -> None:
        super().__init__()
        for name, weight in base.items():
            *path, last = name.split(".")
            module: nn.Module = self
            for part in path:
                if not hasattr(module, part):
                    module.add_module(part, nn.Module())
                module = getattr(module, part)
            module.register_parameter(last, nn.Parameter(weight.clone()))
        self.token_table, self.context_table = _table(sizes["tokens"]), _table(sizes["contexts"])
        self.choice_table, self.trait_table = _table(sizes["choices"]), _table(sizes["choices"], _TRAITS + 1)
        self.from_prompt = nn.Linear(WIDTH, WIDTH, bias=False)
        nn.init.zeros_(self.from_prompt.weight)
        self.pooler, self.for_slots = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.to_base, self.to_traits = _identity(), nn.Linear(WIDTH, _TRAITS + CHOICE_FEATURES)
        self.mixer, self.cut, self.ask = _mixer(CHOICE_FEATURES + 1 + _TRAITS), nn.Linear(WIDTH, 1), nn.Linear(WIDTH, 1)
        nn.init.constant_(self.cut.bias, -4.0)
        heard = WIDTH + CHOICE_FEATURES + _TRAITS + 3
        self.addressee = nn.Sequential(nn.Linear(heard, 128), nn.GELU(), nn.Linear(128, 1))
        self.ending = nn.Sequential(nn.Linear(2 * WIDTH, 128), nn.GELU(), nn.Linear(128, 1))

    def _linear(self, x: Tensor, name: str) -> Tensor:
        return x @ self.get_parameter(f"{name}.weight") + self.get_parameter(f"{name}.bias")

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight, bias = (self.get_parameter(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(x, (WIDTH,), weight, bias, 1e-12)

    def _layer(self, x: Tensor, blocked: Tensor, name: str) -> Tensor:
        heads = (self._linear(x, f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
        query, key, value = (one.reshape(x.shape[0], -1, _HEADS, WIDTH // _HEADS).transpose(1, 2) for one in heads)
        attention = (query @ key.transpose(2, 3) * (WIDTH // _HEADS) ** -0.5 + blocked).softmax(-1)
        mixed = (attention @ value).transpose(1, 2).reshape(x.shape)
        x = self._norm(x + self._linear(mixed, f"{name}.attention.output.dense"), f"{name}.attention.output")
        inner = functional.gelu(self._linear(x, f"{name}.intermediate.dense"))
        return self._norm(x + self._linear(inner, f"{name}.output.dense"), f"{name}.output")

    def forward(
        self,
        words: Tensor,
        mask: Tensor,
        token_keys: Tensor,
        context: Tensor,
        prompt: Tensor,
        choice_keys: Tensor,
        centres: Tensor,
        features: Tensor,
    ) -> tuple[Tensor, ...]:
        """Return a vector for each token, and five kinds of score.

        They are for each choice, for a cut before each token, for its being a question, for its being meant for the
        companion, and for its being finished.
        """
        positions = self.get_parameter("embeddings.position_embeddings.weight")[: words.shape[1]]
        x = self._norm(
            words + positions + self.get_parameter("embeddings.token_type_embeddings.weight")[0], "embeddings"
        )
        moment = self.context_table(context).sum(1) * 0.4 + self.from_prompt(prompt)
        x = x + self.token_table(token_keys).sum(2) + moment[:, None] * 0.5
        blocked = (mask[:, None, None] - 1) * 1e4
        for layer in range(_LAYERS):
            x = self._layer(x, blocked, f"encoder.layer.{layer}")
        mean = (x * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        pooled = mean + functional.gelu(self.pooler(torch.cat([x[:, 0], mean + moment], -1)))
        pooled = functional.dropout(pooled, 0.1, self.training)
        cosines = centres @ functional.normalize(self.to_base(mean), dim=-1)[..., None]
        own, its = self.trait_table(choice_keys).sum(2), self.to_traits(pooled)
        mixed = self.mixer(torch.cat([features * 2, cosines * 2, own[..., 1:] + its[:, None, :_TRAITS]], -1))
        weighed = features @ its[:, _TRAITS:, None]
        scores = (
            (_SHARPNESS * cosines + 2 * mixed + weighed)[..., 0]
            + own[..., 0]
            + _scores(pooled, self.choice_table, choice_keys)
        )
        tokens = x + functional.gelu(self.for_slots(x + pooled[:, None]))
        meant = self._meant(pooled, scores.detach(), torch.cat([features, own], -1), choice_keys.sum(-1) > 0)
        last_word = (mask.cumsum(1) == mask.sum(1, keepdim=True) - 1).float()
        finished = self.ending(torch.cat([pooled, (last_word[:, None] @ x)[:, 0]], -1))[:, 0]
        return tokens, scores, self.cut(tokens)[..., 0], self.ask(pooled)[..., 0], meant, finished

    def _meant(self, pooled: Tensor, scores: Tensor, described: Tensor, real: Tensor) -> Tensor:
        """Judge the sentence together with the move that it most resembles, and how far that leads "nothing"."""
        moves = scores.masked_fill(~real, -1e4)[:, 1:]
        chances = moves.softmax(-1)
        lead = (moves.logsumexp(-1, keepdim=True) - scores[:, :1]).clamp(-8, 8) / 4
        likeliest = (chances[:, None] @ described[:, 1:])[:, 0]
        return self.addressee(torch.cat([pooled, likeliest, lead, chances.amax(-1, keepdim=True)], -1))[:, 0]


class SlotNetwork(nn.Module):
    """Each row is one slot, with the tokens of its sentence."""

    def __init__(self, sizes: dict[str, int]) -> None:
        super().__init__()
        self.query_table, self.value_table = _table(sizes["slots"], 4 * WIDTH), _table(sizes["values"])
        self.value_to_base, self.entry_mixer = _identity(), _mixer(ENTRY_FEATURES + 1 + _TRAITS)
        self.slot_traits = nn.Linear(WIDTH, _TRAITS + 2)

    def forward(
        self,
        tokens: Tensor,
        mask: Tensor,
        queries: Tensor,
        hints: Tensor,
        at: Tensor,
        keys: Tensor,
        vectors: Tensor,
        features: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return the scores of each entry, and of free words that start and end at each token."""
        query = self.query_table(queries).sum(1).reshape(-1, 4, WIDTH)
        pointed = query[:, :3] @ tokens.transpose(1, 2)
        attended = ((pointed[:, 2] + (mask - 1) * 1e4).softmax(-1)[:, None] @ tokens)[:, 0]
        traits = self.slot_traits(attended + 4 * query[:, 3])
        cosines = vectors @ functional.normalize(self.value_to_base(attended), dim=-1)[..., None]
        its = traits[:, None, 2:].expand(-1, at.shape[1], -1)
        mixed = self.entry_mixer(torch.cat([features * 2, cosines * 2, its], -1))
        entries = (
            (_SHARPNESS * 0.5 * cosines + 2 * mixed)[..., 0]
            + pointed[:, 0].gather(1, at)
            + _scores(attended, self.value_table, keys)
        )
        bounds = pointed[:, :2] + hints * (2 + traits[:, :2, None])
        return entries, bounds[:, 0], bounds[:, 1]
