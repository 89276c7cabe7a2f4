"""How far Whisper is believed."""

from voiceplay.games.heard import Bar
from voiceplay.hearing.recogniser import Trust

TRUST = Trust(
    # As `python -m benchmarks.training trust` prints them.
    weights={
        "several": 0.94,
        "lead": -3.05,
        "phrase": -0.89,
        "sentence": -2.92,
        "talk": -7.78,
        "noise": -6.54,
        "unknown": -5.08,
        "unheard": -6.04,
        "prior": 0.51,
        "nearest": -0.02,
        "average": -0.06,
        "length": 0.21,
        "phonemes": 0.17,
        "fit": 0.3,
        "fame": -0.79,
        "chatter": 2.12,
        "silence": 0.99,
        "blur": 0.07,
    },
    # Set on the tuning half of the Rumble and Rimtik benchmarks.
    bars={
        "lenient": Bar(accept=0.1, odds=0.1, fault=0.6, doubt=0.01, slip=0.4),
        "normal": Bar(accept=0.22, odds=0.7, fault=0.4, doubt=0.03, slip=0.12),
        "strict": Bar(accept=0.5, odds=2, fault=0.4, doubt=0.03, slip=0.05),
    },
)
