"""Run the benchmarks, and print their tables as Markdown."""

import argparse
from importlib import import_module

NAMES = (
    "rumble_speech",
    "rimtik_speech",
    "strictness",
    "rhyme",
    "calls",
    "translation",
    "commands",
    "echo",
    "stock",
    "latency",
    "footprint",
    "endurance",
    "page",
)

parser = argparse.ArgumentParser(prog="script/benchmark", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}; default all")
parser.add_argument("--engine", choices=("whisper", "vosk"), default="whisper")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(NAMES):
    parser.error(f"no benchmark {', '.join(unknown)}; choose from {', '.join(NAMES)}")
for name in arguments.names or NAMES:
    print(f"## {name}\n", flush=True)
    print(import_module(f"benchmarks.{name}").measure(arguments.engine), end="\n\n", flush=True)
