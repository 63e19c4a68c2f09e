"""Takes a stored name apart into the words that a speaker may say or leave out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nlu_common.folding import fold
from nlu_common.words import split_words
from personalization_service.matching import english
from personalization_service.matching.scripts import romanize

MAX_WORDS = 32

_BRACKETS = re.compile(r"[(\[{（【]([^()\[\]{}（）【】]*)[)\]}）】]")
_SUBTITLE = re.compile(r"[:：]\s|\s[-–—|·•/]\s|[–—|：]")
_ADDRESS = re.compile(r"(?:https?://)?((?:[\w-]+\.)+[a-z]{2,})(?:[/?#:]\S*)?", re.IGNORECASE)
_PLAIN = re.compile(r"[A-Za-z0-9 ]*")


@dataclass(slots=True, eq=False)
class Form:
    """One way to write an entry. A mask has a bit for each of `words`, the lowest for the first."""

    id: str
    words: tuple[str, ...]
    # The mask that each word, or run of words written as one, stands for.
    terms: dict[str, int]
    # What the whole name needs.
    core: int
    # The words that mean something without the rest.
    telling: int
    given: int
    title: int
    # A bracketed note or a subtitle.
    note: int
    note_is_bracketed: bool


def forms_of(entry_id: str, name: str) -> Iterator[Form]:
    """The name as written and, if it is in another script, in Latin letters."""
    head, note, bracketed = _split_note(name)
    words, owners = _fold_words(head)
    note_words = _fold_words(note)[0] if note else []
    if not words:
        words, note_words = note_words, []
    if not words:
        return
    optional = _top_level_domain(head, words)
    surname_first = head.count(",") == 1 and len(words) <= 4
    given_at = len(_fold_words(head.partition(",")[0])[0]) if surname_first else 0
    spellings = [(words, note_words)]
    if not "".join(words).isascii():
        spellings.append(([romanize(word) or word for word in words], note_words))
    for name_words, notes in spellings:
        yield _form(entry_id, name_words, notes, owners, optional, given_at, bracketed)


def _split_note(name: str) -> tuple[str, str, bool]:
    if _PLAIN.fullmatch(name):
        return name, "", False
    if address := _ADDRESS.fullmatch(name.strip()):
        return address[1], "", False
    notes = _BRACKETS.findall(name)
    head, *subtitle = _SUBTITLE.split(_BRACKETS.sub(" ", name), maxsplit=1)
    return head, " ".join(subtitle + notes), bool(notes)


def _fold_words(text: str) -> tuple[list[str], int]:
    """The folded words, and the mask of those that end in a possessive."""
    if _PLAIN.fullmatch(text):
        return text.lower().split()[:MAX_WORDS], 0
    words: list[str] = []
    owners = 0
    for word in split_words(text):
        folded = fold(word.text)
        if folded == "s" and len(word.text) == 2 and words:
            words[-1] += "s"
            owners |= 1 << len(words) - 1
        elif folded and len(words) < MAX_WORDS:
            words.append(folded)
    return words, owners


def _top_level_domain(head: str, words: list[str]) -> int:
    """The mask of the "com" in "example.com"."""
    if "." not in head or len(words[-1]) > 3 or not head.endswith("." + words[-1]):
        return 0
    return 1 << len(words) - 1


def _form(
    entry_id: str,
    name: list[str],
    notes: list[str],
    owners: int,
    optional: int,
    given_at: int,
    bracketed: bool,
) -> Form:
    words = (*name, *notes)
    whole = (1 << len(name)) - 1
    title = fillers = weak = 0
    for at, word in enumerate(words):
        bit = 1 << at
        if word in english.FILLERS and (at or word != "an"):
            fillers |= bit
        elif word in english.TITLES and (title | fillers) == bit - 1 and at < len(name) - 1:
            title |= bit
        elif at and (word in english.SUFFIXES) and at == len(name) - 1:
            optional |= bit
        if word in english.COURTESY_TITLES or word == "plus" or len(word) == 1 or word.isdigit():
            weak |= bit
        elif word in english.KIN and at < len(name) and (title | fillers) & bit - 1 != bit - 1:
            weak |= bit  # "Jake Mom" is not "mom".
    core = whole & ~(title | fillers | optional) or whole
    if core & core - 1 == 0 and title & optional:
        core |= title
    note = (1 << len(words)) - 1 & ~whole & ~fillers
    telling = (core | title) & ~weak
    if owners and name[-1] in english.KIN:
        telling = 0  # "Sarah's mom" is neither Sarah nor mom.
    after_comma = core >> given_at << given_at or core
    terms = _terms(words, len(name), core, owners)
    given = after_comma & -after_comma
    return Form(entry_id, words, terms, core, telling, given, title, note, bracketed)


def _terms(words: tuple[str, ...], name_length: int, core: int, owners: int) -> dict[str, int]:
    terms: dict[str, int] = {}
    for at, word in enumerate(words):
        terms.setdefault(word, 1 << at)
        if owners >> at & 1:
            terms.setdefault(word[:-1], 1 << at)
    for at in range(name_length - 1):
        terms.setdefault(words[at] + words[at + 1], 0b11 << at)
    if name_length > 2:
        terms.setdefault("".join(words[:name_length]), (1 << name_length) - 1)
        terms.setdefault("".join(w for at, w in enumerate(words) if core >> at & 1), core)
    return terms
