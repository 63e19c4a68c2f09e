"""The words of values in English."""

from nlu_common.languages.en.values.times import CUES, TIMES
from nlu_common.languages.value_reader import ValueReader
from nlu_common.values.lexicon import lexicon

_PHONE_WORDS = {"0": "oh|o|nought", "+": "plus", "x2": "double", "x3": "triple|treble"}
_ADDRESS_WORDS = {
    "@": "at",
    ".": "dot|period|point",
    "-": "dash|hyphen",
    "_": "underscore",
    "+": "plus",
    "/": "[forward] slash",
    ":": "colon",
}

VALUES = ValueReader(
    times=TIMES,
    cues=CUES,
    phone_words=lexicon(_PHONE_WORDS | {"": "dash|hyphen"}),
    address_words=lexicon(_ADDRESS_WORDS),
)
