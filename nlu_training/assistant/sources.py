"""The public data sets, as their makers laid them out."""

import json
import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nlu_common.errors import KithError
from nlu_training.assistant.nested import flatten
from nlu_training.assistant.recipe import SourceName
from nlu_training.data.examples import Mention
from nlu_training.data.readers import Split, read_files
from nlu_training.data.readers.markup import read_massive_markup
from nlu_training.data.readers.source import BadLine, read_text
from nlu_training.data.readers.trees import read_tree

SlotTable = Mapping[str, str]
_Marks = Callable[[SlotTable], list[Mention]]
_Read = Iterator[tuple[Split, str, str, _Marks]]

_SPLITS: tuple[Split, ...] = ("train", "dev", "test")
_LUIS_SKILLS = "Calendar", "Email", "General", "Phone", "ToDo"
_APP_IN_TEXT = re.compile(
    r"\bopen\s+(?:the\s+)?+(?:app\s+)?+(.+?)(?:\s+(?:app|application|on)\b|\W*$)", re.IGNORECASE
)


@dataclass(slots=True)
class Row:
    source: SourceName
    split: Split
    intent: str
    text: str
    # Most rows are never chosen, so their slots are read only when asked for.
    marks: _Marks


def read_source(source: SourceName, data_dir: Path) -> list[Row]:
    folder = data_dir / source
    if not folder.is_dir():
        raise KithError(f"{data_dir} has no folder {source}; the model card says where to get it")
    try:
        return [Row(source, *row) for row in _READERS[source](folder)]
    except (ValueError, KeyError, IndexError, BadLine) as error:
        raise KithError(f"{folder} is not laid out as the model card says: {error!r}") from None


def _mtop(folder: Path) -> _Read:
    for split in _SPLITS:
        for row in _json_lines(folder / f"{split}.jsonl"):
            yield split, *_tree(row["question"], row["logical_form"])


def _topv2(folder: Path) -> _Read:
    for split, suffix in zip(_SPLITS, ("train", "eval", "test"), strict=True):
        for path in sorted(folder.glob(f"*_{suffix}.tsv")):
            for line in read_text(path).splitlines()[1:]:
                _domain, text, form = line.split("\t")
                yield split, *_tree(text, form)


def _tree(text: str, form: str) -> tuple[str, str, _Marks]:
    intent = form.split(maxsplit=1)[0].removeprefix("[IN:")
    return intent, text, lambda table: flatten(read_tree(text, form), text, table)


def _massive(folder: Path) -> _Read:
    for row in _json_lines(folder / "en-US.jsonl"):
        text, mentions = read_massive_markup(row["annot_utt"])
        yield _SPLITS[_SPLITS.index(row["partition"])], row["intent"], text, _flat(mentions)


def _snips(folder: Path) -> _Read:
    for split in _SPLITS:
        for example in read_files([folder / split], split).examples:
            yield split, example.intent, example.text, _flat(example.mentions)


def _clinc150(folder: Path) -> _Read:
    parts = json.loads(read_text(folder / "data_oos_plus.json"))
    for split, name in zip(_SPLITS, ("train", "val", "test"), strict=True):
        for text, intent in parts[name] + parts[f"oos_{name}"]:
            yield split, intent, text, _flat(())


def _luis(folder: Path) -> _Read:
    for skill in _LUIS_SKILLS:
        for example in read_files([folder / f"{skill}.lu"]).examples:
            yield "train", f"{skill}.{example.intent}", example.text, _flat(example.mentions)


def _android_control(folder: Path) -> _Read:
    """It has no splits, so we split by app. The text often spells the app unlike its label."""
    for row in _json_lines(folder / "open_app.jsonl"):
        text, app = row["text"], row["app_name"]
        found = _APP_IN_TEXT.search(text)
        split = _SPLITS[(0, 0, 1, 2, 2)[zlib.crc32(app.lower().encode()) % 5]]
        mentions = [Mention("app", *found.span(1))] if found else []
        yield split, "open_app" if found else "app_not_named", text, _flat(mentions)


def _json_lines(path: Path) -> Iterator[dict[str, str]]:
    return (json.loads(line) for line in read_text(path).split("\n") if line.strip())


def _flat(mentions: Sequence[Mention]) -> _Marks:
    return partial(_renamed, mentions)


def _renamed(mentions: Sequence[Mention], table: SlotTable) -> list[Mention]:
    return [Mention(ours, m.start, m.end) for m in mentions if (ours := table.get(m.slot.strip()))]


_READERS: dict[SourceName, Callable[[Path], _Read]] = {
    "mtop": _mtop,
    "topv2": _topv2,
    "massive": _massive,
    "snips": _snips,
    "clinc150": _clinc150,
    "luis": _luis,
    "android_control": _android_control,
}
