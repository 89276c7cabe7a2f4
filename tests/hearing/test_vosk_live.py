"""From the virtual microphone through real Vosk to a verdict, in the test model's Korean."""

from contextlib import closing
from queue import SimpleQueue

import pytest

from tests.hearing.voices import synthetic
from tests.room import room  # noqa: F401
from voiceplay.audio.microphone import Microphone
from voiceplay.audio.utterance import Stage, Utterance
from voiceplay.games.heard import Expectation, Form
from voiceplay.games.rumble.catalogue import load_catalogue
from voiceplay.games.rumble.judge import Judge
from voiceplay.games.verdict import weigh
from voiceplay.hearing.dictionary import Dictionary
from voiceplay.hearing.ear import Ear
from voiceplay.hearing.vosk import Vosk

PIZZA, NOODLES, FOX = "피자", "라면", "여우"


@pytest.fixture
def catalogue(tmp_path):
    folder = tmp_path / "ko/rumble"
    (folder / "words").mkdir(parents=True)
    (folder / "words/all.txt").write_text(f"[food]\n{PIZZA}\n{NOODLES}\n[animal]\n{FOX}\n", "utf-8")
    (folder / "cards.txt").write_text("[food]\ncolour: green\ntitle: 음식\nclass: food\n", "utf-8")
    return load_catalogue("ko", tmp_path)


def test_a_word_said_into_the_microphone_gets_its_verdict(room, korean_model, catalogue, tmp_path):  # noqa: F811
    food = catalogue.categories["food"]
    judge = Judge(catalogue, food, hand=[PIZZA[0], FOX[0]])
    awaited = Expectation("ko", Form.WORDS, catalogue.vocabulary, catalogue.members(food))
    ear, delivered = Ear(Vosk(korean_model), Dictionary("ko", tmp_path)), SimpleQueue()
    partials = set()

    def verdict_on(word):
        room.play(synthetic(word, "ko"))
        while True:
            if isinstance(utterance := delivered.get(timeout=30), Utterance):
                heard = ear.feed(utterance, awaited)
                partials.add(ear.partial)
                if utterance.stage is Stage.CLOSED:
                    finding = weigh(heard[0], judge)
                    return finding.heard, finding.verdict, finding.reason

    with closing(Microphone(delivered.put)) as microphone:
        microphone.start()
        assert verdict_on(PIZZA) == (PIZZA, "accepted", None)
        assert verdict_on(NOODLES) == (NOODLES, "fault", "letter")
    assert any(partials)
