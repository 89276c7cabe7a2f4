"""The ear for keywords: it gathers utterances until they make a countdown or a call."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count

from voiceplay.audio.utterance import RATE, Samples, Utterance
from voiceplay.games.call import VOWELS, CallHeard, CallWanted, KeywordHeard
from voiceplay.games.heard import Expectation, Form, Heard
from voiceplay.hearing.calls.animals import name_animal
from voiceplay.hearing.calls.countdown import Countdown, read_countdown
from voiceplay.hearing.calls.keyword import Phones
from voiceplay.hearing.calls.manoeuvre import Measured, measure
from voiceplay.hearing.calls.take import Take, speech_in
from voiceplay.hearing.calls.vowels import Palette

PATIENCE = {Form.COUNTDOWN: 2.5, Form.CALL: 1.5}  # seconds of silence before giving up on the rest
LONGEST = 20.0  # seconds; more speech than this is no countdown and no call
NOISE_WORTH_NAMING = 0.5  # probability


@dataclass
class Enrolment:
    """One speaker's countdown, and the calls heard since."""

    countdown: Countdown
    recording: Samples
    calls: dict[int, Measured] = field(default_factory=dict)

    def palette(self, wanted: CallWanted) -> Palette:
        """The countdown's vowels, and those of the calls that are known to have been right."""
        palette = {vowel: list(samples) for vowel, samples in self.countdown.samples.items()}
        for confirmed in wanted.confirmed:
            if call := self.calls.get(confirmed.call_id):
                for word, sample in zip(confirmed.words, call.samples, strict=False):
                    if not word.manner:
                        palette[word.vowel].append(sample)
        return palette


class CallEar:
    """`transcribe` gives the recogniser's guesses, best first, at a sound in a language."""

    def __init__(self, transcribe: Callable[[Samples, str], list[str]] | None = None) -> None:
        self._transcribe = transcribe
        self._enrolments: dict[tuple[str, str], Enrolment] = {}
        self._ids = count(1)
        self._awaited: tuple[Form, CallWanted | None] | None = None
        self._pieces: list[Utterance] = []
        self._remainder: Utterance | None = None
        self._last: tuple[Samples, Samples] | None = None

    def feed(self, utterance: Utterance, expectation: Expectation) -> list[Heard]:
        """Take a closed utterance. Nothing comes back while more of the call may follow."""
        self._remainder = None
        self._await(expectation)
        piece = speech_in(utterance)
        if piece is None or len(piece.samples) > LONGEST * RATE:
            return [Heard(began=utterance.began, ended=utterance.ended, talk=1.0)]
        self._pieces = [each for each in self._pieces if piece.ended - each.start < LONGEST]
        self._pieces.append(piece)
        return self._settle(expectation, final=False)

    def flush(self, now: float, expectation: Expectation) -> list[Heard]:
        """Nothing more has been said by `now`: once that has lasted, settle what was begun."""
        self._await(expectation)
        if self._pieces and now - self._pieces[-1].ended >= PATIENCE[expectation.form]:
            return self._settle(expectation, final=True)
        return []

    def take_remainder(self) -> Utterance | None:
        """What was said after the last countdown or call, in the same utterance."""
        remainder, self._remainder = self._remainder, None
        return remainder

    def last_sound(self) -> tuple[Samples, Samples] | None:
        """The last call's countdown, and the call."""
        return self._last

    def _await(self, expectation: Expectation) -> None:
        if self._awaited != (expectation.form, expectation.call):
            self._awaited, self._pieces = (expectation.form, expectation.call), []

    def _settle(self, expectation: Expectation, final: bool) -> list[Heard]:
        assert expectation.call, "a countdown or a call is awaited from someone"
        take = Take(self._pieces)
        if expectation.form is Form.COUNTDOWN:
            heard = self._countdown(take, expectation.call)
        else:
            heard = self._call(take, expectation.call, expectation.lang)
        if heard.call and heard.call.flaw == "too-few" and not final:
            return []
        self._pieces = []
        return [heard]

    def _flawed(self, take: Take, flaw: str) -> Heard:
        return Heard(began=take.began, ended=take.ended, call=CallHeard(next(self._ids), flaw=flaw))

    def _countdown(self, take: Take, wanted: CallWanted) -> Heard:
        countdown = read_countdown(Phones(take.sound), wanted.keyword, spoilt=bool(take.flaw))
        if countdown is None:
            return Heard(began=take.began, ended=take.ended, talk=1.0)
        if take.flaw:
            return self._flawed(take, take.flaw)
        if isinstance(countdown, str):
            return self._flawed(take, countdown)
        frames = slice(countdown.words[0].frames.start, countdown.words[-1].frames.stop)
        self._enrolments[wanted.speaker, wanted.keyword] = Enrolment(countdown, take.cut(frames))
        words = tuple(KeywordHeard({vowel: 1.0}) for vowel in VOWELS)
        return self._heard(take, frames, CallHeard(next(self._ids), words))

    def _call(self, take: Take, wanted: CallWanted, lang: str) -> Heard:
        enrolment = self._enrolments.get((wanted.speaker, wanted.keyword))
        if enrolment is None:
            return self._flawed(take, "no-countdown")
        found = measure(Phones(take.sound), enrolment.countdown, enrolment.palette(wanted), wanted)
        if found is None:
            return Heard(began=take.began, ended=take.ended, talk=1.0)
        if len(found.words) + (found.noise > 0) < wanted.words:
            return self._flawed(take, "too-few")
        call = CallHeard(next(self._ids), found.words, found.noise)
        if self._transcribe and found.line and found.noise >= NOISE_WORTH_NAMING:
            transcripts = self._transcribe(take.cut(found.line, margin=5), lang)
            call = replace(call, animals=name_animal(transcripts, lang))
        enrolment.calls[call.call_id] = found
        self._last = enrolment.recording, take.cut(found.frames)
        return replace(self._heard(take, found.frames, call), talk=found.talk)

    def _heard(self, take: Take, frames: slice, call: CallHeard) -> Heard:
        self._remainder = take.after(frames.stop)
        return Heard(began=take.time(frames.start), ended=take.time(frames.stop), call=call)
