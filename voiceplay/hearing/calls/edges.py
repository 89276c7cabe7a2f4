"""Where a vowel begins and ends, found by going outwards from frames that are surely inside it."""

import numpy as np

from voiceplay.hearing.calls.sound import Floats, Sound, decibels

REACH = 40  # frames that an edge may lie from the core
SIDE = 3  # frames compared on each side of a possible edge

# Log odds for each of `cues`, fitted to the spliced edges of the call benchmark's tuning part.
ONSET = np.array([2.3, 0.0, 1.4, 0.0, 0.0, -1.7, -0.6], np.float32)
OFFSET = np.array([0.0, 2.2, 0.0, 2.4, 0.9, -2.8, -0.1], np.float32)


def cues(sound: Sound, core: slice, edge: int, step: int) -> Floats:
    """Signs of an edge at each of `REACH` places from `edge` on, going the way of `step`."""
    frames = np.clip(edge + step * np.arange(-SIDE, REACH + SIDE) - (step < 0), 0, len(sound) - 1)
    vowel = sound.bands[core].mean(axis=0) + 1e-9
    floor = 0.5 * sound.noise + vowel.max() * 3e-4
    # Echoes and noise only add power, so the vowel is over where its own formants are missing.
    formants = vowel**1.3 / (vowel + floor)
    formants /= formants.sum()
    lack = np.clip(decibels(vowel + floor) - decibels(sound.bands[frames] + floor), -15, 25) / 10
    missing = np.maximum(lack, -0.5) @ formants
    loudest = np.percentile(sound.level[core], 75)
    fallen = np.clip(loudest - np.maximum(sound.level[frames], sound.silence), -10, 25) / 10
    rooted = (np.vstack([vowel, sound.bands[frames]]) + floor) ** 0.15
    rooted /= rooted.mean(axis=1, keepdims=True)
    unlike = 10 * np.abs(rooted[1:] - rooted[0]).mean(axis=1)

    def means(values: Floats) -> Floats:
        return np.asarray(sum(values[lag : lag + REACH + SIDE] for lag in range(SIDE)) / SIDE)

    def inside(values: Floats) -> Floats:
        return means(values)[:REACH]

    def outside(values: Floats) -> Floats:
        return means(values)[SIDE:]

    def taken_in(values: Floats) -> Floats:
        return np.cumsum(values[SIDE - 1 : SIDE - 1 + REACH])

    return np.stack(
        [
            outside(missing) - inside(missing),
            np.abs(outside(lack) - inside(lack)) @ formants,
            np.minimum(outside(fallen), 1.5),
            inside(fallen),
            outside(unlike),
            taken_in(np.maximum(missing - 0.6, 0)) / 5,
            taken_in(unlike) / 10,
        ],
        axis=1,
    )


def heart(core: slice) -> slice:
    """The core without its ends, which an alignment may have got wrong."""
    trim = min((core.stop - core.start) // 4, 6)
    return slice(core.start + trim, core.stop - trim)


def vowel_around(sound: Sound, core: slice) -> tuple[float, float]:
    """The expected first frame of the vowel, and one past its last."""
    edges, inner = [], heart(core)
    for edge, step, weights in ((inner.start, -1, ONSET), (inner.stop, 1, OFFSET)):
        scores = cues(sound, core, edge, step) @ weights
        odds = np.exp(scores - scores.max())
        edges.append(edge + step * float(odds @ np.arange(REACH) / odds.sum()))
    return max(edges[0], 0), min(edges[1], len(sound))
