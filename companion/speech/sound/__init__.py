"""Synthesises every sound that is not a voice, and the effects on voices. All are mono float32 at `RATE`."""

import numpy as np
from numpy.typing import NDArray

RATE = 22_050

Samples = NDArray[np.float32]
