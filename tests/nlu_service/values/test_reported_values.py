"""Whole sentences through the shipped assistant. Their values and entries are model-labelled."""

import json
from pathlib import Path

import pytest

from kith import Parser, Profile

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "values.jsonl").read_text("utf-8").splitlines()]
CLOCK = {"now": "2027-02-09T10:00:00-05:00", "timezone": "America/New_York"}
# Each with its cause. A case that begins to pass must be taken out.
_NO_MODEL = "the shipped assistant has no model for this language"
_NO_TYPE = "the shipped model's schema gives settings no type"
_IN_ANOTHER_SLOT = "the model takes the whole number for a time, so the length has no value"
EXPECTED_FAILURES = {
    "weck mich morgen um halb sieben": _NO_MODEL,
    "stell einen Timer auf anderthalb Stunden": _NO_MODEL,
    "despiértame mañana por la mañana a las ocho menos cuarto": _NO_MODEL,
    "réveille-moi demain à sept heures et quart": _NO_MODEL,
    "mets un minuteur de quatre-vingt-dix secondes": _NO_MODEL,
    "set volume to 0.5": _NO_TYPE,
    "set brightness to 50%": _NO_TYPE,
    "set the volume to seven": _NO_TYPE,
    "make it louder": _NO_TYPE,
    "disable the wi-fi": _NO_TYPE,
    "set a timer for 2 and a 1/2 minutes": _IN_ANOTHER_SLOT,
    "set a timer for 3 and 1/2 minutes": _IN_ANOTHER_SLOT,
}


@pytest.fixture(scope="module")
def parser():
    return Parser()


def with_its_mark(case):
    reason = EXPECTED_FAILURES.get(case["text"])
    marks = [pytest.mark.xfail(reason=reason, strict=True)] if reason else []
    return pytest.param(case, id=f"{case['text']} {case.get('book', '')}".strip(), marks=marks)


def profile_of(case):
    if "book" in case:
        return Profile.from_files(("contacts", HERE / case["book"]))
    return Profile({"contacts": case["contacts"]}) if "contacts" in case else None


@pytest.mark.parametrize("case", [with_its_mark(case) for case in CASES])
def test_a_sentence_gets_its_value_and_its_entry(parser, case):
    profile = profile_of(case)
    frame = parser.parse(case["text"], profile, language=case.get("language", "en"), **CLOCK)
    if "entry" in case:
        best = [
            profile.entry(match).name
            for slot in frame.slots
            for match in slot.matches or ()
            if match.score == slot.matches[0].score
        ]
        assert best == ([case["entry"]] if case["entry"] else [])
        return
    wanted = case["value"]
    values = [s.value for s in frame.slots if s.name == case["slot"] and s.value is not None]
    if isinstance(wanted, dict):
        values = [{key: value[key] for key in wanted} for value in values]
    assert values or case.get("or_null")
    assert all(value == wanted for value in values)
