"""How the announcer sounds: the settings that commands change, which are remembered."""

from dataclasses import replace

from voiceplay.announce.announcer import Announcer
from voiceplay.announce.mouth import Delivery
from voiceplay.games.event import Earcon, Event, Line
from voiceplay.table.commands import Command
from voiceplay.table.settings import RATES, VOLUMES, Settings

_RATE_STEP = 30  # words a minute
_VOLUME_STEP = 15  # per cent


def delivery(settings: Settings) -> Delivery:
    return Delivery(
        settings.rate, settings.volume / 100, settings.voices, settings.speaker, settings.earphone
    )


def adjust(settings: Settings, command: Command, announcer: Announcer) -> tuple[Settings, str]:
    """Obey at once, and return the new settings with the name of the one that changed."""
    match command:
        case Command.FASTER | Command.SLOWER:
            step = _RATE_STEP if command is Command.FASTER else -_RATE_STEP
            settings, name = replace(settings, rate=_within(RATES, settings.rate + step)), "rate"
        case Command.LOUDER | Command.QUIETER:
            step = _VOLUME_STEP if command is Command.LOUDER else -_VOLUME_STEP
            volume = _within(VOLUMES, settings.volume + step)
            settings, name = replace(settings, volume=volume), "volume"
        case _:
            announcer.brief = command is Command.BRIEF
            verbosity = "brief" if announcer.brief else "full"
            settings, name = replace(settings, verbosity=verbosity), "verbosity"
    if announcer.mouth:
        announcer.mouth.adjust(delivery(settings))
    return settings, name


def tour_of_sounds() -> list[Event]:
    return [
        Event("sound", {"earcon": earcon}, [Line(f"table-sound-{earcon}")], earcon=earcon)
        for earcon in Earcon
    ]


def _within(allowed: range, value: int) -> int:
    return min(max(value, allowed[0]), allowed[-1])
