"""A word as a row of phonemes, and where its syllables lie."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

Sounds = tuple[str, ...]  # in IPA, one phoneme each; a diphthong is one phoneme

_VOWELS = frozenset("aeiouyæøœɐɑɒɔəɛɜɪʊʌ")
_GLIDES = frozenset("jwɥ")
_LIQUIDS = frozenset("lrɾɹʁ")
_BEFORE_LIQUID = frozenset("pbtdkɡfvθ")


@dataclass(frozen=True, slots=True)
class Pronunciation:
    sounds: Sounds
    stress: int  # the place in `sounds` of the last stressed vowel
    accent: str = ""  # two words are compared in the same accent
    usual: bool = True  # an unusual reading can make a rhyme, but cannot excuse one
    light: bool = False  # rhymed on a weak syllable: happy goes with tree, but not with city

    @property
    def rhyme(self) -> Sounds:
        return self.sounds[self.stress :]

    @property
    def first_syllable(self) -> Sounds:
        starts = syllable_starts(self.sounds)
        return self.sounds[: starts[1]] if len(starts) > 1 else self.sounds

    @property
    def last_syllable(self) -> Sounds:
        return self.sounds[syllable_starts(self.sounds)[-1] :]


def is_vowel(sound: str) -> bool:
    return sound[0] in _VOWELS


def vowel_places(sounds: Sounds) -> list[int]:
    return [place for place, sound in enumerate(sounds) if is_vowel(sound)]


def syllable_starts(sounds: Sounds) -> list[int]:
    """A syllable takes from the one before it a consonant, or a pair such as tr, and a glide."""
    starts = [0]
    for start in vowel_places(sounds)[1:]:
        if sounds[start - 1] in _GLIDES:
            start -= 1
        if not is_vowel(sounds[start - 1]):
            start -= 1
            if sounds[start][0] in _LIQUIDS and sounds[start - 1] in _BEFORE_LIQUID:
                start -= 1
        starts.append(start)
    return starts


def merge(sounds: Sounds, alike: Mapping[str, str]) -> Sounds:
    return tuple(alike.get(sound, sound) for sound in sounds)


def table(pairs: str) -> dict[str, str]:
    """ "b>p h>" maps b to p, and h to nothing."""
    return {old: new for old, _, new in (pair.partition(">") for pair in pairs.split())}


def rewrite(text: str, rules: Iterable[tuple[str, str]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text
