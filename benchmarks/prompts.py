"""Asterisk's telephone prompts: human sentences at 8 kHz, which stand in for table talk."""

import gzip
import re
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import debian_package
from benchmarks.stamps import is_held_out


@dataclass(frozen=True)
class Prompt:
    text: str
    recording: Path

    @property
    def held_out(self) -> bool:
        return is_held_out(self.recording.stem)


def prompts(lang: str) -> list[Prompt]:
    """Those that are plain words: no tones, digits or lone letters."""
    [listing] = debian_package(f"asterisk-core-sounds-{lang}").rglob("core-sounds-*.txt.gz")
    [folder] = debian_package(f"asterisk-core-sounds-{lang}-wav").glob("usr/share/*/sounds/*")
    lines = gzip.decompress(listing.read_bytes()).decode(errors="replace").splitlines()
    found = (re.fullmatch(r"([\w/-]+): *([^\d\[(<*#]{3,})", line) for line in lines)
    listed = (Prompt(match[2].strip(), folder / f"{match[1]}.wav") for match in found if match)
    return [prompt for prompt in listed if prompt.recording.exists()]
