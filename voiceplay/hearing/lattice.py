"""The chance of each phoneme at each moment, and what that says of any word (by CTC)."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from voiceplay.hearing.sounds import PHONEMES

BLANK = len(PHONEMES)  # the column for "no new phoneme"
COLUMNS = {phoneme: column for column, phoneme in enumerate(PHONEMES)}

Floats = NDArray[np.float64]


class Lattice:
    def __init__(self, chances: Floats) -> None:
        """`chances` has a row for each frame, and a column for each phoneme and the blank."""
        self._chances = chances

    def likeliest(self) -> list[str]:
        return [PHONEMES[at] for at, _ in groupby(self._chances.argmax(axis=1)) if at != BLANK]

    def fit(self, spellings: Sequence[Sequence[str]]) -> Floats:
        """The log-probability of each run of phonemes, over that of the best single path."""
        states, lasts = chains(spellings)
        scaled = self._chances / self._chances.max(axis=1, keepdims=True)
        *_, reached = forward((frame[states] for frame in scaled), states)
        each = np.arange(len(lasts))
        ended = reached[each, lasts] + reached[each, lasts - 1] * (lasts > 0)
        return np.log(ended + 1e-300)


def chains(spellings: Sequence[Sequence[str]]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each spelling as a row of states, with blanks around its phonemes, and its last state."""
    lasts = np.array([2 * len(spelling) for spelling in spellings])
    states = np.full((len(spellings), lasts.max() + 1), BLANK)
    for row, spelling in zip(states, spellings, strict=True):
        row[1 : 2 * len(spelling) : 2] = [COLUMNS[phoneme] for phoneme in spelling]
    return states, lasts


def forward(emissions: Iterator[Floats], states: NDArray[np.intp]) -> Iterator[Floats]:
    """After each frame, the probability of having reached each state."""
    may_skip = states[:, 2:] != states[:, :-2]  # a blank, between two different phonemes
    reached = np.zeros(states.shape)
    reached[:, 0] = 1
    for emission in emissions:
        before, reached = reached, reached.copy()
        reached[:, 1:] += before[:, :-1]
        reached[:, 2:] += before[:, :-2] * may_skip
        reached *= emission
        yield reached
