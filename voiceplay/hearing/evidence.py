"""Weigh guesses against a decoding, with a log-linear model that each engine sets for itself."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from voiceplay.hearing.guesses import Guess
from voiceplay.hearing.recogniser import Decoding, Trust
from voiceplay.hearing.sounds import phonemes, sound
from voiceplay.language.spelling import fold

FINALISTS = 20  # guesses tested against the sound itself
HOPELESS = 14.0  # nats behind the best guess

Floats = NDArray[np.float64]


def traits(guesses: Sequence[Guess], decoding: Decoding, lang: str) -> dict[str, Floats]:
    """What can be told of each guess without the sound, named as in `Trust`."""
    transcripts, lattice = decoding.transcripts, decoding.lattice
    spellings = [phonemes(guess.text, lang) for guess in guesses]
    sounds = ["".join(spelling) for spelling in spellings]
    by_sound = _edits([sound(text, lang) for text in transcripts], sounds)
    by_letter = _edits([*map(fold, transcripts)], [fold(guess.text) for guess in guesses])
    return {
        "prior": np.array([guess.prior for guess in guesses]),
        "nearest": by_sound.min(axis=0),
        "average": by_sound.mean(axis=0),
        "spelling": by_letter.mean(axis=0),
        "phonemes": lattice.fit(spellings) if lattice else np.zeros(len(guesses)),
        "length": np.array([*map(len, sounds)], float),
    }


def finalists(
    guesses: Sequence[Guess],
    decoding: Decoding,
    lang: str,
    trust: Trust,
    most: int = FINALISTS,
) -> dict[Guess, float]:
    """The likeliest guesses and the best of each kind, with their scores in nats."""
    scores = np.array([trust.kinds[guess.kind] for guess in guesses], float)
    for name, values in traits(guesses, decoding, lang).items():
        scores += getattr(trust, name) * values
    kept: dict[Guess, float] = {}
    kinds = set()
    for at in np.argsort(-scores, kind="stable"):
        guess = guesses[at]
        if scores[at] > scores.max() - HOPELESS and (len(kept) < most or guess.kind not in kinds):
            kept[guess] = float(scores[at])
            kinds.add(guess.kind)
    return kept


def chances(scores: dict[Guess, float], fits: Sequence[float], trust: Trust) -> dict[Guess, float]:
    """The probability of each guess, likeliest first. `fits` is empty where there are none."""
    nats = np.array([*scores.values()])
    if fits:
        nats += trust.fit * np.array(fits)
    odds = np.exp(nats - nats.max())
    shares = zip(scores, (odds / odds.sum()).tolist(), strict=True)
    return dict(sorted(shares, key=lambda share: -share[1]))


def _edits(these: Sequence[str], those: Sequence[str]) -> Floats:
    return cdist(these, those, scorer=Levenshtein.distance, dtype=np.float64)
