"""Short ways to write a language's lists of phrases and words."""


def each(text: str) -> tuple[str, ...]:
    """The phrases between the bars, with their spaces."""
    return tuple(text.split("|"))


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
