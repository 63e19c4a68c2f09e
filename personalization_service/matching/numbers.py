"""Numbers as they are spoken in names: "one password", "twenty forty eight"."""

from collections.abc import Iterator, Sequence

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = {"first": "1st", "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th"}
_DECADES = {word[:-1] + "ies": f"{20 + 10 * place}s" for place, word in enumerate(_TENS)}
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS)
}
_SCALES = {"hundred": 100, "thousand": 1000}
_OTHER_SPELLING = (
    {str(value): word for word, value in _VALUES.items()}
    | _ORDINALS
    | _DECADES
    | {digits: word for word, digits in (_ORDINALS | _DECADES).items()}
)
NUMBER_WORDS = frozenset(_VALUES | _OTHER_SPELLING)


def respell_numbers(words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """`words` as (start, end, spelling), with spoken numbers in digits and digits spelled out."""
    start = 0
    while start < len(words):
        end, value = _read_number(words, start)
        if end > start:
            yield start, end, str(value)
        else:
            end += 1
            yield start, end, _OTHER_SPELLING.get(words[start], words[start])
        start = end


def _read_number(words: Sequence[str], start: int) -> tuple[int, int]:
    """Where the one number that begins at `start` ends, and its value."""
    thousands = rest = 0
    room = 100  # The next word must be worth less than this.
    end = start
    while end < len(words):
        word = words[end]
        if _VALUES.get(word, room) < room and (end == start or word != "zero"):
            rest += _VALUES[word]
            room = 10 if _VALUES[word] >= 20 else 0
        elif word == "hundred" and 0 < rest < 100:
            rest, room = rest * 100, 100
        elif word == "thousand" and rest and not thousands:
            thousands, rest, room = rest * 1000, 0, 100
        elif not (word == "and" and _joins_number(words, start, end)):
            break
        end += 1
    return end, thousands + rest


def _joins_number(words: Sequence[str], start: int, at: int) -> bool:
    return start < at < len(words) - 1 and words[at - 1] in _SCALES and words[at + 1] in _VALUES
