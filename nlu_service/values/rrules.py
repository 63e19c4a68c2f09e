"""Writes the RRULEs of RFC 5545. The value's `start` is their DTSTART."""

from collections.abc import Iterable
from datetime import UTC, datetime

from nlu_service.values.moments import NoValueError

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def rule(
    every: str,
    *,
    interval: int = 1,
    month: int | None = None,
    days: Iterable[int] = (),
    weekdays: Iterable[int] = (),
    nth: int | None = None,
    times: Iterable[tuple[int, int]] = (),
    count: int | None = None,
) -> str:
    """`every` is a unit, such as "week"; `times` are pairs of hour and minute."""
    times = sorted(set(times))
    hours, minutes = (sorted({time[n] for time in times}) for n in (0, 1))
    grid = [(hour, minute) for hour in hours for minute in minutes]
    positions = []
    if len(grid) > len(times):
        # BYHOUR and BYMINUTE make a grid, from which 8:00 and 9:30 must be picked day by day.
        if interval > 1 and every != "day":
            raise NoValueError
        every, positions = "day", [grid.index(time) + 1 for time in times]
    parts: dict[str, Iterable[object]] = {
        "FREQ": ["DAILY" if every == "day" else f"{every.upper()}LY"],
        "INTERVAL": [interval] if interval > 1 else [],
        "BYMONTH": [month] if month else [],
        "BYMONTHDAY": list(days),
        "BYDAY": [f"{nth or ''}{_WEEKDAYS[day]}" for day in sorted(weekdays)],
        "BYHOUR": hours,
        "BYMINUTE": minutes,
        "BYSETPOS": positions,
        "COUNT": [count] if count else [],
    }
    if positions and nth:
        raise NoValueError
    return ";".join(f"{name}={_listed(values)}" for name, values in parts.items() if values)


def rule_for(starts: list[datetime]) -> str:
    """The rule for just these few moments: "Monday and Wednesday at 8 and 5"."""
    times = {(start.hour, start.minute) for start in starts}
    dates = sorted({start.date() for start in starts})
    span = (dates[-1] - dates[0]).days
    return rule(
        "day",
        weekdays={day.weekday() for day in dates} if len(dates) <= span < 8 else (),
        days=sorted({day.day for day in dates}) if span >= max(8, len(dates)) else (),
        times=times if len(times) > 1 else (),
        count=len(starts),
    )


def until(end: datetime) -> str:
    """The part that stops a rule before `end`."""
    return f";UNTIL={datetime.fromtimestamp(end.timestamp() - 1, UTC):%Y%m%dT%H%M%SZ}"


def _listed(values: Iterable[object]) -> str:
    return ",".join(map(str, values))
