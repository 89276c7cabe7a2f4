"""The countdown: a labelled sample of one speaker's five keywords, in one room."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from voiceplay.games.call import VOWELS
from voiceplay.hearing.calls.alignment import Word
from voiceplay.hearing.calls.blank import blank_cores
from voiceplay.hearing.calls.edges import vowel_around
from voiceplay.hearing.calls.repeats import repeats
from voiceplay.hearing.calls.sound import Sound
from voiceplay.hearing.calls.vowels import Sample, contrast

# Set on the call benchmark's tuning part.
BENEFIT = 0.15  # unlikeness by which another number of words must beat five
UNLIKE = 0.9  # unlikeness above which the words are no repeats of one keyword
ALIKE = 0.2  # `contrast` under which the vowels are not a, e, i, o, u
UNEVEN = 2.5  # the longest word over the shortest


def length(frames: slice) -> int:
    return int(frames.stop - frames.start)


def middling(values: list[float]) -> float:
    """The mean without the two extremes."""
    return float(np.mean(sorted(values)[1:-1]))


@dataclass(frozen=True)
class Countdown:
    words: tuple[Word, ...]  # in the order of VOWELS

    @cached_property
    def samples(self) -> dict[str, list[Sample]]:
        return {vowel: [Sample.of(word)] for vowel, word in zip(VOWELS, self.words, strict=True)}

    @cached_property
    def pitch(self) -> float:
        return middling([word.sound.pitch(word.frames) for word in self.words])

    @cached_property
    def vowel_length(self) -> float:
        return middling([length(word.blank) for word in self.words])

    @cached_property
    def word_length(self) -> float:
        return middling([length(word.frames) for word in self.words])


def with_edges(word: Word) -> Word:
    """The word with its blank widened or narrowed to the vowel's own edges."""
    start, stop = vowel_around(word.sound, word.blank)
    blank = slice(max(round(start), word.frames.start), min(round(stop), word.frames.stop))
    return Word(word.sound, word.frames, blank)


def read_countdown(sound: Sound, keyword: str) -> Countdown | str | None:
    """The countdown, or else its flaw, or None when the sound is nothing like one."""
    ways = repeats(sound, len(VOWELS) + 2)
    if not ways:
        return "too-few"
    count = min(ways, key=lambda count: ways[count].unlikeness - BENEFIT * (count == len(VOWELS)))
    if ways[count].unlikeness > UNLIKE:
        return None
    if count != len(VOWELS):
        return "too-few" if count < len(VOWELS) else "too-many"
    spans = ways[count].words
    cores = blank_cores(sound, spans, keyword)
    countdown = Countdown(
        tuple(with_edges(Word(sound, *each)) for each in zip(spans, cores, strict=True))
    )
    if max(map(length, spans)) > UNEVEN * min(map(length, spans)):
        return "uneven"
    return "alike" if contrast(countdown.samples) < ALIKE else countdown
