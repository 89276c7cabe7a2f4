"""Read phonemes straight from Whisper's encoder, with a small network trained for that.

Whisper's decoder expects sentences, and bends a lone rare word into a common one. The encoder has
no such habit.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

CONTEXT = 5  # frames of 20 ms that the second layer sees

Matrix = NDArray[np.float32]


def activations(layers: Sequence[Matrix], frames: Matrix) -> tuple[Matrix, Matrix, Matrix, Matrix]:
    """Every layer's output. The last is the chance of each phoneme in each frame."""
    first = np.maximum(frames @ layers[0] + layers[1], 0)
    spans = np.hstack([np.roll(first, CONTEXT // 2 - at, axis=0) for at in range(CONTEXT)])
    second = np.maximum(spans @ layers[2] + layers[3], 0)
    scores = second @ layers[4] + layers[5]
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return first, spans, second, odds / odds.sum(axis=1, keepdims=True)
