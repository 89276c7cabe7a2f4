"""Rapid Rumble laid out with known cards, and played through the real table."""

from functools import partial

from voiceplay.announce.announcer import Announcer
from voiceplay.announce.wording import Wording
from voiceplay.games.game import Setup
from voiceplay.games.rulebook import rulebook
from voiceplay.games.rumble.category import COLOURS
from voiceplay.table.inbox import Typed
from voiceplay.table.journal import Journal
from voiceplay.table.match import Match
from voiceplay.table.memory import Memory
from voiceplay.table.settings import Settings
from voiceplay.table.sitting import Sitting
from voiceplay.table.table import Table

FIRST_ROLL = {"green": 15, "black": 4, "white": 0}  # a seed for each


def lay_out(decks, cards=("animal",), bots=(), first_roll="green", timers=1.0, **options):
    """A journal whose game deals these letters, and draws these cards whatever the colour."""
    setup = Setup(
        "rumble",
        "ru",
        tuple(name for name in decks if name not in bots),
        tuple(bots),
        box=options.pop("box", False),
        seed=FIRST_ROLL[first_roll],
        timers=timers,
        options={"short": False, "turns": False, "seconds": 60, **options},
    )
    pieces = {
        "letters": {name: deck.split() for name, deck in decks.items()},
        "cards": [[card, card, colour] for colour in COLOURS for card in cards],
    }
    return Journal.create(setup, pieces)


class Script:
    """An inbox that gives what it is told to: a string is typed, and a number is a wait."""

    real_time = False
    lag = 0.0

    def __init__(self):
        self.steps = []
        self._now = 0.0

    def now(self):
        return self._now

    def wait(self, seconds):
        if not self.steps:
            raise StopIteration
        step = self.steps.pop(0)
        if isinstance(step, int | float):
            self._now += step
            return None
        self._now += 0.01
        return Typed(step) if isinstance(step, str) else step

    def end_speech_after(self, pause):
        pass


class Seated:
    def __init__(self, journal, listener=None):
        setup, memory = journal.header.setup, Memory()
        start = partial(rulebook(setup.game).start, setup, journal.header.pieces, memory.household)
        self.journal = journal
        self.inbox = Script()
        self.match = Match(start, journal.entries)
        self.sitting = Sitting(setup, self.match, memory, self.inbox.now, journal)
        announcer = Announcer(None, wording=Wording("en", setup.lang))
        self.table = Table(self.inbox, announcer, Settings())
        self.table.listener = listener
        self.events = []
        self.table.on_events = self.events.extend
        self.opening = self.play()

    def play(self, *steps):
        """The events that these steps bring."""
        before = len(self.events)
        self.inbox.steps = list(steps)
        try:
            self.table.run(self.sitting)
        except StopIteration:
            assert not self.inbox.steps
        return self.events[before:]

    def names(self, *steps):
        return [event.name for event in self.play(*steps)]

    def verdicts(self, *steps):
        return [
            (event.facts["verdict"], event.facts["reason"])
            for event in self.play(*steps)
            if event.name == "verdict"
        ]

    def text(self, *steps):
        return " ".join(map(self.table.announcer.text, self.play(*steps)))

    def hand(self, name):
        return " ".join(self.view["hands"][name])

    @property
    def view(self):
        return self.match.game.view("")


def seated(decks, **options):
    return Seated(lay_out(decks, **options))
