"""Where cases are heard: single moments of a game, with no table around them."""

import math
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiceplay.games.heard import Expectation, Heard
from voiceplay.games.rulebook import GAMES, Case, Household, rulebook
from voiceplay.games.verdict import Facts, Finding, Verdict
from voiceplay.hearing.typed import read_typed
from voiceplay.problem import Problem

if TYPE_CHECKING:
    from voiceplay.hearing.listener import Listener

LONGEST_RECORDING = 60  # seconds

_COMMON = ("game", "lang", "text", "audio")


class Bench:
    def __init__(self, household: Household, engine: str, strictness: str) -> None:
        self._household = household
        self._engine = engine
        self._strictness = strictness
        self._listeners: dict[str, Listener] = {}
        self._warm: set[tuple[str, str]] = set()

    def rule(self, given: Facts, folder: Path) -> dict[str, Any]:
        """The answer to a case. A relative path is tried beside the cases first."""
        fields = {key.strip().lower(): value for key, value in given.items() if value is not None}
        game = _one_of(fields, "game", GAMES)
        book = rulebook(game)
        lang = _one_of({"lang": book.languages[0], **fields}, "lang", book.languages)
        if ("text" in fields) == ("audio" in fields):
            raise Problem("a case needs either text or audio. Give one of them.")
        said = fields.get("text", fields.get("audio"))
        if not isinstance(said, str):
            raise Problem("text and audio are strings. Put the value in quotes.")
        own = {key: value for key, value in fields.items() if key not in _COMMON}
        case = book.case(lang, own, self._household)
        listener = self._listener(case.expectation) if "audio" in fields else None
        if (game, lang) not in self._warm:  # dictionaries load on first use
            self._warm.add((game, lang))
            for heard in read_typed("no", case.expectation):
                case.judge(heard)

        began = time.perf_counter()
        if listener:
            findings = list(_hear(listener, case, folder, said))
        else:
            findings = [case.judge(heard) for heard in read_typed(said, case.expectation)]
        first, *more = [f for f in findings if f.verdict is not Verdict.IGNORED] or [
            Finding(Verdict.IGNORED)
        ]
        answer = _answer(first, case) | {"ms": round((time.perf_counter() - began) * 1000, 2)}
        return answer | ({"more": [_answer(each, case) for each in more]} if more else {})

    def _listener(self, expectation: Expectation) -> "Listener":
        from voiceplay.hearing.engines import open_ear
        from voiceplay.hearing.listener import Listener

        lang = expectation.lang
        if lang not in self._listeners:
            ear = open_ear(lang, self._engine, self._strictness, _report)
            self._listeners[lang] = Listener(ear)
        listener = Listener(self._listeners[lang].ear)  # no case inherits another's countdown
        listener.prepare(expectation)
        return listener


def _hear(listener: "Listener", case: Case, folder: Path, audio: str) -> Iterator[Finding]:
    if case.countdown:
        path, expectation = case.countdown
        for heard in _listen(listener, _find(path, folder), expectation):
            if heard.call and heard.call.flaw:
                yield Finding(Verdict.UNSURE, "countdown")
                return
    for heard in _listen(listener, _find(audio, folder), case.expectation):
        yield case.judge(listener.confirm(heard, case.expectation, case.judge))


def _listen(listener: "Listener", path: Path, expectation: Expectation) -> Iterator[Heard]:
    import numpy as np

    from voiceplay.audio.cutter import Cutter
    from voiceplay.audio.recording import blocks
    from voiceplay.audio.utterance import RATE, Stage, Utterance
    from voiceplay.hearing.listener import CALL_FORMS

    samples = np.zeros(0, np.float32)
    for block in blocks(path):
        samples = np.concatenate([samples, block])
        if len(samples) > LONGEST_RECORDING * RATE:
            raise Problem(f"{path} is over {LONGEST_RECORDING} s long. Cut it to one answer.")
    if expectation.form in CALL_FORMS:
        utterances = [Utterance(samples, 0.0, 0.0, len(samples) / RATE)]
    else:
        cutter = Cutter()
        cutter.pause = expectation.pause
        utterances = [*cutter.push(samples), *cutter.finish()]
    for utterance in utterances:
        if utterance.stage is Stage.CLOSED:
            yield from listener.hear(utterance, lambda: expectation)
    yield from listener.silence(math.inf, lambda: expectation)


def _find(name: str, folder: Path) -> Path:
    beside = folder / name
    try:
        return beside if beside.exists() or not Path(name).exists() else Path(name)
    except (OSError, ValueError) as error:
        raise Problem("that is not a usable path. Give the path of a recording.") from error


def _one_of(fields: Facts, name: str, allowed: tuple[str, ...]) -> str:
    value = str(fields.get(name, "")).strip().lower()
    if value not in allowed:
        raise Problem(f"{name} must be one of: {', '.join(allowed)}.")
    return value


def _answer(finding: Finding, case: Case) -> dict[str, Any]:
    answer = {"verdict": finding.verdict, "reason": finding.reason, "heard": finding.heard}
    return answer | {name: finding.facts.get(name) for name in case.reported}


def _report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
