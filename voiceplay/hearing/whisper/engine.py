"""Whisper as a recogniser."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import ctranslate2
import numpy as np

from voiceplay.audio.utterance import RATE, Samples
from voiceplay.games.heard import Bar
from voiceplay.hearing.recogniser import Decoding, Trust
from voiceplay.hearing.whisper.mel import log_mel
from voiceplay.hearing.whisper.scorer import Matrix, Scorer, Tree
from voiceplay.hearing.whisper.tokens import Tokens
from voiceplay.language.spelling import words

BEAMS = 5
WINDOW = 8.0
SILENCE_AFTER = 2.0
TOKENS_A_SECOND = 12
PEAK = 0.5
PROMPT = ""
KEEP = 1

TRUST = Trust(
    prior=0.8,
    nearest=-0.1,
    average=-0.3,
    spelling=-0.2,
    length=0.1,
    fit=0.5,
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
        if PROMPT:
            self._prompt[:0] = [tokens.special("startofprev"), *tokens.encode(PROMPT)]
        allowed = [*tokens.written_in(lang), tokens.end]
        self._suppressed = sorted(set(range(tokens.size)).difference(allowed))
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
        transcripts = dict.fromkeys(map(self._tokens.decode, result.sequences_ids))
        fit = partial(self._fit, np.array(sound)[0])
        return Decoding(tuple(filter(words, transcripts)), result.no_speech_prob, fit)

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
