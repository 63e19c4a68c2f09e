"""Moments in the speaker's zone, and arithmetic on them that survives a clock change.

Python compares and adds datetimes of one zone by their wall clocks, so everything here that means
elapsed time goes through timestamps.
"""

from calendar import monthrange
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from nlu_common.values.phrases import Grain, Length
from nlu_service.values.calendar.rrules import Recurrence


class When(NamedTuple):
    """`end` is the first moment after a stretch of time, and None for a point."""

    start: datetime
    end: datetime | None
    grain: Grain
    repeat: Recurrence | None = None

    def as_json(self) -> dict[str, str | None]:
        return {
            "start": self.start.isoformat(),
            "end": self.end.isoformat() if self.end else None,
            "grain": self.grain,
            "repeat": str(self.repeat) if self.repeat else None,
        }


def on_the_clock(day: date, seconds: int, zone: tzinfo | None) -> datetime:
    """When the clock shows so many seconds past that day's 0:00. A skipped 2:30 becomes 3:30."""
    wall = datetime(day.year, day.month, day.day, tzinfo=zone) + timedelta(seconds=seconds)
    return datetime.fromtimestamp(wall.timestamp(), zone)


def whole_days(first: date, end: date, zone: tzinfo | None, grain: Grain = "day") -> When:
    return When(on_the_clock(first, 0, zone), on_the_clock(end, 0, zone), grain)


def add_months(day: date, months: int) -> date:
    """The same day of a later month, or that month's last."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def moved(moment: datetime, length: Length, sign: int = 1) -> datetime:
    if length.months or length.days:
        day = add_months(moment, sign * length.months) + timedelta(sign * length.days)
        moment = datetime.combine(day, moment.time(), moment.tzinfo)
    return datetime.fromtimestamp(moment.timestamp() + round(sign * length.seconds), moment.tzinfo)
