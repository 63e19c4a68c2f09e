"""Phone numbers, e-mail addresses and websites, as they are written."""

import re
import unicodedata

from nlu_service.values.numbers import CARDINALS, with_digits

_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_ZEROS = ("oh", "o", "nought")
_PHONE_WORD = re.compile(r"[^\W\d_]+|\d+|[^\s().,/\-‐‑–—]")
_PHONE = re.compile(r"\+?[0-9]{3,17}")

_SYMBOLS = {"dot": ".", "period": ".", "point": ".", "dash": "-", "hyphen": "-", "underscore": "_"}
_EMAIL_SYMBOLS = _SYMBOLS | {"plus": "+"}
_WEB_SYMBOLS = _SYMBOLS | {"slash": "/", "colon": ":"}
_HOST = r"(?:[^\W_](?:[\w-]*[^\W_])?\.)+[^\W\d_]{2,}"
_EMAIL = re.compile(rf"[\w%+'-]+(?:\.[\w%+'-]+)*@{_HOST}")
_WEBSITE = re.compile(
    rf"((?:https?://)?(?:{_HOST}|\d{{1,3}}(?:\.\d{{1,3}}){{3}})(?::\d{{1,5}})?)([/?#]\S*)?", re.I
)


def phone_number(text: str) -> str | None:
    """Digits, with a leading + if there is one."""
    words = _PHONE_WORD.findall(unicodedata.normalize("NFKC", text).lower())
    digits, times = "", 1
    for word in _numbers_apart(words):
        if word in _REPEATS:
            times = _REPEATS[word]
        elif word.isdecimal():
            word = "".join(str(int(digit)) for digit in word)
            digits += word[0] * times + word[1:]
            times = 1
        elif word not in ("dash", "hyphen"):
            digits += "+" if word == "plus" else word
    if digits.startswith("+") and "(0)" in text:
        # In "+44 (0)20 ..." the zero is only for calls from inside the country.
        return phone_number(text.replace("(0)", " "))
    return digits if times == 1 and _PHONE.fullmatch(digits) else None


def email_address(text: str) -> str | None:
    words = text.split()
    lowered = [word.lower() for word in words]
    if "@" not in text and "at" in lowered:
        words[len(words) - 1 - lowered[::-1].index("at")] = "@"
    address = _written(words, _EMAIL_SYMBOLS)
    if not _EMAIL.fullmatch(address):
        return None
    mailbox, host = address.split("@")
    return f"{mailbox}@{host.lower()}"


def website(text: str) -> str | None:
    """A bare name, such as "netflix", has no value: its address would be a guess."""
    words = re.sub(r"(?i)\bforward (?=slash)", "", text).split()
    found = _WEBSITE.fullmatch(_written(words, _WEB_SYMBOLS))
    return found[1].lower() + (found[2] or "") if found else None


def _numbers_apart(words: list[str]) -> list[str]:
    """Digits for number words. "Eight hundred five five five" is 800 555, not 805 55."""
    result: list[str] = []
    group: list[str] = []
    for word in words:
        group.append("zero" if word in _ZEROS else word)
        if word in ("hundred", "thousand"):
            result += with_digits(group)
            group = []
    return result + with_digits(group)


def _written(words: list[str], symbols: dict[str, str]) -> str:
    """What was typed as one word keeps its letter case; a recognizer's capitals mean nothing."""
    if len(words) == 1:
        return words[0].rstrip(".,!?")
    parts: list[str] = []
    number: list[str] = []
    for word in (word.lower().rstrip(",") for word in words):
        if word in CARDINALS or (number and word in ("hundred", "thousand")):
            number.append(word)
        else:
            parts += [*with_digits(number), symbols.get(word, word)]
            number = []
    return "".join(parts + with_digits(number)).rstrip(".!?")
