"""The words of values in German."""

from nlu_common.languages.de.values.numbers import NUMBERS
from nlu_common.languages.value_reader import ValueReader

VALUES = ValueReader(numbers=NUMBERS)
