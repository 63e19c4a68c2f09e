"""The dates of holidays. Where countries differ, the date is the United States'."""

from calendar import MONDAY, SUNDAY, THURSDAY
from dataclasses import replace
from datetime import date, timedelta

from dateutil.easter import easter

from nlu_common.values.phrases import NoValueError, Phrase

_FIXED = {
    "new_year": (1, 1),
    "australia_day": (1, 26),
    "groundhog_day": (2, 2),
    "valentine": (2, 14),
    "st_patrick": (3, 17),
    "april_fools": (4, 1),
    "anzac_day": (4, 25),
    "cinco_de_mayo": (5, 5),
    "juneteenth": (6, 19),
    "canada_day": (7, 1),
    "independence_day": (7, 4),
    "halloween": (10, 31),
    "armistice_day": (11, 11),
    "christmas_eve": (12, 24),
    "christmas": (12, 25),
    "boxing_day": (12, 26),
    "new_years_eve": (12, 31),
}
_AFTER_EASTER = {
    "ash_wednesday": -46,
    "palm_sunday": -7,
    "good_friday": -2,
    "easter": 0,
    "easter_monday": 1,
}
_NTH = {
    "king_day": (3, MONDAY, 1),
    "presidents_day": (3, MONDAY, 2),
    "mothers_day": (2, SUNDAY, 5),
    "memorial_day": (-1, MONDAY, 5),
    "fathers_day": (3, SUNDAY, 6),
    "labor_day": (1, MONDAY, 9),
    "columbus_day": (2, MONDAY, 10),
    "thanksgiving": (4, THURSDAY, 11),
}


def holiday_in(year: int, name: str) -> date:
    if name in _FIXED:
        return date(year, *_FIXED[name])
    if name in _AFTER_EASTER:
        return easter(year) + timedelta(_AFTER_EASTER[name])
    if name == "black_friday":
        return holiday_in(year, "thanksgiving") + timedelta(1)
    nth, weekday, month = _NTH[name]
    first = date(year, month + (nth < 0), 1)
    return first + timedelta((weekday - first.weekday()) % 7 + 7 * (nth - (nth > 0)))


def as_yearly_date(phrase: Phrase, name: str, year: int) -> Phrase:
    if name in _FIXED:
        month, day = _FIXED[name]
        return replace(phrase, holiday=None, month=month, days=(day,))
    if name not in _NTH:
        raise NoValueError
    nth, weekday, month = _NTH[name]
    return replace(phrase, holiday=None, month=month, weekdays=(weekday,), nth=nth)
