"""What is kept between games: the table's decisions about words, and practice history.

`memory.jsonl` only grows, one memo a line, and the last line for a key stands.
"""

from typing import Any

import msgspec

from voiceplay.games.event import Memo
from voiceplay.games.rulebook import Household
from voiceplay.problem import Problem
from voiceplay.table.home import append_line, home, too_new, writing

VERSION = 1


class _Line(msgspec.Struct):
    version: int
    topic: str = ""
    key: str = ""
    value: Any = None


class Memory:
    def __init__(self) -> None:
        self._path = home() / "memory.jsonl"
        self._memos: dict[str, dict[str, Any]] = {}
        self.household = Household(home() / "lexicons", self._memos)
        try:
            lines = self._path.read_bytes().splitlines()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            raise Problem(f"Cannot read {self._path}: {error.strerror}. Check it.") from error
        for text in lines:
            try:
                line = msgspec.json.decode(text.decode("utf-8-sig"), type=_Line)
            except (msgspec.DecodeError, UnicodeDecodeError):
                continue  # torn by a crash
            if line.version > VERSION:
                raise too_new(self._path)
            self._note(Memo(line.topic, line.key, line.value))

    def keep(self, memo: Memo) -> None:
        """It holds for this evening even when it cannot be saved."""
        self._note(memo)
        line = _Line(VERSION, memo.topic, memo.key, memo.value)
        with writing(self._path):
            append_line(self._path, msgspec.json.encode(line))

    def about(self, key: str, game: str) -> list[Memo]:
        return [
            Memo(topic, key, memos[key])
            for topic, memos in self._memos.items()
            if topic.startswith(game) and key in memos
        ]

    def _note(self, memo: Memo) -> None:
        memos = self._memos.setdefault(memo.topic, {})
        if memo.value is None:
            memos.pop(memo.key, None)
        else:
            memos[memo.key] = memo.value
