"""Everything that can reach the table, and the three ways in which time passes there."""

import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Protocol

from voiceplay.audio.microphone import Microphone, Trouble
from voiceplay.audio.utterance import RATE, Stage, Utterance
from voiceplay.games.event import Event
from voiceplay.table.menu import Wish


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Key:
    name: str  # the character, or ctrl-r, up, escape and the like


@dataclass(frozen=True)
class Tap:
    """A button on the page: a choice or a command, by name."""

    name: str
    value: str = ""
    seat: str = ""


@dataclass(frozen=True)
class Hangup:
    """There will be no more input."""


# From the page, a Wish asks for a new game, and an Event is to be announced.
Stimulus = Utterance | Trouble | Typed | Key | Tap | Wish | Event | Hangup

ONSET = 0.25  # seconds that speech may have gone on before its first delivery


class Inbox(Protocol):
    @property
    def real_time(self) -> bool: ...

    @property
    def lag(self) -> float:
        """Seconds for which the absence of speech is not yet known."""

    def now(self) -> float: ...

    def wait(self, seconds: float) -> Stimulus | None:
        """The next stimulus, or None once some time, at most about this much, has passed."""

    def end_speech_after(self, pause: float | None) -> None: ...


class LiveInbox:
    """Filled by the microphone, the keyboard and the page, each from its own thread."""

    real_time = True
    _POLL = 0.05  # seconds: how soon the table notices that the announcer has stopped
    _BACKLOG = 16  # finished utterances waiting for a recogniser that has fallen behind

    def __init__(self) -> None:
        self.microphone: Microphone | None = None
        self._incoming: SimpleQueue[Stimulus] = SimpleQueue()
        self._waiting: deque[Stimulus] = deque()

    @property
    def lag(self) -> float:
        return ONSET if self.microphone else 0.0

    def put(self, stimulus: Stimulus) -> None:
        self._incoming.put(stimulus)

    def now(self) -> float:
        return time.monotonic()

    def wait(self, seconds: float) -> Stimulus | None:
        try:
            if not self._waiting:
                self._admit(self._incoming.get(timeout=max(0.0, min(seconds, self._POLL))))
            while True:
                self._admit(self._incoming.get_nowait())
        except Empty:
            return self._waiting.popleft() if self._waiting else None

    def end_speech_after(self, pause: float | None) -> None:
        if self.microphone:
            self.microphone.pause = pause

    def _admit(self, stimulus: Stimulus) -> None:
        waiting = self._waiting
        if isinstance(stimulus, Utterance):
            spoken = [each for each in waiting if isinstance(each, Utterance)]
            if spoken and spoken[-1].stage is not Stage.CLOSED:
                waiting[waiting.index(spoken[-1])] = stimulus  # a later delivery holds it all
                return
            if len(spoken) >= self._BACKLOG:
                waiting.remove(spoken[0])
                if Trouble.DROPPED not in waiting:
                    waiting.appendleft(Trouble.DROPPED)
        waiting.append(stimulus)


class RecordedInbox:
    """A recording in the microphone's place. Time is the position in it."""

    real_time = False
    lag = ONSET
    _STEP = RATE // 10  # samples

    def __init__(self, path: Path) -> None:
        from voiceplay.audio.cutter import Cutter

        self._cutter = Cutter()
        self._position = 0.0
        self._stimuli = self._play(path)

    def now(self) -> float:
        return self._position

    def wait(self, seconds: float) -> Stimulus | None:
        return next(self._stimuli, Hangup())

    def end_speech_after(self, pause: float | None) -> None:
        self._cutter.pause = pause

    def _play(self, path: Path) -> Iterator[Stimulus | None]:
        from voiceplay.audio.recording import blocks

        for block in blocks(path):
            for offset in range(0, len(block), self._STEP):
                step = block[offset : offset + self._STEP]
                self._position += len(step) / RATE
                # With no one waiting for the verdict, there is no call to decode a lull early.
                heard = self._cutter.push(step)
                yield from (each for each in heard if each.stage is not Stage.LULL)
                yield None
        yield from self._cutter.finish()


class EmptyInbox:
    """For a muted demo: nobody is there, so time jumps to the next move."""

    real_time = False
    lag = 0.0

    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def wait(self, seconds: float) -> Stimulus | None:
        if seconds == float("inf"):
            return Hangup()
        self._now += max(seconds, 1e-6)
        return None

    def end_speech_after(self, pause: float | None) -> None:
        pass
