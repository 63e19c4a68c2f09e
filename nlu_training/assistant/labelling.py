"""Brings a source's slots to our labelling rules, which docs/assistant.md states."""

import re
from collections.abc import Iterable, Mapping, Sequence

from nlu_training.assistant.edges import trimmed
from nlu_training.assistant.people import people
from nlu_training.assistant.times import is_time_word, times
from nlu_training.data.examples import Mention

# Sources mark "Lisbon, Portugal", "thai restaurants" and "I am late and ask if..." in pieces.
_GAP_INSIDE = {
    **dict.fromkeys(("place_name", "genre", "event_title"), re.compile(r"[,. ]*")),
    "message": re.compile(
        r"(?:\W|\b(?:and|then|also|ask|tell|say|him|her|them|if|that|to)\b)*", re.IGNORECASE
    ),
}
# "The 80's" and "drive to mom's house" are cut short at the apostrophe.
_ENDINGS = {"genre": re.compile(r"(?<=\d0)['’]s"), "todo": re.compile(r"['’]s (?!remind)\w+")}
_PLACE_CALLED = re.compile(
    r"\b(?:call|phone|dial|ring|text|message)(?: to)?(?: my| the)? (home|work|office)\b",
    re.IGNORECASE,
)
_MUSIC_NOUN = re.compile(r" (?:song|track|album|playlist|station|radio|channel|music|cd|record)")


def relabel(
    text: str,
    marked: Iterable[Mention],
    intent: str,
    slots: Sequence[str],
    unmarked: Mapping[str, re.Pattern[str]],
) -> tuple[Mention, ...]:
    """`marked` have our slots' names and the source's edges. `slots` are those of the intent."""
    found = [
        Mention(slot, *at.span())
        for slot, pattern in unmarked.items()
        if slot in slots
        for at in pattern.finditer(text)
    ]
    persons: list[Mention] = []
    moments: list[Mention] = []
    others: list[Mention] = []
    for mention in _side_by_side([*marked, *found]):
        if mention.slot == "person_name":
            persons.append(mention)
        elif mention.slot in {"date_time", "duration"}:
            moments.append(mention)
        elif kept := trimmed(text, mention):
            # "My morning alarm" is marked now as a time and now as a label.
            is_time = kept.slot == "label" and is_time_word(text[kept.start : kept.end])
            (moments if is_time else others).append(_evened(text, kept))
    # With nobody named, "call home" asks for the contact of that name.
    if not persons and (contacts := [m for m in others if _is_contact(text, m)]):
        persons, others = contacts, [m for m in others if m not in contacts]
    mentions = [
        *_joined(text, others),
        *people(text, persons, "relationship" in slots),
    ]
    mentions += times(text, moments, mentions, slots, changing=intent.startswith("change_"))
    return _side_by_side(mention for mention in mentions if mention.slot in slots)


def _is_contact(text: str, mention: Mention) -> bool:
    called = _PLACE_CALLED.search(text)
    return bool(called and called.span(1) == (mention.start, mention.end))


def _evened(text: str, mention: Mention) -> Mention:
    """Settles what the sources mark now one way and now another."""
    slot, start, end = mention.slot, mention.start, mention.end
    before, after = text[:start].lower(), text[end:].lower()
    if slot in _ENDINGS and (ending := _ENDINGS[slot].match(text, end)):
        end = ending.end()
    if slot in {"genre", "artist"} and before.endswith("my ") and after.startswith(" playlist"):
        slot = "playlist"
    if slot == "artist" and before.endswith(" the ") and not _MUSIC_NOUN.match(after):
        start -= len("the ")
    return Mention(slot, start, end)


def _joined(text: str, mentions: Iterable[Mention]) -> list[Mention]:
    joined: list[Mention] = []
    for mention in mentions:
        start = mention.start
        gap = _GAP_INSIDE.get(mention.slot) if joined and joined[-1].slot == mention.slot else None
        if gap and gap.fullmatch(text, joined[-1].end, start):
            start = joined.pop().start
        joined.append(Mention(mention.slot, start, mention.end))
    return joined


def _side_by_side(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    """Of two that overlap, the one given first stays."""
    kept: list[Mention] = []
    for mention in mentions:
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return tuple(sorted(kept, key=lambda mention: mention.start))
