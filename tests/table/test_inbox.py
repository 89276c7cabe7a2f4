import numpy as np

from voiceplay.audio.microphone import Trouble
from voiceplay.audio.utterance import Stage, Utterance
from voiceplay.table.inbox import Hangup, Key, LiveInbox, Typed
from voiceplay.table.keyboard import LineEditor, read_line


def utterance(began, stage=Stage.CLOSED):
    return Utterance(np.zeros(1, np.float32), began, began, began, stage)


def drained(*stimuli):
    inbox = LiveInbox()
    for stimulus in stimuli:
        inbox.put(stimulus)
    return list(iter(lambda: inbox.wait(0), None))


def test_only_the_latest_delivery_of_an_utterance_is_decoded_and_it_keeps_its_place():
    closed = utterance(1)
    early = utterance(1, Stage.OPEN), utterance(1, Stage.LULL)
    assert drained(*early, Key("1"), closed) == [closed, Key("1")]


def test_a_recogniser_that_falls_behind_loses_the_oldest_speech_and_says_so():
    notice, *kept = drained(*map(utterance, range(100)))
    assert notice is Trouble.DROPPED
    assert [each.began for each in kept] == list(range(84, 100))


def test_keys_act_at_once_until_a_line_is_begun():
    echo = []
    pressed = list(LineEditor(echo.append).press("2\x1b[A\x10кои\x7fт 2\r\x1b\x04"))
    assert pressed == [Key("2"), Key("up"), Key("ctrl-p"), Typed("кот 2"), Key("escape"), Hangup()]
    assert "".join(echo) == "кои\b \bт 2\n"


def test_piped_lines_in_any_encoding():
    assert read_line("мышь\r".encode("cp1251")) == Typed("мышь")
    assert read_line(b"+") == Key("+")
