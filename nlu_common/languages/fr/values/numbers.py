"""French numbers, with those of Belgium and Switzerland."""

from nlu_common.values.numbers import Numbers, combined, counted

_UNITS = counted("un/une deux trois quatre cinq six sept huit neuf", 1)
_TEENS = counted("dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf", 10)
_TENS = counted(
    "vingt trente quarante cinquante soixante septante quatre-vingt/quatre-vingts/huitante nonante",
    20,
    10,
)
_CARDINALS = (
    _UNITS
    | _TEENS
    | _TENS
    | combined("{ten} {unit}", _TENS, _UNITS)
    | combined("{ten} et {unit}", _TENS, {"un": 1, "une": 1})
    | combined("{ten} {unit}", {"soixante": 60, "quatre vingt": 80}, _TEENS)
    | {"soixante et onze": 71}
)


def _ordinal(name: str) -> str:
    stem = name.removesuffix("e")
    return {"q": f"{stem}u", "f": f"{stem[:-1]}v"}.get(stem[-1], stem) + "ieme"


NUMBERS = Numbers(
    cardinals={"zero": 0} | _CARDINALS,
    ordinals=counted("premier/premiere second", 1)
    | {
        _ordinal(name): value for name, value in (_CARDINALS | {"cent": 100, "mille": 1000}).items()
    },
    scales=counted("cent/cents", 100)
    | counted("mille/milles", 1000)
    | counted("million/millions", 10**6)
    | counted("milliard/milliards", 10**9),
    ordinal_suffix="er|ere|re|e|eme|ieme",
)
