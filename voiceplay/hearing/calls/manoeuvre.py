"""Measuring a call against the countdown."""

from dataclasses import dataclass

from voiceplay.games.call import CallWanted, KeywordHeard
from voiceplay.hearing.calls.alignment import Aligner
from voiceplay.hearing.calls.countdown import Countdown, length, with_edges
from voiceplay.hearing.calls.prosody import gear_odds, manner_odds
from voiceplay.hearing.calls.sound import Sound
from voiceplay.hearing.calls.vowels import Palette, Sample, squared_distances, vowel_odds


@dataclass(frozen=True)
class Measured:
    frames: slice
    words: tuple[KeywordHeard, ...]
    samples: tuple[Sample, ...]
    line: slice | None
    noise: float
    talk: float


def measure(
    sound: Sound, countdown: Countdown, palette: Palette, wanted: CallWanted, final: bool
) -> Measured | None:
    aligner = Aligner(sound, countdown.words, slice(0, len(sound)))
    layouts = aligner.layouts(wanted.words, wanted.gear_word, wanted.line_word)
    layout = min(layouts, key=lambda layout: layout.cost)
    if not (layout.matches or layout.noise):
        return None
    words, samples = [], []
    for match in layout.matches:
        word = with_edges(match.word)
        samples.append(Sample.of(word))
        stretch = length(word.blank) / countdown.vowel_length
        semitones = sound.pitch(word.frames, countdown.pitch) - countdown.pitch
        words.append(
            KeywordHeard(
                vowel_odds(squared_distances(samples[-1], palette)),
                gear_odds(stretch, wanted.fourth_gear),
                manner_odds(length(word.frames) / countdown.word_length, semitones),
                stretch,
                semitones,
            )
        )
    spans = [match.word.frames for match in layout.matches] + (
        [layout.noise] if layout.noise else []
    )
    return Measured(
        slice(spans[0].start, spans[-1].stop),
        tuple(words),
        tuple(samples),
        layout.noise,
        0.95 if layout.noise else 0.1,
        0.0,
    )
