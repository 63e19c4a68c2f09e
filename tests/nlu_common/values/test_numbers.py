import pytest

from nlu_common.languages import language_of
from nlu_common.text.folding import fold

NUMBERS = """
en | seven forty five                      | 7 45
en | twenty twenty seven                   | 20 27
en | a hundred and five dogs               | 105 dogs
en | sixth avenue and 42nd                 | 6th avenue and 42th
en | one hundred and first                 | 101th
en | two hundredth                         | 200th
en | twelve hundred and counting           | 1200 and counting
en | two thousand five hundred sixty       | 2560
en | one million two hundred thousand one  | 1200001
en | 5 thousand 007                        | 5000 007
en | zero zero seven                       | 0 0 7
de | fünfundvierzig                        | 45
de | zwei und zwanzig                      | 22
de | zwanzig fünf                          | 20 5
de | neunzehnhundertachtzig                | 1980
de | zweihunderttausendundeins             | 200001
de | zwei tausend siebzehn                 | 2017
de | am einunddreißigsten                  | am 31th
de | jahrhundert                           | jahrhundert
es | ocho y treinta y cinco                | 8 y 35
es | dos mil quinientas veintiún           | 2521
es | ciento dieciséis                      | 116
es | vigésimo primer                       | 21th
fr | quatre vingt dix neuf                 | 99
fr | soixante et onze                      | 71
fr | dix sept heures vingt et une          | 17 heures 21
fr | mille neuf cent quatre vingts         | 1980
fr | cinquième 1er                         | 5th 1th
ja | seven 7                               | seven 7
"""


@pytest.mark.parametrize("row", NUMBERS.strip().splitlines())
def test_spoken_numbers_become_digits(row):
    tag, said, digits = (cell.strip() for cell in row.split("|"))
    words = [fold(word) for word in said.split()]
    read, position = [], 0
    while position < len(words):
        number = language_of(tag).values.numbers.read(words, position)
        read.append(number.symbol if number else words[position])
        position = number.end if number else position + 1
    assert read == digits.split()
