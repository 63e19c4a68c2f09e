import subprocess
import sys

import pytest

from nlu_common.errors import KithError
from nlu_common.languages import Language, folders, language_of
from nlu_common.text.words import spoken_words


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        ("en", Language("en")),
        ("DE-at", Language("de", "AT")),
        ("fr_CA", Language("fr", "CA")),
        ("es-419", Language("es", "419")),
        ("zh-Hant-TW", Language("zh", "TW")),
        ("en-GB-u-ca-gregory", Language("en", "GB")),
    ],
)
def test_a_tag_gives_a_language_and_a_region(tag, language):
    assert language_of(tag) == language


@pytest.mark.parametrize("tag", ["", "english", "e", "en-", "../en", "en US", "en\n"])
def test_anything_else_is_refused(tag):
    with pytest.raises(KithError, match="BCP 47"):
        language_of(tag)


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("fr", ["l'", "amie", "d'", "Anna", "aujourd'hui", "Nick", "'s"]),
        ("en", ["l'amie", "d'Anna", "aujourd'hui", "Nick", "'s"]),
        ("fi", ["l'amie", "d'Anna", "aujourd'hui", "Nick's"]),
    ],
)
def test_clitics_are_words_by_the_rules_of_the_language(tag, words):
    found = spoken_words("l'amie d'Anna aujourd'hui Nick's", language_of(tag))
    assert [word.text for word in found] == words


@pytest.mark.parametrize("code", folders())
def test_the_templates_of_each_language_take_a_command(code):
    phrasing = language_of(code).phrasing
    for template in *phrasing.negations, *phrasing.withdrawals, *phrasing.remarks:
        assert "REST" in template.format("VERB REST", verb="VERB", rest="REST")


def test_an_english_parse_loads_no_other_model_or_grammar():
    program = (
        "import sys; from kith import Parser; "
        "Parser().parse('wake me at six', timezone='UTC'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    grammars = {
        name.split(".")[2]
        for name in loaded
        if name.endswith(".values") and name.startswith("nlu_common.languages.")
    }
    assert grammars == {"en"}
