"""Measuring a call against the countdown."""

from dataclasses import dataclass, field

import numpy as np

from voiceplay.games.call import CallWanted, KeywordHeard
from voiceplay.hearing.calls.countdown import Countdown
from voiceplay.hearing.calls.keyword import Phones, Word, length, words_in
from voiceplay.hearing.calls.prosody import gear_odds, manner_odds
from voiceplay.hearing.calls.routes import Route
from voiceplay.hearing.calls.vowels import Palette, Sample, vowel_odds

PACES = (0.6, 1.0, 1.8)  # at which a word with a manner is looked for
BREATH = 30  # frames of silence that end an animal noise
SHORTEST_NOISE = 10  # frames


@dataclass(frozen=True)
class Measured:
    frames: slice
    words: tuple[KeywordHeard, ...]
    samples: tuple[Sample, ...]
    line: slice | None
    noise: float
    debug: dict = field(default_factory=dict)


def _routes(phones: Phones, countdown: Countdown, wanted: CallWanted) -> list[Route]:
    """The best reading with no keywords, with one, and so on."""
    routes = [phones.start()]
    for place in range(wanted.words):
        before, held = phones.pause(routes[-1]), place == wanted.gear_word
        paces = PACES if place == wanted.line_word else (1.0,)
        routes.append(
            Route.either([phones.word(before, countdown.shape, pace=p, held=held) for p in paces])
        )
    return [phones.rest(route) for route in routes]


def _noise_after(phones: Phones, frame: int) -> slice | None:
    loud = frame + np.flatnonzero(phones.speech[frame:] > 0.5)
    for run in np.split(loud, np.flatnonzero(np.diff(loud) > BREATH) + 1):
        if len(run) >= SHORTEST_NOISE:
            return slice(int(run[0]), int(run[-1]) + 1)
    return None


def measure(
    phones: Phones, countdown: Countdown, palette: Palette, wanted: CallWanted
) -> Measured | None:
    routes = _routes(phones, countdown, wanted)
    best = max(routes, key=lambda route: route.score)
    found = words_in(best, countdown.shape)
    line, noise = None, 0.0
    if wanted.line_word is not None and len(found) >= wanted.words - 1:
        noise = float(1 / (1 + np.exp(np.clip(routes[-1].score - routes[-2].score, -30, 30) / 2)))
        if len(found) < wanted.words:
            line = _noise_after(phones, found[-1].frames.stop if found else 0)
            noise = noise if line else 0.0
    if not (found or line):
        return None
    samples = tuple(Sample.of(phones, word.blank) for word in found)
    words = tuple(
        _read(phones, word, vowel_odds(sample, palette), countdown, wanted)
        for word, sample in zip(found, samples, strict=True)
    )
    spans = [word.frames for word in found] + ([line] if line else [])
    return Measured(slice(spans[0].start, spans[-1].stop), words, samples, line, noise, dict(routes=routes, found=found, phones=phones))


def _read(
    phones: Phones, word: Word, vowels: dict[str, float], countdown: Countdown, wanted: CallWanted
) -> KeywordHeard:
    stretch = length(word.blank) / countdown.vowel_length
    semitones = phones.sound.pitch(word.frames, countdown.pitch) - countdown.pitch
    manners = manner_odds(length(word.frames) / countdown.word_length, semitones)
    return KeywordHeard(vowels, gear_odds(stretch, wanted.fourth_gear), manners, stretch, semitones)
