"""Frames as points, such that the distance between two says how different they sound."""

from dataclasses import dataclass

import numpy as np

from voiceplay.hearing.calls.sound import BANDS, Floats, Sound

ROOT = (
    0.15  # a root compresses like the logarithm, but lets the valleys, where noise lies, count less
)
COSINES = np.cos(np.pi * np.outer(np.arange(BANDS) + 0.5, np.arange(1, 9)) / BANDS).astype("f4")
LEVEL_WEIGHT = 1.5  # distance from silence to full voice
AUDIBLE = 0.6  # share of that way from which a frame's shape counts in full
FAINT = 1e-3  # band power under which nothing is told apart, however quiet the room


def shapes(bands: Floats) -> Floats:
    """The root cepstrum, which does not depend on the level."""
    rooted = (bands / bands.mean(axis=-1, keepdims=True)) ** ROOT
    return np.asarray(rooted @ COSINES * 0.5, np.float32)


NEUTRAL = shapes(1 / np.arange(1, BANDS + 1, dtype=np.float32))


def distances(these: Floats, those: Floats) -> Floats:
    squares = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1) - 2 * these @ those.T
    return np.asarray(np.sqrt(np.maximum(squares, 0)), np.float32)


@dataclass(frozen=True)
class Mask:
    """What noise hides in any of the sounds being compared, and is therefore hidden in all."""

    bands: Floats
    silence: float  # dB

    @classmethod
    def over(cls, *sounds: Sound) -> "Mask":
        noise = np.max([sound.noise for sound in sounds], axis=0)
        return cls(0.5 * noise + FAINT / 30, max(sound.silence for sound in sounds))

    def points(self, sound: Sound, frames: slice = slice(None), warp: float = 1.0) -> Floats:
        """The level first, then the shape, which counts for less the fainter the frame is."""
        bands = sound.bands[frames] if warp == 1 else sound.warped(frames, warp)
        padded = np.pad(bands, ((1, 1), (0, 0)), mode="edge")
        steadied = (padded[:-2] + 2 * bands + padded[2:]) / 4
        height = np.clip(1 - sound.level[frames, None] / self.silence, 0, 1)
        shape = (shapes(steadied + self.bands) - NEUTRAL) * np.minimum(height / AUDIBLE, 1)
        return np.hstack([height * LEVEL_WEIGHT, shape], dtype=np.float32)
