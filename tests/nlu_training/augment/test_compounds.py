import itertools
from dataclasses import replace
from random import Random

from nlu_service.model.conventions import intent_kind
from nlu_service.model.schema import IntentSchema, Schema, SlotSchema
from nlu_training.augment.additions import Additions
from nlu_training.augment.chains import Chains
from nlu_training.augment.compounds import Compounds
from nlu_training.augment.corrections import Corrections
from nlu_training.augment.imperatives import Imperatives
from nlu_training.augment.stances import Stances
from nlu_training.augment.value_stock import ValueStock
from nlu_training.data.examples import Corpus, Example, Mention

SLOTS = {"who": SlotSchema(personal_list="people"), "task": SlotSchema(kind="dictation")}
INTENTS = {"ring": IntentSchema(slots=["who"]), "note": IntentSchema(slots=["task"])}


def said(lead, intent, slot, value):
    return Example(
        f"{lead} {value}", intent, (Mention(slot, len(lead) + 1, len(f"{lead} {value}")),)
    )


RING = said("could you please ring", "ring", "who", "Odile")
NOTE = said("note", "note", "task", "ring the vet")
EXAMPLES = [RING, said("dial", "ring", "who", "Bram"), NOTE]


def corpus_of(examples=EXAMPLES, language="en", **domains):
    intents = INTENTS | {
        name: IntentSchema(domain=domain, kind=intent_kind(name, domain))
        for name, domain in domains.items()
    }
    return Corpus("test", Schema(intents=intents, slots=SLOTS), list(examples), language=language)


def drawn(make, example, count=400):
    return list(filter(None, (make(example) for _ in range(count))))


def stances(corpus):
    return Stances(corpus, Imperatives(corpus), Random(0))


def commands_of(chain):
    edges = [0, *chain.further_commands, len(chain.text)]
    return [chain.text[start:end] for start, end in itertools.pairwise(edges)]


def test_only_an_order_has_a_command():
    imperatives = Imperatives(corpus_of())
    assert imperatives.command(RING) == "ring Odile"
    assert imperatives.command(Example("who rang me", "ring")) is None


def test_a_negation_is_cancel_only_where_the_model_has_it():
    with_cancel = drawn(stances(corpus_of(cancel="dialogue")).negated, RING)
    assert "don't ring Odile" in {each.text for each in with_cancel}
    assert {(e.intent, e.mentions, e.quoted) for e in with_cancel} == {
        ("cancel", (), (("people", "Odile"),))
    }
    without = drawn(stances(corpus_of()).negated, RING)
    assert {(each.intent, each.stance) for each in without} == {("ring", "negation")}


def test_a_cancel_of_another_domain_is_a_request_like_any_other():
    order = Example("cancel my order", "cancel")
    shop = stances(corpus_of([*EXAMPLES, order], cancel="orders"))
    assert {each.intent for each in drawn(shop.negated, RING)} == {"ring"}
    assert {(e.intent, e.stance) for e in drawn(shop.negated, order)} == {("cancel", "negation")}


def test_a_wording_that_the_data_uses_for_requests_is_no_remark():
    def remarks(*more):
        made = drawn(stances(corpus_of([*EXAMPLES, *more])).remarked_on, RING)
        return {each.text for each in made}

    assert "how do I ring Odile" in remarks()
    assert "how do I ring Odile" not in remarks(said("how do I reach", "ring", "who", "Bram"))


def test_dictation_is_never_withdrawn_or_cut_off():
    made = stances(corpus_of())
    assert drawn(made.withdrawn, RING) and not drawn(made.withdrawn, NOTE)
    assert {each.values()[0] for each in drawn(made.cut_off, RING)} == {"Od", "Odi", "Odil"}
    assert not drawn(made.cut_off, NOTE)


def test_a_correction_and_an_exclusion_mark_the_other_value():
    corpus, rng = corpus_of(), Random(0)
    corrections = Corrections(corpus, ValueStock(corpus, 0, rng), rng)

    def marks(make):
        return {tuple((e.value_of(m), m.role) for m in e.mentions) for e in drawn(make, RING)}

    assert marks(corrections.corrected) == {
        (("Bram", "retracted"), ("Odile", None)),
        (("Bram", None), ("Odile", None)),
    }
    both = [each for each in drawn(corrections.corrected, RING) if not each.mentions[0].role]
    assert {each.wording().split(", ")[1] for each in both} <= {"um", "uh", "er", "erm"}
    assert marks(corrections.broken_off) == {(("Odile", "retracted"),)}
    assert marks(corrections.with_exclusion) == {(("Odile", None), ("Bram", "excluded"))}


