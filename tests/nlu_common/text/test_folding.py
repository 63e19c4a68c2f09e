import pytest

from nlu_common.text.folding import fold


@pytest.mark.parametrize(
    ("word", "folded"),
    [
        ("Núñez", "nunez"),
        ("IŞIK", "isik"),
        ("Işık", "isik"),
        ("Søren", "soren"),
        ("O’Neil", "oneil"),
        ("Ｍａｙ", "may"),
        ("𝓜𝓪𝔂", "may"),
        ("Пётр", "петр"),
        ("ΝΊΚΟΣ", "νικοσ"),
        ("مُحَمَّد", "محمد"),
        ("अंजलि", "अंजलि"),
        ("が", "が"),
        ("٣", "3"),
        ("&", "and"),
        ("™", ""),
        ("❤️", ""),
    ],
)
def test_folds(word, folded):
    assert fold(word) == folded
