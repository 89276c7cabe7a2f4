"""How far Whisper is believed."""

from voiceplay.games.heard import Bar
from voiceplay.hearing.recogniser import Trust

TRUST = Trust(
    # As `python -m benchmarks.training trust` prints them.
    weights={
        "several": 0.94,
        "lead": -3.01,
        "phrase": -0.88,
        "sentence": -2.89,
        "talk": -7.7,
        "noise": -6.53,
        "unknown": -5.09,
        "unheard": -6.01,
        "prior": 0.51,
        "first": -0.05,
        "nearest": -0.02,
        "average": -0.0,
        "length": 0.21,
        "phonemes": 0.17,
        "fit": 0.3,
        "fame": -0.78,
        "chatter": 2.09,
        "silence": 1.0,
        "blur": 0.07,
    },
    # Set on the tuning half of the Rumble and Rimtik benchmarks.
    bars={
        "lenient": Bar(accept=0.1, odds=0.1, fault=0.6, doubt=0.01, slip=0.4),
        "normal": Bar(accept=0.22, odds=0.7, fault=0.3, doubt=0.02, slip=0.12),
        "strict": Bar(accept=0.5, odds=2, fault=0.3, doubt=0.02, slip=0.05),
    },
)
