"""The words of values in French."""

from nlu_common.languages.fr.values.numbers import NUMBERS
from nlu_common.languages.value_reader import ValueReader
from nlu_common.values.wording import Wording

VALUES = ValueReader(times=Wording(numbers=NUMBERS))
