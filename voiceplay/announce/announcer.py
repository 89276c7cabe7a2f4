"""Events to the terminal and the loudspeaker. Everything spoken is also printed."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

from voiceplay.announce.wording import Wording, Words
from voiceplay.games.call import Call
from voiceplay.games.event import Event, Line

if TYPE_CHECKING:
    from voiceplay.announce.mouth import Mouth
    from voiceplay.audio.utterance import Samples


@dataclass
class Announcer:
    mouth: "Mouth | None"  # none when muted
    as_json: bool = False
    speaks: bool = True  # with a screen reader, only earcons and keyword calls are sounded
    brief: bool = False
    wording: Wording = field(default=Wording("en", "en"))
    secrets_aloud: bool = True
    on_phones: Collection[str] = ()  # seats whose secrets need not be shown to the room
    _last: Sequence[Event] = ()

    def announce(self, events: Sequence[Event]) -> None:
        for event in events:
            shown = event.seat not in self.on_phones
            if shown:
                self._sound(event)
            self._print(event, shown)
        if spoken := [event for event in events if event.say]:
            self._last = spoken

    def repeat(self) -> Sequence[Event]:
        """What was last said, with no facts: it has not happened again."""
        return [
            Event("repeat", say=[*event.say, *event.detail], note=event.note, seat=event.seat)
            for event in self._last
        ]

    def hush(self) -> None:
        if self.mouth:
            self.mouth.hush()

    def text(self, event: Event) -> str:
        said = [line for line in event.say if isinstance(line, Line)]
        return self.wording.text([*said, *event.detail, *event.note])

    def _print(self, event: Event, shown: bool) -> None:
        text = self.text(event)
        if self.as_json:
            seat = {"seat": event.seat} if event.seat else {}
            line = {"event": event.name, **event.facts, **seat, "text": text}
            print(json.dumps(line, ensure_ascii=False), flush=True)
        elif text and shown:
            print(text, flush=True)

    def _sound(self, event: Event) -> None:
        if self.mouth is None:
            return
        parts: list[Words | Samples] = []
        lines = [*event.say, *(() if self.brief else event.detail)]
        aloud = self.secrets_aloud or not event.seat
        for is_call, run in groupby(lines if aloud else (), lambda line: isinstance(line, Call)):
            if is_call:
                from voiceplay.announce.calls import voice_call

                parts += [voice_call(c, self.wording.game_lang) for c in run if isinstance(c, Call)]
            elif self.speaks:
                parts += self.wording.speech(line for line in run if isinstance(line, Line))
        if parts or event.earcon:
            private = bool(event.seat)
            self.mouth.say(parts, earcon=event.earcon, patient=event.patient, private=private)
