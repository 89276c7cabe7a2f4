"""What a game tells the table: facts for programs, and lines to put into words for people."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeAlias

from voiceplay.games.call import Call
from voiceplay.games.verdict import Facts


class Earcon(StrEnum):
    ACCEPTED = "accepted"
    FAULT = "fault"
    UNSURE = "unsure"
    TIME = "time"
    HURRY = "hurry"  # time is short
    LISTENING = "listening"
    RHYME = "rhyme"
    NEW_RHYME = "new-rhyme"
    WIN = "win"


class Quote(str):
    """Text in the game's language, whatever the announcer's."""


class Letter(str):
    """A letter of the game's alphabet, to be said by its name."""


Argument: TypeAlias = "str | int | float | Line | Sequence[Argument]"


@dataclass(frozen=True, init=False)
class Line:
    """A message of `lexicons/LANG/messages/*.ftl`. A sequence argument is joined with commas."""

    message: str
    arguments: Mapping[str, Argument]

    def __init__(self, message: str, /, **arguments: Argument) -> None:
        object.__setattr__(self, "message", message)
        object.__setattr__(self, "arguments", arguments)


@dataclass(frozen=True)
class Memo:
    """Something to keep between games. A value of None forgets it."""

    topic: str
    key: str
    value: Any


@dataclass(frozen=True)
class Event:
    name: str
    facts: Facts = field(default_factory=dict)
    say: Sequence[Line | Call] = ()  # spoken and printed
    detail: Sequence[Line] = ()  # follows `say`; printed, but not spoken at the brief verbosity
    note: Sequence[Line] = ()  # printed only, where an earcon says it all
    earcon: Earcon | None = None  # sounds before the words
    seat: str = ""  # a secret of this player's
    patient: bool = False  # can wait for a pause, to be said with others of its kind
    memo: Memo | None = None
