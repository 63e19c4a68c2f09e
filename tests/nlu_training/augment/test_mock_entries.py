from random import Random

import pytest

from nlu_common.languages import language_of
from nlu_training.augment.mock_profiles.entries import entry_for


def words_made_for(mention, tag):
    rng, rules = Random(0), language_of(tag).names
    entries = (entry_for(mention, [], True, rules, rng) for _ in range(3_000))
    return {word.strip("()") for entry in entries for word in entry.lower().split()}


@pytest.mark.parametrize("tag", ["de", "es", "pl"])
def test_another_languages_entries_get_no_english_words(tag):
    english = {"bill", "work", "new"}
    assert english <= words_made_for("William", "en")
    assert english.isdisjoint(words_made_for("William", tag))


def test_entries_vary_as_the_language_does():
    assert {"pepe", "trabajo"} <= words_made_for("José", "es")
    assert "mutti" in words_made_for("Mama", "de")
