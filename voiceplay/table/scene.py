"""What a page may show of the table: a copy, safe to read from another thread."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from voiceplay.announce.wording import Wording
from voiceplay.games.event import Event
from voiceplay.games.game import Choice, Setup
from voiceplay.games.verdict import Facts


@dataclass(frozen=True)
class Scene:
    setup: Setup  # its game is "menu" or "lesson" between games
    wording: Wording
    views: Mapping[str, Facts]  # for each person, and for the room under ""
    choices: Sequence[Choice]
    events: Sequence[Event]  # since the last scene; those with a seat are secrets
    partial: str  # what is being heard
    time_left: float | None  # seconds
    running: bool  # whether the clock is
    clock: float  # its reading
    paused: bool
    over: bool
    claim: str = ""  # who has claimed the next word


class Watcher(Protocol):
    @property
    def seated(self) -> Collection[str]:
        """The players who can read their secrets on a phone."""

    def show(self, scene: Scene) -> None:
        """Called on the table's thread, so it must return at once."""
