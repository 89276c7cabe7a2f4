"""What the ear asks of a speech engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from voiceplay.audio.utterance import Samples
from voiceplay.games.heard import Bar
from voiceplay.hearing.lattice import Lattice

# The log-probability of each text given the sound: as all that was said, or only as its beginning.
Fit = Callable[[Sequence[str], bool], list[float]]


@dataclass(frozen=True)
class Decoding:
    """What an engine made of one utterance."""

    transcripts: tuple[str, ...] = ()  # best first; none if it heard no speech
    silence: float = 0.0  # the engine's probability that nobody spoke
    lattice: Lattice | None = None  # where the engine can read phonemes
    fit: Fit | None = None  # where the engine can test other texts against the sound


@dataclass(frozen=True)
class Trust:
    """How far an engine's evidence counts, in nats for each unit of a guess's traits."""

    prior: float  # a nat of the guess's probability beforehand
    nearest: float  # an edit between its sound and the nearest transcript's
    average: float  # an edit from the transcripts' sounds, on average
    spelling: float  # an edit from their letters, on average
    length: float  # a mark of its sound, since a long text fits less well for being long
    phonemes: float  # a nat of its fit to `Decoding.lattice`
    fit: float  # a nat of `Decoding.fit`
    kinds: Mapping[str, float]  # a head start for each kind of guess
    bars: Mapping[str, Bar]  # by strictness


class Recogniser(Protocol):
    """Hears one utterance at a time."""

    name: str
    trust: Trust

    def begin(self, grammar: Sequence[str] = ()) -> None:
        """Drop any utterance in progress. A grammar lists all that is worth hearing in the next."""

    def follow(self, samples: Samples) -> str:
        """Take the utterance so far, and return its words so far if the engine streams."""

    def decode(self, samples: Samples) -> Decoding:
        """Take the utterance so far as whole. More of it may still come."""