def test_a_chain_keeps_its_mentions_and_never_goes_on_as_dictation_would():
    corpus = corpus_of()
    chains = Chains(corpus, Imperatives(corpus), Random(0)).draw(EXAMPLES, 500)
    assert {len(chain.further_commands) for chain in chains} >= {1, 2}
    after_notes = set()
    for chain in chains:
        parts = commands_of(chain)
        assert len(parts) == len(chain.mentions)
        assert all(value in part for value, part in zip(chain.values(), parts, strict=True))
        for first, second in itertools.pairwise(chain.mentions):
            if first.slot == "task" and chain.text[first.end] != ".":
                after_notes.add(chain.value_of(second))
    assert after_notes == {"Bram", "ring the vet"}


def test_orders_may_run_together_but_only_a_full_stop_ends_a_dictation():
    corpus = corpus_of()
    chains = Chains(corpus, Imperatives(corpus), Random(0)).draw(EXAMPLES, 3000)
    texts = {chain.text for chain in chains}
    assert {"dial Bram dial Bram", "note ring the vet. dial Bram"} <= texts
    assert not {"note ring the vet dial Bram", "note ring the vet, dial Bram"} & texts


def test_short_pairs_are_of_two_intents_and_never_go_on_after_a_dictation():
    block = said("block", "block", "who", "Cy")
    corpus = corpus_of([*EXAMPLES, block], block=None)
    pairs = Chains(corpus, Imperatives(corpus), Random(0)).short_pairs(corpus.train, 400)
    texts = {chain.text for chain in pairs}
    assert {
        "dial Bram block Cy",
        "block Cy and dial Bram",
        "block Cy and note ring the vet",
    } <= texts
    assert all(len(set(chain.values())) == 2 for chain in pairs)
    assert not any(text.startswith("note") for text in texts)


def test_a_request_gains_the_slot_of_another_with_its_preposition():
    schema = Schema(
        intents={"bus": IntentSchema(slots=["origin", "day"])},
        slots={"origin": SlotSchema(), "day": SlotSchema()},
    )
    leaving = said("find a bus from", "bus", "origin", "Leeds")
    later, bare = said("I need a bus on the", "bus", "day", "9th"), said("the", "bus", "day", "1st")
    additions = Additions(Corpus("bus", schema, [leaving, later, bare]), Random(0))
    made = drawn(additions.extended, leaving)
    assert {
        "find a bus from Leeds on the 9th",
        "find a bus from Leeds and I need it on the 9th",
    } <= {each.text for each in made}
    assert {(*each.values(), each.further_commands) for each in made} == {("Leeds", "9th", ())}
    assert additions.extended(made[0]) is None


def test_an_amendment_is_never_a_further_command():
    amendment = replace(
        said("no make it", "ring", "who", "Cy"), previous_intent="ring", amends=True
    )
    another = replace(said("then try", "ring", "who", "Di"), previous_intent="ring")
    examples = [*EXAMPLES, *[amendment, another] * 40]
    corpus = corpus_of(examples)
    chains = Chains(corpus, Imperatives(corpus), Random(0)).draw(examples, 500)
    values = {value for chain in chains for value in chain.values()}
    assert "Di" in values and "Cy" not in values


def test_statements_are_joined_into_one_request_and_never_into_a_chain():
    statements = [Example(f"my card has not {how} yet", "late") for how in ("come", "arrived")]
    corpus = corpus_of(statements, late=None)
    chains = Chains(corpus, Imperatives(corpus), Random(0))
    assert not chains.draw(statements, 100)
    assert {(e.intent, e.further_commands) for e in chains.run_ons(statements, 1)} == {("late", ())}


def test_a_language_without_rules_gets_no_english_words():
    examples = [said("soita", "ring", "who", name) for name in ("Aino", "Eino")] * 200
    corpus, rng = corpus_of(examples, "fi"), Random(0)
    compounds = Compounds(corpus, Imperatives(corpus), ValueStock(corpus, 0, rng), rng)
    made = compounds.of(examples, with_context=True)
    words = {word.strip(".,") for each in made for word in each.text.split()}
    assert made and not any(each.further_commands for each in made)
    assert all(any(whole.startswith(w) for whole in ("soita", "Aino", "Eino")) for w in words)
