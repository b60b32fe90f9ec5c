"""Plain measures of how a sentence fits each choice. Training gives them their weights."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from companion.language.model.choices import Choices

CHOICE_FEATURES = 14
_THE_SAME = 0.99


def choice_features(
    choices: Choices,
    vector: NDArray[np.float32],
    stems: Mapping[str, float],
    mentioned: frozenset[str],
    framed: Mapping[int, int],
    *,
    unseen: bool,
) -> NDArray[np.float32]:
    """Return a row for each choice.

    `stems` are the sentence's, with their weights; `mentioned` are the kinds of slot that it could fill; `framed` has
    how many words of its own each template that fits has. With `unseen`, a choice's sentence that is this very one is
    passed over, so that training learns something from it.
    """
    cosines = choices.rows @ vector
    nearest = np.maximum.reduceat(np.where(cosines < _THE_SAME, cosines, 0) if unseen else cosines, choices.starts)
    weights = np.array(list(stems.values()))
    known, labelled, offered = np.stack([choices.knowing(stem) for stem in stems], axis=-1)
    spread = np.maximum(1, known[~choices.instead].sum(axis=0))
    frames = np.zeros((2, len(nearest)))
    for place, length in framed.items():
        frames[:, place] = 1, min(length, 4) / 4
    columns = (
        nearest,
        choices.centre_matrix @ vector,
        nearest - nearest.max(),
        (nearest - nearest[choices.numbered].max(initial=0)) * choices.numbered,
        known @ weights / weights.sum(),
        np.minimum(2, known @ (weights / spread)),
        np.minimum(2, labelled @ weights),
        labelled.sum(axis=1) / choices.label_lengths,
        np.minimum(2, offered @ weights),
        *frames,
        *choices.fillable(mentioned),
        np.full(len(nearest), vector @ choices.prompt),
    )
    return np.array(columns, np.float32).T
