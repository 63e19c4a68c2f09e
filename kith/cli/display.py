"""Shows a parse to a person."""

from itertools import cycle
from typing import Any

import click

from kith.cli.escaping import safe
from kith.local.profile import Profile
from nlu_common.wire.frames import Frame, ParseResult, Slot

_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")


def readable(result: ParseResult, profile: Profile | None) -> str:
    frames: list[Frame | ParseResult] = [result, *result.alternatives]
    names = dict.fromkeys(slot.name for frame in frames for slot in frame.slots)
    colours = dict(zip(names, cycle(_COLOURS)))
    lines = [_marked(result, colours)]
    for frame in frames:
        domain = f"{safe(frame.domain)}, " if frame.domain else ""
        lines.append(
            ("  " if frame is result else "  or ")
            + click.style(safe(frame.intent.name), bold=True)
            + click.style(f"  ({domain}{frame.intent.confidence:.0%})", dim=True)
        )
        width = max((len(slot.name) for slot in frame.slots), default=0)
        for slot in frame.slots:
            name = click.style(safe(slot.name).ljust(width), fg=colours[slot.name])
            confidence = click.style(f"({slot.confidence:.0%})", dim=True)
            lines.append(f"    {name}  {safe(slot.text)}  {confidence}")
            lines += (f"    {'':{width}}  {detail}" for detail in _details(slot, profile))
    return "\n".join(lines)


def _marked(result: ParseResult, colours: dict[str, str]) -> str:
    line, position = "", 0
    for slot in result.slots:
        line += safe(result.text[position : slot.start])
        line += click.style(safe(slot.text), fg=colours[slot.name], underline=True)
        position = slot.end
    return line + safe(result.text[position:])


def _details(slot: Slot, profile: Profile | None) -> list[str]:
    details = [] if slot.value is None else [f"= {safe(_value(slot.value))}"]
    if profile is None or slot.matches is None:
        return details
    for match in slot.matches:
        about = click.style(f"({match.list}, {match.kind})", dim=True)
        details.append(f"-> {safe(profile.entry(match).name)}  {about}")
    if slot.ambiguous or not slot.matches:
        details.append("ambiguous: ask which" if slot.ambiguous else "not in the user's list")
    return details


def _value(value: str | dict[str, Any]) -> str:
    if isinstance(value, str):
        return value
    if "seconds" in value:
        return f"{value['seconds']:,} seconds"
    span = " to ".join(filter(None, (value["start"], value["end"])))
    return ", ".join(filter(None, (span, value["repeat"])))
