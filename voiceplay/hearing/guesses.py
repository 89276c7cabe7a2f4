"""Everything that a set of transcripts might be a mishearing of, each with its prior."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from voiceplay.games.heard import Expectation, Form
from voiceplay.hearing.dictionary import Dictionary, Floats
from voiceplay.hearing.recogniser import Decoding
from voiceplay.hearing.sentences import sentences
from voiceplay.hearing.smallwords import small_words
from voiceplay.hearing.sounds import respell, sound
from voiceplay.hearing.splitting import Part, clauses, split
from voiceplay.language.frequency import frequency
from voiceplay.language.morphology import is_word
from voiceplay.language.spelling import tidy

TRANSCRIPTS = 6  # looked up
SHORTLIST = 120  # words taken from the dictionary for each way of opening
PHRASES = 4  # phrases and leads kept
LONGEST_ANSWER = 90  # marks of sound, about 30 phonemes; anything longer is not looked up
MOST_LEADS = 3
EDITS_A_NAT = 1.0  # how the shortlist trades a word's sound against its prior

# Priors, in nats.
LED = -1.0  # an answer has a lead
ARTICLE = -1.5
FILLER = -4.5
RARE_WORD = -14.0  # a word too rare for the index
DESCRIBED = -4.0  # each word that describes an answer, beyond its own rarity
UNKNOWN_LETTER = -1.5  # each letter of what is no word at all


class Kind(StrEnum):
    WORD = "word"  # one answer
    SEVERAL = "several"
    LEAD = "lead"  # with no answer after it
    PHRASE = "phrase"
    SENTENCE = "sentence"
    TALK = "talk"
    UNKNOWN = "unknown"  # an answer, but not a word


@dataclass(frozen=True)
class Guess:
    kind: Kind
    text: str  # as it would have been said, article and all
    prior: float  # nats
    parts: tuple[Part, ...] = (Part(),)


@dataclass(frozen=True)
class Opening:
    """What comes before an answer: leads, then an article or a filler."""

    text: str = ""
    prior: float = 0.0
    leads: tuple[str, ...] = ()

    def then(self, text: str, prior: float, leads: tuple[str, ...] = ()) -> "Opening":
        joined = f"{self.text}{text}{', ' if leads else ' '}"
        return Opening(joined, self.prior + prior, self.leads + leads)


class Guesser:
    def __init__(self, dictionary: Dictionary, expectation: Expectation) -> None:
        self._dictionary = dictionary
        self._expectation = expectation
        self._lang = expectation.lang
        self._small = small_words(self._lang)

    def guesses(self, decoding: Decoding) -> list[Guess]:
        transcripts = decoding.transcripts[:TRANSCRIPTS]
        sounds = [sound(text, self._lang) for text in transcripts]
        if decoding.lattice:
            sounds += ["".join(decoding.lattice.likeliest())] * 2
        found = [*self._phrases(sounds), *self._verbatim(transcripts)]
        openings = self._openings(sounds)
        found += [
            Guess(Kind.LEAD, opening.text.rstrip(", "), opening.prior, (Part(opening.leads),))
            for opening in openings
            if opening.text.endswith(", ")
        ]
        if self._expectation.form is Form.WORDS:
            found += self._words(openings)
            found += self._several(transcripts[0])
        elif self._expectation.form is Form.SENTENCE:
            found += self._sentences(openings)
        return _distinct(found)

    def words_like(self, text: str) -> list[Guess]:
        """Guesses at one answer out of several."""
        opening = {Opening(): [sound(text, self._lang)]}
        return _distinct([*self._words(opening), self._as_answer(text, Part(answer=text))])

    def _phrases(self, sounds: Sequence[str]) -> Iterator[Guess]:
        phrases = self._expectation.phrases
        spelt = [respell(phrase, self._lang) for phrase in phrases]
        edits = _edits(sounds, [sound(text, self._lang) for text in spelt]).mean(axis=0)
        for at in np.argsort(edits)[:PHRASES]:
            yield Guess(Kind.PHRASE, spelt[at], -math.log(len(phrases)), (Part((), phrases[at]),))

    def _verbatim(self, transcripts: Sequence[str]) -> Iterator[Guess]:
        """The transcripts at their word: as talk, and as answers that the index lacks."""
        form = self._expectation.form
        for transcript in transcripts:
            text = ", ".join(clauses(transcript))
            yield Guess(Kind.TALK, text, self._as_talk(text))
            parts = split(transcript, self._expectation) if form is Form.WORDS else None
            answer = parts[0].answer if parts and len(parts) == 1 else ""
            if parts and answer and self._dictionary.place(answer) is None:
                yield self._as_answer(text, parts[0])

    def _as_talk(self, text: str) -> float:
        return sum(map(self._in_print, tidy(text).split()))

    def _in_print(self, word: str) -> float:
        zipf = frequency(word, self._lang)
        return (zipf - 9) * math.log(10) if zipf else RARE_WORD + UNKNOWN_LETTER * len(word) / 2

    def _as_answer(self, text: str, part: Part) -> Guess:
        said = part.answer.split()
        if self._dictionary.place(part.answer) is not None:
            return Guess(Kind.WORD, text, self._prior(part.answer), (part,))
        if not is_word(part.answer, self._lang):
            return Guess(Kind.UNKNOWN, text, RARE_WORD + UNKNOWN_LETTER * len(part.answer), (part,))
        head = max(said, key=self._prior)
        others = sum(self._in_print(word) + DESCRIBED for word in said if word != head)
        return Guess(Kind.WORD, text, self._prior(head) + others / 2, (part,))

    def _prior(self, word: str) -> float:
        priors = self._dictionary.priors(self._expectation.vocabulary, self._expectation.favoured)
        place = self._dictionary.place(word)
        return RARE_WORD if place is None or place >= len(priors) else float(priors[place])

    def _openings(self, sounds: Sequence[str]) -> dict[Opening, list[str]]:
        """Each way that the transcripts may open, and the sounds that would be left."""
        leads = {respell(lead, self._lang): lead for lead in self._expectation.leads}
        padding = dict.fromkeys(sorted(self._small.filler), FILLER)
        padding |= {word: ARTICLE for word in sorted(self._small.article) if len(word) > 1}
        found = defaultdict(list)
        for rest in sounds:
            opening = Opening()
            for _ in range(MOST_LEADS + 1):
                found[opening].append(rest)
                if self._expectation.form is Form.WORDS and (cut := self._cut(rest, padding)):
                    found[opening.then(cut[0], padding[cut[0]])].append(cut[1])
                if not (cut := self._cut(rest, leads)):
                    break
                lead, rest = cut
                opening = opening.then(lead, LED - math.log(len(leads)), (leads[lead],))
        return found

    def _cut(self, heard: str, options: Iterable[str]) -> tuple[str, str] | None:
        """The option that `heard` most surely starts with, and the sound after it."""
        best, most = None, 0.0
        for option in options:
            marks = sound(option, self._lang)
            for size in range(max(1, len(marks) - 4), min(len(heard), len(marks) + 4) + 1):
                gain = 0.4 * len(marks) - Levenshtein.distance(marks, heard[:size])
                if gain > most:
                    best, most = (option, heard[size:]), gain
        return best

    def _words(self, openings: dict[Opening, list[str]]) -> Iterator[Guess]:
        priors = self._dictionary.priors(self._expectation.vocabulary, self._expectation.favoured)
        rests = {rest for left in openings.values() for rest in left}
        sought = sorted(rest for rest in rests if 0 < len(rest) <= LONGEST_ANSWER)
        rows = dict(zip(sought, self._dictionary.nearest(sought), strict=True))
        for opening, left in openings.items():
            edits = [rows[rest][: len(priors)] for rest in left if rest in rows]
            if not edits or not len(priors):
                continue
            scores = np.mean(edits, axis=0, dtype=np.float32) / EDITS_A_NAT - priors
            size = min(SHORTLIST, len(priors))
            for at in np.argpartition(scores, size - 1)[:size]:
                word = self._dictionary.words[at]
                prior = opening.prior + float(priors[at])
                yield Guess(Kind.WORD, opening.text + word, prior, (Part(opening.leads, word),))

    def _several(self, transcript: str) -> Iterator[Guess]:
        """The parts keep the transcript's spelling; each is weighed apart if this guess wins."""
        parts: list[Part] = []
        leads: tuple[str, ...] = ()
        for clause in clauses(transcript):
            named = " ".join(map(self._as_lead, clause.split()))
            for part in split(named, self._expectation) or [Part(answer=clause)]:
                leads += part.leads
                if part.answer:
                    parts.append(Part(leads, part.answer))
                    leads = ()
        if len(parts) < 2 or sum(self._small.is_talk(part.answer) for part in parts) > 1:
            return
        priors = self._dictionary.priors(self._expectation.vocabulary, self._expectation.favoured)
        edits = self._dictionary.nearest([sound(part.answer, self._lang) for part in parts])
        if len(priors):
            best = np.argmin(edits[:, : len(priors)] / EDITS_A_NAT - priors, axis=1)
            said = [
                " ".join([*(respell(lead, self._lang) for lead in part.leads), word])
                for part, word in zip(
                    parts, (self._dictionary.words[at] for at in best), strict=True
                )
            ]
            yield Guess(Kind.SEVERAL, ", ".join(said), float(priors[best].sum()), tuple(parts))

    def _as_lead(self, word: str) -> str:
        leads = {respell(lead, self._lang): lead for lead in self._expectation.leads}
        cut = self._cut(sound(word, self._lang), leads)
        is_lead = cut and not cut[1] and word not in self._expectation.vocabulary
        return leads[cut[0]] if cut and is_lead else word

    def _sentences(self, openings: dict[Opening, list[str]]) -> Iterator[Guess]:
        vocabulary = self._expectation.vocabulary
        for opening, left in openings.items():
            for rest in left:
                for run in sentences(rest, vocabulary, self._lang):
                    prior = opening.prior - len(run) * math.log(len(vocabulary))
                    text = " ".join(run)
                    yield Guess(
                        Kind.SENTENCE, opening.text + text, prior, (Part(opening.leads, text),)
                    )


def _edits(these: Sequence[str], those: Sequence[str]) -> Floats:
    return cdist(these, those, scorer=Levenshtein.distance, dtype=np.float32)


def _distinct(guesses: Iterable[Guess]) -> list[Guess]:
    return list({(guess.kind, tidy(guess.text)): guess for guess in guesses}.values())
