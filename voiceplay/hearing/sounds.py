"""Spell a text's sound so that plain edit distance is small between sounds that are alike.

Each phoneme becomes up to three marks, one for each of its traits. So b is one edit from p, two
from t and three from a, and a glide costs less to lose than a vowel.
"""

import re
from functools import lru_cache

from voiceplay.language.espeak import ipa
from voiceplay.language.spelling import tidy

_TRAITS = {
    # Vowels, placed between the corners I, A and U.
    "iɪɨᵻ": "VII",
    "eɛ": "VIA",
    "aɑʌæɐ": "VAA",
    "oɔɒɵ": "VAU",
    "uʊɯ": "VUU",
    "yøœɜ": "VIU",
    "ə": "VA",
    "ɚ": "VAr",
    # Consonants: manner, place, voicing.
    "p": "Tp-",
    "bβ": "Tp+",
    "tʈ": "Tt-",
    "dð": "Tt+",
    "kqc": "Tk-",
    "ɡgɣɟ": "Tk+",
    "f": "Sp-",
    "v": "Sp+",
    "sθ": "St-",
    "z": "St+",
    "ʃɕʂ": "Sc-",
    "ʒʑʐ": "Sc+",
    "xç": "Sk-",
    "m": "Np+",
    "n": "Nt+",
    "ɲ": "NtI",
    "ŋ": "Nk+",
    "lɭɫ": "Ll+",
    "rɾʁɹ": "Lr+",
    # The faint ones.
    "jʝʎ": "I+",
    "wɥ": "U+",
    "h": "-",
    "ʲ": "I",
    "\u0303": "N",
}
PHONEMES = tuple(_TRAITS.values())

_NUMBERS = {letter: number for number, letters in enumerate(_TRAITS) for letter in letters}
_CYRILLIC = {
    **dict(zip(("sh", "ch", "zh", "kh", "ts", "ya", "yu", "yo", "ph"), "шчжхцяюёф", strict=True)),
    **dict(zip("abcdefghiklmnopqrstuvwyz", "абкдефгхиклмнопкрстуввиз", strict=True)),
    "j": "дж",
    "x": "кс",
}
_LATIN = re.compile("|".join(_CYRILLIC))
_DOUBLED = re.compile(r"(.)\1+")


def sound(text: str, lang: str) -> str:
    """Without spaces, since a recogniser may put them anywhere."""
    return marks(phonemes(text, lang))


@lru_cache(maxsize=4096)
def phonemes(text: str, lang: str) -> bytes:
    """Each is its place in `PHONEMES`."""
    return _numbered(ipa(text, lang))


def ending(text: str, lang: str) -> bytes:
    """The phonemes from the last stress on."""
    return _numbered(ipa(text, lang).rpartition("ˈ")[2])


def _numbered(letters: str) -> bytes:
    return bytes(_NUMBERS[each] for each in _DOUBLED.sub(r"\1", letters) if each in _NUMBERS)


def marks(said: bytes) -> str:
    return "".join([PHONEMES[phoneme] for phoneme in said])


def respell(name: str, lang: str) -> str:
    """A name as the language would write it: a Russian table says Boris as Борис."""
    if lang != "ru":
        return tidy(name)
    return _LATIN.sub(lambda match: _CYRILLIC[match[0]], tidy(name))
