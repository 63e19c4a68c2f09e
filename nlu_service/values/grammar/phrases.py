"""What a phrase says about a time, before it meets the calendar."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nlu_service.values.clocks import Clock
from nlu_service.values.durations import Length
from nlu_service.values.moments import NoValueError

WHICH = {"this": 0, "next": 1, "last": -1, "past": -1}


@dataclass(slots=True)
class Phrase:
    # The time of day.
    clocks: tuple[Clock, ...] = ()
    end_clock: Clock | None = None
    same_time: bool = False
    part: str | None = None
    zone: str | None = None

    # The stretch of the calendar: a day, week, weekend, month, year or season.
    unit: str | None = None
    shift: int | None = None  # So many units from the present one; None is the nearest.
    month: int | None = None
    year: int | None = None
    direction: int | None = None  # 1 for "next June", -1 for "last Friday", 0 for "this Friday".

    # The days within it.
    weekdays: tuple[int, ...] = ()
    weekday_range: bool = False
    nth: int | None = None  # Of the weekday in its month; -1 is the last.
    days: tuple[int, ...] = ()  # Of the month; -1 is the last.
    after_easter: int | None = None
    edge: str | None = None  # start, middle, end, rest, earlier, 1th week or last week.

    # From that day: "a week from Friday", "the weekend of June 5".
    offset: Length | None = None
    around: str | None = None

    repeats: bool = False
    every: str | None = None  # A unit.
    interval: int | None = None
    on_the_hour: bool = False
    count: int | None = None
    times: int | None = None  # "Twice a day".

    def say(self, **facts: Any) -> None:
        """Records facts. A phrase that contradicts itself has no value."""
        for name, value in facts.items():
            known = getattr(self, name)
            if known is not None and known is not False and known != () and known != value:
                raise NoValueError
            setattr(self, name, value)

    @property
    def picks_days(self) -> bool:
        return bool(self.weekdays or self.days) or self.after_easter is not None

    @property
    def names_a_date(self) -> bool:
        return self.picks_days or bool(self.unit or self.month or self.year or self.offset)


Facts = dict[str, Any]
# A pattern over plain words, and what its groups say: facts, or None if it does not fit after all.
Rule = tuple[str, Facts | Callable[..., Facts | None]]
