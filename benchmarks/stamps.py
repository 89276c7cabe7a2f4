"""Tux Paint's spoken stamp captions: human recordings of everyday nouns."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import debian_package
from voiceplay.hearing.smallwords import small_words
from voiceplay.language.spelling import words

_PLAIN = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*\s?[.!]?")  # no glosses, digits or lists


@dataclass(frozen=True)
class Stamp:
    word: str  # the caption without its article
    folder: str  # such as animals/mammals
    recording: Path  # absent for English

    @property
    def held_out(self) -> bool:
        """Half of the words, by a hash. Nothing is tuned on these."""
        return hashlib.sha256(self.word.encode()).digest()[0] % 2 == 1


def stamps(lang: str, longest: int = 1) -> list[Stamp]:
    """One stamp for each distinct caption of up to `longest` words, letters and signs aside."""
    root = debian_package("tuxpaint-stamps-default") / "usr/share/tuxpaint/stamps"
    found: dict[str, Stamp] = {}
    for path in sorted(root.rglob("*.txt")):
        recording = path.with_name(f"{path.stem}_desc_{lang}.ogg")
        folder = path.parent.relative_to(root).as_posix()
        if folder.startswith("symbols/alphabets") or not (lang == "en" or recording.exists()):
            continue
        said = _without_article(_caption(path, lang), lang)
        if 0 < len(said) <= longest and len(word := " ".join(said)) > 1:
            found.setdefault(word, Stamp(word, folder, recording))
    return list(found.values())


def _caption(path: Path, lang: str) -> str:
    english, *others = path.read_text(encoding="utf-8").splitlines() or [""]
    captions = {"en.utf8": english} | dict(line.partition("=")[::2] for line in others)
    caption = captions.get(f"{lang}.utf8", "").strip()
    return caption if _PLAIN.fullmatch(caption) else ""


def _without_article(caption: str, lang: str) -> list[str]:
    small, said = small_words(lang), words(caption)
    if said[1:] and said[0] in small.article:
        said = said[1:]
    return said and [small.elision(said[0])[1], *said[1:]]
