"""English numbers."""

from nlu_common.values.numbers import Numbers, combined, counted

_UNITS = counted("one two three four five six seven eight nine", 1)
_TEENS = counted(
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10
)
_TENS = counted("twenty thirty forty/fourty fifty sixty seventy eighty ninety", 20, 10)
_FIRSTS = counted("first second third fourth fifth sixth seventh eighth ninth", 1)

NUMBERS = Numbers(
    cardinals={"zero": 0} | _UNITS | _TEENS | _TENS | combined("{ten} {unit}", _TENS, _UNITS),
    ordinals=_FIRSTS
    | counted("tenth eleventh twelfth/twelveth", 10)
    | {f"{name}th": value for name, value in _TEENS.items() if value > 12}
    | {f"{name[:-1]}ieth": value for name, value in _TENS.items()}
    | combined("{ten} {unit}", _TENS, _FIRSTS)
    | {"hundredth": 100, "thousandth": 1000},
    scales={"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9},
    article="a",
    joiner="and",
    ordinal_suffix="st|nd|rd|th",
    pauses_at_scales=True,
)
