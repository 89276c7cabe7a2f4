"""`voiceplay judge`: cases from a file or from flags, and one JSON answer for each."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from voiceplay.cli.flags import LANG, hearing_flags
from voiceplay.games.rulebook import GAMES
from voiceplay.games.verdict import Facts
from voiceplay.language.datafile import MAX_FILE_BYTES, decode, items, read_text
from voiceplay.problem import BadUsage, Problem

_SOUND_FILES = (".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3")
_LISTS = ("used", "chain")
_CARD = ("direction", "gear", "line")


@click.command()
@click.argument("game", required=False, type=click.Choice(GAMES, case_sensitive=False))
@click.argument("answers", nargs=-1, metavar="[WORD | RECORDING]...")
@click.option("--cases", metavar="FILE", help="JSON Lines, one case a line; - is standard input.")
@click.option("--lang", type=LANG)
@click.option("--text", multiple=True, help="What was said.")
@click.option("--audio", multiple=True, metavar="FILE", help="A recording of it.")
@click.option("--category", help="rumble: the category's id.")
@click.option("--hand", help="rumble: letters, vowels and lucky, with commas.")
@click.option("--used", multiple=True, help="rumble, rimtik: earlier answers, with commas.")
@click.option("--previous", help="rimtik: the word before.")
@click.option("--need", help="rimtik: rhyme or change.")
@click.option("--level", help="rimtik: beginner or experienced.")
@click.option("--chain", multiple=True, help="rimtik: this rhyme's words so far, with commas.")
@click.option("--parrot", help="rimtik: the expert constraint.")
@click.option("--keyword", help="rally: such as BOB_N.")
@click.option("--terrain", help="rally: such as asphalt.")
@click.option("--countdown", metavar="FILE", help="rally: a recording of the countdown.")
@click.option("--card", help="rally: such as left,3,animal:dog, or JSON.")
@click.option("--direction", help="rally: the card's direction.")
@click.option("--gear", type=int, help="rally: the card's gear.")
@click.option("--line", help="rally: the card's line.")
@click.option("--role", help="rally: driver, to judge a translation.")
@click.option("--json", is_flag=True, expose_value=False, help="The answers are always JSON.")
@hearing_flags
def judge(cases: str | None, engine: str, strictness: str | None, **flags: Any) -> None:
    """Rule on typed words or recordings, with the hearing and judging of live play."""
    from voiceplay.table.bench import Bench
    from voiceplay.table.memory import Memory
    from voiceplay.table.settings import load_settings

    if cases is not None and any(flags.values()):
        raise BadUsage("With --cases, every field comes from the file. Leave out the others.")
    bench = Bench(Memory().household, engine, strictness or load_settings().strictness)
    folder = Path() if cases in (None, "-") else Path(cases or "").parent
    failed = False
    for where, case in _from_flags(**flags) if cases is None else _from_file(cases):
        try:
            answer = bench.rule(_parse(case) if isinstance(case, str) else case, folder)
        except Problem as problem:
            answer, failed = {"error": f"{where}{problem}"}, True
        print(json.dumps(answer, ensure_ascii=False), flush=True)
    sys.exit(1 if failed else 0)


def _from_file(name: str) -> Iterator[tuple[str, str]]:
    if name != "-":
        text = read_text(Path(name))
    elif len(data := sys.stdin.buffer.read(MAX_FILE_BYTES + 1)) <= MAX_FILE_BYTES:
        text, name = decode(data), "standard input"
    else:
        raise Problem(f"The cases are over {MAX_FILE_BYTES // 10**6} MB. Send fewer at a time.")
    # Not splitlines(): JSON strings may hold the Unicode separators that it splits at.
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip():
            yield f"{name}, line {number}: ", line


def _parse(line: str) -> Facts:
    try:
        case = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too large")
        raise Problem(f"not JSON ({cause}). Write each case as one object on one line.") from error
    if not isinstance(case, dict):
        raise Problem('a case is a JSON object, such as {"game": "rumble", ...}.')
    return case


def _from_flags(
    answers: tuple[str, ...], text: tuple[str, ...], audio: tuple[str, ...], **flags: Any
) -> Iterator[tuple[str, Facts]]:
    said = [("audio" if a.lower().endswith(_SOUND_FILES) else "text", a) for a in answers]
    said += [("text", each) for each in text] + [("audio", each) for each in audio]
    if not (flags["game"] and said):
        raise BadUsage("Give a game and a word or recording to judge, or --cases FILE.")
    case = {name: value for name, value in flags.items() if value not in (None, ())}
    for name in case.keys() & _LISTS:
        case[name] = items(",".join(case[name]))
    card = _read_card(case.pop("card", "")) | {key: case.pop(key) for key in _CARD if key in case}
    for source, value in said:
        yield "", {**case, **({"card": card} if card else {}), source: value}


def _read_card(text: str) -> dict[str, Any]:
    if text.lstrip().startswith("{"):
        return dict(_parse(text))
    parts = [int(part) if part in list("0123456789") else part for part in items(text)]
    if len(parts) > len(_CARD):
        raise BadUsage("--card takes a direction, a gear and a line, such as left,3,long.")
    return dict(zip(_CARD, parts, strict=False))
