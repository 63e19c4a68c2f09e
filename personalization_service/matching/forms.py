"""Takes a stored name apart into the words that a speaker may say or leave out."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from nlu_common.text.folding import fold
from nlu_common.text.words import split_words
from personalization_service.matching import english
from personalization_service.matching.query import MAX_JOINED_CHARACTERS
from personalization_service.matching.scripts import is_syllabic, romanize, split_unspaced_name

_MAX_WORDS = 48
_BRACKETS = re.compile(r"[(\[{（【]([^()\[\]{}（）【】]*)[)\]}）】]")
_SUBTITLE = re.compile(r":\s|\s[-–—·•/~]+\s|[—|：]")
_ADDRESS = re.compile(r"(?:https?://)?((?:[\w-]+\.)+[a-z]{2,})(?:[/?#:]\S*)?", re.IGNORECASE)
_NEVER_INVERTED = english.FILLERS | english.SUFFIXES
_PLAIN = re.compile(r"[A-Za-z0-9 ]*")


class Form(NamedTuple):
    """One way to write an entry. A mask has a bit for each of `words`, the lowest for the first."""

    id: str
    words: tuple[str, ...]
    # Each word, and each run of words written as one, with the mask that it stands for.
    terms: tuple[str, ...]
    masks: tuple[int, ...]
    # What the whole name needs.
    core: int
    # The words that mean something without the rest.
    telling: int
    given: int
    title: int
    # A bracketed note or a subtitle.
    note: int
    note_is_bracketed: bool

    def words_in(self, mask: int) -> Sequence[str]:
        if mask.bit_count() == len(self.words):
            return self.words
        return [word for at, word in enumerate(self.words) if mask >> at & 1]


class _Name(NamedTuple):
    words: list[str]
    notes: list[str]
    note_is_bracketed: bool = False
    # The mask of the words that end in a possessive.
    owners: int = 0
    # Whether the last word is like the "com" of "example.com".
    ends_in_domain: bool = False


def forms_of(entry_id: str, text: str) -> Iterator[Form]:
    """The name as written and, if it is in another script, in Latin letters."""
    plain = _PLAIN.fullmatch(text)
    name = _Name(text.lower().split()[:_MAX_WORDS], []) if plain else _take_apart(text)
    if name.words:
        yield _form(entry_id, name)
    if not "".join(name.words).isascii():
        latin = [romanize(word) or word for word in name.words]
        form = _form(entry_id, name._replace(words=latin))
        # A syllable of a long Chinese name, or one that spells an English word, is an accident.
        accidents = sum(
            1 << at
            for at, word in enumerate(latin)
            if word in english.EVERYDAY or (len(latin) > 3 and len(name.words[at]) == 1)
        )
        yield form._replace(telling=form.telling & ~accidents)


def _take_apart(text: str) -> _Name:
    address = _ADDRESS.fullmatch(text.strip())
    text = address[1] if address else text
    bracketed = _BRACKETS.findall(text)
    head, *subtitle = _SUBTITLE.split(_BRACKETS.sub(" ", text), maxsplit=1)
    words, owners = _fold_words(head)
    if head.count(",") == 1 and len(words) <= 5 and _NEVER_INVERTED.isdisjoint(words):
        words, owners = _fold_words(" ".join(reversed(head.split(","))))  # "Diaz, Carol"
    notes, _ = _fold_words(" ".join(subtitle + bracketed))
    if not words:
        return _Name(notes, [])
    in_domain = len(words[-1]) <= 3 and head.lower().endswith("." + words[-1])
    return _Name(split_unspaced_name(words), notes, bool(bracketed), owners, in_domain)


def _fold_words(text: str) -> tuple[list[str], int]:
    """The folded words, and the mask of those that end in a possessive."""
    words: list[str] = []
    owners = 0
    run_end = -1
    for word in split_words(text):
        folded = fold(word.text)
        if is_syllabic(folded) and len(words) < _MAX_WORDS:
            # Joined again, so that nothing matches inside a word of kana or Thai.
            if word.start == run_end and len(words[-1]) < MAX_JOINED_CHARACTERS:
                words[-1] += folded
            else:
                words.append(folded)
            run_end = word.end
        elif folded == "s" and len(word.text) == 2 and word.text[0] in "'’ʼ" and words:
            words[-1] += "s"
            owners |= 1 << len(words) - 1
        elif folded and len(words) < _MAX_WORDS:
            words.append(folded)
    return words, owners


def _form(entry_id: str, name: _Name) -> Form:
    words = (*name.words, *name.notes)
    last = len(name.words) - 1
    whole = (2 << last) - 1
    has_suffix = last > 0 and (name.words[-1] in english.SUFFIXES or name.ends_in_domain)
    last_needed = last - has_suffix
    title = optional = weak = 0
    for at, word in enumerate(words):
        bit = 1 << at
        opens = title | optional == bit - 1
        if word in english.FILLERS and (at or word != "an"):
            optional |= bit
        elif word in english.TITLES and opens and at < last_needed:
            title |= bit
        elif at == last and has_suffix and not opens:
            optional |= bit
        if len(word) == 1 or word.isdigit() or word in english.SAY_NOTHING_ALONE:
            weak |= bit
        elif word in english.KIN and not opens:
            weak |= bit  # "Jake Mom" is not "mom".
    core = whole & ~(title | optional) or whole
    telling = (core | title) & ~weak
    if name.owners and name.words[-1] in english.KIN:
        telling = 0  # "Sarah's mom" is neither Sarah nor mom.
    note = (1 << len(words)) - 1 & ~whole & ~optional
    terms = _terms(name, core)
    return Form(
        id=entry_id,
        words=words,
        terms=tuple(terms),
        masks=_shared(tuple(terms.values())),
        core=core,
        telling=telling,
        given=core & -core,
        title=title,
        note=note,
        note_is_bracketed=name.note_is_bracketed,
    )


@lru_cache(maxsize=256)
def _shared(masks: tuple[int, ...]) -> tuple[int, ...]:
    """Most names have one of a few shapes, so a long list needs few of these in memory."""
    return masks


def _terms(name: _Name, core: int) -> dict[str, int]:
    words = name.words
    terms: dict[str, int] = {}
    for at, word in enumerate(words + name.notes):
        terms.setdefault(word, 1 << at)
        if name.owners >> at & 1:
            terms.setdefault(word[:-1], 1 << at)
    for at in range(len(words) - 1):
        terms.setdefault(words[at] + words[at + 1], 0b11 << at)
    if len(words) > 2:
        terms.setdefault("".join(words), (1 << len(words)) - 1)
        needed = [at for at in range(len(words)) if core >> at & 1]
        terms.setdefault("".join(words[at] for at in needed), core)
        first, last = needed[0], needed[-1]
        if len(needed) > 2 and min(len(words[first]), len(words[last])) > 1:
            terms.setdefault(words[first] + words[last], 1 << first | 1 << last)
    return terms
