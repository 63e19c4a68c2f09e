"""Brings a language's many ways to write a time into the notation."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlu_common.values.lexicon import longest_match
from nlu_common.values.notation import UNKNOWN
from nlu_common.values.numbers import Numbers
from nlu_common.values.rewrites import Rewrites

_WORD = re.compile(r"\d{4}-\d\d-\d\d|\d+th|\.?\d+(?:[:./]\d+)*|[^\W\d_]+|[^\s.,!?;:\"“”«»„¿¡()]")
_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_OTHER_DIGITS = re.compile(r"(?![0-9])\d")
_FRACTION_SIGN = re.compile("(?=[¼-¾⅐-⅞])")
_LOOK_ALIKES = str.maketrans("’ʼ‐‑–—⁄", "''----/")
_MOST_MISTYPED = ("every", "today", "hour")
_MARKS = Rewrites(
    (r"(?<=\d)t(?=\d)", " "),
    (r"(?<=\d) ?([:/]) ?(?=\d)", r"\1"),
    (r"(?<=[a-z\d])-(?=[a-z])", " "),
)


def folded(text: str) -> str:
    """In small letters and ASCII digits, without accents."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKD", _FRACTION_SIGN.sub(" ", text)).casefold()
    text = _OTHER_DIGITS.sub(lambda digit: str(int(digit[0])), _ACCENTS.sub("", text))
    return text.translate(_LOOK_ALIKES)


@dataclass(frozen=True, eq=False)
class Wording:
    """The fields are in the order of their use. All words are folded."""

    # On the text, before it is split; those for lengths apply only to a duration.
    length_marks: Rewrites = field(default_factory=Rewrites)
    marks: Rewrites = field(default_factory=Rewrites)
    # From one or several words to their symbols. The longest that fits is taken.
    lexicon: Mapping[str, str] = field(default_factory=dict)
    numbers: Numbers = field(default_factory=Numbers)
    # On the notation, for what is more than word for word; those for times do not apply to a
    # duration.
    idioms: Rewrites = field(default_factory=Rewrites)
    time_idioms: Rewrites = field(default_factory=Rewrites)

    def of_time(self, text: str) -> str:
        return self.time_idioms.apply(self._notation(folded(text)))

    def of_length(self, text: str) -> str:
        return self._notation(self.length_marks.apply(folded(text)))

    def mended(self, text: str) -> str | None:
        """The text with slips such as "tommorow" put right, where only one word can be meant."""
        text = folded(text)
        mended = re.sub(r"[a-z]{5,}", lambda word: self._nearest(word[0]), text)
        return None if mended == text else mended

    def _notation(self, text: str) -> str:
        words = _WORD.findall(_MARKS.apply(self.marks.apply(text)))
        symbols, position = [], 0
        while position < len(words):
            symbol, position = self._symbol(words, position)
            if symbol:
                symbols.append(f"{symbol} ")
        return self.idioms.apply("".join(symbols))

    def _symbol(self, words: list[str], start: int) -> tuple[str, int]:
        word, number = words[start], self.numbers.read(words, start)
        found = longest_match(self.lexicon, words, start, self._longest.get(word, 0))
        if found and not (number and number.end > found[1]):
            return found
        if number:
            return f"{number.value}{'th' if number.ordinal else ''}", number.end
        return word if word == "-" or word.lstrip(".")[0].isdecimal() else UNKNOWN, start + 1

    def _nearest(self, word: str) -> str:
        if word in self._known:
            return word
        slips = 2 if len(word) > 7 else 1
        near = process.extract(word, self._mendable, scorer=OSA.distance, score_cutoff=slips)
        meanings = {
            self.lexicon.get(other, other) for other, apart, _ in near if apart == near[0][1]
        }
        return near[0][0] if len(meanings) == 1 else word

    @cached_property
    def _longest(self) -> dict[str, int]:
        """The most words in a wording that begins with each word."""
        wordings = sorted((wording.split() for wording in self.lexicon), key=len)
        return {words[0]: len(words) for words in wordings}

    @cached_property
    def _known(self) -> frozenset[str]:
        return self.numbers.words.union(" ".join(self.lexicon).split())

    @cached_property
    def _mendable(self) -> list[str]:
        """Only long words are mended: a short one is too near to other words."""
        words = (*self.lexicon, *self.numbers.words)
        return sorted(
            word
            for word in words
            if word.isalpha() and len(word) > 5 - (self.lexicon.get(word) in _MOST_MISTYPED)
        )
