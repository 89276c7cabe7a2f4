"""How far Whisper is believed."""

from voiceplay.games.heard import Bar
from voiceplay.hearing.recogniser import Trust

TRUST = Trust(
    # As `python -m benchmarks.training trust` prints them.
    weights={"prior": 0.9, "nearest": -0.2, "length": 0.2, "phonemes": 0.2, "fit": 0.3, "fame": -0.3, "noise": -9, "unheard": -7, "talk": -9, "chatter": 4},
    bars={"lenient": Bar(), "normal": Bar(), "strict": Bar()},
)
