import itertools
from dataclasses import replace
from random import Random

import pytest
import torch
from safetensors.torch import load

from nlu_common.wire.requests import Context, ParseRequest
from nlu_common.wire.spans import Span, TextMatches
from nlu_service.engine import Engine
from nlu_service.features.featurizer import Featurizer
from nlu_service.model.schema import IntentSchema, Schema, SlotSchema
from nlu_training.data.examples import Corpus, Example, Mention
from nlu_training.data.held_out import held_out
from nlu_training.extend.base import load_base
from nlu_training.extend.trainer import extend
from nlu_training.fit import development, options, trainer
from nlu_training.fit.batches import Labeller
from nlu_training.fit.calibration import Calibration, best_calibration, single_slots
from nlu_training.fit.learner import adversarial_perturbation
from nlu_training.fit.options import Options
from nlu_training.training import train

NAMES = ["atlas", "beacon", "cedar", "delta", "ember", "fjord", "garnet", "harbor", "iris", "jade"]
SCHEMA = Schema(
    intents={
        "open_project": IntentSchema(slots=["project"]),
        "search": IntentSchema(slots=["query"]),
        "leave": IntentSchema(),
    },
    slots={"project": SlotSchema(personal_list="projects"), "query": SlotSchema()},
)
NO_SLOTS = Schema(intents={"leave": IntentSchema()}, slots={})


def said(verb, intent, slot, value, **conditions):
    text = f"{verb} {value}"
    return Example(text, intent, (Mention(slot, len(verb) + 1, len(text)),), **conditions)


def corpus():
    """Only the user's list says whether "show X" opens a project or searches."""
    examples = [Example(text, "leave") for text in ["bye", "see you", "that is all", "quit"] * 5]
    for verb, name in itertools.product(["show", "go to", "bring up"], NAMES):
        examples.append(said(verb, "open_project", "project", name, listed=("projects",)))
        examples.append(said(verb, "search", "query", name, unlisted=("projects",)))
    return Corpus("projects", SCHEMA, examples)


def parse(engine, text, project=None, **fields):
    start = text.index(project) if project else 0
    spans = [Span("projects", start, start + len(project), "full", 1.0, ("p1",))] if project else []
    prepared = engine.prepare(ParseRequest(text=text, **fields))
    return engine.finish([prepared], [TextMatches(("projects",), spans)], "applied")[0]


@pytest.mark.parametrize(("encoder", "epochs"), [("cnn", 30), ("paper", 60), ("minilm", 8)])
def test_each_encoder_learns_to_let_the_profile_decide(encoder, epochs, tmp_path):
    train(corpus(), tmp_path, Options(encoder, epochs=epochs, context=True, progress=False))
    engine = Engine(tmp_path)

    mine = parse(engine, "go to zephyr", project="zephyr")
    assert (mine.intent.name, mine.slot("project").matches[0].id) == ("open_project", "p1")
    other = parse(engine, "go to zephyr")
    assert (other.intent.name, other.slot("query").text) == ("search", "zephyr")
    answer = parse(engine, "zephyr", context=Context(intent="search", expects="query"))
    assert answer.slot("query").text == "zephyr"
    assert parse(engine, "?" * 2000).text == "?" * 2000
    assert not any(b"nlu_training/" in path.read_bytes() for path in tmp_path.iterdir())


