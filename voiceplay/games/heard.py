"""What a game listens for, and what it is told was heard."""

from dataclasses import dataclass
from enum import StrEnum

from voiceplay.games.call import CallHeard, CallWanted


class Form(StrEnum):
    """The shape of the speech awaited. `Expectation.phrases` are heard in every form."""

    PHRASES = "phrases"  # nothing else
    WORDS = "words"  # any word of the language, or an entry of `vocabulary`; one Heard each
    SENTENCE = "sentence"  # a run of words from `vocabulary`; readings are whole transcripts
    COUNTDOWN = "countdown"
    CALL = "call"


@dataclass(frozen=True)
class Expectation:
    """The only thing that flows from a game back to the ear.

    The sets are large and the ear indexes them, so a game hands over the same objects each time.
    """

    lang: str
    form: Form = Form.PHRASES
    vocabulary: frozenset[str] = frozenset()  # tidy entries that the game knows, of any length
    favoured: frozenset[str] = frozenset()  # likelier words, or whole sentences; never a limit
    leads: tuple[str, ...] = ()  # what may be said before an answer: names, cards
    phrases: tuple[str, ...] = ()  # commands and choices, each a whole utterance
    call: CallWanted | None = None
    pause: float | None = None  # seconds of silence that end an utterance, where not the usual
    rhyme: str = ""  # words that end as this one does are likelier too


@dataclass(frozen=True)
class Reading:
    text: str  # tidy, in dictionary spelling
    support: float  # probability that this is what was said


@dataclass(frozen=True)
class Bar:
    """How much support a verdict needs. The engine and the table's strictness set it."""

    accept: float = 0.5  # for the legal readings together
    odds: float = 0.7  # and as a share of the illegal readings' support
    fault: float = 0.8  # for the illegal readings together
    doubt: float = 0.1  # this much for legal readings rules a fault out
    slip: float = 0.15  # this much for a usual slip rules acceptance out
    talk: float = 0.5  # this much `Heard.talk` is table talk
    mumble: float = 0.15  # and this much, unless it can be accepted


@dataclass(frozen=True)
class Heard:
    """One answer, or one phrase. Support left over from the readings is for words unknown."""

    readings: tuple[Reading, ...] = ()  # best first
    began: float = 0.0  # seconds; a game gets them on its own clock
    ended: float = 0.0
    transcript: str = ""  # as the recogniser wrote it, or as typed
    talk: float = 0.0  # probability that this was no answer at all: talk or noise
    leads: tuple[str, ...] = ()  # those of the expected leads that were said first
    phrase: str = ""  # the expected phrase that this surely was; then there are no readings
    call: CallHeard | None = None
    typed: bool = False
    seat: str = ""  # who spoke, where a key or a tap has told
    bar: Bar = Bar()
    arrived: float = 0.0  # when it reached the game, after recognition; 0 outside live play

    @classmethod
    def certain(cls, text: str, at: float = 0.0, seat: str = "") -> "Heard":
        return cls((Reading(text, 1.0),), at, at, text, typed=True, seat=seat)
