"""One game at the table: its clock and journal, and the commands that act on it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from voiceplay.games.event import Earcon, Event, Line, Memo, Quote
from voiceplay.games.game import Action, Choice, Question, Ruling, Setup
from voiceplay.games.heard import Expectation
from voiceplay.games.verdict import Verdict
from voiceplay.language.spelling import fold
from voiceplay.problem import Problem
from voiceplay.table.clock import Clock
from voiceplay.table.commands import Command, cue, spoken_commands, table_phrases, woken
from voiceplay.table.journal import Journal
from voiceplay.table.match import Match
from voiceplay.table.memory import Memory

_LISTED = (Command.REPEAT, Command.COUNT, Command.UNDO, Command.PAUSE, Command.LIST)  # by "help"


class Sitting:
    def __init__(
        self,
        setup: Setup,
        match: Match,
        memory: Memory,
        now: Callable[[], float],
        journal: Journal | None = None,
    ) -> None:
        self.setup = setup
        self.match = match
        self.clock = Clock(now(), max((entry.move.at for entry in match.entries), default=0.0))
        self.paused = False
        self.quitting = False  # asked to quit, and not yet confirmed
        self.left = False
        self._memory = memory
        self._now = now
        self._journal = journal
        self._events: list[Event] = []
        self._warned = False

    @property
    def held(self) -> bool:
        return self.paused or self.quitting

    @property
    def live(self) -> bool:
        return self.match.game.live and not self.held

    @property
    def time_left(self) -> float | None:
        deadline = self.match.game.deadline
        return None if deadline is None else max(0.0, deadline - self.clock.read(self._now()))

    def choices(self) -> Sequence[Choice]:
        if self.quitting:
            return [
                Choice(name, "", table_phrases(self.setup.lang, name), Line(f"table-{name}"), key)
                for name, key in (("yes", "1"), ("no", "2"))
            ]
        return () if self.paused else self.match.game.choices()

    def meanings(self) -> dict[str, Choice | Command]:
        """Each phrase that can be said just now. The game's own come before the commands."""
        meanings: dict[str, Choice | Command] = {**spoken_commands(self.setup.lang, self.live)}
        for choice in reversed(self.choices()):
            wakeful = woken(self.setup.lang, choice.phrases) if choice.wake else ()
            bare = () if choice.wake and self.live else choice.phrases
            meanings.update(dict.fromkeys(wakeful + bare, choice))
        return meanings

    def expectation(self) -> Expectation:
        own = Expectation(self.setup.lang) if self.held else self.match.game.expectation()
        return replace(own, phrases=(*own.phrases, *self.meanings()))

    def take_events(self) -> list[Event]:
        """What is to be announced, once it is safely on disk."""
        events, self._events = self._events, []
        if change := self.match.take_change():
            if self._journal:
                with self.saving(events):
                    self._journal.save(self.match.entries, change.keep, self.match.game.over)
            undone = [replace(e.memo, value=None) for e in change.withdrawn if e.memo]
            for memo in undone + [event.memo for event in change.events if event.memo]:
                with self.saving(events):
                    self._memory.keep(memo)
            events += change.events
        return events

    def say(self, name: str, *lines: Line, earcon: Earcon | None = None) -> None:
        self._events.append(Event(name, say=lines, earcon=earcon))

    def choose(self, choice: Choice, seat: str, at: float) -> None:
        if not self.quitting:
            self.match.choose(Action(at, choice.name, choice.value, choice.seat or seat))
        elif choice.name == "yes":
            self.leave()
        else:
            self.go_on()

    def obey(self, command: Command, seat: str = "", word: str = "") -> None:
        at = self.clock.read(self._now())
        if own := next((choice for choice in self.choices() if choice.name == command), None):
            self.choose(own, seat, at)
            return
        match command:
            case Command.HELP:
                self._help(seat, at)
            case Command.WHY | Command.SCORE | Command.TURN | Command.CARDS | Command.TABLE:
                self._events += self.match.game.tell(Question(command), seat, at)
            case Command.TIME if (left := self.time_left) is not None:
                self.say("time-left", Line("table-time-left", seconds=math.ceil(left)))
            case Command.TIME:
                self.say("time-left", Line("table-no-timer"))
            case Command.LIST:
                self.say("commands", self._command_list(list(Command)))
            case Command.PAUSE:
                self.pause(Line("table-paused", phrase=cue(self.setup.lang, Command.GO_ON)))
            case Command.GO_ON:
                self.go_on()
            case Command.UNDO:
                self._undo()
            case Command.COUNT | Command.DONT_COUNT:
                self._overrule(command is Command.COUNT, word)
            case Command.FORGET:
                self._forget(word or self.match.last_word())
            case Command.QUIT if self.quitting:
                self.leave()
            case Command.QUIT:
                self.quitting = True
                self.clock.stop("held", self._now())
                self.say("confirm-quit", self._quit_question())

    def pause(self, why: Line) -> None:
        self.paused = True
        self.clock.stop("held", self._now())
        self.say("paused", why)

    def go_on(self) -> None:
        self.paused = self.quitting = False
        self.clock.start("held", self._now())
        self.say("going-on", Line("table-going-on"), earcon=Earcon.LISTENING)

    def recap(self) -> None:
        """Where things stand, for someone who has lost the thread and cannot look."""
        game, at = self.match.game, self.clock.read(self._now())
        asked = (Question.CARDS, Question.TABLE) if game.live else (Question.HELP,)
        self._events += [event for question in asked for event in game.tell(question, "", at)]

    def leave(self) -> None:
        self.left = True
        resumable = self._journal and not self._journal.header.practice and not self._warned
        self.say("quit", Line("table-saved" if resumable else "table-goodbye"))

    @contextmanager
    def saving(self, events: list[Event] | None = None) -> Iterator[None]:
        """A full disk or a read-only home is mentioned once, and play goes on."""
        try:
            yield
        except Problem as problem:
            if not self._warned:
                say, note = Line("table-not-saved"), Line("table-text", text=str(problem))
                warning = Event("warning", {"problem": str(problem)}, [say], note=[note])
                (self._events if events is None else events).append(warning)
            self._warned = True

    def _help(self, seat: str, at: float) -> None:
        if self.quitting:
            self.say("told", self._quit_question())
        elif self.paused:
            self.say("told", Line("table-paused", phrase=cue(self.setup.lang, Command.GO_ON)))
        else:
            self._events += self.match.game.tell(Question.HELP, seat, at)
            self.say("commands", self._command_list(_LISTED))

    def _command_list(self, commands: Sequence[Command]) -> Line:
        lang = self.setup.lang
        wake = Quote(table_phrases(lang, "wake")[0])
        return Line("table-commands", wake=wake, commands=[cue(lang, each) for each in commands])

    def _quit_question(self) -> Line:
        yes, no = (Quote(table_phrases(self.setup.lang, name)[0]) for name in ("yes", "no"))
        return Line("table-quit", yes=yes, no=no)

    def _undo(self) -> None:
        entry = self.match.undo()
        if entry is None:
            self.say("refused", Line("table-nothing-to-undo"))
            return
        self.clock.set(self._now(), entry.heard.began if entry.heard else entry.move.at)
        word = entry.move.finding.heard if isinstance(entry.move, Ruling) else None
        line = Line("table-undone-word", word=Quote(word)) if word else Line("table-undone")
        self._events.append(Event("undo", {"heard": word}, [line]))
        self.recap()

    def _overrule(self, counts: bool, word: str) -> None:
        ruling = self.match.overrule(Verdict.ACCEPTED if counts else Verdict.FAULT, word)
        if ruling is None:
            self.say("refused", Line("table-nothing-to-overrule"))
            return
        line = Line("table-counted" if counts else "table-not-counted")
        self._events.append(Event("overruled", ruling.facts, [line]))

    def _forget(self, word: str) -> None:
        memos = self._memory.about(fold(word), self.setup.game)
        for memo in memos:
            with self.saving():
                self._memory.keep(Memo(memo.topic, memo.key, None))
        if memos:
            said = Line("table-forgotten", word=Quote(word))
            self._events.append(Event("forgotten", {"heard": word}, [said]))
        else:
            self.say("refused", Line("table-nothing-to-forget"))
