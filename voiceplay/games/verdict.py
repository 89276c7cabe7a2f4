"""The verdict policy that all judges share: weigh every reading, and let doubt cost nothing."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from voiceplay.games.heard import Heard

Facts = Mapping[str, Any]  # JSON values only


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    FAULT = "fault"
    UNSURE = "unsure"
    IGNORED = "ignored"


UNCLEAR = "unclear"  # the reason for `unsure` when the doubt is the ear's, not the lexicon's


@dataclass(frozen=True)
class Finding:
    """What the rules say of a word."""

    verdict: Verdict
    reason: str | None = None
    heard: str | None = None
    facts: Facts = field(default_factory=dict)
    support: float = 1.0  # how sure the ear was of `heard`


def weigh(heard: Heard, rule: Callable[[str], Finding]) -> Finding:
    """Apply `rule` to each reading, and give the verdict that the readings together support."""
    bar = heard.bar
    if heard.talk >= bar.talk or not (heard.readings or heard.transcript):
        return Finding(Verdict.IGNORED)
    findings = [replace(rule(each.text), support=each.support) for each in heard.readings]
    support: defaultdict[Verdict, float] = defaultdict(float)
    best: dict[Verdict, Finding] = {}
    for finding in findings:
        support[finding.verdict] += finding.support
        best.setdefault(finding.verdict, finding)

    if support[Verdict.ACCEPTED] >= bar.accept:
        return best[Verdict.ACCEPTED]
    if support[Verdict.FAULT] >= bar.fault and support[Verdict.ACCEPTED] < bar.doubt:
        return best[Verdict.FAULT]
    if support[Verdict.UNSURE] >= bar.accept:
        return best[Verdict.UNSURE]
    likeliest = best.get(Verdict.ACCEPTED) or next(iter(findings), Finding(Verdict.UNSURE))
    return replace(likeliest, verdict=Verdict.UNSURE, reason=UNCLEAR)
