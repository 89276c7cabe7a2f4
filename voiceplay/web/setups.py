"""The form that starts a game: what it offers, and what it makes of an answer."""

from collections.abc import Collection

from voiceplay.games.game import Setup
from voiceplay.games.rulebook import GAMES, rulebook
from voiceplay.games.verdict import Facts
from voiceplay.problem import BadUsage
from voiceplay.table.memory import Memory
from voiceplay.table.seating import MAX_SEATS, call_signs, read_names, seat
from voiceplay.table.settings import TIMERS
from voiceplay.web.requests import Start


def offer() -> Facts:
    books = {game: rulebook(game) for game in GAMES}
    return {
        "games": {
            game: {"languages": book.languages, "variants": list(book.variants)}
            for game, book in books.items()
        },
        "timers": list(TIMERS),
        "seats": MAX_SEATS,
    }


def read_setup(asked: Start) -> Setup:
    """Checked as the command line would check it, which may mean reading the word lists."""
    book = rulebook(_one_of(GAMES, asked.game))
    lang = _one_of(book.languages, asked.lang)
    wanted = Setup(
        game=asked.game,
        lang=lang,
        players=read_names(asked.players) or call_signs(lang, 1),
        box=asked.box,
        timers=TIMERS[_one_of(TIMERS, asked.timers)],
        options=book.variants[_one_of(book.variants, asked.variant)],
    )
    setup = seat(wanted, book, asked.bots)
    book.pack(setup, Memory().household)
    return setup


def _one_of(allowed: Collection[str], given: str) -> str:
    if given not in allowed:
        raise BadUsage(f"'{given}' is not on offer. Choose from: {', '.join(allowed)}.")
    return given
