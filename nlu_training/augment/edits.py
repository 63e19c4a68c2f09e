"""Changes to an example's text that keep its mentions on their words."""

from dataclasses import replace

from nlu_training.data.examples import Example, Mention


def shifted(mention: Mention, distance: int) -> Mention:
    return Mention(mention.slot, mention.start + distance, mention.end + distance, mention.role)


def inserted(example: Example, place: int, words: str, mention: Mention | None = None) -> Example:
    """`mention` marks some of the new words, and counts from their start."""
    before = [each for each in example.mentions if each.start < place]
    after = [shifted(each, len(words)) for each in example.mentions[len(before) :]]
    new = [shifted(mention, place)] if mention else []
    text = example.text[:place] + words + example.text[place:]
    return replace(example, text=text, mentions=(*before, *new, *after))


def final_mention(example: Example) -> Mention | None:
    """The mention that the text ends with, but for punctuation."""
    last = example.mentions[-1] if example.mentions else None
    return last if last and not any(map(str.isalnum, example.text[last.end :])) else None
