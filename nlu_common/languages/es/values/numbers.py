"""Spanish numbers."""

from nlu_common.values.numbers import Numbers, combined, counted

_UNITS = counted("uno/una/un dos tres cuatro cinco seis siete ocho nueve", 1)
_TEENS = counted(
    "diez once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve", 10
)
_TENS = counted("treinta cuarenta cincuenta sesenta setenta ochenta noventa", 30, 10)
_HUNDREDS = counted("dosc tresc cuatroc quin seisc setec ochoc novec", 200, 100)
_FIRSTS = counted("primer segund tercer cuart quint sext septim octav noven", 1)
_TENTHS = counted("decim vigesim trigesim cuadragesim quincuagesim", 10, 10)
_ORDINAL_STEMS = _FIRSTS | _TENTHS | counted("undecim duodecim", 11) | {"centesim": 100}
for _form in ("{ten}o {unit}", "{ten}a {unit}", "{ten}o{unit}"):
    _ORDINAL_STEMS |= combined(_form, _TENTHS, _FIRSTS)

NUMBERS = Numbers(
    cardinals={"cero": 0}
    | _UNITS
    | _TEENS
    | {"veinte": 20}
    | combined("{ten}{unit}", {"veinti": 20}, _UNITS)
    | _TENS
    | combined("{ten} y {unit}", _TENS, _UNITS)
    | {"cien": 100, "ciento": 100}
    | {f"{stem}ient{end}": value for stem, value in _HUNDREDS.items() for end in ("os", "as")},
    ordinals={stem + end: value for stem, value in _ORDINAL_STEMS.items() for end in "oa"}
    | {stem: value for stem, value in _ORDINAL_STEMS.items() if stem.endswith("er")},
    scales={"mil": 1000} | counted("millon/millones", 10**6),
    ordinal_suffix="o|er|ro|do|to|ra|da|ta",
)
