"""The revisions that a write may follow."""

from dataclasses import dataclass

from personalization_service.errors import ConditionFailed

ANY = "*"


@dataclass(frozen=True)
class Condition:
    """The values of `If-Match` and `If-None-Match`, unquoted. An empty set was not sent."""

    match: frozenset[str] = frozenset()
    none_match: frozenset[str] = frozenset()

    def require(self, revision: str | None) -> None:
        if revision is None:
            if self.match:
                raise ConditionFailed("`If-Match` was sent, and there is no profile.")
        elif self.match and self.match.isdisjoint([ANY, revision]):
            raise ConditionFailed("The profile has changed since the revision in `If-Match`.")
        elif not self.none_match.isdisjoint([ANY, revision]):
            raise ConditionFailed("There is a profile that `If-None-Match` rules out.")


ALWAYS = Condition()
