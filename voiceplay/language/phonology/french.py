"""French: espeak-ng's phonemes, stressed on the last vowel. A poor rhyme is the same last sound."""

import re

from voiceplay.language import espeak
from voiceplay.language.frequency import frequency
from voiceplay.language.sounds import (
    Pronunciation,
    Sounds,
    is_vowel,
    merge,
    rewrite,
    table,
    vowel_places,
)

ALIKE = table("ɛ>e ɔ>o œ>ø ə>ø œ̃>ɛ̃")

# Spellings that make espeak-ng spell a word out, or take it for English.
_READABLE = (("^sch(?=[^aeiouyéè])", "ch"), ("æ", "é"))
_AS_FRENCH = (
    ("th", "t"),
    ("sh", "ch"),
    ("(?<![aeou])y|(?<=[aeo])y$", "i"),
    ("oo", "ou"),
    ("ee", "i"),
    ("c?k(?=[eiéè])", "qu"),
    ("c?k", "c"),
    ("ss$", "sse"),
    ("ll$", "l"),
)
_FROM_ENGLISH = table(
    "ɹ>ʁ θ>s ð>z h> ɾ>t ʔ>t n̩>ɛ,n əl>œ,l ɪ>i ᵻ>i ʊ>u æ>a ɐ>a ɑ>ɔ ʌ>œ ə>œ ɚ>œ,ʁ ɜ>œ,ʁ "
    "eɪ>ɛ oʊ>o aɪ>a,j ɔɪ>ɔ,j aʊ>a,w iə>j,a aɪə>a,j,œ aɪɚ>a,j,œ,ʁ "
    "ɑɹ>a,ʁ ɔɹ>ɔ,ʁ ɛɹ>ɛ,ʁ ɪɹ>i,ʁ ʊɹ>u,ʁ"
)
_AFFRICATES = table("tʃ>t,ʃ dʒ>d,ʒ")


def pronounce(word: str) -> list[Pronunciation]:
    word = rewrite(word, _READABLE)
    if not espeak.is_foreign(word, "fr"):
        return [_stressed(_read(word, "fr", {}))]
    readings = [_read(word, "en", _FROM_ENGLISH)]
    if not espeak.is_foreign(respelt := rewrite(word, _AS_FRENCH), "fr"):
        is_native = frequency(word, "fr") > frequency(word, "en") + 1
        readings.insert(0 if is_native else 1, _read(respelt, "fr", {}))
    return [_stressed(sounds, usual=rank == 0) for rank, sounds in enumerate(readings)]


def _read(word: str, voice: str, changes: dict[str, str]) -> Sounds:
    plain = (re.sub("[ˈˌː-]", "", sound) for sound in espeak.phonemes(word, voice))
    parts = ",".join(merge(merge(tuple(plain), changes), _AFFRICATES))
    # espeak-ng writes the glide of nuit as a vowel.
    return tuple(filter(None, re.sub(r"y(?=,i)", "ɥ", parts).split(",")))


def _stressed(sounds: Sounds, usual: bool = True) -> Pronunciation:
    vowels = vowel_places(sounds)
    if not vowels:
        return Pronunciation(sounds, 0, usual=usual)
    last = vowels[-1]
    # French has no closed e before a final consonant, and no open o or eu at the very end.
    possible = table("ɔ>o œ>ø") if is_vowel(sounds[-1]) else table("e>ɛ ə>œ")
    vowel = possible.get(sounds[last], sounds[last])
    return Pronunciation((*sounds[:last], vowel, *sounds[last + 1 :]), last, usual=usual)


def is_poor_rhyme(a: Sounds, b: Sounds) -> bool:
    return merge(a[-1:], ALIKE) == merge(b[-1:], ALIKE)
