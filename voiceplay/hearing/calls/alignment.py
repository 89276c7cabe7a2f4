"""Finding the words of a call, by laying the countdown's words over it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voiceplay.hearing.calls.edges import heart
from voiceplay.hearing.calls.sound import Floats, Sound
from voiceplay.hearing.calls.timbre import LEVEL_WEIGHT, Mask, distances
from voiceplay.hearing.calls.trellis import START, Pace, Path, Trellis


@dataclass(frozen=True)
class Word:
    """One keyword in a sound, by frame."""

    sound: Sound
    frames: slice
    blank: slice


@dataclass(frozen=True)
class Match:
    """A word of a call, and how it lies on the countdown's word that fits it best."""

    word: Word
    model: Word
    path: Path  # for each of the word's frames, the model's
    misses: Floats  # and the difference between their points


@dataclass(frozen=True)
class Layout:
    """One way to read a sound: its keywords, and then perhaps a noise."""

    matches: tuple[Match, ...]
    noise: slice | None
    cost: float


# Costs, in distance a frame over that of the best-fitting frame of the countdown.
PLAIN = Pace(linger=0.35, skip=0.25)
MANNERED = Pace(linger=0.15, skip=0.12)
HELD = Pace(linger=0.0, skip=0.25)
STRAY = 1.6  # for a loud frame that is part of no word
NOISE = 0.9  # for a loud frame of an animal noise, or of what follows the call
JOINT = 3.0  # for a word that ends or begins at full voice
NOISE_TOLL = 4.0  # for there being a noise at all
QUIET = 0.3  # share of full voice that costs nothing to leave out


class Aligner:
    def __init__(self, sound: Sound, models: Sequence[Word], frames: slice, warp: float = 1.0):
        self._sound, self._models, self._first = sound, models, frames.start
        mask = Mask.over(sound, models[0].sound)
        self._points = points = mask.points(sound, frames, warp)
        self._known = known = mask.points(models[0].sound)
        self._misfits = [distances(points, known[model.frames]) for model in models]
        self._least = np.min([misfit.min(axis=1) for misfit in self._misfits], axis=0)
        self._loudness = np.maximum(points[:, 0] / LEVEL_WEIGHT - QUIET, 0) / (1 - QUIET)

    def layouts(
        self, count: int, gear_word: int | None, line_word: int | None, noise: bool = True
    ) -> list[Layout]:
        """The best reading with no words, with one, and so on up to `count` where there is room."""
        trellis = Trellis(len(self._least))
        stray = STRAY * self._loudness
        pause = trellis.state(stray, [(START, 0)])
        entries, ends, chains, noise_state = [START, pause], [[pause]], [], -1
        for place in range(count):
            chains.append(
                [
                    self._chain(trellis, index, entries, place == gear_word, place == line_word)
                    for index in range(len(self._models))
                ]
            )
            exits = [(chain[-1], 0.0) for chain in chains[-1]]
            if place == line_word and noise:
                noise_state = trellis.state(
                    NOISE * self._loudness + 0.02, [(entry, NOISE_TOLL) for entry in entries]
                )
                exits.append((noise_state, 0.0))
            joint = trellis.state(JOINT * self._loudness, exits, linger=np.inf)
            pause = trellis.state(stray, [(joint, 0)])
            entries = [joint, pause]
            ends.append([*entries, *(state for state, _ in exits)])
        ends[-1].append(trellis.state(NOISE * self._loudness, [(pause, NOISE_TOLL)]))

        totals, layouts = trellis.run() + self._least.sum(), []
        for states in ends:
            last = min(states, key=totals.__getitem__)
            if np.isfinite(totals[last]):
                path = trellis.path(last)
                matches = [
                    match
                    for word in chains
                    for index, chain in enumerate(word)
                    if (match := self._match(path, index, chain))
                ]
                layouts.append(
                    Layout(tuple(matches), self._span(path == noise_state), float(totals[last]))
                )
        return layouts

    def _chain(
        self, trellis: Trellis, index: int, entries: list[int], held: bool, mannered: bool
    ) -> range:
        model = self._models[index]
        frames = range(model.frames.start, model.frames.stop)
        middle = heart(model.blank)
        blank = range(middle.start, middle.stop)
        paces = [
            HELD if held and frame in blank else MANNERED if mannered else PLAIN for frame in frames
        ]
        return trellis.chain(self._misfits[index] - self._least[:, None], entries, paces)

    def _span(self, chosen: np.ndarray) -> slice | None:
        frames = self._first + np.flatnonzero(chosen)
        return slice(int(frames[0]), int(frames[-1]) + 1) if len(frames) else None

    def _match(self, path: Path, index: int, chain: range) -> Match | None:
        inside = (path >= chain.start) & (path < chain.stop)
        if not (frames := self._span(inside)):
            return None
        model, steps = self._models[index], path[inside] - chain.start
        start, stop = np.searchsorted(
            steps + model.frames.start, [model.blank.start, model.blank.stop]
        )
        start = min(start, len(steps) - 1)
        blank = slice(frames.start + int(start), frames.start + int(max(stop, start + 1)))
        misses = self._points[inside] - self._known[steps + model.frames.start]
        return Match(Word(self._sound, frames, blank), model, steps + model.frames.start, misses)
