from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

from tests.nlu_service.values.resolving import NEW_YORK, NOW, resolved, short, shown, table


def value(sentence, now=NOW, hints=""):
    return resolved("date_time", sentence, now=now, hints=hints)


POINTS = """
tomorrow at 2027               | 03-05 20:27
7 pm                           | 03-04 19:00
7am                            | 03-05 07:00
7:30 P.M.                      | 03-04 19:30
seven thirty p. m.             | 03-04 19:30
seven oh five am               | 03-05 07:05
six forty-five tomorrow night  | 03-05 18:45
730 am                         | 03-05 07:30
4.30am on Monday               | 03-09 04:30
19:00                          | 03-04 19:00
06:30                          | 03-05 06:30
1600 hours                     | 03-04 16:00
oh six hundred                 | 03-05 06:00
half past six                  | 03-04 18:30
half six                       | 03-04 18:30
a quarter to eight on friday   | 03-06 07:45
quarter to one                 | 03-05 12:45
quarter to midnight            | 03-04 23:45
five to six                    | 03-04 17:55
at [5 to 6]                    | 03-04 17:55
2026-03-10T14:00               | 03-10 14:00
5ish                           | 03-04 17:00
ten to six                     | 03-04 17:50
twenty five past four          | 03-04 16:25
five o'clock                   | 03-04 17:00
noon                           | 03-05 12:00
12 pm tomorrow                 | 03-05 12:00
midnight                       | 03-05
friday at midnight             | 03-07
12 am friday                   | 03-06
12 am today                    | 03-05
tonight at 12                  | 03-05
tonight at 1                   | 03-05 01:00
friday night at 2              | 03-07 02:00
tomorrow at 3                  | 03-05 15:00
tomorrow at 9                  | 03-05 09:00
today at 9                     | 03-04 21:00
5 in the morning               | 03-05 05:00
this evening at 5              | 03-04 17:00
wednesday at 6 pm              | 03-04 18:00
wednesday at 1 pm              | 03-11 13:00
june 3 at 5                    | 06-03 17:00
june 3 5 pm                    | 06-03 17:00
5 pm 3 june                    | 06-03 17:00
this time next week            | 03-11 15:10
same time tomorrow             | 03-05 15:10
in twenty minutes              | 03-04 15:30
in an hour and a half          | 03-04 16:40
in half an hour                | 03-04 15:40
2 hours from now               | 03-04 17:10
an hour ago                    | 03-04 14:10
an alarm for [20 minutes]      | 03-04 15:30
in two days at 5 pm            | 03-06 17:00
10 minutes before 5 pm         | 03-04 16:50
an hour before noon tomorrow   | 03-05 11:00
by 5 pm                        | 03-04 17:00
5 pm pacific time              | 03-04 20:00
15 to 8                        | 03-04 19:45
15 to noon                     | 03-05 11:45
oh six thirty                  | 03-05 06:30
1930                           | 03-04 19:30
at 2030                        | 03-04 20:30
6 am Berlin time               | 03-05
10 am JST on friday            | 03-05 20:00
9 pm India time tomorrow       | 03-06 10:30
6 am UTC+2                     | 03-04 23:00
5 pm my time                   | 03-04 17:00
right now                      | 03-04 15:10
tommorow at 7 am               | 03-05 07:00
"""
STRETCHES = """
today                          | 03-04 to 03-05
tomorrow's                     | 03-05 to 03-06
the day after tomorrow         | 03-06 to 03-07
yesterday                      | 03-03 to 03-04
Fri.                           | 03-06 to 03-07
wednesday                      | 03-11 to 03-12
this wednesday                 | 03-04 to 03-05
next friday                    | 03-13 to 03-14
last friday                    | 02-27 to 02-28
last monday                    | 03-02 to 03-03
monday next week               | 03-09 to 03-10
a week from friday             | 03-13 to 03-14
a week from monday             | 03-16 to 03-17
three days before christmas    | 12-22 to 12-23
in 3 days                      | 03-07 to 03-08
two weeks ago                  | 02-18 to 02-19
in a month                     | 04-04 to 04-05
may third                      | 05-03 to 05-04
may second                     | 05-02 to 05-03
the twenty-second of June      | 06-22 to 06-23
march 1                        | 2027-03-01 to 2027-03-02
february 29                    | 2028-02-29 to 2028-03-01
june 16th, 2030                | 2030-06-16 to 2030-06-17
july fourth twenty twenty seven | 2027-07-04 to 2027-07-05
2026-07-01                     | 07-01 to 07-02
12/25                          | 12-25 to 12-26
25/12/2027                     | 2027-12-25 to 2027-12-26
the 2nd                        | 04-02 to 04-03
on the [15]                    | 03-15 to 03-16
the 15th of next month         | 04-15 to 04-16
friday the 13th                | 03-13 to 03-14
the last day of the month      | 03-31 to 04-01
the last friday of april       | 04-24 to 04-25
first monday of the month      | 04-06 to 04-07
christmas eve                  | 12-24 to 12-25
last christmas                 | 2025-12-25 to 2025-12-26
new year's day                 | 2027-01-01 to 2027-01-02
New Year’s Eve                 | 12-31 to 2027-01-01
easter                         | 04-05 to 04-06
good friday                    | 04-03 to 04-04
thanksgiving                   | 11-26 to 11-27
black friday                   | 11-27 to 11-28
mother's day                   | 05-10 to 05-11
memorial day weekend           | 05-23 to 05-26
this week                      | 03-02 to 03-09
next week                      | 03-09 to 03-16
the month after next           | 05-01 to 06-01
the year before last           | 2024-01-01 to 2025-01-01
2 and 3 May                    | 05-02 to 05-04
June 3, 4 and 5                | 06-03 to 06-06
Sunday of Memorial Day weekend | 05-24 to 05-25
May 2 and 3                    | 05-02 to 05-04
the week after next            | 03-16 to 03-23
the next week                  | 03-04 15:10 to 03-11 15:10
the next three days            | 03-04 15:10 to 03-07 15:10
the past 2 hours               | 03-04 13:10 to 03-04 15:10
this weekend                   | 03-07 to 03-09
next weekend                   | 03-14 to 03-16
last weekend                   | 02-28 to 03-02
next month                     | 04-01 to 05-01
in the month of december       | 12-01 to 2027-01-01
a week tomorrow                | 03-12 to 03-13
this time last year            | 2025-03-04 to 2025-03-05
in march                       | 03-01 to 04-01
next march                     | 2027-03-01 to 2027-04-01
the first week of june         | 06-01 to 06-08
the end of the month           | 03-21 to 04-01
this summer                    | 06-01 to 09-01
last year                      | 2025-01-01 to 01-01
this afternoon                 | 03-04 12:00 to 03-04 18:00
in the morning                 | 03-05 06:00 to 03-05 12:00
tonight                        | 03-04 18:00 to 03-05 06:00
last night                     | 03-03 18:00 to 03-04 06:00
early tomorrow morning         | 03-05 04:00 to 03-05 08:00
later today                    | 03-04 15:10 to 03-05
earlier this week              | 03-02 to 03-04 15:10
the rest of the week           | 03-04 15:10 to 03-09
from nine to five              | 03-04 09:00 to 03-04 17:00
from five to six               | 03-04 17:00 to 03-04 18:00
tomorrow am                    | 03-05 06:00 to 03-05 12:00
from 4 to 5                    | 03-04 16:00 to 03-04 17:00
from [10 to 6 tomorrow]        | 03-05 10:00 to 03-05 18:00
tomorrow 10 to 11              | 03-05 10:00 to 03-05 11:00
friday 11-1pm                  | 03-06 11:00 to 03-06 13:00
between 2 and 3 pm on friday   | 03-06 14:00 to 03-06 15:00
10 pm to 2 am                  | 03-04 22:00 to 03-05 02:00
friday 5 pm to sunday 2 pm     | 03-06 17:00 to 03-08 14:00
friday to monday               | 03-06 to 03-10
saturday and sunday            | 03-07 to 03-09
today and tomorrow             | 03-04 to 03-06
june 3 to 5                    | 06-03 to 06-06
16-18 july                     | 07-16 to 07-19
december 30 to january 2       | 12-30 to 2027-01-03
tomorrow at 3 for two hours    | 03-05 15:00 to 03-05 17:00
after 6 pm                     | 03-04 18:00 to 03-05
tomorrow before noon           | 03-05 to 03-05 12:00
before friday                  | 03-04 15:10 to 03-06
until friday                   | 03-04 15:10 to 03-07
from 8 in the morning to 5 in the evening on friday | 03-06 08:00 to 03-06 17:00
between the 9th and 17th of april | 04-09 to 04-18
from november to february 2028 | 2027-11-01 to 2028-03-01
from 5 pm until 9 am tomorrow  | 03-04 17:00 to 03-05 09:00
friday week                    | 03-13 to 03-14
june '27                       | 2027-06-01 to 2027-07-01
prior to [friday]              | 03-04 15:10 to 03-06
before the end of june         | 03-04 15:10 to 07-01
nov 18-dec 19                  | 11-18 to 12-20
two weeks starting may 20      | 05-20 to 06-03
on 3-15                        | 03-15 to 03-16
3-15-2027                      | 2027-03-15 to 2027-03-16
22.04.2027                     | 2027-04-22 to 2027-04-23
2027-4-5                       | 2027-04-05 to 2027-04-06
Sep-23-2027                    | 2027-09-23 to 2027-09-24
12/2027                        | 2027-12-01 to 2028-01-01
from 2025                      | 2025-01-01 to 01-01
before 2031                    | 03-04 15:10 to 2031-01-01
in 2 fridays                   | 03-13 to 03-14
two mondays ago                | 02-23 to 02-24
in 3 business days             | 03-09 to 03-10
the next working day           | 03-05 to 03-06
the second to last day of march | 03-30 to 03-31
the penultimate friday of april | 04-17 to 04-18
tomorrow afternoonish          | 03-05 12:00 to 03-05 18:00
orthodox easter                | 04-12 to 04-13
canadian thanksgiving          | 10-12 to 10-13
chinese new year               | 2027-02-06 to 2027-02-07
the week of christmas          | 12-21 to 12-28
since monday                   | 03-02 to 03-04 15:10
"""
SETTLED_BY_THE_SENTENCE = """
plan alarm   | set an alarm for [seven]                   | 03-04 19:00
plan alarm   | wake me up at [seven]                      | 03-05 07:00
plan alarm   | wake me up at [four]                       | 03-04 16:00
plan alarm   | wake me up at [6:30 tomorrow]              | 03-05 06:30
plan alarm   | alarm for [5 on friday]                    | 03-06 05:00
plan         | meeting at [5 on friday]                   | 03-06 17:00
plan         | dinner at [8 on friday]                    | 03-06 20:00
plan         | remind me at [two]                         | 03-05 14:00
plan         | remind me tomorrow to call Ann at [five]   | 03-05 17:00
plan         | lunch at [one] with Ann on friday          | 03-06 13:00
plan         | meet Wakefield on [friday at 5]            | 03-06 17:00
plan         | test the smoke alarm on [friday at 5]      | 03-06 17:00
             | report a false alarm on [friday at 5]      | 03-06 17:00
change       | move my [5 pm] to friday                   | 03-04 17:00
plan         | remind me of tomorrow's exam at [five]     | 03-04 17:00
plan         | remind me in [ten minutes]                 | 03-04 15:20
change alarm | change my 7 am alarm to [8]                | 03-05 08:00
change       | move my 11 am meeting to [1]               | 03-05 13:00
past look_up | who called at [two]                        | 03-04 14:00
past look_up | who called at [seven]                      | 03-04 07:00
past look_up | calls on [friday]                          | 02-27 to 02-28
past look_up | mail from [june]                           | 2025-06-01 to 2025-07-01
past look_up | texts over [the weekend]                   | 02-28 to 03-02
look_up      | what was the weather on [monday]           | 03-02 to 03-03
look_up      | [fridays]                                  | 03-06 to 03-07
look_up      | the [weekly]                               | 03-02 to 03-09
change       | move it to [the same time tomorrow]        | 03-05 to 03-06
alarm        | what alarms did I set for [monday]         | 03-09 to 03-10
"""
# What the rule really yields, as another library reads it; "." where it ends.
REPEATS = """
every day at 7 am               | 03-05 07:00, 03-06 07:00, 03-07 07:00, 03-08 07:00, 03-09 07:00
every [monday at 6 pm]          | 03-09 18:00, 03-16 18:00
weekdays at 8                   | 03-05 08:00, 03-06 08:00, 03-09 08:00
mon-fri at 8                    | 03-05 08:00, 03-06 08:00, 03-09 08:00
weekends at 9 am                | 03-07 09:00, 03-08 09:00, 03-14 09:00
tuesdays and thursdays          | 03-05, 03-10, 03-12
every other tuesday             | 03-10, 03-24
every day except sunday at 9 am | 03-05 09:00, 03-06 09:00, 03-07 09:00, 03-09 09:00
every morning                   | 03-05 06:00, 03-06 06:00
every friday at midnight        | 03-07, 03-14
every 3 days                    | 03-04, 03-07
once a week                     | 03-04, 03-11
every half hour                 | 03-04 15:40, 03-04 16:10
every hour on the hour          | 03-04 16:00, 03-04 17:00
every hour between 9 am and 5 pm | 03-04 16:00, 03-04 17:00, .
every hour for 2 hours          | 03-04 16:10, 03-04 17:10, .
every 2 hours from 4 to 8 pm    | 03-04 16:00, 03-04 18:00, 03-04 20:00, .
the 1st and 15th of each month  | 03-15, 04-01, 04-15
the last friday of every month  | 03-27, 04-24
every year on may 2             | 05-02, 2027-05-02
every thanksgiving              | 11-26, 2027-11-25
daily at 8 am and 9:30 pm       | 03-04 21:30, 03-05 08:00, 03-05 21:30
mondays at 8 am and 9:30 pm     | 03-09 08:00, 03-09 21:30, 03-16 08:00
every day this week at 9 am     | 03-05 09:00, 03-06 09:00, 03-07 09:00, 03-08 09:00, .
every monday in june            | 06-01, 06-08, 06-15, 06-22, 06-29, .
every day at noon until friday  | 03-05 12:00, 03-06 12:00, .
every monday for two weeks      | 03-09, 03-16, .
every monday starting june 3    | 06-08, 06-15
7 am except on weekends         | 03-05 07:00, 03-06 07:00, 03-09 07:00
every 4 thursdays               | 03-05, 04-02
every memorial day              | 05-25, 2027-05-31
every night at 1 am this week   | 03-05 01:00, 03-06 01:00, 03-07 01:00, 03-08 01:00, 03-09 01:00, .
the next two fridays            | 03-06, 03-13, .
alarms for [all week at 7 am]   | 03-05 07:00, 03-06 07:00, 03-07 07:00, 03-08 07:00, .
friday and monday at 5 pm       | 03-06 17:00, 03-09 17:00, .
6:30 and 7 am tomorrow          | 03-05 06:30, 03-05 07:00, .
this weekend at 9 am            | 03-07 09:00, 03-08 09:00, .
"""


