"""The one way from speech to a judge, for live play and for cases alike."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voiceplay.audio.utterance import Stage, Utterance
from voiceplay.games.heard import Expectation, Form, Heard
from voiceplay.games.verdict import UNCLEAR, Finding, Verdict
from voiceplay.hearing.calls.ear import CallEar
from voiceplay.hearing.ear import Ear

CALL_FORMS = (Form.COUNTDOWN, Form.CALL)


class Listener:
    def __init__(self, ear: Ear) -> None:
        self.ear = ear
        self.calls = CallEar(ear.transcribe)

    def hear(self, utterance: Utterance, expect: Callable[[], Expectation]) -> Iterator[Heard]:
        """Judge each answer before asking for the next: it may change what is expected."""
        expectation = expect()
        if expectation.form not in CALL_FORMS:
            yield from self.ear.feed(utterance, expectation)
            return
        said = self.ear.feed(utterance, _commands_only(expectation)) if expectation.phrases else []
        if commands := [heard for heard in said if heard.phrase]:
            yield from commands
        elif utterance.stage is Stage.CLOSED:
            yield from self.calls.feed(utterance, expectation)
            yield from self._hear_remainder(expect)

    def silence(self, now: float, expect: Callable[[], Expectation]) -> Iterator[Heard]:
        """A call left unfinished for long enough is settled as it stands."""
        if (expectation := expect()).form in CALL_FORMS:
            yield from self.calls.flush(now, expectation)
            yield from self._hear_remainder(expect)

    def prepare(self, expectation: Expectation) -> None:
        calling = expectation.form in CALL_FORMS
        self.ear.prepare(_commands_only(expectation) if calling else expectation)

    def confirm(
        self, heard: Heard, expectation: Expectation, judge: Callable[[Heard], Finding | None]
    ) -> Heard:
        """Get a second opinion, where one is installed, before a fault or a "say it again"."""
        found = None if heard.call else judge(heard)
        if found and (found.verdict is Verdict.FAULT or found.reason == UNCLEAR):
            return self.ear.reconsider(heard, expectation) or heard
        return heard

    def _hear_remainder(self, expect: Callable[[], Expectation]) -> Iterator[Heard]:
        """A quick driver's translation comes in the same breath as the call."""
        if rest := self.calls.take_remainder():
            yield from self.hear(rest, expect)


def _commands_only(expectation: Expectation) -> Expectation:
    return replace(expectation, form=Form.PHRASES)
