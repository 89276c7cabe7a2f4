"""Each language's sounds and its rule for a poor rhyme: one module each, shaped as `Phonology`."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from voiceplay.language.phonology import english, french, russian, spanish
from voiceplay.language.sounds import Pronunciation, Sounds


class Phonology(Protocol):
    @property
    def ALIKE(self) -> Mapping[str, str]:  # noqa: N802
        """Sounds that many speakers do not tell apart, each mapped to one of them."""

    def pronounce(self, word: str) -> Iterable[Pronunciation]:
        """The readings of one word, the usual one first."""

    def as_rhymed(self, ending: Sounds) -> Sounds:
        """An ending without the differences that even a true rhyme overlooks."""

    def is_poor_rhyme(self, a: Sounds, b: Sounds) -> bool:
        """Whether two endings, each from its stressed vowel on, will do for a beginner."""


PHONOLOGIES: Mapping[str, Phonology] = {"ru": russian, "fr": french, "es": spanish, "en": english}