@pytest.mark.parametrize(("sentence", "expected"), table(POINTS) + table(STRETCHES))
def test_points_and_stretches(sentence, expected):
    found = value(sentence)
    assert shown(found) == expected
    assert found["repeat"] is None


@pytest.mark.parametrize(("hints", "sentence", "expected"), table(SETTLED_BY_THE_SENTENCE))
def test_the_sentence_settles_what_the_slot_leaves_open(hints, sentence, expected):
    assert shown(value(sentence, hints=hints)) == expected


@pytest.mark.parametrize(("sentence", "expected"), table(REPEATS))
def test_repeats(sentence, expected):
    found = value(sentence)
    start = datetime.fromisoformat(found["start"]).astimezone(NEW_YORK)
    moments = iter(rrulestr(found["repeat"], dtstart=start))
    yielded = [next(moments, None) for _ in expected.split(", ")]
    assert ", ".join(short(m.isoformat()) if m else "." for m in yielded) == expected
    assert yielded[0] == start


def test_the_whole_value():
    assert value("every Monday from 6:30 to 8 pm") == {
        "start": "2026-03-09T18:30:00-04:00",
        "end": "2026-03-09T20:00:00-04:00",
        "grain": "minute",
        "repeat": "FREQ=WEEKLY;BYDAY=MO",
    }


