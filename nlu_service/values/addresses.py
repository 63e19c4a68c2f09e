"""Phone numbers, e-mail addresses and websites, as they are written."""

import re
from collections.abc import Iterator, Mapping, Sequence

from nlu_common.values.lexicon import longest_match
from nlu_common.values.numbers import Numbers
from nlu_common.values.wording import folded
from nlu_service.values.said import Said, Situation

_PHONE_WORD = re.compile(r"[^\W\d_]+|\d+|[^\s().,/-]")
_PHONE = re.compile(r"\+?[0-9]{3,17}")
_REPEATED_DIGIT = re.compile(r"x([23])([0-9])")

_HOST = r"(?:[^\W_](?:[\w-]*[^\W_])?\.)+[^\W\d_]{2,}"
_EMAIL = re.compile(rf"[\w%+'-]+(?:\.[\w%+'-]+)*@{_HOST}")
_WEBSITE = re.compile(
    rf"((?:https?://)?(?:{_HOST}|\d{{1,3}}(?:\.\d{{1,3}}){{3}})(?::\d{{1,5}})?)([/?#]\S*)?", re.I
)


def phone_number(said: Said, situation: Situation) -> str | None:
    """Digits, with a leading + if there is one."""
    reader, text = situation.language.values, folded(said.text)
    parts = list(_spelled(_PHONE_WORD.findall(text), reader.phone_words, reader.numbers))
    if parts[:1] == ["+"] and "(0)" in text:
        # In "+44 (0)20 ..." the zero is only for calls from inside the country.
        return phone_number(Said(text.replace("(0)", " ")), situation)
    digits = "".join(part if part != "x" else "?" for part in parts)
    digits = _REPEATED_DIGIT.sub(lambda found: found[2] * int(found[1]), digits)
    return digits if _PHONE.fullmatch(digits) else None


def email_address(said: Said, situation: Situation) -> str | None:
    address = _written(said.text, situation)
    if not _EMAIL.fullmatch(address):
        return None
    mailbox, host = address.split("@")
    return f"{mailbox}@{host.lower()}"


def website(said: Said, situation: Situation) -> str | None:
    """A bare name, such as "netflix", has no value: its address would be a guess."""
    found = _WEBSITE.fullmatch(_written(said.text, situation))
    return found[1].lower() + (found[2] or "") if found else None


def _written(text: str, situation: Situation) -> str:
    """What was typed as one word keeps its letter case; a recognizer's capitals mean nothing."""
    words, reader = text.split(), situation.language.values
    if len(words) == 1:
        return words[0].rstrip(".,!?")
    words = [word.lower().rstrip(",") for word in words]
    return "".join(_spelled(words, reader.address_words, reader.numbers)).rstrip(".!?")


def _spelled(words: Sequence[str], signs: Mapping[str, str], numbers: Numbers) -> Iterator[str]:
    """Each word as its sign or digits, or as it stands."""
    plain, position = [folded(word) for word in words], 0
    while position < len(words):
        if sign := longest_match(signs, plain, position):
            part, position = sign
        elif (number := numbers.read_group(plain, position)) and not number.ordinal:
            part, position = str(number.value), number.end
        else:
            part, position = words[position], position + 1
        yield part
