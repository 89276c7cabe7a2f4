"""Where the blank is in each word of a countdown: the loud stretch in which the five differ."""

import re
from collections.abc import Sequence

import numpy as np

from voiceplay.hearing.calls.sound import Floats, Sound, smooth
from voiceplay.hearing.calls.timbre import Mask, distances
from voiceplay.hearing.calls.trellis import START, Pace, Path, Trellis

MATCHING = Pace(linger=0.5, skip=0.5)
SPELLING_SPREAD = 0.35  # share of the word by which the blank may stray from where it is spelt


def spelt_place(keyword: str) -> float:
    """How far through the word the blank's middle is, taking a vowel to last two consonants."""
    lengths = [2 if re.match("[aeiouy_]", letter) else 1 for letter in keyword.lower()]
    return (sum(lengths[: keyword.index("_")]) + 1) / sum(lengths) if "_" in keyword else 0.5


def matched(model: Floats, word: Floats) -> Path:
    """For each frame of the model, the frame of the word that answers to it."""
    trellis = Trellis(len(model))
    states = trellis.chain(distances(model, word), [START], [MATCHING] * len(word))
    if np.isinf(trellis.run()[states[-1]]):
        return np.linspace(0, len(word) - 1, len(model)).astype(np.intp)
    return trellis.path(states[-1]) - states[0]


def blank_cores(sound: Sound, words: Sequence[slice], keyword: str) -> list[slice]:
    mask = Mask.over(sound)
    points = mask.points(sound)
    outline = points * np.array([1, *[0.3] * 8], np.float32)
    model = sorted(words, key=lambda word: word.stop - word.start)[len(words) // 2]
    frames = np.array([word.start + matched(outline[model], outline[word]) for word in words])

    shape = points[frames, 1:]
    spread = np.linalg.norm(shape - np.median(shape, axis=0), axis=2).mean(axis=0)
    loudness = 10 ** (np.median(sound.level[frames], axis=0) / 40)
    astray = (np.linspace(0, 1, len(spread)) - spelt_place(keyword)) / SPELLING_SPREAD
    contrast = smooth(spread * loudness, 7) * np.exp(-(astray**2) / 2)
    middle = int(contrast.argmax())
    weak = np.flatnonzero(np.pad(contrast, 1) < 0.75 * contrast[middle]) - 1
    first, last = (
        weak[weak < middle].max(initial=-1) + 1,
        weak[weak > middle].min(initial=len(spread)) - 1,
    )
    return [slice(int(each[first]), int(each[last]) + 1) for each in frames]