@pytest.mark.parametrize(
    ("now", "sentence", "start"),
    [
        # Across midnight.
        ("2026-12-31T23:50:00-05:00", "in twenty minutes", "2027-01-01T00:10:00-05:00"),
        ("2026-03-04T23:30:00-05:00", "twelve", "2026-03-05T00:00:00-05:00"),
        ("2026-03-04T23:30:00-05:00", "seven", "2026-03-05T07:00:00-05:00"),
        ("2026-03-05T01:00:00-05:00", "tonight at 2", "2026-03-05T02:00:00-05:00"),
        ("2026-03-05T01:00:00-05:00", "tonight at 9", "2026-03-05T21:00:00-05:00"),
        # The clocks go forward.
        ("2026-03-07T22:00:00-05:00", "tomorrow at 7 am", "2026-03-08T07:00:00-04:00"),
        ("2026-03-07T22:00:00-05:00", "in 8 hours", "2026-03-08T07:00:00-04:00"),
        ("2026-03-07T22:00:00-05:00", "same time tomorrow", "2026-03-08T22:00:00-04:00"),
        ("2026-03-07T22:00:00-05:00", "2:30 am", "2026-03-08T03:30:00-04:00"),
        # The clocks go back, and 1:30 comes twice.
        ("2026-11-01T01:15:00-04:00", "1:30 am", "2026-11-01T01:30:00-04:00"),
        ("2026-11-01T01:45:00-04:00", "1:30 am", "2026-11-01T01:30:00-05:00"),
        ("2026-11-01T01:45:00-04:00", "in 30 minutes", "2026-11-01T01:15:00-05:00"),
        ("2026-11-01T01:45:00-05:00", "in 30 minutes", "2026-11-01T02:15:00-05:00"),
        ("2026-11-01T01:45:00-05:00", "1:30 am", "2026-11-02T01:30:00-05:00"),
    ],
)
def test_midnight_and_clock_changes(now, sentence, start):
    assert value(sentence, datetime.fromisoformat(now).astimezone(NEW_YORK))["start"] == start


