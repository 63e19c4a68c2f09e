"""Slows a caller who would guess a user's entries by trying words."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable

from nlu_common.serving.problems import Problem

MINUTE = 60.0


class Meter:
    """A bucket for each user, which holds a minute's words and refills evenly."""

    def __init__(self, words_a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = words_a_minute
        self._clock = clock
        # When each bucket will be full again, the longest unused first. A full one is forgotten.
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._full_at)

    def check(self, user: str, words: int) -> None:
        if self._limit and (wait := self._debt(user, words, self._clock()) - MINUTE) > 0:
            raise Problem(
                429,
                f"Matching is limited to {self._limit:,} words a minute for each user.",
                retry_after=math.ceil(min(wait, MINUTE)),
            )

    def spend(self, user: str, words: int) -> None:
        if not self._limit:
            return
        now = self._clock()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        self._full_at[user] = now + self._debt(user, words, now)
        self._full_at.move_to_end(user)

    def _debt(self, user: str, words: int, now: float) -> float:
        """The seconds that the bucket would need to refill after these words."""
        return max(self._full_at.get(user, now) - now, 0) + words * MINUTE / self._limit
