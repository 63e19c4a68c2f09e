"""Turns the words of a slot into a value that a program can use. `registry` has the resolvers."""

from typing import Literal

SlotType = Literal[
    "date_time",
    "duration",
    "phone_no",
    "email_address",
    "website",
    "number",
    "setting_type",
    "setting_value",
]
