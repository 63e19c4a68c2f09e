"""Tells a name from a relationship, and gives each person a slot of their own."""

import re
from collections.abc import Iterable, Iterator

from nlu_training.assistant.edges import trimmed
from nlu_training.data.examples import Mention

_KIN = r"""
    (?:(?:great|grand|step|half|god|ex|life|big|little|baby|older|younger|oldest|youngest|first)
       [ -]?)*
    (?:m[ou]m|m[ou]mm(?:y|ie)|mother|mam+a|momma|ma|dad|dadd(?:y|ie)|father|papa|pa|pop|parent
      |sister|sis|brother|bro|sibling|son|daughter|kid|kiddoe?|child|children|husband|hubby|wife
      |wives|spouse|partner|fianc[eé]e?|(?:girl|boy)\ ?friend|significant\ other|aunt|aunt(?:y|ie)
      |uncle|cousin|niece|neice|nephew|nana|grann(?:y|ie)|gramp|gramma|gran|famil(?:y|ie)
      |other\ half|missus|family\ member|relative|folks|in[ -]law)s?
    (?:[ -]+in[ -]+laws?)?"""
_FRIEND = r"(?:best\ |close\ |good\ )?(?:friend|budd(?:y|ie)|pal|homie|bff|bestie)s?"
_ROLE = r"(?:boss|co-?worker|colleague|neighbou?r|roommate|manager|assistant|client)s?"
_FLAGS = re.IGNORECASE | re.VERBOSE
_IS_KIN = re.compile(_KIN, _FLAGS)
_IS_RELATIONSHIP = re.compile(rf"{_KIN}|{_FRIEND}", _FLAGS)
_INTRODUCTION = re.compile(rf"(?:{_FRIEND}|{_ROLE})\ (?=\w)", _FLAGS)
_OF_SOMEONE = re.compile(rf"(?:['’]s?\ (?:{_KIN}|{_FRIEND}|{_ROLE})\b)+", _FLAGS)
_BETWEEN_PEOPLE = re.compile(r",? (?:and|&|or) |, ", re.IGNORECASE)
_PRONOUN = re.compile(
    r"i|i['’]?(?:m|ve)|me|my|mine|myself|we|us|our|you|your|he|him|his|she|her|they|them|their|it"
    r"|(?:some|any|every) ?(?:one|body)|all|people|(?:this|that) person|person|contacts?|group",
    re.IGNORECASE,
)


def is_pronoun(said: str) -> bool:
    return bool(_PRONOUN.fullmatch(said))


def is_relationship(said: str) -> bool:
    return bool(_IS_RELATIONSHIP.fullmatch(said))


def people(text: str, marked: Iterable[Mention], has_relationship: bool) -> list[Mention]:
    """An intent with no relationship slot takes "mom" as a name, so that it finds the contact."""
    found: list[Mention] = []
    for person in (each for mention in marked for each in _each_person(text, mention)):
        start = person.start
        if found and start < found[-1].end:
            if person.end <= found[-1].end:
                continue
            start = found.pop().start
        # "Ann's brother" is one person, and neither Ann nor the speaker's brother.
        if relative := _OF_SOMEONE.match(text, person.end):
            person = Mention(person.slot, start, relative.end())
        if found and _introduces(text, found[-1], person):
            start = found.pop().start
        # "Aunt Carol" is one name, but "friend Carol" is Carol.
        if introduction := _INTRODUCTION.match(text, start, person.end):
            start = introduction.end()
        related = has_relationship and is_relationship(text[start : person.end])
        found.append(Mention("relationship" if related else "person_name", start, person.end))
    return found


def _introduces(text: str, first: Mention, second: Mention) -> bool:
    # The model reads no commas, so "my sister, Ann" must be labelled as "my sister Ann" is.
    gaps = {" ", ", "} if text[: first.start].lower().endswith("my ") else {" "}
    if text[first.end : second.start] not in gaps or is_relationship(
        text[second.start : second.end]
    ):
        return False
    is_kin = _IS_KIN.fullmatch(text, first.start, first.end)
    is_kin = is_kin or _OF_SOMEONE.search(text, first.start, first.end)
    return bool(is_kin or _INTRODUCTION.match(text, first.start))


def _each_person(text: str, mention: Mention) -> Iterator[Mention]:
    start = mention.start
    gaps = [gap.span() for gap in _BETWEEN_PEOPLE.finditer(text, mention.start, mention.end)]
    for gap_start, gap_end in [*gaps, (mention.end, mention.end)]:
        person = trimmed(text, Mention("person_name", start, gap_start))
        if person and not is_pronoun(text[person.start : person.end]):
            yield person
        start = gap_end
