"""The cheapest way through a network of states, one state a frame (the Viterbi algorithm)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voiceplay.hearing.calls.sound import Floats

Path = NDArray[np.intp]
Way = tuple[int, float]  # into a state: from where, and at what cost

START = 0  # the state before the first frame


@dataclass(frozen=True)
class Pace:
    """What it costs a frame to linger on a state, and to skip one."""

    linger: float
    skip: float


class Trellis:
    def __init__(self, frames: int) -> None:
        self._costs: list[Floats] = [np.full((frames, 1), np.inf, np.float32)]
        self._ways: list[list[Way]] = [[]]

    def state(self, costs: Floats, ways: Sequence[Way], linger: float = 0.0) -> int:
        """Add one state, with its cost at each frame."""
        self._costs.append(costs[:, None])
        self._ways.append([*ways, (len(self._ways), linger)])
        return len(self._ways) - 1

    def chain(self, costs: Floats, entries: Sequence[int], paces: Sequence[Pace]) -> range:
        """Add a state for each column of `costs`, to be passed in order at up to thrice the speed."""
        first = len(self._ways)
        self._costs.append(costs)
        for place, pace in enumerate(paces):
            ways = [(first + place, pace.linger)]
            for skipped in range(min(place + 1, 3)):
                sources = [first + place - 1 - skipped] if skipped < place else entries
                ways += [(source, skipped * pace.skip) for source in sources]
            self._ways.append(ways)
        return range(first, len(self._ways))

    def run(self) -> Floats:
        """The cost of ending in each state."""
        most = max(map(len, self._ways))
        table = np.array([ways + [(START, np.inf)] * (most - len(ways)) for ways in self._ways])
        self._sources = np.ascontiguousarray(table[:, :, 0].T, np.intp)
        self._tolls = np.ascontiguousarray(table[:, :, 1].T, np.float32)
        self.costs = np.hstack(self._costs, dtype=np.float32)
        self._best = np.full((len(self.costs) + 1, len(self._ways)), np.inf, np.float32)
        self._best[0, START] = 0
        for frame, costs in enumerate(self.costs):
            arrivals = self._best[frame].take(self._sources) + self._tolls
            self._best[frame + 1] = arrivals.min(axis=0) + costs
        totals: Floats = self._best[-1]
        return totals

    def path(self, last: int) -> Path:
        """After `run`: the state at each frame, on the cheapest way to `last`."""
        states = [last]
        for best in self._best[-2:0:-1]:
            sources = self._sources[:, states[-1]]
            states.append(sources[(best[sources] + self._tolls[:, states[-1]]).argmin()])
        return np.array(states[::-1], np.intp)
