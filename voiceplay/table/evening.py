"""A game night: the menu, a lesson, a game, and the menu again."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from voiceplay.announce.wording import Wording
from voiceplay.games.event import Event, Line
from voiceplay.games.game import Question, Setup
from voiceplay.games.rulebook import Rulebook, practice_book, rulebook
from voiceplay.problem import Problem
from voiceplay.table.commands import Command
from voiceplay.table.dialogue import Dialogue
from voiceplay.table.journal import Journal, last_setup
from voiceplay.table.lesson import Tutorial
from voiceplay.table.match import Match
from voiceplay.table.memory import Memory
from voiceplay.table.menu import LanguageMenu, Menu, Wish
from voiceplay.table.seating import seat
from voiceplay.table.settings import save_setting
from voiceplay.table.sitting import Sitting
from voiceplay.table.table import Table

if TYPE_CHECKING:
    from voiceplay.hearing.listener import Listener


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


class Evening:
    def __init__(
        self, table: Table, memory: Memory, listener: Callable[[str], "Listener | None"]
    ) -> None:
        self._table = table
        self._memory = memory
        self._listener = listener  # for a language
        self._finished: Path | None = None  # the last game's journal, if people played it out

    def play(self, setup: Setup, practice: bool = False) -> bool:
        """False if the players left before the end."""
        pieces = _book(setup, practice).pack(setup, self._memory.household)
        return self._sit(Journal.create(setup, pieces, practice))

    def resume(self, journal: Journal) -> bool:
        return self._sit(journal)

    def linger(self) -> None:
        """With a page open, the evening goes on: the result stays up, and games start from it."""
        if self._table.watcher and (self._finished or self._table.wanted):
            self.menu(self._table.announcer.wording.lang, ask_language=False)

    def menu(self, lang: str, ask_language: bool) -> None:
        """Until the players quit."""
        wish: Wish | None = Wish("language") if ask_language else self._ask(lang)
        while wish:
            if wish.what == "language":
                asked = self._converse(partial(LanguageMenu, lang), "menu", lang)
                if isinstance(asked, LanguageMenu):
                    lang = self._speak(asked.lang)
                elif not self._table.wanted:
                    return
            elif not (self._grant(wish, lang) or self._table.wanted):
                return
            wish = self._ask(lang)

    def _ask(self, lang: str) -> Wish | None:
        if not self._table.wanted:
            unfinished = Journal.last_unfinished()
            if unfinished:
                unfinished.close()
            wishes = {"resume": unfinished, "again": last_setup(), "undo": self._finished}
            start = partial(Menu, lang, self._memory.household, [*filter(wishes.get, wishes)])
            if isinstance(menu := self._converse(start, "menu", lang), Menu):
                return menu.wish
        return self._table.wanted

    def _grant(self, wish: Wish, lang: str) -> bool:
        if wish.what == "resume":
            journal = Journal.last_unfinished()
            return journal is None or self.resume(journal)
        if wish.what == "undo":  # the winning word was misheard
            journal = Journal.reopen(self._finished, over=True) if self._finished else None
            return journal is None or self._sit(journal)
        setup = wish.setup or last_setup()
        if setup is None:
            return True
        self._table.wanted = None
        practice = wish.what == "practice"
        book = _book(setup, practice)
        setup = replace(seat(setup, book, None if practice else len(setup.bots)), seed=fresh_seed())
        self._table.settings = replace(self._table.settings, announcer=self._announcer(lang))
        lesson = partial(Tutorial, book, setup.lang, self._memory.household)
        if wish.lesson and not self._converse(lesson, "lesson", setup.lang):
            return False
        return self.play(setup, practice)

    def _announcer(self, lang: str) -> str:
        """Someone who chose French, and then a Russian game, is still spoken to in French."""
        chosen = self._table.settings.announcer
        return lang if chosen == "game" else chosen

    def _speak(self, lang: str) -> str:
        self._table.settings = replace(self._table.settings, language=lang, announcer=lang)
        try:
            save_setting("language", lang)
        except Problem as problem:
            note = Line("table-text", text=str(problem))
            self._table.announcer.announce([Event("warning", note=[note])])
        return lang

    def _converse(self, start: Callable[[], Dialogue], name: str, lang: str) -> object:
        """The finished dialogue, or None if it was left."""
        self._use(lang, announcer=lang if name == "menu" else None)
        match = Match(start)
        self._table.run(Sitting(Setup(name, lang), match, self._memory, self._table.inbox.now))
        return match.game if match.game.over else None

    def _sit(self, journal: Journal) -> bool:
        table, header = self._table, journal.header
        setup, book = header.setup, _book(header.setup, header.practice)
        try:
            self._use(setup.lang)
            private = bool(table.settings.earphone) or len(setup.players) < 2
            table.announcer.secrets_aloud = private or book.open_hands
            start = partial(book.start, setup, header.pieces, self._memory.household)
            match = Match(start, journal.entries)
            kept = journal if setup.players else None  # nobody will want to resume a demo
            sitting = Sitting(setup, match, self._memory, table.inbox.now, kept)
            table.announcer.announce(_opening(setup, match))
            if match.game.over:
                sitting.obey(Command.UNDO)
            elif journal.entries:
                sitting.recap()
            table.run(sitting)
        finally:
            journal.close()
        self._finished = journal.path if match.game.over and setup.players else None
        return match.game.over

    def _use(self, lang: str, announcer: str | None = None) -> None:
        settings = self._table.settings
        announcer = announcer or (lang if settings.announcer == "game" else settings.announcer)
        self._table.announcer.wording = Wording(announcer, lang, settings.letter_words == "on")
        self._table.listener = self._listener(lang)


def _book(setup: Setup, practice: bool) -> Rulebook:
    return practice_book(setup.game) if practice else rulebook(setup.game)


def _opening(setup: Setup, match: Match) -> list[Event]:
    facts = {
        "game": setup.game,
        "lang": setup.lang,
        "box": setup.box,
        "players": setup.players,
        "bots": setup.bots,
        "seed": setup.seed,
    }
    if not match.entries:
        return [Event("game-start", facts)]
    verdicts = [event.facts for event in match.history if event.name == "verdict"]
    at = match.entries[-1].move.at
    resumed = Event("resumed", {**facts, "verdicts": verdicts}, [Line("table-resumed")])
    return [resumed, *match.game.tell(Question.SCORE, "", at)]
