"""The RRULEs of RFC 5545. The value's `start` is their DTSTART."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from nlu_common.values.phrases import Grain, NoValueError

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


@dataclass(frozen=True, slots=True)
class Recurrence:
    every: Grain
    interval: int = 1
    month: int | None = None
    days: tuple[int, ...] = ()
    weekdays: tuple[int, ...] = ()
    nth: int | None = None
    times: tuple[tuple[int, int], ...] = ()  # Hour and minute.
    count: int | None = None
    until: datetime | None = None

    def __post_init__(self) -> None:
        if self._positions() and (self.nth or (self.interval > 1 and self.every != "day")):
            raise NoValueError

    def can_begin_at(self, start: datetime) -> bool:
        """Whether RFC 5545 allows the rule, and `start` is its first occurrence."""
        if self.until and (self.count or self.until.timestamp() < start.timestamp()):
            return False
        if self.count == 0 or (self.days and self.every == "week"):
            return False
        from_the_end = start.day - monthrange(start.year, start.month)[1] - 1
        if self.nth and not (
            self.every == ("year" if self.month else "month")
            and self.nth in ((start.day + 6) // 7, from_the_end // 7)
        ):
            return False
        return (
            self.month in (None, start.month)
            and (not self.days or start.day in self.days or from_the_end in self.days)
            and (not self.weekdays or start.weekday() in self.weekdays)
        )

    def ending(self, end: datetime) -> "Recurrence":
        """The same rule, stopped before `end`."""
        return replace(self, until=datetime.fromtimestamp(end.timestamp() - 1, UTC))

    def __str__(self) -> str:
        positions = self._positions()
        parts: dict[str, Sequence[object]] = {
            "FREQ": ["DAILY" if self.every == "day" or positions else f"{self.every.upper()}LY"],
            "INTERVAL": [self.interval] if self.interval > 1 else [],
            "BYMONTH": [self.month] if self.month else [],
            "BYMONTHDAY": self.days,
            "BYDAY": [f"{self.nth or ''}{_WEEKDAYS[day]}" for day in sorted(self.weekdays)],
            "BYHOUR": self._field(0),
            "BYMINUTE": self._field(1),
            "BYSETPOS": positions,
            "COUNT": [self.count] if self.count else [],
            "UNTIL": [f"{self.until:%Y%m%dT%H%M%SZ}"] if self.until else [],
        }
        return ";".join(
            f"{name}={','.join(map(str, values))}" for name, values in parts.items() if values
        )

    def _field(self, field: int) -> list[int]:
        return sorted({time[field] for time in self.times})

    def _positions(self) -> list[int]:
        """BYHOUR and BYMINUTE make a grid, from which 8:00 and 9:30 must be picked day by day."""
        grid = [(hour, minute) for hour in self._field(0) for minute in self._field(1)]
        picked = [place for place, time in enumerate(grid, 1) if time in self.times]
        return picked if len(picked) < len(grid) else []


def rule_for(starts: list[datetime]) -> Recurrence:
    """The rule for just these few moments: "Monday and Wednesday at 8 and 5"."""
    times = {(start.hour, start.minute) for start in starts}
    dates = sorted({start.date() for start in starts})
    span = (dates[-1] - dates[0]).days
    return Recurrence(
        "day",
        weekdays=tuple({day.weekday() for day in dates}) if len(dates) <= span < 8 else (),
        days=tuple(sorted({day.day for day in dates})) if span >= max(8, len(dates)) else (),
        times=tuple(times) if len(times) > 1 else (),
        count=len(starts),
    )
