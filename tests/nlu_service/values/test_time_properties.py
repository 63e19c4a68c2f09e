"""Whatever the words and the clock, nothing raises, and a rule is valid and begins at `start`."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

from nlu_common.languages import language_of
from nlu_service.values.registry import RESOLVERS
from tests.nlu_service.values.resolving import resolved

ZONES = ("America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "Asia/Kolkata")
HINTS = ("", "plan alarm", "past look_up", "change")
REPEATS = """every day, every night, daily, weekdays, weekends, every other monday, every 3 days,
    every week, every 2 weeks, every month, every year, every hour, every 20 minutes, twice a day,
    mondays and fridays, the first monday of every month, every last friday, the next 3 tuesdays,
    every 31st, the last day of every month, every may 2, every thanksgiving, every 2nd sunday,
    every day except sunday, monday to friday, today and tomorrow, this weekend, friday the 13th,"""
CLOCKS = """at 7, at 2:30 am, at midnight, at 12 am, at 8 and 9:30 pm, from 10 pm to 2 am, at night,
    in the morning, at 9 am tokyo time, at 11 pm and 1 am, on the hour,,"""
BOUNDS = """this week, next week, last week, this month, in june, until friday, until yesterday,
    for 2 weeks, for an hour, starting june 3, on the 15th, on the second tuesday, tomorrow,,,"""
SIGNS = [
    "1",
    "2",
    "7",
    "15",
    "30",
    "0",
    "2030",
    "3/4",
    "7:30",
    "1.5",
    "-",
    "@",
    "%",
    ".",
    "½",
    "明",
]


def any_moment(rng):
    # Sundays, midnights and clock changes are all near these days.
    day = rng.choice([(2027, 3, 11), (2026, 10, 29), (2027, 12, 28), (2028, 2, 26), (2027, 3, 25)])
    moment = datetime(*day, tzinfo=UTC) + timedelta(minutes=rng.randrange(0, 8000, 10))
    return moment.astimezone(ZoneInfo(rng.choice(ZONES)))


def check(found, now, said):
    start = datetime.fromisoformat(found["start"])
    assert not found["end"] or start <= datetime.fromisoformat(found["end"]), said
    if found["repeat"]:
        parts = dict(part.split("=") for part in found["repeat"].split(";"))
        assert not ("COUNT" in parts and "UNTIL" in parts), said
        assert not (parts["FREQ"] == "WEEKLY" and "BYMONTHDAY" in parts), said
        numbered = any(map(str.isdigit, parts.get("BYDAY", "")))
        assert not numbered or parts["FREQ"] in ("MONTHLY", "YEARLY"), said
        local = start.astimezone(now.tzinfo)
        first = next(iter(rrulestr(found["repeat"], dtstart=local)), None)
        # A time that the clocks skip is moved, and the rule keeps the time that was said.
        skipped = local.utcoffset() > (local - timedelta(hours=2)).utcoffset()
        assert skipped or first.replace(tzinfo=None) == local.replace(tzinfo=None), said


def test_every_repeat_is_valid_and_begins_at_its_start():
    rng, rules = random.Random(0), 0
    for _ in range(4000):
        parts = [rng.choice(each.split(",")).strip() for each in (REPEATS, CLOCKS, BOUNDS)]
        text, now = " ".join(rng.sample(parts[:2], 2) + parts[2:]), any_moment(rng)
        if found := resolved("date_time", text, now=now, hints=rng.choice(HINTS)):
            check(found, now, f"{text} at {now}: {found}")
            rules += bool(found["repeat"])
    assert rules > 1000


@pytest.mark.parametrize("tag", ["en", "de-AT", "es", "fr", "ja-JP"])
def test_any_words_give_a_sound_value_or_none(tag):
    rng, reader = random.Random(0), language_of(tag).values
    by_meaning = {meaning: words for words, meaning in sorted(reader.times.lexicon.items())}
    words = [*by_meaning.values(), *reader.address_words, *reader.phone_words, *SIGNS * 8]
    for _ in range(1000):
        before, slot, after = (" ".join(rng.choices(words, k=rng.randint(1, n))) for n in (2, 4, 2))
        text, now = f"{before} [{slot}] {after}" if rng.random() < 0.4 else slot, any_moment(rng)
        options = {"now": now, "language": tag, "hints": rng.choice(HINTS)}
        resolved(rng.choice(list(RESOLVERS)), text, **options)
        if found := resolved("date_time", text, **options):
            check(found, now, f"{text} at {now}: {found}")
