"""What is known of a time besides its phrase."""

from typing import NamedTuple

from nlu_common.values.regions import Region


class Hints(NamedTuple):
    direction: int  # -1 if the sentence looks back in time, otherwise 1.
    near_hour: int | None  # "Dinner at seven" is the seven nearest to 19:00.
    alarm: bool
    change: bool  # A length of time is then a change, not a time from now.
    look_up: bool  # A bare length is then a stretch: "the 5 day forecast".
    region: Region
    after_a_slot: bool  # A bare length may then be that slot's: "to [stir] for three minutes".
