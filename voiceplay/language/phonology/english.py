"""English: espeak-ng's phonemes in an American and a British accent."""

import re
from collections.abc import Iterator
from dataclasses import replace

from voiceplay.language import espeak
from voiceplay.language.sounds import Pronunciation, Sounds, merge, rewrite, table, vowel_places

ALIKE = table("ɔ>ɑ")  # American caught and cot; north and British caught are written with o

_AMERICAN, _BRITISH = "en-us", "en-gb"
# espeak-ng reads a homograph by the word before it: to record, my record, had read.
_CONTEXTS = ("to", "my", "had")
_SHARED = table("n̩>ə,n əl>ə,l ɐ>ə ᵻ>ɪ aɪə>aɪ,ə aʊə>aʊ,ə iə>i,ə")
_PHONEMES = {
    _AMERICAN: _SHARED
    | table("ɾ>t ʔ>t ɚ>ə,ɹ ɜ>ɜ,ɹ aɪɚ>aɪ,ə,ɹ ɑɹ>ɑ,ɹ ɔɹ>o,ɹ oɹ>o,ɹ ɛɹ>ɛ,ɹ ɪɹ>ɪ,ɹ ʊɹ>ʊ,ɹ"),
    _BRITISH: _SHARED | table("ɑ>a ɔ>o əʊ>oʊ"),
}
_MENDED = (
    ("(?<=[sfkpʃθ] )d$", "t"),  # faced
    ("(?<=ŋ) ɡ$", ""),
    ("iə(?= ɹ)", "ɪ"),  # Nigeria
    ("(?<=ɹ )ɪ(?= ə)", "i"),
    ("(?<=aɪ) əl$|(?<=aɪ)ə l$", " l"),  # isle
)
_REDUCED = frozenset({"ə", "ɪ", "i"})
_BLURRED = table("m>n ŋ>n z>s ð>θ v>f ʒ>ʃ dʒ>tʃ d>t ɡ>k b>p ɪ>ə ʌ>ə ʊ>ə")


def pronounce(word: str) -> list[Pronunciation]:
    senses = _senses(word, _AMERICAN, _CONTEXTS)
    american = [each for sense in senses for each in _stressings(sense, _AMERICAN)]
    senses = _senses(word, _BRITISH, _CONTEXTS if len(senses) > 1 else ())
    british = [each for sense in senses for each in _stressings(sense, _BRITISH)]
    # The accents differ in vowels. Where espeak-ng makes them differ in stress, it is mostly wrong.
    beats = {_beats(reading) for reading in american if reading.usual}
    british = [replace(each, usual=each.usual and _beats(each) in beats) for each in british]
    return list(dict.fromkeys(american + british))


def _beats(reading: Pronunciation) -> int:
    return len(vowel_places(reading.rhyme))


def _senses(word: str, accent: str, contexts: tuple[str, ...]) -> list[Sounds]:
    senses = [espeak.phonemes(word, accent)]
    for context in contexts:
        said = espeak.reading(f"{context} {word}", accent).split()
        if len(said) == 2 and "ˈ" in said[1] and "(" not in said[1]:
            senses.append(said[1].replace("_", " ").split())
    return list(dict.fromkeys(tuple(rewrite(" ".join(each), _MENDED).split()) for each in senses))


def _stressings(phonemes: Sounds, accent: str) -> Iterator[Pronunciation]:
    """The word rhymed from its last stress, then from any other vowel that could carry a rhyme."""
    sounds, marks = _normalise(phonemes, accent)
    vowels = vowel_places(sounds)
    main = max(vowels, default=0, key=lambda p: ("ˈ" in marks[p], "ˌ" in marks[p], p))
    later = [place for place in vowels if place > main]
    full = [p for p in later if sounds[p] not in _REDUCED or "ː" in marks[p]]
    last = max([main, *(place for place in full if _takes_stress(sounds, place, marks[place]))])
    yield Pronunciation(sounds, last, accent)
    # Verse leans on the end of a long word: memory and tree.
    for place in sorted({main, *full, *later[1:][-1:]} - {last}):
        yield Pronunciation(sounds, place, accent, usual=False)


def _takes_stress(sounds: Sounds, place: int, mark: str) -> bool:
    """A full vowel after the main stress takes a lesser one (baseball), except as in window."""
    if sounds[place] not in ("oʊ", "u", "i"):
        return True
    is_closed = sounds[place + 1 :] not in ((), ("z",), ("d",))
    return (is_closed and place == vowel_places(sounds)[-1]) or (
        "ˌ" in mark and sounds[place] != "i"
    )


def _normalise(phonemes: Sounds, accent: str) -> tuple[Sounds, list[str]]:
    """Phonemes in place of espeak-ng's allophones, and what it wrote for each."""
    sounds: list[str] = []
    marks = []
    for phoneme in phonemes:
        plain = re.sub("[ˈˌː]", "", phoneme)
        for rank, sound in enumerate(filter(None, _PHONEMES[accent].get(plain, plain).split(","))):
            if sound == "ɹ" and sounds[-1:] == ["ɔ"]:
                sounds[-1] = "o"
            if sound != "ɹ" or sounds[-1:] != ["ɹ"]:
                sounds.append(sound)
                marks.append("" if rank else phoneme)
    if sounds[-1:] == ["ɪ"]:
        sounds[-1] = "i"
    return tuple(sounds), marks


def as_rhymed(ending: Sounds) -> Sounds:
    return merge(ending[:1], ALIKE) + merge(ending[1:], {"ɪ": "ə"})


def is_poor_rhyme(a: Sounds, b: Sounds) -> bool:
    """The same vowel, then sounds of the same family: time and line, back and bag."""
    same_vowel = merge(a[:1], ALIKE) == merge(b[:1], ALIKE)
    return same_vowel and merge(a[1:], _BLURRED) == merge(b[1:], _BLURRED)
