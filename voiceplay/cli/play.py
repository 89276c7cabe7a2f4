"""`play`, `practice`, `demo` and `resume`. Each game brings its own flags."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from voiceplay.cli.flags import LANG, output_flags, page_flags, table_flags
from voiceplay.games.game import Setup
from voiceplay.games.rulebook import GAMES, Option, Rulebook, practice_book, rulebook
from voiceplay.problem import BadUsage, Problem

_TITLES = {"rumble": "Rapid Rumble.", "rally": "RallyRas.", "rimtik": "Rimtik."}

_lang = click.option("--lang", type=LANG, help="The game's language.")
_seed = click.option("--seed", type=click.IntRange(-(2**62), 2**62), help="Repeats a deal.")
_bots = click.option("--bots", type=click.IntRange(0, 8), help="How many bots join.")
_pace = click.option("--pace", type=click.FloatRange(0.1, 10), default=1.0, help="The bots' speed.")
_players = click.option("--players", metavar="NAMES", help="Anna,Boris, or how many people.")
_timers = click.option(
    "--timers", type=click.Choice(("normal", "long", "off")), help="Long is ×10."
)
_box = click.option("--box", is_flag=True, help="Referee a game played with the printed cards.")
_save_calls = click.option(
    "--save-calls",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Keep your spoken calls there, as cases.",
)


class _Games(click.Group):
    """A command for each game, made when it is asked for."""

    def __init__(
        self, name: str, help: str, games: tuple[str, ...], *flags: Callable[[Any], Any]
    ) -> None:
        super().__init__(name, help=help, subcommand_metavar="GAME [OPTIONS]")
        self._games = games
        self._flags = flags

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._games)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0].lower() not in self._games:
            ctx.fail(f"There is no game '{args[0]}' here. Choose {', '.join(self._games)}.")
        return super().resolve_command(ctx, [args[0].lower(), *args[1:]])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The game's name may stand after its options."""
        if game := next((arg for arg in args if arg in self._games), None):
            at = args.index(game)
            args = [game, *args[:at], *args[at + 1 :]]
        return super().parse_args(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        practising = self.name == "practice"
        book = practice_book(cmd_name) if practising else rulebook(cmd_name)

        def run(**flags: Any) -> None:
            _play(cmd_name, book, flags, practising, demo=self.name == "demo")

        own = [_save_calls] if cmd_name == "rally" and self.name != "demo" else []
        for flag in reversed([*map(_flag, book.options), *own, *self._flags]):
            run = flag(run)
        return click.command(cmd_name, help=_TITLES[cmd_name])(run)


play = _Games(
    "play",
    "Play a game. `voiceplay play GAME --help` lists its options.",
    GAMES,
    *(_box, _lang, _players, _bots, _pace, _timers, _seed, table_flags),
)
practice = _Games(
    "practice", "Practise alone.", ("rally",), _lang, _players, _timers, _seed, table_flags
)
demo = _Games(
    "demo",
    "Bots play a whole game. Muted, it does not wait.",
    GAMES,
    *(_lang, _bots, _pace, _seed, output_flags, page_flags),
)


@click.command()
@table_flags
def resume(**flags: Any) -> None:
    """Carry on the last unfinished game."""
    from voiceplay.cli.wiring import open_evening, read_settings
    from voiceplay.table.journal import Journal

    journal = Journal.last_unfinished()
    if journal is None:
        raise Problem("There is no unfinished game. Start one with: voiceplay play rumble")
    lang = journal.header.setup.lang
    with open_evening(lang, read_settings(lang, flags), flags) as evening:
        evening.resume(journal)
        evening.linger()


def _flag(option: Option) -> Callable[[Any], Any]:
    flag = f"--{option.name.replace('_', '-')}"
    if isinstance(option.default, bool):
        flag = f"{flag}/--no-{flag[2:]}" if option.default else flag
        return click.option(flag, is_flag=True, default=option.default, help=option.help)
    kind: click.IntRange | click.Choice[str] | None = None
    if isinstance(option.allowed, range):
        kind = click.IntRange(option.allowed[0], option.allowed[-1])
    elif option.allowed:
        kind = click.Choice(option.allowed, case_sensitive=False)
    return click.option(
        flag, type=kind, default=option.default, show_default=True, help=option.help
    )


def _play(game: str, book: Rulebook, flags: dict[str, Any], practising: bool, demo: bool) -> None:
    from voiceplay.cli.wiring import open_evening, read_settings
    from voiceplay.table.evening import fresh_seed
    from voiceplay.table.memory import Memory
    from voiceplay.table.seating import seat
    from voiceplay.table.settings import TIMERS

    lang = flags["lang"] or book.languages[0]
    settings = read_settings(lang, flags)
    setup = Setup(
        game,
        lang,
        players=() if demo else _people(flags["players"], lang, game, flags.get("box", False)),
        box=flags.get("box", False),
        seed=fresh_seed() if flags["seed"] is None else flags["seed"],
        pace=flags.get("pace", 1.0),
        timers=1.0 if demo else TIMERS[settings.timers],
        options={option.name: flags[option.name.replace("-", "_")] for option in book.options},
    )
    setup = seat(setup, book, flags.get("bots"))
    book.pack(setup, Memory().household)  # refuse a bad setup before a model is fetched
    with open_evening(lang, settings, flags, demo) as evening:
        evening.play(setup, practising)
        evening.linger()


def _people(players: str | None, lang: str, game: str, box: bool) -> tuple[str, ...]:
    from voiceplay.table.seating import MAX_SEATS, call_signs, read_names

    if players is None:  # printed cards are played in company
        return call_signs(lang, 2 if box and game != "rumble" else 1)
    if players.strip() in map(str, range(1, MAX_SEATS + 1)):
        return call_signs(lang, int(players))
    if players.strip().isdecimal() or not (names := read_names(players)):
        raise BadUsage(f"--players takes names, or a number from 1 to {MAX_SEATS}.")
    return names
