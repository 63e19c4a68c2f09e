import json
import re
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent
MARK = re.compile(r"\[([^\]]+)\]\((!?)(\w+)(?:=([^)]*))?\)")


def is_right(marked, intent, result):
    unmarked = {(slot["name"], slot["start"], slot["end"]): slot for slot in result["slots"]}
    for mark in MARK.finditer(marked):
        words, forbidden, name, ids = mark.groups()
        start = len(MARK.sub(r"\1", marked[: mark.start()]))
        end = start + len(words)
        if forbidden:
            slots = result["slots"]
            if any(s["name"] == name and s["start"] < end and s["end"] > start for s in slots):
                return False
        elif not (slot := unmarked.pop((name, start, end), None)) or (
            ids is not None and best_ids(slot) != set(filter(None, ids.split(",")))
        ):
            return False
    return intent == "*" or (result["intent"]["name"] == intent and not unmarked)


def best_ids(slot):
    matches = slot["matches"] or []
    return {match["id"] for match in matches if match["score"] == matches[0]["score"]}


@pytest.fixture(scope="module")
def users(services):
    profiles = json.loads((FOLDER / "profiles.json").read_bytes())
    return {name: services.new_user(profile) for name, profile in profiles.items()} | {"-": None}


@pytest.mark.parametrize(("name", "share"), [("main", 0.90), ("names", 0.95), ("assistant", 0.90)])
def test_cases_through_both_services(services, users, name, share):
    rows = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    wrong = []
    for row in rows:
        profile, intent, marked = row.split("\t")
        result = services.parse(users[profile], MARK.sub(r"\1", marked))
        if not is_right(marked, intent, result):
            slots = [(slot["name"], slot["text"], best_ids(slot)) for slot in result["slots"]]
            wrong.append(f"{row}\n    got {result['intent']['name']} {slots}")
    print(f"{name}: {len(rows) - len(wrong)} of {len(rows)} right", *wrong, sep="\n")
    assert len(rows) - len(wrong) >= share * len(rows)
