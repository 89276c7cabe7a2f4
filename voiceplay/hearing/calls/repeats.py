"""Cutting a sound into words that are all much alike, with or without pauses between them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voiceplay.hearing.calls.sound import Floats, Sound, smooth
from voiceplay.hearing.calls.timbre import Mask, distances

SHORTEST, LONGEST = 10, 170  # frames in a word
MOST_CUTS = 36
OUTLINE = 12  # points that sketch a word
SHAPE_SHARE = 0.4  # the vowels differ, so the level says more than the shape
LENGTH_WEIGHT = 0.6  # distance per unit of log length
CUT_WEIGHT = 0.25  # for each unit of level at a cut: words part where it is quiet
HOLLOW_WEIGHT = 0.02  # for each frame of a silence inside a word, past the longest consonant
CLOSURE = 14  # frames
LEFT_OUT_WEIGHT = 1.5  # for leaving out all of the sound


@dataclass(frozen=True)
class Repeats:
    words: tuple[slice, ...]
    unlikeness: float  # about 0.2 for a countdown


def cuts(points: Floats) -> NDArray[np.intp]:
    """Frames where one word may end and another begin: dips in level, and changes of sound."""
    padded = np.pad(points, ((2, 2), (0, 0)), mode="edge")
    change = np.linalg.norm(padded[4:, 1:] - padded[:-4, 1:], axis=1)
    height = smooth(points[:, 0] - 0.3 * change * (points[:, 0] > 0.6 * points[:, 0].max()), 3)
    around = np.lib.stride_tricks.sliding_window_view(np.pad(height, 12, mode="edge"), 25)
    depth = np.minimum(around[:, :12].max(axis=1), around[:, 13:].max(axis=1)) - height
    silent = height <= 0.05
    depth[silent] = np.inf
    lowest = (height <= around[:, 8:17].min(axis=1)) & ~silent
    found = np.flatnonzero(lowest | (silent & ~np.roll(silent, 1)))
    found = found[np.argsort(-depth[found], kind="stable")][:MOST_CUTS]
    return np.unique([0, *found[depth[found] > 0.05], len(points)])


def repeats(sound: Sound, most: int) -> dict[int, Repeats]:
    """For each number of words from two to `most` that fits, the best way to cut that many."""
    points = Mask.over(sound).points(sound)
    height = smooth(points[:, 0], 3)
    edges = cuts(points)
    audible = height > 0.15 * height.max()
    spans, places, outlines, tolls = [], [], [], []
    sums = np.cumsum(np.pad(points * [1, *[SHAPE_SHARE] * 8], ((1, 0), (0, 0))), axis=0)
    at_cut = np.array([0, *height[edges[1:-1]], 0]) * CUT_WEIGHT / 2
    for first, last in zip(*np.triu_indices(len(edges), 1), strict=True):
        inside = edges[first] + np.flatnonzero(audible[edges[first] : edges[last]])
        if len(inside) < SHORTEST or inside[-1] - inside[0] > LONGEST:
            continue
        start, end = int(inside[0]), int(inside[-1]) + 1
        steps = np.linspace(start, end, OUTLINE + 1).astype(int)
        left, right = steps[:-2], steps[2:]
        outline = (sums[right] - sums[left]) / (right - left)[:, None] / np.sqrt(OUTLINE)
        spans.append(slice(start, end))
        places.append((first, last))
        outlines.append([*outline.ravel(), LENGTH_WEIGHT * np.log(end - start)])
        hollow = max(np.diff(inside).max() - CLOSURE, 0) * HOLLOW_WEIGHT
        tolls.append(at_cut[first] + at_cut[last] + hollow)
    if not spans:
        return {}

    # Every span in turn is the model, and dynamic programming picks the others that are most like it.
    sketches = np.array(outlines, np.float32)
    unlike = distances(sketches, sketches)
    mass = np.cumsum([0, *height**2])[edges]
    left_out = LEFT_OUT_WEIGHT * mass / mass[-1]
    firsts, lasts = np.array(places).T
    found = {}
    for count in range(2, most + 1):
        models = np.flatnonzero(
            np.abs(np.log((mass[lasts] - mass[firsts] + 1e-9) / mass[-1] * count)) < 0.6
        )
        if not len(models):
            continue
        costs = np.full((len(models), len(edges), len(edges)), np.inf, np.float32)
        costs[:, firsts, lasts] = unlike[models] / (count - 1) + np.array(tolls) / count
        best = [np.tile(left_out, (len(models), 1))]
        for _ in range(count):
            best.append((best[-1][:, :, None] + costs).min(axis=1))
        totals = best.pop() + LEFT_OUT_WEIGHT - left_out
        model, edge = np.unravel_index(totals.argmin(), totals.shape)
        if np.isfinite(unlikeness := float(totals[model, edge])):
            words = []
            for before in reversed(best):
                last, edge = edge, (before[model] + costs[model, :, edge]).argmin()
                words.append(spans[places.index((edge, last))])
            found[count] = Repeats(tuple(words[::-1]), unlikeness)
    return found
