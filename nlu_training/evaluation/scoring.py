"""Accuracy, span F1 and calibration, as pure functions of examples and predictions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from nlu_common.text.words import Word, spoken_words
from nlu_common.wire.frames import Frame, ParseResult
from nlu_service.features.featurizer import words_within
from nlu_service.model.schema import EXCLUDED, RETRACTED
from nlu_training.data.examples import Example, Mention
from nlu_training.data.readers.source import slot_and_role

CALIBRATION_BINS = 10


@dataclass(frozen=True, slots=True)
class Prediction:
    intent: str
    confidence: float
    mentions: tuple[Mention, ...]

    @classmethod
    def of(cls, frame: Frame | ParseResult) -> "Prediction":
        mentions = []
        for slot in frame.slots:
            name, role = slot_and_role(slot.name)
            mentions.append(Mention(name, slot.start, slot.end, slot.role or role))
        mentions += [Mention(slot.name, slot.start, slot.end, EXCLUDED) for slot in frame.excluded]
        return cls(frame.intent.name, frame.intent.confidence, tuple(mentions))


@dataclass(slots=True)
class Outcome:
    """How one prediction differs from its example."""

    example: Example
    prediction: Prediction
    found: set[Mention]
    missed: set[Mention]
    spurious: set[Mention]

    @property
    def intent_right(self) -> bool:
        return self.example.intent == self.prediction.intent

    @property
    def frame_right(self) -> bool:
        return self.intent_right and not self.missed and not self.spurious


@dataclass(slots=True)
class Tally:
    right: int = 0
    gold: int = 0
    predicted: int = 0

    @property
    def precision(self) -> float:
        return _share(self.right, self.predicted)

    @property
    def recall(self) -> float:
        return _share(self.right, self.gold)

    @property
    def f1(self) -> float:
        return _share(2 * self.right, self.gold + self.predicted)

    def count(self, *, gold: bool, predicted: bool) -> None:
        self.right += gold and predicted
        self.gold += gold
        self.predicted += predicted


@dataclass(slots=True)
class IntentScores:
    """`slots` and the frames count the examples labelled with this intent."""

    intent: Tally = field(default_factory=Tally)
    slots: Tally = field(default_factory=Tally)
    frames: int = 0
    frames_right: int = 0

    @property
    def frame_accuracy(self) -> float:
        return _share(self.frames_right, self.frames)


@dataclass(slots=True)
class CalibrationBin:
    examples: int
    confidence: float
    accuracy: float


@dataclass
class Scores:
    """Every figure is a fraction from 0 to 1."""

    outcomes: list[Outcome]
    slots: Tally
    by_intent: dict[str, IntentScores]
    by_slot: dict[str, Tally]
    calibration: list[CalibrationBin]

    @property
    def intent_accuracy(self) -> float:
        return _share(sum(outcome.intent_right for outcome in self.outcomes), len(self.outcomes))

    @property
    def slot_f1(self) -> float:
        return self.slots.f1

    @property
    def frame_accuracy(self) -> float:
        intents = self.by_intent.values()
        return _share(sum(i.frames_right for i in intents), sum(i.frames for i in intents))

    @property
    def calibration_error(self) -> float:
        """The expected calibration error of the intent's confidence."""
        gaps = sum(b.examples * abs(b.confidence - b.accuracy) for b in self.calibration)
        return _share(gaps, len(self.outcomes))


def score(gold: Sequence[Example], predicted: Sequence[Frame | ParseResult]) -> Scores:
    return score_predictions(gold, [Prediction.of(frame) for frame in predicted])


def score_predictions(gold: Sequence[Example], predicted: Sequence[Prediction]) -> Scores:
    """An example whose slots are not known counts for the intent, and for no slot or frame."""
    outcomes = [_compare(*pair) for pair in zip(gold, predicted, strict=True)]
    slots = Tally()
    by_intent: dict[str, IntentScores] = defaultdict(IntentScores)
    by_slot: dict[str, Tally] = defaultdict(Tally)
    for outcome in outcomes:
        labelled, said = outcome.example.intent, outcome.prediction.intent
        for intent in {labelled, said}:
            by_intent[intent].intent.count(gold=intent == labelled, predicted=intent == said)
        if outcome.example.slots_known:
            by_intent[labelled].frames += 1
            by_intent[labelled].frames_right += outcome.frame_right
        for mention in outcome.found | outcome.missed | outcome.spurious:
            for tally in slots, by_slot[mention.slot], by_intent[labelled].slots:
                tally.count(
                    gold=mention not in outcome.spurious, predicted=mention not in outcome.missed
                )
    return Scores(
        outcomes,
        slots,
        dict(sorted(by_intent.items())),
        dict(sorted(by_slot.items())),
        _calibration(outcomes),
    )


def _compare(example: Example, prediction: Prediction) -> Outcome:
    if not example.slots_known:
        return Outcome(example, prediction, set(), set(), set())
    words = spoken_words(example.text)
    gold, said = (
        _spoken(each.mentions, words, example.roles_known) for each in (example, prediction)
    )
    return Outcome(example, prediction, gold & said, gold - said, said - gold)


def _spoken(mentions: Iterable[Mention], words: Sequence[Word], with_roles: bool) -> set[Mention]:
    """The mentions without the punctuation at their edges, which the model does not read."""
    trimmed = set()
    for mention in mentions:
        start, end = mention.start, mention.end
        if touched := words_within(words, start, end):
            start, end = max(start, words[touched[0]].start), min(end, words[touched[-1]].end)
        if mention.role != RETRACTED:
            trimmed.add(Mention(mention.slot, start, end, mention.role if with_roles else None))
    return trimmed


def _calibration(outcomes: Iterable[Outcome]) -> list[CalibrationBin]:
    bins = defaultdict(list)
    for outcome in outcomes:
        number = int(outcome.prediction.confidence * CALIBRATION_BINS)
        bins[min(number, CALIBRATION_BINS - 1)].append(outcome)
    return [
        CalibrationBin(
            len(members),
            fmean(outcome.prediction.confidence for outcome in members),
            fmean(outcome.intent_right for outcome in members),
        )
        for _, members in sorted(bins.items())
    ]


def _share(part: float, whole: int) -> float:
    return part / whole if whole else 0.0
