"""A player's own calls, saved on request as cases for `voiceplay judge --cases`."""

import json
import os
import time
from pathlib import Path

from voiceplay.audio.recording import write_recording
from voiceplay.games.event import Event
from voiceplay.problem import Problem
from voiceplay.table.home import append_line
from voiceplay.table.table import Table


class CallKeeper:
    def __init__(self, folder: Path, table: Table) -> None:
        self._folder = folder
        self._table = table

    def keep(self, events: list[Event]) -> None:
        case = next((event.facts["case"] for event in events if event.facts.get("case")), None)
        listener = self._table.listener
        sounds = listener.calls.last_sound() if case and listener else None
        if not (case and sounds):
            return
        stem = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        files = {"countdown": f"{stem}-countdown.wav", "audio": f"{stem}-call.wav"}
        lang = self._table.announcer.wording.game_lang
        line = json.dumps({"game": "rally", "lang": lang, **case, **files}, ensure_ascii=False)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for name, samples in zip(files.values(), sounds, strict=True):
                write_recording(self._folder / name, samples)
            append_line(self._folder / "cases.jsonl", line.encode())
        except OSError as error:
            raise Problem(f"Cannot save calls in {self._folder}: {error.strerror}.") from error
