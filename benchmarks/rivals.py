"""Bare pipelines from microphone to earcon, for the latency benchmark to run in the virtual room.

    python -m benchmarks.rivals PIPELINE MODEL LANG

Each sounds an earcon through voiceplay's own playback as soon as it has a result.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue

from benchmarks.stock import VOSK_BLOCK, faster_whisper
from voiceplay.announce.earcons import sound_of
from voiceplay.audio.microphone import Microphone
from voiceplay.audio.playback import Speaker
from voiceplay.audio.utterance import Stage, Utterance
from voiceplay.games.event import Earcon
from voiceplay.games.heard import Expectation, Form
from voiceplay.hearing import store
from voiceplay.hearing.dictionary import Dictionary
from voiceplay.hearing.ear import Ear


def _utterances(speaker: Speaker) -> Iterator[Utterance]:
    deliveries = SimpleQueue()
    Microphone(deliveries.put, speaker=speaker).start()
    print("listening", flush=True)
    return (each for each in iter(deliveries.get, None) if isinstance(each, Utterance))


def stock_whisper(speaker: Speaker, model: Path, lang: str) -> Iterator[object]:
    """faster-whisper has no microphone of its own, so it is lent voiceplay's endpointing."""
    transcribe = faster_whisper(model, lang)
    return ([transcribe(u.samples)] for u in _utterances(speaker) if u.stage is Stage.CLOSED)


def stock_vosk(speaker: Speaker, model: Path, lang: str) -> Iterator[object]:
    import sounddevice
    import vosk

    vosk.SetLogLevel(-1)
    rate = int(sounddevice.query_devices(kind="input")["default_samplerate"])
    recogniser = vosk.KaldiRecognizer(vosk.Model(str(model)), rate)
    blocks = SimpleQueue()
    with sounddevice.RawInputStream(
        rate, VOSK_BLOCK, channels=1, dtype="int16", callback=lambda b, *_: blocks.put(bytes(b))
    ):
        print("listening", flush=True)
        while True:
            if recogniser.AcceptWaveform(blocks.get()):
                yield json.loads(recogniser.Result())["text"]


def our_vosk(speaker: Speaker, model: Path, lang: str) -> Iterator[object]:
    """voiceplay's microphone and ear, with no grammar, as in a round of words."""
    from voiceplay.hearing.vosk import Vosk

    ear = Ear(Vosk(model), Dictionary(lang, store.models_folder()))
    expectation = Expectation(lang, Form.WORDS)
    ear.prepare(expectation)
    for utterance in _utterances(speaker):
        yield any(heard.transcript for heard in ear.feed(utterance, expectation))


if __name__ == "__main__":
    pipelines = {each.__name__: each for each in (stock_whisper, stock_vosk, our_vosk)}
    name, model, lang = sys.argv[1:]
    speaker = Speaker(None)
    for heard in pipelines[name](speaker, Path(model), lang):
        if heard:
            speaker.play(sound_of(Earcon.ACCEPTED), speech=False)
