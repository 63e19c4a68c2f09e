"""Writes spoken numbers as digits."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
ORDINALS = {word: n for n, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30}
_SCALES = {"hundred": 100, "thousand": 1000}


def with_digits(words: list[str]) -> list[str]:
    """["seven", "forty", "five"] gives ["7", "45"]. Every ordinal ends in "th": "1th", "22th"."""
    result: list[str] = []
    room = 0  # The last number can still take in one below this: 10 after "forty".
    for position, word in enumerate(words):
        number = CARDINALS.get(word, ORDINALS.get(word))
        if number is not None:
            if 0 < number < room:
                number += int(result.pop())
            ordinal = word in ORDINALS
            result.append(f"{number}th" if ordinal else str(number))
            room = 10 if not ordinal and CARDINALS[word] >= 20 else 0
        elif word in _SCALES:
            count = result.pop() if result and (result[-1].isdecimal() or result[-1] == "a") else ""
            result.append(str(_scaled(int(count) if count.isdecimal() else 1, _SCALES[word])))
            room = _SCALES[word]
        elif not (word == "and" and room >= 100 and _is_number(words, position + 1)):
            result.append(word)
            room = 0
    return result


def _scaled(count: int, scale: int) -> int:
    thousands, rest = divmod(count, 1000)
    return 1000 * thousands + rest * scale


def _is_number(words: list[str], position: int) -> bool:
    return position < len(words) and words[position] in CARDINALS
