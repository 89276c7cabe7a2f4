"""The spoken menu. Each question offers only what can be played, and one option is no question.

    start -> game -> game language -> box -> people -> bots -> variant -> timers -> lesson

The menu's own language is asked first, by `LanguageMenu`, since it changes what is listened for.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from voiceplay.games.event import Earcon, Event, Line, Quote
from voiceplay.games.game import Action, Choice, Move, Setup
from voiceplay.games.heard import Expectation, Heard
from voiceplay.games.rulebook import GAMES, Household, Rulebook, rulebook
from voiceplay.language.phrasebook import phrasebook
from voiceplay.language.spelling import LANGUAGES
from voiceplay.problem import BadUsage
from voiceplay.table.dialogue import Dialogue
from voiceplay.table.seating import MAX_SEATS, call_signs, read_names, seat
from voiceplay.table.settings import TIMERS

_STEPS = ("start", "game", "lang", "box", "people", "bots", "variant", "timers", "lesson")
_COUNTS = ("people", "bots")


@dataclass(frozen=True)
class Wish:
    """What the players asked for: new, again, resume, undo, practice or language."""

    what: str
    setup: Setup | None = None
    lesson: bool = False


def _phrases(lang: str, meaning: str) -> tuple[str, ...]:
    return phrasebook(lang, "menu")["choices"][meaning]


def _numbered(lang: str, name: str, phrases: Mapping[str, tuple[str, ...]]) -> list[Choice]:
    """Each option can also be had by its number, spoken or pressed."""
    return [
        Choice(name, value, said + _phrases(lang, str(n)), Line(f"menu-{name}-{value}"), str(n))
        for n, (value, said) in enumerate(phrases.items(), start=1)
    ]


def _ask(step: str, question: Line, options: list[Line]) -> list[Event]:
    say = [question, Line("menu-options", options=options)] if options else [question]
    return [Event("menu", {"step": step}, say), Event("listening", earcon=Earcon.LISTENING)]


class LanguageMenu(Dialogue):
    def __init__(self, lang: str) -> None:
        super().__init__()
        self.lang = lang

    def expectation(self) -> Expectation:
        return Expectation(self.lang)

    def choices(self) -> list[Choice]:
        return _numbered(self.lang, "lang", {each: _phrases(self.lang, each) for each in LANGUAGES})

    def judge(self, heard: Heard) -> Move | None:
        return Action(heard.ended, "again") if heard.typed else None

    def question(self) -> list[Event]:
        labels = [choice.label for choice in self.choices() if choice.label]
        return _ask("language", Line("menu-ask-language"), labels)

    def answer(self, move: Move) -> list[Event]:
        if not (isinstance(move, Action) and move.value):
            return self.question()
        self.lang, self.over = move.value, True
        return [Event("chosen", {"step": "language", "value": self.lang}, earcon=Earcon.ACCEPTED)]


class Menu(Dialogue):
    def __init__(self, lang: str, household: Household, can: Collection[str]) -> None:
        """`can` holds those of resume, again and undo that the last game allows."""
        super().__init__()
        self._lang = lang
        self._household = household
        self._starts = [each for each in ("resume", "again") if each in can] + ["new", "language"]
        self._can_undo = "undo" in can
        self._answers: dict[str, str] = {} if can else {"start": "new"}
        self._names: tuple[str, ...] = ()
        self._offered: dict[str, list[str]] = {}

    @property
    def wish(self) -> Wish:
        if self._answers["start"] != "new":
            return Wish(self._answers["start"])
        if self._answers["game"] == "practice":
            return Wish("practice", Setup("rally", self._lang, call_signs(self._lang, 1)))
        return Wish("new", self._setup(self._answers), self._answers["lesson"] == "yes")

    def expectation(self) -> Expectation:
        return Expectation(self._lang)

    def choices(self) -> list[Choice]:
        if self.over:
            return []
        lang, step = self._lang, self._step
        if step in _COUNTS:
            return [
                Choice(step, n, (*_phrases(lang, n), n), Line("table-text", text=n), n)
                for n in self._options(step)
            ]
        phrases = {value: self._said(value) for value in self._options(step)}
        choices = _numbered(lang, step, phrases)
        if step == "start" and self._can_undo:  # the command, which has its own phrases and key
            choices.append(Choice("undo", "undo"))
        if step == "variant":
            game = self._answers["game"]
            return [replace(c, label=Line(f"{game}-variant-{c.value}")) for c in choices]
        return choices

    def judge(self, heard: Heard) -> Move | None:
        if not heard.typed:
            return None
        return Action(heard.ended, "names" if self._step == "people" else "", heard.transcript)

    def question(self) -> list[Event]:
        step = self._step
        if step in _COUNTS:
            return _ask(step, Line(f"menu-ask-{step}", options=self._options(step)), [])
        labels = [choice.label for choice in self.choices() if choice.label]
        return _ask(step, Line(f"menu-ask-{step}"), labels)

    def answer(self, move: Move) -> list[Event]:
        step = self._step
        if not isinstance(move, Action) or not move.name:
            return self.question()
        value, say = move.value, []
        if move.name == "names":
            try:
                self._names = read_names(value)
            except BadUsage as problem:
                return [Event("refused", say=[Line("table-text", text=str(problem))])]
            value = str(len(self._names))
            if value not in self._options(step):
                self._names = ()
                return self.question()
        self._answers[step] = value
        if step == "people" and int(value) > 1 and not self._names:
            signs = call_signs(self._answers["lang"], int(value))
            say = [Line("menu-call-signs", names=list(map(Quote, signs)))]
        chosen = Event("chosen", {"step": step, "value": value}, say, earcon=Earcon.ACCEPTED)
        self.over = (step == "start" and value != "new") or value == "practice" or step == "lesson"
        while not self.over and len(options := self._options(self._step)) == 1:
            self._answers[self._step] = options[0]
        return [chosen] if self.over else [chosen, *self.question()]

    @property
    def _step(self) -> str:
        return _STEPS[len(self._answers)]

    @property
    def _book(self) -> Rulebook:
        return rulebook(self._answers["game"])

    def _options(self, step: str) -> list[str]:
        if step not in self._offered:
            self._offered[step] = self._possible(step)
        return self._offered[step]

    def _possible(self, step: str) -> list[str]:
        counts = [str(count) for count in range(MAX_SEATS + 1)]
        match step:
            case "start":
                return self._starts
            case "game":
                return [*GAMES, "practice"]
            case "lang":
                languages = self._book.languages
                return [self._lang] if self._lang in languages else list(languages)
            case "people":
                return [count for count in counts[1:] if self._playable(people=count)]
            case "bots":
                return [count for count in counts if self._playable(bots=count)]
            case "variant":
                return [name for name in self._book.variants if self._playable(variant=name)]
            case "timers":
                return list(TIMERS)
            case _:
                return ["no", "yes"] if step == "box" else ["yes", "no"]

    def _playable(self, **answers: str) -> bool:
        try:
            self._book.pack(self._setup({**self._answers, **answers}), self._household)
        except BadUsage:
            return False
        return True

    def _setup(self, answers: Mapping[str, str]) -> Setup:
        lang = answers["lang"]
        setup = Setup(
            game=answers["game"],
            lang=lang,
            players=self._names or call_signs(lang, int(answers["people"])),
            box=answers["box"] == "yes",
            timers=TIMERS[answers.get("timers", "normal")],
            options=self._book.variants.get(answers.get("variant", ""), {}),
        )
        return seat(setup, self._book, int(answers["bots"]) if "bots" in answers else None)

    def _said(self, value: str) -> tuple[str, ...]:
        if self._step == "variant":
            return phrasebook(self._lang, self._answers["game"])["variants"][value]
        return _phrases(self._lang, value)
