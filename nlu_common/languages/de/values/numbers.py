"""German numbers."""

from nlu_common.values.numbers import Numbers, combined, counted

_UNITS = counted("ein zwei/zwo drei vier funf/fuenf sechs sieben acht neun", 1)
_TEENS = counted(
    "zehn elf zwolf/zwoelf dreizehn vierzehn funfzehn/fuenfzehn sechzehn siebzehn achtzehn "
    "neunzehn",
    10,
)
_TENS = counted("zwanzig dreissig vierzig funfzig/fuenfzig sechzig siebzig achtzig neunzig", 20, 10)
_FROM_20 = (
    _TENS | combined("{unit}und{ten}", _TENS, _UNITS) | combined("{unit} und {ten}", _TENS, _UNITS)
)
_ORDINAL_STEMS = (
    counted("erst zweit dritt viert funft/fuenft sechst siebt/siebent acht neunt", 1)
    | {f"{name}t": value for name, value in _TEENS.items()}
    | {f"{name}st": value for name, value in (_FROM_20 | {"hundert": 100, "tausend": 1000}).items()}
)

NUMBERS = Numbers(
    cardinals={"null": 0, "eins": 1}
    | _UNITS
    | counted("eine/einen/einer/einem", 1)
    | _TEENS
    | _FROM_20,
    ordinals={
        stem + ending: value
        for stem, value in _ORDINAL_STEMS.items()
        for ending in ("e", "en", "er", "em", "es")
    },
    scales={"hundert": 100, "tausend": 1000}
    | counted("million/millionen", 10**6)
    | counted("milliarde/milliarden", 10**9),
    joiner="und",
    ordinal_suffix="s?te[mnrs]?",
    compounds=True,
)
