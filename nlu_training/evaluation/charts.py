"""The confusion matrix and the calibration plot, as HTML with no scripts."""

from collections import Counter
from html import escape

from nlu_training.evaluation.scoring import Metrics

_MAX_INTENTS = 70
_PLOT = 240


def confusion_matrix(metrics: Metrics) -> str:
    counts = Counter((o.example.intent, o.prediction.intent) for o in metrics.outcomes)
    confused: Counter[str] = Counter()
    for (labelled, said), count in counts.items():
        if labelled != said:
            confused.update({labelled: count, said: count})
    intents = sorted(sorted(metrics.by_intent, key=lambda name: -confused[name])[:_MAX_INTENTS])
    head = "".join(f"<th><span>{escape(intent)}</span></th>" for intent in intents)
    rows = "".join(
        f"<tr><th>{escape(labelled)}</th>"
        + "".join(_cell(labelled, said, counts[labelled, said], metrics) for said in intents)
        + "</tr>"
        for labelled in intents
    )
    hint = "A row is the labelled intent, and a column the predicted one."
    if len(intents) < len(metrics.by_intent):
        hint += f" These are the {len(intents)} most confused of {len(metrics.by_intent)}."
    return (
        f'<p class="hint">{hint}</p><div class="scroll"><table class="matrix">'
        f"<tr><th></th>{head}</tr>{rows}</table></div>"
    )


def _cell(labelled: str, said: str, count: int, metrics: Metrics) -> str:
    if not count:
        return "<td></td>"
    strength = 18 + 42 * count / metrics.by_intent[labelled].intent.gold
    return (
        f'<td class="{"right" if labelled == said else "wrong"}" style="--tint:{strength:.0f}%"'
        f' title="{escape(labelled)} read as {escape(said)}">{count}</td>'
    )


def calibration_plot(metrics: Metrics) -> str:
    grid = "".join(
        f'<path class="grid" d="M{at} 0V{_PLOT}M0 {at}H{_PLOT}"/>'
        f'<text x="{at}" y="{_PLOT + 18}" text-anchor="middle">{percent}</text>'
        f'<text x="-8" y="{_PLOT - at + 4}" text-anchor="end">{percent}</text>'
        for percent in range(0, 101, 25)
        for at in [_PLOT * percent / 100]
    )
    points = "".join(
        f'<circle cx="{_PLOT * b.confidence:.1f}" cy="{_PLOT * (1 - b.accuracy):.1f}"'
        f' r="{3 + 9 * (b.examples / len(metrics.outcomes)) ** 0.5:.1f}"><title>'
        f"{b.examples} examples: confidence {b.confidence:.0%}, right {b.accuracy:.0%}"
        "</title></circle>"
        for b in metrics.calibration
    )
    return (
        '<p class="hint">A circle is the examples in one tenth of the range, and grows with their '
        "number. Below the line, the model is surer of its intent than it should be.</p>"
        f'<svg class="plot" viewBox="-52 -16 {_PLOT + 72} {_PLOT + 60}" role="img"'
        f' aria-label="Intent accuracy by confidence">{grid}'
        f'<path class="ideal" d="M0 {_PLOT}L{_PLOT} 0"/>{points}'
        f'<text x="{_PLOT / 2}" y="{_PLOT + 38}" text-anchor="middle">Confidence, %</text>'
        f'<text transform="translate(-38 {_PLOT / 2}) rotate(-90)" text-anchor="middle">'
        "Right, %</text></svg>"
    )
