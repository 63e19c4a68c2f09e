"""Holidays, as the facts of a Phrase. Where countries differ, the date is the United States'."""

import re
from calendar import MONDAY, SUNDAY, THURSDAY

from nlu_service.values.durations import Length
from nlu_service.values.grammar.phrases import WHICH, Facts, Rule


def _on(month: int, day: int) -> Facts:
    return {"month": month, "days": (day,)}


def _nth(nth: int, weekday: int, month: int) -> Facts:
    return {"month": month, "weekdays": (weekday,), "nth": nth}


# In plain words, "year's" and "years" are both "year".
_HOLIDAYS: dict[str, Facts] = {
    "new year eve": _on(12, 31),
    "new year": _on(1, 1),
    "(?:mlk|martin luther king)(?: jr)?": _nth(3, MONDAY, 1),
    "australia day": _on(1, 26),
    "groundhog": _on(2, 2),
    "(?:st |saint )?valentines?": _on(2, 14),
    "presidents?": _nth(3, MONDAY, 2),
    "(?:st|saint) (?:patrick|paddy)s?": _on(3, 17),
    "april fools?": _on(4, 1),
    "ash wednesday": {"after_easter": -46},
    "palm sunday": {"after_easter": -7},
    "good friday": {"after_easter": -2},
    "easter monday": {"after_easter": 1},
    "easter(?: sunday)?": {"after_easter": 0},
    "anzac": _on(4, 25),
    "cinco de mayo": _on(5, 5),
    "mothers? day": _nth(2, SUNDAY, 5),
    "memorial": _nth(-1, MONDAY, 5),
    "fathers? day": _nth(3, SUNDAY, 6),
    "juneteenth": _on(6, 19),
    "canada day": _on(7, 1),
    "independence": _on(7, 4),
    "labor": _nth(1, MONDAY, 9),
    "columbus day": _nth(2, MONDAY, 10),
    "halloween": _on(10, 31),
    "(?:veterans?|remembrance) day": _on(11, 11),
    "thanksgiving": _nth(4, THURSDAY, 11),
    "black friday": _nth(4, THURSDAY, 11) | {"offset": Length(0, 1, 0, "day")},
    "christmas eve": _on(12, 24),
    "christmas": _on(12, 25),
    "boxing day": _on(12, 26),
}


def _holiday(which: str | None, name: str, suffix: str | None, year: str | None) -> Facts:
    facts = next(facts for pattern, facts in _HOLIDAYS.items() if re.fullmatch(pattern, name))
    return (
        facts
        | ({"direction": WHICH[which]} if which else {})
        | ({"around": suffix.strip()} if suffix else {})
        | ({"year": int(year)} if year else {})
    )


HOLIDAY_RULES: list[Rule] = [
    (
        rf"(?:(this|next|last) )?({'|'.join(_HOLIDAYS)}) (?:day )?(weekend |week )?(20\d\d )?",
        _holiday,
    )
]
