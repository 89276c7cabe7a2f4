"""The form that starts a game: what it offers, and what it makes of an answer."""

from collections.abc import Collection

from voiceplay.games.game import Setup
from voiceplay.games.rulebook import GAMES, Rulebook, practice_book, rulebook
from voiceplay.games.verdict import Facts
from voiceplay.problem import BadUsage
from voiceplay.table.memory import Memory
from voiceplay.table.menu import Wish
from voiceplay.table.seating import MAX_SEATS, call_signs, read_names, seat
from voiceplay.table.settings import TIMERS
from voiceplay.web.requests import Start

_PRACTICE, _PRACTISED = "practice", "rally"


def _books() -> dict[str, Rulebook]:
    return {**{game: rulebook(game) for game in GAMES}, _PRACTICE: practice_book(_PRACTISED)}


def offer() -> Facts:
    return {
        "games": {
            game: {"languages": book.languages, "variants": list(book.variants)}
            for game, book in _books().items()
        },
        "timers": list(TIMERS),
        "seats": MAX_SEATS,
    }


def read_wish(asked: Start) -> Wish:
    """Checked as the command line would check it, which may mean reading the word lists."""
    books, practice = _books(), asked.game == _PRACTICE
    book = books[_one_of(books, asked.game)]
    lang = _one_of(book.languages, asked.lang)
    wanted = Setup(
        game=_PRACTISED if practice else asked.game,
        lang=lang,
        players=_people(asked.players.strip() or "1", lang),
        box=asked.box,
        timers=TIMERS[_one_of(TIMERS, asked.timers)],
        options=book.variants[_one_of(book.variants, asked.variant)],
    )
    setup = seat(wanted, book, asked.bots)
    book.pack(setup, Memory().household)
    return Wish(_PRACTICE if practice else "new", setup)


def _people(players: str, lang: str) -> tuple[str, ...]:
    if players in map(str, range(1, MAX_SEATS + 1)):
        return call_signs(lang, int(players))
    if players.isdecimal() or not (names := read_names(players)):
        raise BadUsage(f"Give the players' names, or a number from 1 to {MAX_SEATS}.")
    return names


def _one_of(allowed: Collection[str], given: str) -> str:
    if given not in allowed:
        raise BadUsage(f"'{given}' is not on offer. Choose from: {', '.join(allowed)}.")
    return given
