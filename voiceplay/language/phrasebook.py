"""What players may say to mean a thing: `lexicons/LANG/phrases/BOOK.txt`."""

from collections.abc import Mapping
from functools import cache

from voiceplay.language.datafile import LEXICONS, items, read_records
from voiceplay.language.spelling import tidy


@cache
def phrasebook(lang: str, book: str) -> Mapping[str, Mapping[str, tuple[str, ...]]]:
    """Section, then meaning, then the phrases for it, the usual one first."""
    return {
        record.name: {
            meaning: tuple(tidy(phrase) for phrase in items(row.text))
            for meaning, row in record.fields.items()
        }
        for record in read_records(LEXICONS / lang / "phrases" / f"{book}.txt")
    }
