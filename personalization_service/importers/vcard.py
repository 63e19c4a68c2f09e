"""Reads an entry from each vCard."""

from collections.abc import Iterator

from nlu_common.errors import KithError
from personalization_service.importers.collector import Collector, tidy
from personalization_service.importers.text import LineError
from personalization_service.importers.vcard_lines import Property, read_properties

_ANDROID_FIELD = "X-ANDROID-CUSTOM"
_ANDROID_NICKNAME = "vnd.android.cursor.item/nickname"
_NAMING = frozenset({"FN", "N", "NICKNAME", "ORG", "UID", _ANDROID_FIELD})
_MAX_REPEATS = 200
_FRAMING = frozenset({"BEGIN", "END", "VERSION"})

_Card = dict[str, list[Property]]


def read_vcards(lines: Iterator[str], collector: Collector) -> None:
    card: _Card = {}
    depth = begun_at = 0
    previous = ""
    for field in read_properties(lines, _NAMING | _FRAMING):
        if field.name == "BEGIN" and _is_card_mark(field):
            # In version 2.1, a card's AGENT is a card inside it.
            if depth and previous != "AGENT":
                break
            if not depth:
                card, begun_at = {}, field.line
            depth += 1
        elif field.name == "END" and _is_card_mark(field):
            if not depth:
                raise LineError(field.line, "a card ends that has no BEGIN:VCARD")
            depth -= 1
            if not depth:
                _add_card(card, begun_at, collector)
        elif depth == 1 and field.name in _NAMING:
            card.setdefault(field.name, []).append(field)
            if len(card[field.name]) > _MAX_REPEATS:
                raise LineError(field.line, f"a card has over {_MAX_REPEATS} {field.name} lines")
        elif depth == 1 and field.name not in _FRAMING:
            collector.ignore(field.name.lower())
        previous = field.name
    if depth:
        raise LineError(begun_at, "this card has no END:VCARD, so the file may be cut short")
    if not begun_at:
        raise KithError("The file is not a vCard: no line says BEGIN:VCARD.")


def _is_card_mark(field: Property) -> bool:
    return field.pieces[0].lstrip(": ").rstrip().upper() == "VCARD"


def _add_card(card: _Card, begun_at: int, collector: Collector) -> None:
    charset = collector.charset
    # Each with the line that it came from, so that an error can point there.
    names = [(field.line, field.values(charset)[0]) for field in card.get("FN", ())]
    shown = " ".join(name for _, name in names).casefold()
    for field in card.get("N", ()):
        family, given, middle, prefix, suffix, *_ = field.values(charset, ";") + [""] * 4
        if not all(part.casefold() in shown for part in (given, family)):
            whole = " ".join((prefix, given, middle, family, suffix))
            names.append((field.line, tidy(whole.replace(",", " "))))
    nicknames = list(_nicknames(card, collector))
    if not any(name for _, name in names):
        names = [(field.line, field.values(charset, ";")[0]) for field in card.get("ORG", ())[:1]]
    elif "ORG" in card:
        collector.ignore("org")
    (line, name), *others = [pair for pair in names + nicknames if pair[1]] or [(begun_at, "")]
    uid = card["UID"][0].values(charset)[0] if "UID" in card else ""
    # Merged exports repeat a UID. The later card is given an id like any card without one.
    collector.add(line, name, (alias for _, alias in others), "" if uid in collector.ids else uid)


def _nicknames(card: _Card, collector: Collector) -> Iterator[tuple[int, str]]:
    for field in card.get("NICKNAME", ()):
        yield from ((field.line, name) for name in field.values(collector.charset, ","))
    for field in card.get(_ANDROID_FIELD, ()):
        if _ANDROID_NICKNAME in field.pieces[0]:
            yield from ((field.line, name) for name in field.values(collector.charset, ";")[1:2])
        else:
            collector.ignore(_ANDROID_FIELD.lower())
