"""The revisions that a write may follow."""

from dataclasses import dataclass

from nlu_common.serving.problems import Problem

ANY = "*"


@dataclass(frozen=True)
class Condition:
    """The values of `If-Match` and `If-None-Match`, unquoted. An empty set was not sent."""

    match: frozenset[str] = frozenset()
    none_match: frozenset[str] = frozenset()

    def require(self, revision: bytes | None) -> None:
        if revision is None:
            if self.match:
                raise Problem(412, "`If-Match` was sent, and this user has no profile.")
        elif self.match and self.match.isdisjoint([ANY, revision.hex()]):
            raise Problem(412, "The profile has changed since the revision in `If-Match`.")
        elif not self.none_match.isdisjoint([ANY, revision.hex()]):
            raise Problem(412, "This user has a profile that `If-None-Match` rules out.")


ALWAYS = Condition()
