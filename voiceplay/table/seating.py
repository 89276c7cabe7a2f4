"""From what was asked for to a setup that can be played: names, bots and options."""

from collections.abc import Sequence
from dataclasses import replace

from voiceplay.games.game import Setup
from voiceplay.games.rulebook import Rulebook
from voiceplay.language.phrasebook import phrasebook
from voiceplay.language.spelling import fold
from voiceplay.problem import BadUsage

MAX_SEATS = 8
MAX_NAME = 40  # characters


def call_signs(lang: str, people: int) -> tuple[str, ...]:
    """Names for people who have typed none, chosen to sound unlike each other."""
    names = phrasebook(lang, "menu")["names"]
    return tuple(map(str.capitalize, names["alone" if people == 1 else "people"][:people]))


def read_names(text: str) -> tuple[str, ...]:
    names = tuple(" ".join(name.split()) for name in text.replace(";", ",").split(","))
    return checked_names([name for name in names if name])


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    if len(names) > MAX_SEATS:
        raise BadUsage(f"That is {len(names)} players. At most {MAX_SEATS} can play.")
    for index, name in enumerate(names):
        if not fold(name) or len(name) > MAX_NAME or not name.isprintable():
            raise BadUsage(f"A name needs a letter or a digit, and at most {MAX_NAME} characters.")
        if fold(name) in map(fold, names[:index]):
            raise BadUsage(f"Two players are called {name}. Give each a name of their own.")
    return tuple(names)


def seat(setup: Setup, book: Rulebook, bots: int | None = None) -> Setup:
    """Add the bots, by default the usual number, and the options that were left unsaid."""
    if setup.lang not in book.languages:
        raise BadUsage(f"{setup.game} is played in {', '.join(book.languages)}. Choose one.")
    if bots is None:
        bots = book.bots(len(setup.players), setup.box)
    taken = set(map(fold, checked_names(setup.players)))
    names = [name for name in phrasebook(setup.lang, "menu")["names"]["bots"] if name not in taken]
    if not 0 <= bots <= MAX_SEATS - len(setup.players):
        raise BadUsage(f"At most {MAX_SEATS} players and bots can play. Ask for fewer bots.")
    defaults = {option.name: option.default for option in book.options}
    return replace(
        setup,
        bots=tuple(map(str.capitalize, names[:bots])),
        options={**defaults, **setup.options},
    )
