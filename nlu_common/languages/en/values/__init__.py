"""The words of values in English."""

from nlu_common.languages.en.values.numbers import NUMBERS
from nlu_common.languages.value_reader import ValueReader

VALUES = ValueReader(numbers=NUMBERS)
