"""How a game presents itself: `RULEBOOK` in its package's `rulebook` module."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from voiceplay.games.call import Call
from voiceplay.games.event import Line
from voiceplay.games.game import Game, Setup
from voiceplay.games.heard import Expectation, Heard
from voiceplay.games.verdict import Facts, Finding

GAMES = ("rumble", "rally", "rimtik")


@dataclass(frozen=True)
class Household:
    """What a family has added to the game as shipped."""

    lexicons: Path | None = None  # their own files, laid out like `lexicons/`
    memos: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by topic, then key


@dataclass(frozen=True)
class Option:
    """A flag of `voiceplay play GAME`. It takes the type of its default."""

    name: str
    default: bool | int | str
    help: str
    allowed: Sequence[str] | range = ()


@dataclass(frozen=True)
class Case:
    """One moment of a game, set up to be judged on its own."""

    expectation: Expectation
    judge: Callable[[Heard], Finding]
    countdown: tuple[str, Expectation] | None = None  # a recording to be heard first
    reported: tuple[str, ...] = ()  # the finding's facts that belong in the answer


@dataclass(frozen=True)
class Lesson:
    """A short tutorial that ends by asking for a try-it turn."""

    say: Sequence[Line | Call]
    case: Facts  # the fields of the try-it turn's case
    hint: Line  # after a miss: gives a right answer


@dataclass(frozen=True)
class Rulebook:
    languages: tuple[str, ...]  # the default first
    options: tuple[Option, ...]
    variants: Mapping[str, Facts]  # the menu's named sets of options, the usual one first
    bots: Callable[[int, bool], int]
    """How many bots usually join this many people (0 in a demo), with or without the box."""
    pack: Callable[[Setup, Household], Facts]
    """Check the setup (`BadUsage`), and list the pieces, as JSON, for the journal to keep."""
    start: Callable[[Setup, Facts, Household], Game]
    """Lay out a game from the setup and its pieces. Only `judge` and `due` use the household."""
    case: Callable[[str, Facts, Household], Case]
    """Read a case from its language and the game's own fields (`Problem`)."""
    lesson: Callable[[str], Lesson]
    open_hands: bool = True
    """Whether several people with no earphone would rather hear their secrets than read them."""


def rulebook(game: str) -> Rulebook:
    book: Rulebook = import_module(f"voiceplay.games.{game}.rulebook").RULEBOOK
    return book


def practice_book(game: str) -> Rulebook:
    book: Rulebook = import_module(f"voiceplay.games.{game}.rulebook").PRACTICE
    return book
