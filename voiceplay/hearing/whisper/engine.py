"""Whisper as a recogniser."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import ctranslate2
import numpy as np

from voiceplay.audio.utterance import RATE, Samples
from voiceplay.games.heard import Bar
from voiceplay.hearing.lattice import Lattice
from voiceplay.hearing.recogniser import Decoding, Trust
from voiceplay.hearing.whisper.mel import log_mel
from voiceplay.hearing.whisper.phonemes import activations
from voiceplay.hearing.whisper.scorer import Matrix, Scorer, Tree
from voiceplay.hearing.whisper.tokens import Tokens
from voiceplay.language.spelling import tidy

BEAMS = 10
WINDOW = 6.0
SILENCE_AFTER = 2.0
TOKENS_A_SECOND = 12
PEAK = 0.5

_FLOURISH = re.compile(rb"[!?]|\.\.|\xc2[\xa1\xbf]")

TRUST = Trust(
    prior=0.8,
    nearest=-0.1,
    average=-0.6,
    spelling=0.0,
    length=0.25,
    phonemes=0.15,
    fit=0.35,
    kinds={
        "word": 0,
        "phrase": 0,
        "lead": 0,
        "several": -2,
        "talk": -2,
        "sentence": 0,
        "unknown": -2,
    },
    bars={"lenient": Bar(), "normal": Bar(), "strict": Bar()},
)


class Whisper:
    name = "whisper"
    trust = TRUST

    def __init__(self, folder: Path, lang: str) -> None:
        threads = int(os.environ.get("OMP_NUM_THREADS") or min(os.cpu_count() or 1, 4))
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        self._tokens = tokens = Tokens(folder)
        task = (lang, "transcribe") if self._model.is_multilingual else ()
        self._prompt = [*map(tokens.special, ("startoftranscript", *task, "notimestamps"))]
        allowed = [*tokens.written_in(lang), tokens.end]
        # Beams that differ only in their punctuation are wasted.
        plain = (token for token in allowed if not _FLOURISH.search(tokens.spelt(token)))
        self._suppressed = sorted(set(range(tokens.size)).difference(plain))
        self._layers = [
            x.astype(np.float32) for x in np.load(Path(__file__).with_name("phonemes.npz")).values()
        ]
        self._columns = {token: column for column, token in enumerate(allowed)}
        self._scorer = Scorer(folder, allowed)
        spelt = [tokens.spelt(token) for token in allowed]
        self._ends = np.array([not piece.strip(b".!?") for piece in spelt])
        self._breaks = self._ends | np.array([piece[:1] in b" ," for piece in spelt])

    def begin(self, grammar: Sequence[str] = ()) -> None:
        """Whisper keeps nothing between utterances, and knows no grammars."""

    def follow(self, samples: Samples) -> str:
        return ""

    def decode(self, samples: Samples) -> Decoding:
        peak = float(np.abs(samples).max(initial=0))
        if not peak:
            return Decoding()
        seconds = len(samples) / RATE
        window = min(max(WINDOW, seconds + SILENCE_AFTER), 30)
        mel = log_mel(samples * (PEAK / peak), window, self._model.n_mels)
        sound = self._model.encode(ctranslate2.StorageView.from_array(mel[None]))
        [result] = self._model.generate(
            sound,
            [self._prompt],
            beam_size=BEAMS,
            num_hypotheses=BEAMS,
            max_length=2 * (len(self._prompt) + int(TOKENS_A_SECOND * seconds)),
            suppress_tokens=self._suppressed,
            return_no_speech_prob=True,
        )
        transcripts = _distinct(map(self._tokens.decode, result.sequences_ids))
        frames = np.array(sound)[0]
        lattice = None
        if frames.shape[1] == len(self._layers[0]):
            lattice = Lattice(
                activations(self._layers, frames[: len(samples) // 320 + 1])[-1].astype(float)
            )
        return Decoding(transcripts, result.no_speech_prob, lattice, partial(self._fit, frames))

    def _fit(self, sound: Matrix, texts: Sequence[str], whole: bool) -> list[float]:
        tree = Tree(self._prompt)
        spellings = [
            [t for t in self._tokens.encode(f" {text[:1].upper()}{text[1:]}") if t in self._columns]
            for text in texts
        ]
        paths = [np.array(tree.add(tokens)) - tree.root for tokens in spellings]
        chances = self._scorer.next_tokens(tree, sound)
        endings = np.exp(chances[:, self._ends if whole else self._breaks]).sum(axis=1)
        return [
            float(chances[path[:-1], [self._columns[token] for token in tokens]].sum())
            + float(np.log(endings[path[-1]] + 1e-9))
            for tokens, path in zip(spellings, paths, strict=True)
        ]


def _distinct(transcripts: Iterable[str]) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for transcript in map(_once, transcripts):
        found.setdefault(tidy(transcript), transcript)
    return tuple(transcript for key, transcript in found.items() if key)


def _once(transcript: str) -> str:
    """In a short window Whisper is apt to say everything over again, until it is cut off."""
    said = transcript.split()
    keys = [tidy(word) for word in said]
    for size in range(1, len(said)):
        *whole, last = zip(keys, keys[size:], strict=False)
        is_over_again = len(said) >= 2 * size or len(whole) > 1
        if is_over_again and all(a == b for a, b in whole) and last[0].startswith(last[1]):
            return " ".join(said[:size])
    return transcript