def test_a_repeat_that_begins_in_a_skipped_hour_keeps_its_time():
    found = value("every day at 2:30 am", datetime(2026, 3, 7, 22, tzinfo=NEW_YORK))
    assert found["start"] == "2026-03-08T03:30:00-04:00"
    assert found["repeat"] == "FREQ=DAILY;BYHOUR=2;BYMINUTE=30"


def test_seasons_follow_the_hemisphere():
    assert shown(value("winter", NOW.astimezone(ZoneInfo("Australia/Sydney")))) == "06-01 to 09-01"
    assert value("winter", NOW.astimezone(timezone(timedelta(hours=8)))) is None


@pytest.mark.parametrize(
    "sentence",
    [
        *(
            "",
            "at",
            "soon",
            "my birthday",
            "in a few days",
            "15 minutes before",
            "after lunch with",
        ),
        *(
            "in 5",
            "2030",
            "the next day",
            "3-15",
            "1990s",
            "2 hours from 2 pm",
            "on 3.15",
            "early tomorrow",
            "since tomorrow",
        ),
        *("15 june 16", "later in june", "next next week"),
        *("first workday of august", "the week before christmas", "first day of spring"),
        *("12 pm tonight", "5 pm Georgia time", "tomorrow 2027", "weekend 2028"),
        *("super bowl sunday", "9 pm IST", "9 am ship time"),
        *("february 30", "the 32nd", "25 pm", "13 am", "7:61", "3/4", "0/13", "friday the 10th"),
        *("tomorrow yesterday", "twice a day", "every easter", "next week at 5", "friday in june"),
        *("monday at 8 and tuesday at 9", "in 99999 years", "every 0 days", "明日", "7 pm 🎉"),
    ],
)
def test_what_is_unclear_has_no_value(sentence):
    assert value(sentence) is None


def test_a_change_by_a_length_is_not_a_time_from_now():
    assert value("push it back [30 minutes]", hints="change") is None
    assert value("snooze for [10]", hints="alarm minutes") is None


def test_no_clock_no_value():
    assert value("tomorrow", now=None) is None
