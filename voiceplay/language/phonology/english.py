"""English: espeak-ng's phonemes in an American and a British accent."""

import re
from collections.abc import Iterator

from voiceplay.language import espeak
from voiceplay.language.sounds import Pronunciation, Sounds, is_vowel, merge, table, vowel_places

ALIKE = table("ɔ>ɑ")  # caught and cot

_ACCENTS = ("en-us", "en-gb")
# espeak-ng reads a homograph by the word before it: to record, a record, had read.
_CONTEXTS = ("to", "my", "had")
_PHONEMES = table(
    "ɾ>t ʔ>t n̩>ə,n əl>ə,l ɐ>ə ᵻ>ɪ ɚ>ə,ɹ a>æ əʊ>oʊ aɪə>aɪ,ə aɪɚ>aɪ,ə,ɹ aʊə>aʊ,ə "
    "ɑɹ>ɑ,ɹ ɔɹ>ɔ,ɹ oɹ>ɔ,ɹ o>ɔ ɛɹ>ɛ,ɹ ɪɹ>ɪ,ɹ ʊɹ>ʊ,ɹ iə>i,ə"
)
_REDUCED = frozenset({"ə", "ɪ", "i"})
_BLURRED = table("m>n ŋ>n z>s ð>θ v>f ʒ>ʃ dʒ>tʃ d>t ɡ>k b>p ɪ>ə ʌ>ə ʊ>ə")


def pronounce(word: str) -> list[Pronunciation]:
    readings = (
        reading
        for accent in _ACCENTS
        for phonemes in _senses(word, accent)
        for reading in _stressings(phonemes, accent)
    )
    return list(dict.fromkeys(readings))


def _senses(word: str, accent: str) -> Iterator[list[str]]:
    yield espeak.phonemes(word, accent)
    for context in _CONTEXTS:
        said = espeak.reading(f"{context} {word}", accent).split()
        if len(said) == 2 and "ˈ" in said[1] and "(" not in said[1]:
            yield [phoneme for phoneme in said[1].split("_") if phoneme]


def _stressings(phonemes: list[str], accent: str) -> Iterator[Pronunciation]:
    """The word rhymed from its last stress, then from any other vowel that could carry a rhyme."""
    sounds, main = _normalise(phonemes, accent)
    later = [place for place in vowel_places(sounds) if place > main]
    full = [place for place in later if sounds[place] not in _REDUCED]
    # The end of window or menu is full, but takes no stress straight after the main one.
    strong = [
        p for p in full if sounds[p] not in ("oʊ", "u") or p != later[0] or _is_closed(sounds, p)
    ]
    last = max([main, *strong])
    yield Pronunciation(sounds, last, accent)
    # Verse leans on the end of a long word: memory and tree.
    for place in {main, *full, *later[1:][-1:]} - {last}:
        yield Pronunciation(sounds, place, accent, usual=False)


def _is_closed(sounds: Sounds, place: int) -> bool:
    return sounds[place + 1 :] not in ((), ("z",), ("d",)) and place == vowel_places(sounds)[-1]


def _normalise(phonemes: list[str], accent: str) -> tuple[Sounds, int]:
    """Phonemes in place of espeak-ng's allophones, and the place of the main stress."""
    sounds: list[str] = []
    stresses = {}
    for phoneme in phonemes:
        stresses[phoneme[0]] = len(sounds)
        plain = re.sub("[ˈˌː]", "", phoneme)
        parts = "ɜ,ɹ" if plain == "ɜ" and accent == "en-us" else _PHONEMES.get(plain, plain)
        for sound in filter(None, parts.split(",")):
            if sound != "ɹ" or sounds[-1:] != ["ɹ"]:
                sounds.append(sound)
    first = next((place for place, sound in enumerate(sounds) if is_vowel(sound)), 0)
    return tuple(sounds), stresses.get("ˈ", stresses.get("ˌ", first))


def is_poor_rhyme(a: Sounds, b: Sounds) -> bool:
    """The same vowel, then sounds of the same family: time and line, back and bag."""
    same_vowel = merge(a[:1], ALIKE) == merge(b[:1], ALIKE)
    return same_vowel and merge(a[1:], _BLURRED) == merge(b[1:], _BLURRED)
