"""The event loop: speech, keys and taps go to the game, and its events to the announcer.

One thread does it all, in the order in which things happened. The game is never moved on past the
start of speech that has yet to be judged, so an answer begun in time counts however late it is
recognised, and no bot plays over a person.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from voiceplay.announce.announcer import Announcer
from voiceplay.audio.microphone import Trouble
from voiceplay.audio.utterance import Stage, Utterance
from voiceplay.games.event import Event, Line
from voiceplay.games.game import Choice, Ruling
from voiceplay.games.heard import Form, Heard
from voiceplay.games.verdict import Finding
from voiceplay.hearing.typed import read_typed
from voiceplay.problem import Problem
from voiceplay.table.comfort import adjust, tour_of_sounds
from voiceplay.table.commands import KEYS, Command, typed_command
from voiceplay.table.inbox import Hangup, Inbox, Key, Stimulus, Tap, Typed
from voiceplay.table.menu import Wish
from voiceplay.table.scene import Scene, Watcher
from voiceplay.table.settings import Settings, save_setting
from voiceplay.table.sitting import Sitting

if TYPE_CHECKING:
    from voiceplay.hearing.listener import Listener

CLAIM_HOLDS = 5.0  # seconds for which a player's key claims the next word
OVERRUN = 2.0  # seconds that speech may hold up the end of a round

_COMFORTS = (
    *(Command.FASTER, Command.SLOWER, Command.LOUDER, Command.QUIETER),
    *(Command.BRIEF, Command.FULL),
)


class Table:
    def __init__(self, inbox: Inbox, announcer: Announcer, settings: Settings) -> None:
        self.inbox = inbox
        self.announcer = announcer
        self.settings = settings
        self.listener: Listener | None = None
        self.watcher: Watcher | None = None
        self.on_events: Callable[[list[Event]], None] | None = None
        self.wanted: Wish | None = None  # a game asked for from the page
        self._sitting: Sitting
        self._speaking = False
        self._cut_off = -math.inf  # when the last utterance that overran began
        self._claim = ("", -math.inf)  # who pressed their key, and when
        self._shown: object = None

    def run(self, sitting: Sitting) -> None:
        """Until the game is over or the players leave it."""
        self._sitting, self._shown, self.wanted = sitting, None, None
        self._advance(self.inbox.now())
        while not (sitting.match.game.over or sitting.left or self.wanted):
            stimulus = self.inbox.wait(self._time_to_next_move())
            self._follow_announcer()
            try:
                self._take(stimulus)
            except Problem as problem:
                sitting.say("error", Line("table-text", text=str(problem)))
            self._announce()

    def _take(self, stimulus: Stimulus | None) -> None:
        now = self.inbox.now()
        match stimulus:
            case Utterance():
                self._listen(stimulus)
            case None if not self._speaking:
                self._silence(now - self.inbox.lag)
            case Trouble():
                self._trouble(stimulus)
            case Event():
                self._announce([stimulus])
            case Wish():
                self.wanted = stimulus
            case Hangup():
                self._silence(math.inf, now)
                if not self._sitting.match.game.over:
                    self._sitting.leave()
            case Typed() | Key() | Tap():
                if not self._speaking:
                    self._advance(now - self.inbox.lag)
                if not self._sitting.match.game.over:
                    self._by_hand(stimulus, now)

    def _listen(self, utterance: Utterance) -> None:
        sitting = self._sitting
        if utterance.began == self._cut_off:
            if utterance.stage is Stage.CLOSED:
                self._set_speaking(False)
            return
        if not self._speaking:
            self._advance(utterance.began)
        deadline = sitting.match.game.deadline
        if deadline is not None and sitting.clock.read(utterance.ended) > deadline + OVERRUN:
            utterance, self._cut_off = replace(utterance, stage=Stage.CLOSED), utterance.began
        self._set_speaking(utterance.stage is not Stage.CLOSED)
        if self.listener and not sitting.match.game.over:
            for heard in self.listener.hear(utterance, sitting.expectation):
                self._hear(self._confirmed(heard, self.listener))

    def _confirmed(self, heard: Heard, listener: "Listener") -> Heard:
        def judge(heard: Heard) -> Finding | None:
            move = self._sitting.match.game.judge(self._on_clock(heard))
            return move.finding if isinstance(move, Ruling) else None

        if heard.phrase or self._sitting.held or self._sitting.match.game.over:
            return heard
        return listener.confirm(heard, self._sitting.expectation(), judge)

    def _silence(self, quiet_until: float, now: float | None = None) -> None:
        if self.listener:
            for heard in self.listener.silence(quiet_until, self._sitting.expectation):
                self._hear(heard)
        self._advance(quiet_until if now is None else now)

    def _hear(self, heard: Heard) -> None:
        sitting = self._sitting
        self._advance(heard.began)
        timed = self._on_clock(heard)
        meaning = sitting.meanings().get(heard.phrase)
        if meaning and not sitting.match.game.over:
            self._act(meaning, timed.seat, timed.ended)
        elif not sitting.held:
            moves = len(sitting.match.entries)
            sitting.match.hear(timed)
            if len(sitting.match.entries) > moves:
                self._claim = ("", -math.inf)
        self._announce()

    def _on_clock(self, heard: Heard) -> Heard:
        read = self._sitting.clock.read
        return replace(
            heard,
            began=read(heard.began),
            ended=read(heard.ended),
            arrived=read(self.inbox.now()),
            seat=self._claimant(heard.began),
        )

    def _claimant(self, at: float) -> str:
        seat, claimed = self._claim
        return seat if at - claimed < CLAIM_HOLDS else ""

    def _by_hand(self, stimulus: Typed | Key | Tap, now: float) -> None:
        sitting = self._sitting
        at, choices = sitting.clock.read(now), sitting.choices()
        match stimulus:
            case Typed(text):
                self._type(text, now)
            case Tap(name, value, seat):
                fits = (c for c in choices if (c.name, c.value) == (name, value))
                if choice := next((c for c in fits if c.seat in ("", seat)), None):
                    self._act(choice, seat, at)
                elif name in list(Command):
                    self._act(Command(name), seat, at)
                elif name == "claim" and seat and not self._claimant(now):  # the first tap wins
                    self._claim = (seat, now)
            case Key(name):
                seats = {str(n): seat for n, seat in enumerate(sitting.setup.players, start=1)}
                if meaning := next((c for c in choices if c.key == name), None) or KEYS.get(name):
                    self._act(meaning, "", at)
                elif name in seats and not self._claimant(now):
                    self._claim = (seats[name], now)
                elif name not in seats:
                    self.announcer.hush()

    def _type(self, text: str, now: float) -> None:
        sitting = self._sitting
        expectation = sitting.expectation()
        wakeless = {phrase: c for c in sitting.choices() if c.wake for phrase in c.phrases}
        answers = read_typed(text, replace(expectation, phrases=(*expectation.phrases, *wakeless)))
        phrase = answers[0].phrase if answers else ""
        any_word = sitting.live and expectation.form is Form.WORDS  # could be an answer
        if phrase in wakeless:
            self._act(wakeless[phrase], "", sitting.clock.read(now))
        elif not phrase and (typed := typed_command(text, sitting.setup.lang, any_word)):
            self._obey(typed[0], "", typed[1])
        elif not phrase and text.lstrip().startswith("/"):
            self._obey(Command.LIST)
        else:
            for heard in answers:
                self._hear(replace(heard, began=now, ended=now))

    def _act(self, meaning: Choice | Command, seat: str, at: float) -> None:
        if isinstance(meaning, Command):
            self._obey(meaning, seat)
            return
        if not self._sitting.live:
            self.announcer.hush()  # the question has been answered
        self._sitting.choose(meaning, seat, at)

    def _obey(self, command: Command, seat: str = "", word: str = "") -> None:
        self.announcer.hush()
        if command is Command.REPEAT:
            self._announce(list(self.announcer.repeat()))
        elif command is Command.SOUNDS:
            self._announce(tour_of_sounds())
        elif command in _COMFORTS:
            self.settings, name = adjust(self.settings, command, self.announcer)
            with self._sitting.saving():
                save_setting(name, getattr(self.settings, name))
            self._sitting.say("adjusted", Line(f"table-{command}"))
        else:
            self._sitting.obey(command, seat, word)

    def _trouble(self, trouble: Trouble) -> None:
        if trouble is Trouble.LOST:
            self._set_speaking(False)
            self._sitting.pause(Line("table-microphone-lost"))
        elif trouble is Trouble.BACK:
            self._sitting.say("microphone-back", Line("table-microphone-back"))
            self._sitting.go_on()
        else:
            self._sitting.say("dropped", Line("table-dropped"))

    def _set_speaking(self, speaking: bool) -> None:
        self._speaking = speaking
        if self.announcer.mouth and self.inbox.real_time:
            self.announcer.mouth.player_speaking(speaking)

    def _advance(self, until: float) -> None:
        if not self._sitting.held:
            self._sitting.match.advance(self._sitting.clock.read(until))
        self._announce()

    def _time_to_next_move(self) -> float:
        sitting = self._sitting
        due = sitting.match.due
        if due is None or sitting.held or self._speaking or not sitting.clock.running:
            return math.inf
        return due.at - sitting.clock.read(self.inbox.now() - self.inbox.lag)

    def _follow_announcer(self) -> None:
        """The game's clock stops while the announcer speaks."""
        mouth, clock = self.announcer.mouth, self._sitting.clock
        if mouth is None:
            return
        if not self.inbox.real_time:
            mouth.wait()  # a recording can wait instead
            return
        for began, ended in mouth.take_spoken():
            clock.stop("speech", began)
            clock.start("speech", ended)
        if (since := mouth.speaking_since) is not None:
            clock.stop("speech", since)

    def _announce(self, more: list[Event] | None = None) -> None:
        sitting = self._sitting
        events = sitting.take_events() + (more or [])
        self.announcer.on_phones = self.watcher.seated if self.watcher else ()
        self.announcer.announce(events)
        if events and self.on_events:
            self.on_events(events)
        self._show(events)

    def _show(self, events: list[Event]) -> None:
        """Tell the microphone and the page of any change."""
        sitting, game = self._sitting, self._sitting.match.game
        partial = self.listener.ear.partial if self.listener and self._speaking else ""
        if self.watcher and self._speaking and not partial:
            partial = "…"  # Whisper has no words until the speech ends
        claimant = self._claimant(self.inbox.now())
        state = (len(sitting.match.entries), sitting.clock.running, partial, claimant)
        if state == self._shown and not events:
            return
        self._shown = state
        if self.watcher:
            scene = Scene(
                sitting.setup,
                self.announcer.wording,
                {seat: game.view(seat) for seat in ("", *sitting.setup.players)},
                sitting.choices(),
                events,
                partial,
                sitting.time_left,
                sitting.clock.running,
                sitting.clock.read(self.inbox.now()),
                sitting.paused,
                game.over,
                claimant,
            )
            self.watcher.show(scene)
        if self.listener and not game.over:
            expectation = sitting.expectation()
            self.inbox.end_speech_after(expectation.pause)
            self.listener.prepare(expectation)
