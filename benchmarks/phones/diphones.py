"""Nonsense in Festival's diphone voices: recorded people, with every phone's place known."""

import subprocess
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.phones.words import ANY_VOWEL, KINDS_OF, Word, levels, tidied
from voiceplay.audio.recording import read_recording
from voiceplay.audio.utterance import RATE

ITALIAN = {"a": "a1 a", "e": "e1 E1 e", "i": "i1 i", "o": "o1 O1 O1 o", "u": "u1 u"}
ENGLISH = {"a": "aa", "e": "eh", "i": "iy", "o": "ao", "u": "uw", "#": "pau"}
LONG = {vowel: f"{vowel} {vowel}:" for vowel in ANY_VOWEL}
# Each voice's pitch in Hz, and its own names for phones.
VOICES = {
    "lp_diphone": (200, ITALIAN), "pc_diphone": (110, ITALIAN),
    "suo_fi_lj_diphone": (180, LONG), "hy_fi_mv_diphone": (100, LONG),
    "czech_dita": (200, LONG), "czech_krb": (250, LONG),
    "czech_machac": (110, LONG), "czech_ph": (100, LONG),
    "kal_diphone": (105, ENGLISH),
}  # fmt: skip
SHAPES = ("CV", "CV", "CVC", "CVCVC", "CVCV", "VNCV", "CVNCV", "CVCVN", "CVV", "CVVN", "VN")
LETTERS = {"C": "bbddgvpptkfsmmnnlllrr", "N": "nnmllrrs", "V": ANY_VOWEL}
SECONDS = {"C": (0.05, 0.16), "N": (0.05, 0.14), "V": (0.08, 0.26)}
SILENCE = 0.15  # seconds on each side


def diphone_words(each: int, rng: np.random.Generator) -> Iterator[Word]:
    for voice, (hertz, names) in VOICES.items():
        plans = [_plan(rng) for _ in range(each)]
        with tempfile.TemporaryDirectory() as folder:
            script = [f"(voice_{voice})"] + [
                _order(plan, names, hertz, rng, Path(folder, f"{number}.wav"))
                for number, plan in enumerate(plans)
            ]
            command = ["festival", "--pipe"]
            subprocess.run(
                command, input="\n".join(script).encode(), capture_output=True, check=True
            )
            for number, plan in enumerate(plans):
                edges = np.cumsum([SILENCE, *(seconds for _, seconds in plan)]) * RATE
                phones = tuple(KINDS_OF[letter] for letter, _ in plan)
                samples = read_recording(Path(folder, f"{number}.wav"))
                word = Word(f"festival {voice}", samples, phones, (*map(int, edges),))
                if _whole(word):
                    yield tidied(word)


def _whole(word: Word) -> bool:
    """Festival leaves a hole for a diphone that it lacks, and now and then it clicks."""
    kept = np.diff(tidied(word).edges) / np.diff(word.edges)
    level = levels(word.samples)
    return bool(kept.min() > 0.65 and np.sort(level)[-6] > -5)


def _plan(rng: np.random.Generator) -> list[tuple[str, float]]:
    """A word's letters, and how long each lasts."""
    while True:
        shape = rng.choice(SHAPES)
        letters = [rng.choice([*LETTERS[each]]) for each in shape]
        if all(this != following for this, following in pairwise(letters)):
            return list(zip(letters, (rng.uniform(*SECONDS[each]) for each in shape), strict=True))


def _order(
    plan: list[tuple[str, float]], names: dict, hertz: float, rng: np.random.Generator, path: Path
) -> str:
    segments = []
    for letter, seconds in [("#", SILENCE), *plan, ("#", SILENCE)]:
        name = rng.choice(names.get(letter, letter).split())
        pitch = hertz * np.exp(rng.normal(0, 0.07))
        segments.append(f"({name} {seconds:.3f} ({seconds / 2:.3f} {pitch:.0f}))")
    return (
        f'(utt.save.wave (utt.synth (Utterance Segments ({" ".join(segments)}))) "{path}" \'riff)'
    )
