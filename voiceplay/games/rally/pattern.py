"""What a translation usually sounds like, for the ear: a direction, a gear, and a line.

The pattern holds every translation, wrong ones as much as right ones, and never the card.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from voiceplay.games.heard import Reading
from voiceplay.games.rally.cards import POTHOLE
from voiceplay.language.phrasebook import phrasebook

USUAL = 0.6  # share of the times that a meaning is said with its first phrase
LEFT_OUT = 0.005  # share of utterances without a direction, or a gear, as the driver hesitates
NO_LINE = 0.2  # a pothole, a hesitation or the children's game
NAMED_POTHOLE = 0.01
ANIMALS = 0.3


@cache
def pattern(lang: str) -> tuple[tuple[Reading, ...], ...]:
    book = phrasebook(lang, "rally")
    routes = {line: phrases for line, phrases in book["lines"].items() if line != POTHOLE}
    animals = _shared(book["animals"].values(), ANIMALS / 2)
    warnings = _shared([book["fillers"]["warning"]], 1.0)
    lines = [
        *_shared(routes.values(), 1 - NO_LINE - ANIMALS - NAMED_POTHOLE),
        *_shared([book["lines"][POTHOLE]], NAMED_POTHOLE),
        *animals,
        *(
            Reading(f"{warning.text} {animal.text}", warning.support * animal.support)
            for warning in warnings
            for animal in animals
        ),
    ]
    directions, gears = (
        _shared(book[part].values(), 1 - LEFT_OUT) for part in ("directions", "gears")
    )
    return (
        (*directions, Reading("", LEFT_OUT)),
        (*gears, Reading("", LEFT_OUT)),
        (*lines, Reading("", NO_LINE)),
    )


def _shared(meanings: Iterable[Sequence[str]], share: float) -> list[Reading]:
    """Divide a share equally among meanings, and each meaning's among its spoken phrases."""
    spoken = [[phrase for phrase in each if not phrase[0].isdigit()] for each in meanings]
    return [
        Reading(phrase, share / len(spoken) * ((1 - USUAL) / len(phrases) + USUAL * (at == 0)))
        for phrases in spoken
        for at, phrase in enumerate(phrases)
    ]
