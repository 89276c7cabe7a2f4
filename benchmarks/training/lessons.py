"""Utterances whose truth is known, each with what a game would be listening for.

All come from the half of the recordings that no benchmark reports on.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

import numpy as np

from benchmarks import commands, speech
from benchmarks.rumble_speech import category_of
from benchmarks.speech import PLACES, placed
from benchmarks.stamps import Stamp, stamps
from voiceplay.audio.utterance import RATE, Samples, Utterance
from voiceplay.games.heard import Expectation
from voiceplay.games.rulebook import Household, rulebook
from voiceplay.hearing.guesses import Guess, Kind
from voiceplay.hearing.sounds import sound

WORDS = {"ru": 200, "fr": 110, "es": 90, "en": 50}  # Russian is heard in two games
SENTENCES, NOISES, PAIRS = 30, 25, 12  # in each language
ASTRAY = 0.2  # the share of Rumble's answers given in the wrong category


@dataclass(frozen=True, eq=False)
class Lesson:
    utterance: Utterance
    expectation: Expectation
    kind: Kind
    said: str
    place: str

    def is_answered_by(self, guess: Guess) -> bool:
        if self.kind in (Kind.TALK, Kind.NOISE):
            return guess.kind in (Kind.TALK, Kind.NOISE)
        lang = self.expectation.lang
        return guess.kind is self.kind and (
            self.kind is Kind.SEVERAL
            or sound(guess.parts[0].answer, lang) == sound(self.said, lang)
        )


def lessons(lang: str) -> Iterator[Lesson]:
    dice = Random(lang)
    rimtik = commands.expecting(lang, live=True)
    words = [stamp for stamp in stamps(lang, longest=2) if not stamp.held_out]
    dice.shuffle(words)
    words = sorted(words, key=lambda stamp: " " in stamp.word)[: WORDS[lang]]
    for stamp in words:
        expectation = _in_rumble(stamp, rimtik, dice) or rimtik
        for place in PLACES:
            yield from _cut(speech.spoken(stamp, lang), expectation, Kind.WORD, stamp.word, place)
    for kind, said, samples in _others(lang, words):
        expectation = _in_rumble(dice.choice(words), rimtik, dice) or rimtik
        yield from _cut(samples, expectation, kind, said, dice.choice(PLACES))


def _others(lang: str, words: list[Stamp]) -> Iterator[tuple[Kind, str, Samples]]:
    short = (each for each in speech.sentences(lang, False) if len(each[1]) < 3 * RATE)
    yield from ((Kind.TALK, *each) for each in islice(short, SENTENCES))
    skipped = [*WORDS].index(lang) * NOISES // 2
    noises = islice(speech.noises(False), skipped, skipped + NOISES)
    yield from ((Kind.NOISE, *each) for each in noises)
    yield from ((Kind.PHRASE, text, each) for _, text, each in commands.commands(lang, False))
    for pair in zip(words[:PAIRS], words[PAIRS:], strict=False):
        first, second = (_trimmed(speech.spoken(stamp, lang)) for stamp in pair)
        both = np.concatenate([first, np.zeros(RATE // 10, np.float32), second])
        yield Kind.SEVERAL, ", ".join(stamp.word for stamp in pair), np.pad(both, RATE // 4)


def _in_rumble(stamp: Stamp, live: Expectation, dice: Random) -> Expectation | None:
    book, category = rulebook("rumble"), category_of(stamp)
    if live.lang not in book.languages or not category:
        return None
    fields = {"category": "school-subject" if dice.random() < ASTRAY else category}
    return replace(book.case(live.lang, fields, Household()).expectation, phrases=live.phrases)


def _trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 30)
    return samples[loud[0] : loud[-1]]


def _cut(
    samples: Samples, expectation: Expectation, kind: Kind, said: str, place: str
) -> Iterator[Lesson]:
    """Speech that the cutter splits has no one truth, unless it is all talk."""
    found = speech.utterances(placed(samples, place, said))
    if len(found) == 1 or kind in (Kind.TALK, Kind.NOISE):
        yield from (Lesson(each, expectation, kind, said, place) for each in found[:2])
