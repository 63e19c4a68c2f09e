"""The tutorial's own model is trained once, as written, and serves the other tests."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.services import Services, clean_environment
from kith import Parser
from kith.cli import main, train
from nlu_service.engine import Engine
from nlu_training.data.schema.corpus import corpus_from_files

ROOT = Path(__file__).parents[2]
BLOCKS = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL)
_, TRAIN, EVALUATE, CORRECT, SERVE, CALL, EXTEND = BLOCKS
NLU_YML = "nlu:\n- intent: open_project\n  examples: |\n    - open [Apollo](project)\n"


def shell(script, folder, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script],
        cwd=folder,
        env=clean_environment(PATH=path, **variables),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def kith(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    shutil.copytree(ROOT / "examples" / "home", folder, dirs_exist_ok=True)
    shell(TRAIN + EVALUATE, folder)
    return folder


def test_the_tutorial_ends_with_a_personalized_parse_from_a_served_model(tutorial):
    assert "Confusion matrix" in (tutorial / "report.html").read_text()
    with Services(tutorial, *SERVE.split()[2:], "--match-timeout", "30000", cwd=tutorial) as served:
        script = CALL.replace("http://127.0.0.1:8000", served.nlu_url)
        variables = {"KITH_PERSONALIZATION_URL": served.profile_url}
        output = shell(script, tutorial, KITH_DATA_DIR=str(served.data_dir), **variables)
    reply = json.loads(output[output.index('{"text"') :])
    assert (reply["intent"]["name"], reply["arguments"]) == ("switch_on", {"device": "aquarium"})


def test_a_model_from_a_tools_file_makes_unseen_calls(tutorial):
    command = "kith evaluate home test.jsonl --profile profile.json --json"
    assert json.loads(shell(command, tutorial))["with_profile"]["argument_f1"] > 0.8


@pytest.mark.parametrize(
    ("lines", "calls"),
    [
        ("unlock the street door|yes", ['set_door({"door": "street", "locked": false})']),
        ("unlock the street door|lock it|no", []),
        ("dim the piano lamp to 400 percent|yes", []),
        ("turn off the ceiling light|the study|yes", ['switch_off({"device": "ceiling_study"})']),
        ("set a timer|ten minutes|yes", ['start_timer({"length": "PT10M"})']),
    ],
)
def test_the_home_runs_a_call_only_when_it_is_valid_and_agreed(tutorial, lines, calls):
    printed = shell(f"echo '{lines}' | tr '|' '\\n' | python . --model home", tutorial)
    assert [line.lstrip("> ") for line in printed.splitlines() if line.endswith("})")] == calls


@pytest.fixture(scope="module")
def corrected(tutorial):
    shell(CORRECT, tutorial)
    return tutorial


def test_the_tutorials_corrections_are_learned_and_the_rest_is_kept(corrected):
    before, after = (Parser(corrected / name) for name in ("home", "home-2"))
    frame = after.parse("we're running low on pasta")
    assert (frame.intent.name, frame.arguments) == ("add_to_shopping_list", {"items": ["pasta"]})
    for text in "set a timer for 90 seconds", "put the heating on 21.5", "turn the sound up":
        assert after.parse(text).arguments == before.parse(text).arguments != {}


@pytest.mark.parametrize("model", ["home", "home-2"])
def test_a_step_is_not_acted_on_as_a_level(corrected, model):
    parser = Parser(corrected / model)
    for words in "down", "up", "up by", "another":
        assert "unexplained_words" in parser.parse(f"turn the heating {words} 12 degrees").reasons
    assert "unexplained_words" not in parser.parse("turn the heating up to 12 degrees").reasons


def test_the_tutorials_further_intents_fit_the_assistant(tmp_path):
    write, _, command = EXTEND.partition("kith train")
    shell(write, tmp_path)
    given = train.command.make_context("train", command.split()).params
    base = Engine().schema
    corpus, notes = corpus_from_files(
        [tmp_path / given["inputs"][0]], "more", slot_types=given["slot_types"], base=base
    )
    assert corpus.schema.intents.keys() - base.intents.keys() == {"send_money"}
    assert (corpus.schema.slots.keys() - base.slots.keys(), notes) == ({"amount"}, [])


def test_evaluate_needs_no_torch_and_counts_unknown_labels_as_errors(tutorial, tmp_path):
    rows = [
        {"text": "switch on the [kettle](device)", "intent": "switch_on"},
        {"text": "turn off the [fan](device)", "intent": "switch_off", "listed": ["plugs"]},
        {"text": "hello [you](who)", "intent": "greet", "previous_intent": "greet"},
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    program = "import sys; sys.modules['torch'] = None; from kith.cli import main; main()"
    command = f'python -c "{program}" evaluate {tutorial}/home rows.jsonl --json'
    scores = json.loads(shell(command, tmp_path))
    assert scores["without_profile"]["intent_accuracy"] == 0.5
    assert scores["with_profile"]["examples"] == 3
    assert scores["with_profile"]["by_slot"]["device"]["recall"] == 1
    assert scores["with_profile"]["by_slot"]["who"]["recall"] == 0


def test_a_report_never_replaces_a_data_file(tutorial):
    data = tutorial / "test.jsonl"
    assert ".html" in kith("evaluate", tutorial / "home", data, "--report", data).output
    assert data.read_text().startswith('{"text"')


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nlu.yml --out m --personal projet=projects", "did you mean project?"),
        ("nlu.yml --out m --personal project", "not of the form SLOT=LIST"),
        ("nlu.yml --out m --personal project=a --personal project=b", "both a and b"),
        ("nlu.yml --out m --slot-type project=colour", "none of date_time"),
        ("nlu.yml --out .", "holds files and is no kith model"),
        ("nlu.yml --out nlu.yml/m", "is a file"),
        ("nlu.yml --out m --data .", "--data is for a recipe"),
        ("nlu.yml --out m --dev gone.yml", "gone.yml: no such file"),
        ("empty --out m", "no examples in empty"),
        ("recipe.yaml --out m", "with --data"),
        ("recipe.yaml nlu.yml --out m", "the only INPUT"),
    ],
)
def test_train_refuses_before_it_starts(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    Path("nlu.yml").write_text(NLU_YML)
    shell(f"mkdir empty; cp '{ROOT}/models/assistant/recipe.yaml' .", tmp_path)
    result = kith("train", *arguments.split())
    assert result.exit_code
    assert message in result.output
    assert not Path("m").exists()


def test_train_names_the_extra_that_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "kith[train]" in kith("train", "nlu.yml", "--out", "m").output
