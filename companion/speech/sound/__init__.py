"""Every sound that is not a voice, and what is done to a voice. All of it is computed: mono float32 at `RATE`."""

import numpy as np
from numpy.typing import NDArray

RATE = 22_050

Samples = NDArray[np.float32]
