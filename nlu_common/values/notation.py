"""The notation that each language's times are brought into, so that one grammar serves them all.

Its symbols are spelled as English words, and each is followed by one space. Numbers are digits,
ordinals end in "th" and units are singular: "Tues. at six-thirty P.M." is "tuesday at 6 30 pm ",
and "morgen um halb sieben" is "tomorrow at 6:30 ". A holiday is "#christmas", a zone is
"@Europe/Berlin", and a word that is not known is "?". Two symbols are not as in English:
"coming" is the first one after today, and "7 hrs" is on the 24-hour clock unless more is known.
"""

from typing import get_args

from nlu_common.values.phrases import Part

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
SEASONS = ("spring", "summer", "autumn", "winter")
UNITS = ("year", "month", "fortnight", "week", "day", "hour", "minute", "sec")
WHICH = {"this": 0, "next": 1, "coming": 1, "last": -1, "past": -1}

UNKNOWN = "?"
# What repeats by its form alone, as "Mondays" does. It becomes "every", except in a look-up.
RECURS = "*"

WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH = f"(?:{'|'.join(MONTHS)})"
UNIT = f"(?:{'|'.join(UNITS)})"
PART = f"(?:{'|'.join(get_args(Part))})"
YEAR = r"(?:19|20)\d\d"
# The years that may as well be times of day, as "1930" is.
ROUND_YEAR = "(?:19|20)(?:00|15|30|45)"
TO = "(?:to|through|until|-)"

# The symbols that only join others, and those that say something.
LINKS = frozenset(
    """a about after all and at before between by during except for from in more of on or since
    starting the then through to until within -""".split()  # noqa: SIM905
)
SYMBOLS = LINKS.union(
    WEEKDAYS,
    MONTHS,
    SEASONS,
    UNITS,
    WHICH,
    " ".join(get_args(Part)).split(),
    """ago am couple d earlier end every few h half hrs interval later m middle midnight noon now
    oclock once other pm quarter rest s same start time times today tomorrow tonight twice weekday
    weekend workday yesterday""".split(),  # noqa: SIM905
)
