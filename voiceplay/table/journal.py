"""A game on disk: its setup and pieces on the first line, then one line for each change.

A change says how many of the earlier entries stand and which follow them. So a move, an undo and
an overruling are each one line, and a crash leaves either the whole of one or a torn line to skip.
"""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from voiceplay.games.game import Action, Move, Ruling, Setup
from voiceplay.games.heard import Heard
from voiceplay.games.verdict import Facts
from voiceplay.problem import Problem
from voiceplay.table.home import append_line, cannot_save, home, too_new

VERSION = 1


@dataclass(frozen=True)
class Entry:
    move: Move
    chosen: bool = False  # by a person, not by a timer or a bot
    heard: Heard | None = None  # kept to be judged again if an earlier verdict is overruled


class _Version(msgspec.Struct):
    version: int


class Header(msgspec.Struct):
    version: int
    setup: Setup
    pieces: Facts
    practice: bool = False


class _Entry(msgspec.Struct, omit_defaults=True):
    ruling: Ruling | None = None
    action: Action | None = None
    chosen: bool = False
    heard: Heard | None = None


class _Change(msgspec.Struct, omit_defaults=True):
    keep: int
    entries: list[_Entry]
    over: bool = False


class Journal:
    """Locked while it is open, so that no two running copies play one game."""

    def __init__(self, path: Path, header: Header, entries: Sequence[Entry] = ()) -> None:
        self.path = path
        self.header = header
        self.entries = entries  # as found on disk
        self._saved = len(entries)  # how many entries the file holds as the game has them
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False)

    @classmethod
    def create(cls, setup: Setup, pieces: Facts, practice: bool = False) -> "Journal":
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{setup.game}-{os.urandom(3).hex()}.jsonl"
        return cls(home() / "journals" / name, Header(VERSION, setup, pieces, practice))

    @classmethod
    def last_unfinished(cls) -> "Journal | None":
        return next(filter(None, map(cls.reopen, _newest_first())), None)

    @classmethod
    def reopen(cls, path: Path, over: bool = False) -> "Journal | None":
        """None unless it is a game that is `over` or not, as asked, and that nobody is playing."""
        found = _read(path)
        if found is None or found.over != over or found.header.practice:
            return None
        journal = cls(path, found.header, found.entries)
        try:
            journal._lock.acquire()
        except Timeout:
            return None
        except OSError:
            pass  # a read-only folder: the game can still be played
        return journal

    def save(self, entries: Sequence[Entry], keep: int, over: bool) -> None:
        """Record that the entries from `keep` on are new. What fails to be saved is tried again."""
        self._saved = min(self._saved, keep)
        change = _Change(self._saved, [_pack(entry) for entry in entries[self._saved :]], over)
        try:
            if not self.path.exists():
                self._begin()
            append_line(self.path, msgspec.json.encode(change, enc_hook=_plain))
        except OSError as error:
            raise cannot_save(self.path, error) from error
        self._saved = len(entries)

    def close(self) -> None:
        if self._lock.is_locked:
            self._lock.release(force=True)
            with suppress(OSError):
                self.path.with_suffix(".lock").unlink()

    def _begin(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._lock.acquire()
        draft = self.path.with_suffix(".draft")
        draft.write_bytes(msgspec.json.encode(self.header, enc_hook=_plain) + b"\n")
        draft.replace(self.path)


def last_setup() -> Setup | None:
    """How the latest game was set up."""
    found = (_read(path) for path in _newest_first())
    return next((each.header.setup for each in found if each and not each.header.practice), None)


@dataclass
class _Found:
    header: Header
    entries: list[Entry]
    over: bool = False


def _newest_first() -> Iterator[Path]:
    paths = (home() / "journals").glob("*.jsonl")
    yield from sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def _read(path: Path) -> _Found | None:
    """None for a file that is no journal."""
    try:
        first, *lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
        if msgspec.json.decode(first, type=_Version).version > VERSION:
            raise too_new(path)
        found = _Found(msgspec.json.decode(first, type=Header), [])
    except (OSError, ValueError):
        return None
    for number, line in enumerate(lines, start=2):
        try:
            change = msgspec.json.decode(line, type=_Change)
        except ValueError:
            continue  # torn; if it was ever announced, a later line repeats it
        if change.keep > len(found.entries):
            raise Problem(f"{path} has lost a move before line {number}. Move the file away.")
        found.entries[change.keep :] = [
            Entry(move, each.chosen, each.heard)
            for each in change.entries
            if (move := each.ruling or each.action)
        ]
        found.over = change.over
    return found


def _pack(entry: Entry) -> _Entry:
    if isinstance(entry.move, Ruling):
        return _Entry(entry.move, None, entry.chosen, entry.heard)
    return _Entry(None, entry.move, entry.chosen, entry.heard)


def _plain(value: object) -> str | float:
    """Quotes and letters are strings, and measurements may be NumPy's numbers."""
    return "".join(value) if isinstance(value, str) else float(str(value))
