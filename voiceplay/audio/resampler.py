"""Live sound to `RATE`, with a delay of under 2 ms."""

import numpy as np
import soxr

from voiceplay.audio.utterance import RATE, Samples

CUTOFF = 7_600  # Hz
SPAN = 0.003  # seconds of filter


class Resampler:
    """soxr's good modes hold back up to 40 ms, and its quick mode aliases; so filter, then that."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        half = int(SPAN * rate / 2) if rate > RATE else 0
        taps = np.sinc(np.arange(-half, half + 1) * 2 * CUTOFF / rate) * np.kaiser(2 * half + 1, 6)
        self._taps = (taps / taps.sum()).astype(np.float32)
        self._past = np.zeros(2 * half, np.float32)
        self._quick = soxr.ResampleStream(rate, RATE, 1, quality="QQ")

    def convert(self, samples: Samples) -> Samples:
        joined = np.concatenate([self._past, samples])
        self._past = joined[len(samples) :]
        converted: Samples = self._quick.resample_chunk(np.convolve(joined, self._taps, "valid"))
        return converted
