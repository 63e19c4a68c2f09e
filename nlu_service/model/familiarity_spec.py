"""What a model stores of its training data, to tell how familiar a command is."""

from pydantic import BaseModel


class ChoiceWords(BaseModel):
    """The words of the examples that give one value to a closed set."""

    known: list[int] = []
    # Those that recur with this value, and come with no other.
    telling: list[int] = []


class FamiliaritySpec(BaseModel):
    """What is usual in each intent. Words are given by their row of the embedding table."""

    # The words that an intent's examples have outside their slots.
    known_words: list[list[int]]
    # The share of those words that only one example has, and so to expect anew (Good-Turing).
    novelty: list[float]
    # For each row of the choice weights.
    choice_words: list[ChoiceWords] = []
    # For each intent and slot that is a number: the digests of the words just before it.
    number_leads: dict[str, dict[str, list[str]]] = {}
    # The words that commands begin with.
    verbs: list[int]
    # The mean cosine of an intent's examples to their centroid.
    usual_likeness: list[float]
    # A command whose cosine is further below the usual than this is unfamiliar.
    most_distance: float = 2.0
    # Of the logistic regression from `Evidence.inputs` to the confidence.
    calibration: list[float] = [0.0, 1.0, 0.0, 0.0]
