"""Joins the pieces of a date and time, and tells a time from a length of time."""

import re
from collections.abc import Collection, Iterable, Iterator

from nlu_training.assistant.edges import trimmed
from nlu_training.data.examples import Mention

_AMOUNT = (
    r"an?|and|half|quarter|of|more|extra|additional|another|few|couple|full|one|two"
    r"|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|fou?r|fif|six"
    r"|seven|eigh|nine)ty|hundred"
)
_UNIT = r"(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?)\b"
_LENGTH = re.compile(
    rf"(?=.*{_UNIT})(?:(?:[\d.,/½-]+|(?:{_AMOUNT})\b|{_UNIT})\s*)++", re.IGNORECASE
)
_JOINT = re.compile(
    r"[\s,.]*(?:(?:at|on|of|in|for|from|starting(?: at| on)?)\s+)?(?:the\s+)?", re.I
)
# In "move it from 4 to 5", these words part the old time from the new.
_TO_NEW_TIME = re.compile(r"\s(?:to|for|from)\s", re.IGNORECASE)
_RANGE = re.compile(r"\s*(?:to|until|till?|through|-)\s*", re.IGNORECASE)
_AND = re.compile(r",? (?:and|&) (?:on )?", re.IGNORECASE)
# "At 6 am and 9 pm" is two times, but "Monday and Friday at 6" is one that repeats.
_BETWEEN_TIMES = (
    r" alarms? |(?<=[\dm.]),? and (?:at )?(?=\d+(?![\d/]|st|nd|rd|th| ?(?:min|sec|hour)))"
)
_PART_OF_TIME = re.compile(
    r"\b(?:(?:in|by|before|after|until|till|since|within|between|around|during|over)(?: the)?"
    r"|(?:(?:by|through|until) )?the end of"
    r"|(?:the )?(?:next|last|past)|every|each|this|later(?: on)?|early|all day) $",
    re.IGNORECASE,
)
_ZONE = (
    r"[ecmp][sd]t|gmt|utc|(?:eastern|central|mountain|pacific)(?: standard| daylight)?(?: time)?"
    r"|local time"
)
_CLOCK_ENDING = re.compile(
    rf"(?: (?:o'? ?clock|[ap]m|[ap]\. m|from now|{_ZONE})\b)+", re.IGNORECASE
)
_BARE_UNIT = re.compile(rf"{_UNIT}|half|couple|few", re.IGNORECASE)
_A = re.compile(r"\ban? $", re.IGNORECASE)
_THE = re.compile(r"\bthe $", re.IGNORECASE)
# In "the 4 pm class" and "the daily alert", the article is the noun's.
_TAKES_NO_THE = re.compile(
    r"\d+(?!\d|st|nd|rd|th)|noon|to(?:day|morrow|night)|\w+ly\b", re.IGNORECASE
)
_NOUN_FOLLOWS = re.compile(
    r"['’]s| (?:alarm|timer|meeting|appointment|event|reminder|forecast|weather)", re.IGNORECASE
)
_TIME_OF_DAY = re.compile(
    r"morning|afternoon|evening|night|noon|daily|weekly|(?:week|mon|tues|wednes|thurs|fri|satur"
    r"|sun)days?|weekend",
    re.IGNORECASE,
)


def is_time_word(said: str) -> bool:
    return bool(_TIME_OF_DAY.fullmatch(said))


def times(
    text: str,
    marked: Iterable[Mention],
    others: Collection[Mention],
    slots: Collection[str],
    changing: bool,
) -> list[Mention]:
    """A time takes no word from the `others`. A `changing` sentence may hold two."""
    joined: list[Mention] = []
    for piece in marked:
        for time in _parted(text, piece, changing):
            done = max((m.end for m in (*joined, *others) if m.end <= time.start), default=0)
            mention = _whole(text, time, done, "duration" in slots)
            if not mention:
                continue
            if joined and _belong_together(text, joined[-1], mention, changing):
                mention = Mention(mention.slot, joined.pop().start, mention.end)
                # "From" belongs to a range, which the joining may have made.
                if not changing and text[: mention.start].lower().endswith("from "):
                    wider = Mention(mention.slot, mention.start - len("from "), mention.end)
                    mention = trimmed(text, wider) or mention
            joined.append(mention)
    return joined


def _parted(text: str, mention: Mention, changing: bool) -> Iterator[Mention]:
    start = mention.start
    gaps = re.compile(f"{_BETWEEN_TIMES}| to " if changing else _BETWEEN_TIMES, re.IGNORECASE)
    for gap in gaps.finditer(text, mention.start, mention.end):
        if "between" not in text[: gap.start()].lower():
            yield Mention(mention.slot, start, gap.start())
            start = gap.end()
    yield Mention(mention.slot, start, mention.end)


def _whole(text: str, mention: Mention, done: int, takes_duration: bool) -> Mention | None:
    """With the words beside it that are part of the time, and without those that are not."""
    length = trimmed(text, Mention("duration", mention.start, mention.end))
    time = trimmed(text, Mention("date_time", mention.start, mention.end))
    if not time or not length:
        return None
    ending = _CLOCK_ENDING.match(text, time.end)
    found = _PART_OF_TIME.search(text, done, time.start)
    before = found[0].lower() if found else ""
    is_length = _LENGTH.fullmatch(text, length.start, length.end) and not ending
    if is_length and takes_duration and before in {"", "by "}:
        # "An hour" has its article, and "a ten minute timer" does not.
        article = _BARE_UNIT.match(text, length.start) and _A.search(text, done, length.start)
        return Mention("duration", article.start() if article else length.start, length.end)
    end = ending.end() if ending else time.end
    if _NOUN_FOLLOWS.match(text, end) and before not in {"this ", "next "}:
        return Mention("date_time", time.start, end)
    if (
        not before
        and _THE.search(text, done, time.start)
        and not _TAKES_NO_THE.match(text, time.start)
    ):
        before = "the "
    return Mention("date_time", time.start - len(before), end)


def _belong_together(text: str, first: Mention, second: Mention, changing: bool) -> bool:
    gap = text[first.end : second.start]
    if first.slot != second.slot:
        return False
    if first.slot == "duration":
        return gap.strip().lower() in {"", "and"}
    if _AND.fullmatch(gap):
        return is_time_word(text[first.start : first.end].split()[-1])
    if changing:
        return bool(_JOINT.fullmatch(gap)) and not _TO_NEW_TIME.match(gap)
    return bool(_JOINT.fullmatch(gap) or _RANGE.fullmatch(gap))
