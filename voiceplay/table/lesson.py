"""A game's spoken tutorial, with one turn to try."""

from voiceplay.games.event import Earcon, Event, Line, Quote
from voiceplay.games.game import Choice, Move, Ruling
from voiceplay.games.heard import Expectation, Heard
from voiceplay.games.rulebook import Household, Rulebook
from voiceplay.games.verdict import Verdict
from voiceplay.language.phrasebook import phrasebook
from voiceplay.table.commands import Command, cue, table_phrases
from voiceplay.table.dialogue import Dialogue

TRIES = 3


class Tutorial(Dialogue):
    def __init__(self, book: Rulebook, lang: str, household: Household) -> None:
        super().__init__()
        self._lang = lang
        self._lesson = book.lesson(lang)
        self._case = book.case(lang, self._lesson.case, household)
        self._skip = phrasebook(lang, "menu")["choices"]["skip"]
        self._tries = 0

    def expectation(self) -> Expectation:
        return self._case.expectation

    def choices(self) -> list[Choice]:
        return [Choice("skip", "", self._skip, Line("menu-skip"), "1")]

    def judge(self, heard: Heard) -> Move | None:
        finding = self._case.judge(heard)
        return None if finding.verdict is Verdict.IGNORED else Ruling(heard.ended, "", finding)

    def question(self) -> list[Event]:
        return [Event("lesson", say=self._lesson.say), Event("listening", earcon=Earcon.LISTENING)]

    def answer(self, move: Move) -> list[Event]:
        self._tries += 1
        if not isinstance(move, Ruling):
            return [self._finish()]
        if move.finding.verdict is Verdict.ACCEPTED:
            praise = Event("lesson-try", move.facts, [Line("menu-right")], earcon=Earcon.ACCEPTED)
            return [praise, self._finish()]
        say = [self._lesson.hint, Line("menu-or-skip", phrase=Quote(self._skip[0]))]
        earcon = Earcon(move.finding.verdict)
        if self._tries < TRIES:
            return [Event("lesson-try", move.facts, say, earcon=earcon)]
        return [Event("lesson-try", move.facts, earcon=earcon), self._finish()]

    def _finish(self) -> Event:
        self.over = True
        wake = Quote(table_phrases(self._lang, "wake")[0])
        tip = Line(
            "menu-tip",
            wake=wake,
            count=cue(self._lang, Command.COUNT),
            help=cue(self._lang, Command.HELP),
        )
        return Event("lesson-over", say=[tip])
