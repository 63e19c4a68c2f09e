import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlu_common.text.words import split_words, spoken_words

seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)
texts = st.text(
    st.sampled_from("as1 .'’ʼ-:王่\u0301\u200d\u00ad👍🏽") | st.characters(), max_size=20
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("call Dana's cell.", "call Dana 's cell ."),
        ("O’Neil don't", "O’Neil don't"),
        ("at 6:30 a.m. sharp", "at 6 : 30 a.m. sharp"),
        ("Disney+ H&M", "Disney + H & M"),
        ("给王伟 ok", "给 王 伟 ok"),
        ("👍🏽hi अंजलि", "👍🏽 hi अंजलि"),
        ("Zoe\u0308\u00a0Ann\u00adika", "Zoe\u0308 Ann\u00adika"),
    ],
)
def test_splits(text, expected):
    assert [word.text for word in split_words(text)] == expected.split(" ")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Um, call Ann!", "Um call Ann"),
        ("example.com at 6:30.", "example . com at 6 : 30"),
        ("?!", "? !"),
    ],
)
def test_spoken_words_drop_only_pauses(text, expected):
    assert [word.text for word in spoken_words(text)] == expected.split(" ")


@seeded
@given(texts)
def test_words_are_ordered_slices_that_miss_nothing_visible(text):
    words = split_words(text)
    assert all(word.text and word.text == text[word.start : word.end] for word in words)
    assert all(first.end <= second.start for first, second in pairwise(words))
    inside = {at for word in words for at in range(word.start, word.end)}
    for at, character in enumerate(text):
        if at not in inside:
            assert character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Cn")


@seeded
@given(texts, texts)
def test_a_space_always_separates(left, right):
    apart = [word.text for text in (left, right) for word in split_words(text)]
    assert [word.text for word in split_words(f"{left} {right}")] == apart


@seeded
@given(st.text("aZ09 ,?!", max_size=20))
def test_plain_text_is_split_as_any_other(text):
    assert split_words(text) == split_words(f"{text} é")[:-1]


@seeded
@given(texts)
def test_a_text_with_words_has_spoken_words(text):
    words, spoken = split_words(text), spoken_words(text)
    assert set(spoken) <= set(words)
    assert bool(spoken) == bool(words)
