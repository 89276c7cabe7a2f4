"""A game and its history. Undoing and overruling change the history, and replay it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from voiceplay.games.event import Event
from voiceplay.games.game import Action, Game, Move, Ruling
from voiceplay.games.heard import Heard
from voiceplay.games.verdict import UNCLEAR, Verdict
from voiceplay.language.spelling import fold
from voiceplay.table.journal import Entry

RECENT = 30.0  # seconds within which "count it" reaches back past other people's answers


@dataclass(frozen=True)
class Change:
    """What has happened since the table last asked."""

    keep: int  # this many entries are as they were
    events: list[Event]
    withdrawn: list[Event]  # were announced, and no longer hold


class Match:
    def __init__(self, start: Callable[[], Game], entries: Iterable[Entry] = ()) -> None:
        self._start = start
        self._replay(list(entries))
        self._kept = len(self.entries)
        self._withdrawn: list[Event] = []

    @cached_property
    def due(self) -> Move | None:
        """Worked out once after each move, since bots think hard."""
        return None if self.game.over else self.game.due()

    @property
    def history(self) -> list[Event]:
        return [event for events in self._events for event in events]

    def advance(self, now: float) -> None:
        """Make the moves that need no player, up to this time."""
        while (move := self.due) and move.at <= now:
            self._apply(Entry(move))

    def hear(self, heard: Heard) -> None:
        if not self.game.over and (move := self.game.judge(heard)):
            self._play(Entry(move, chosen=True, heard=heard))

    def choose(self, action: Action) -> None:
        self._play(Entry(action, chosen=True))

    def undo(self) -> Entry | None:
        """Go back to just before the last thing that a person did to any effect."""
        for index in reversed(range(len(self.entries))):
            entry = self.entries[index]
            if entry.chosen and self._events[index] and not _unheard(entry.move):
                self._rewind(index)
                return entry
        return None

    def overrule(self, verdict: Verdict, word: str = "") -> Ruling | None:
        """Give this verdict to the latest answer that had another, and play the rest again."""
        for index, ruling in self._rulings(word):
            if ruling.finding.verdict is not verdict:
                ruling = replace(
                    ruling, finding=replace(ruling.finding, verdict=verdict), overruled=True
                )
                self._amend(index, ruling)
                return ruling
        return None

    def last_word(self) -> str:
        return next((r.finding.heard or "" for _, r in self._rulings("") if not _unheard(r)), "")

    def take_change(self) -> Change | None:
        """Whatever is replayed just as it was announced is left out."""
        if self._kept == len(self.entries) and not self._withdrawn:
            return None
        events = []
        for event in (event for events in self._events[self._kept :] for event in events):
            if event in self._withdrawn:
                self._withdrawn.remove(event)
            else:
                events.append(event)
        change = Change(self._kept, events, self._withdrawn)
        self._kept, self._withdrawn = len(self.entries), []
        return change

    def _rulings(self, word: str) -> Iterable[tuple[int, Ruling]]:
        """People's rulings, latest first: all those on `word`, or else the recent ones."""
        latest = None
        for index in reversed(range(len(self.entries))):
            ruling = self.entries[index].move
            if not isinstance(ruling, Ruling):
                continue
            if not self.entries[index].chosen and ruling.finding.verdict is Verdict.ACCEPTED:
                continue  # a bot's answer
            latest = ruling.at if latest is None else latest
            if word:
                if fold(ruling.finding.heard or "") == fold(word):
                    yield index, ruling
            elif latest - ruling.at > RECENT:
                return
            elif ruling.finding.heard or not _unheard(ruling):
                yield index, ruling

    def _amend(self, index: int, ruling: Ruling) -> None:
        amended, *later = self.entries[index:]
        self._rewind(index)
        self._play(replace(amended, move=ruling, chosen=True))
        for entry in (entry for entry in later if entry.chosen):
            move = entry.move
            self.advance(entry.heard.began if entry.heard else move.at)
            if self.game.over:
                return
            if entry.heard:
                self._hear_again(entry.heard, move)
            elif isinstance(move, Action) and self._offers(move):
                self.choose(move)
        self.advance(max(entry.move.at for entry in (amended, *later)))

    def _hear_again(self, heard: Heard, before: Move) -> None:
        move = self.game.judge(heard)
        if isinstance(move, Ruling) and isinstance(before, Ruling) and before.overruled:
            finding = replace(move.finding, verdict=before.finding.verdict)
            move = replace(move, finding=finding, overruled=True)
        if move:
            self._play(Entry(move, chosen=True, heard=heard))

    def _offers(self, action: Action) -> bool:
        return any((c.name, c.value) == (action.name, action.value) for c in self.game.choices())

    def _play(self, entry: Entry) -> None:
        self._apply(entry)
        self.advance(entry.move.at)

    def _apply(self, entry: Entry) -> None:
        self._events.append(self.game.apply(entry.move))
        self.entries.append(entry)
        vars(self).pop("due", None)

    def _rewind(self, length: int) -> None:
        announced = self._events[length : self._kept]
        self._withdrawn += [event for events in announced for event in events]
        self._kept = min(self._kept, length)
        self._replay(self.entries[:length])

    def _replay(self, entries: list[Entry]) -> None:
        self.game = self._start()
        self.entries: list[Entry] = []
        self._events: list[list[Event]] = []  # of each entry
        vars(self).pop("due", None)
        for entry in entries:
            self._apply(entry)


def _unheard(move: Move) -> bool:
    return (
        isinstance(move, Ruling)
        and move.finding.verdict is Verdict.UNSURE
        and move.finding.reason == UNCLEAR
    )