def test_slot_convolutions_are_served_and_carried_into_a_small_extension(monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(options, "_SMALL_CORPUS", 0)
        train(corpus(), tmp_path, Options("minilm", epochs=2, progress=False))
    assert parse(Engine(tmp_path), "see you").intent.name == "leave"

    base = load_base(str(tmp_path), None)
    few = replace(corpus(), train=corpus().train[-4:])
    network = extend(base, few, Options(epochs=1, progress=False)).network
    saved = load(base.weights)["for_slots.change.weight"].float()
    assert (
        torch.cosine_similarity(network.for_slots.change.weight.flatten(), saved.flatten(), 0) > 0.9
    )


def test_a_run_may_start_from_a_models_weights(request):
    start = load_base(str(request.config.rootpath / "tests/nlu_service/bundle_format_2"), None)
    network = trainer.fit(corpus(), Options(epochs=1, learning_rate=1e-6), start).network
    saved = load(start.weights)["encoder.convolution.weight"].float()
    assert torch.allclose(network.encoder.convolution.weight, saved, atol=1e-3)


def test_a_seed_repeats_and_another_differs():
    def weights(seed):
        trained = trainer.fit(corpus(), Options("cnn", seed=seed, epochs=2, progress=False))
        return torch.nn.utils.parameters_to_vector(trained.network.parameters())

    assert torch.equal(weights(1), weights(1))
    assert not torch.equal(weights(1), weights(2))


def test_training_stops_when_the_development_score_keeps_falling(monkeypatch):
    accuracies = iter([0.9] + [0.5] * 4)

    def falling(network, rows):
        return development.DevScore(0, 0, next(accuracies), 1000)

    monkeypatch.setattr(development, "score", falling)
    given = replace(corpus(), dev=corpus().train[:5])
    trainer.fit(given, Options("paper", epochs=10, progress=False))
    assert list(accuracies) == [0.5]


def test_one_example_of_one_intent_with_no_slots_trains(tmp_path):
    schema = Schema(intents={"greet": IntentSchema()}, slots={})
    tiny, options = Corpus("tiny", schema, [Example("hi", "greet")]), Options(epochs=1)
    train(tiny, tmp_path, options)
    result = parse(Engine(tmp_path), "good morning")
    assert (result.intent.name, result.intent.confidence, result.slots) == ("greet", 1.0, [])


def test_a_phrasing_is_held_out_whole_and_no_intent_is_emptied():
    examples = [
        said(f"verb{number}", "search", "query", name) for number in range(30) for name in NAMES
    ]
    kept, dev = held_out([*examples, Example("bye", "leave")], Random(0))
    assert len(dev) == 30
    assert not {each.wording() for each in kept} & {each.wording() for each in dev}
    assert Example("bye", "leave") in kept


def test_the_adversarial_change_climbs_the_loss_and_is_one_word_long():
    torch.manual_seed(0)
    vectors = (3 * torch.nn.functional.normalize(torch.randn(2, 4, 8), dim=2)).requires_grad_()
    mask = torch.tensor([[1.0, 1, 1, 1], [1, 1, 0, 0]])[..., None]
    loss = vectors.sin().sum()
    loss.backward()
    change = adversarial_perturbation(vectors, mask)
    assert change.flatten(1).norm(dim=1).tolist() == pytest.approx([3, 3])
    assert not change[1, 2:].any()
    assert (vectors + 0.01 * change).sin().sum() > loss


def test_a_bias_for_o_suppresses_slots_and_is_not_chosen_on_a_few_rows():
    trained = trainer.fit(corpus(), Options("cnn", epochs=10, progress=False))
    labeller, featurizer = Labeller(SCHEMA), Featurizer(trained.features, trained.tokenizer)
    rows = [labeller.label(each, featurizer.lexical(each.text)) for each in corpus().train[-2:]]
    assert development.score(trained.network, rows).slot_f1 > 0
    assert development.score(Calibration(1, 100).applied_to(trained.network), rows).slot_f1 == 0
    assert best_calibration(trained.network, rows, Options().plan(80, SCHEMA)).outside_bias == 0


def test_only_a_slot_that_no_example_repeats_is_kept_in_one_piece():
    both = Example(
        "atlas jade", "open_project", (Mention("project", 0, 5), Mention("project", 6, 10))
    )
    slots = single_slots([*corpus().train, both], SCHEMA)
    network = trainer.fit(corpus(), Options("paper", epochs=1, progress=False)).network
    change = Calibration(single_slots=slots).applied_to(network).crf.step_scores
    change -= network.crf.step_scores
    # From either tag of the query to the beginning of another.
    assert change.nonzero().tolist() == [[3, 3], [4, 3]]
    assert change.sum() < 0


@pytest.mark.parametrize(
    ("count", "has_lists", "expected"),
    [(5_000, True, (20, True)), (40_000, False, (20, False)), (40_000, True, (40, False))],
)
def test_a_large_corpus_trades_adversarial_steps_for_passes_without_a_profile(
    count, has_lists, expected
):
    plan = Options("cnn").plan(count, SCHEMA if has_lists else NO_SLOTS)
    assert (plan.epochs, plan.adversarial_step > 0) == expected


@pytest.mark.parametrize(
    ("count", "encoder"), [(800, "minilm"), (13_000, "minilm"), (50_000, "cnn")]
)
def test_the_default_encoder_follows_the_size(count, encoder):
    assert Options().plan(count, NO_SLOTS).encoder == encoder


@pytest.mark.parametrize(
    ("count", "schema", "expected"),
    [(800, NO_SLOTS, (8, False)), (800, SCHEMA, (12, False)), (5_000, SCHEMA, (6, True))],
)
def test_slots_get_a_longer_run_on_few_examples_and_convolutions_on_many(count, schema, expected):
    plan = Options().plan(count, schema)
    assert (plan.epochs, plan.slot_convolutions) == expected


def test_a_few_examples_in_a_script_without_spaces_carry_over_to_other_words(tmp_path):
    places = ["東京", "大阪", "札幌", "京都"]
    examples = [
        *(Example(f"{p}の天気を教えて", "weather", (Mention("place", 0, 2),)) for p in places),
        *(Example(text, "music") for text in ["音楽をかけて", "曲を再生して", "歌が聞きたい"]),
    ]
    schema = Schema(
        intents={"weather": IntentSchema(slots=["place"]), "music": IntentSchema()},
        slots={"place": SlotSchema()},
    )
    japanese = Corpus("ja", schema, examples, language="ja")
    train(japanese, tmp_path, Options(epochs=15, progress=False))
    engine = Engine(tmp_path)
    music = ["ジャズを流して", "何か曲を流して", "アルバムを再生", "ピアノ曲をお願い"]
    music += ["ロックが聞きたい", "ミュージックをスタート"]
    weather = ["雨は降りますか", "明日は晴れですか", "気温は何度", "名古屋の天気を教えて"]
    meant = dict.fromkeys(music, "music") | dict.fromkeys(weather, "weather")
    results = [parse(engine, text, language="ja") for text in meant]
    # Seven examples may leave an unseen noun looking like a place, but that is not acted on.
    wrong = [each.decision for each in results if each.intent.name != meant[each.text]]
    assert len(wrong) <= 1 and "act" not in wrong
    assert parse(engine, "名古屋の天気を教えて", language="ja").slot("place").text == "名古屋"
