from pathlib import Path

import pytest

from nlu_common.errors import KithError
from personalization_service.entries import NewEntry
from personalization_service.importers import read_list

FILES = Path(__file__).parent / "files"


def read(data):
    return read_list(data if isinstance(data, bytes) else data.encode(), "text/csv", None)


def test_reads_googles_export():
    imported = read((FILES / "google.csv").read_bytes())
    assert imported.entries == [
        NewEntry("Inés Aragón", ("Nes",)),
        NewEntry("Dr. Tom J. O'Hara Jr."),
        NewEntry("Pizza, Pasta & Co"),
    ]
    assert imported.skipped == 1
    assert {"Phone 1 - Value", "Organization Name"} <= set(imported.ignored_fields)
    assert {"First Name", "File As"}.isdisjoint(imported.ignored_fields)


def test_reads_outlooks_export():
    names = [entry.name for entry in read((FILES / "outlook.csv").read_bytes()).entries]
    assert names == ["Ms. Inés Aragón", "Tom O'Hara", "Pizza, Pasta & Co"]


@pytest.mark.parametrize(
    "data",
    [
        "Name\nAnn Li",
        "\ufefffull_name;phone\r\nAnn Li;1,2\r\n;\r\n",
        "FIRST NAME\tLAST NAME\nAnn\tLi\n",
        "sep=|\nphone|name\n1|Ann Li",
        "Contacts,,\n\nName, Phone, Town\n Ann  Li , 1\nName, Phone, Town\n",
        "Contacts\nName\nAnn Li",
        "```csv\nName\nAnn Li\n```",
        "Name,Surname\nAnn,Li",
        "Name,Given Name,Family Name\nAnn Li,Ann,Li",
        "First,Last,Title\nAnn,Li,Engineer",
        "Customer name,Username,Company\nAnn Li,ali,Acme",
        "Title,Plays\nAnn Li,3",
        b"Name,Note\nAnn Li,caf\xe9",
    ],
)
def test_finds_the_name(data):
    imported = read(data)
    assert (imported.entries, imported.skipped) == ([NewEntry("Ann Li")], 0)


def test_keeps_ids_and_aliases():
    imported = read('id,name,aliases\nc1,Ann Li,"boss; Annie ::: A, Ann Li"')
    assert imported.entries == [NewEntry("Ann Li", ("boss", "Annie", "A"), "c1")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Secret,555\nBo,556", "Line 1: the file has no name column"),
        ("Pet name,Owner name\nSecret,Bo", "Line 1: several columns"),
        (b'Name,Note\nAnn,"a\nb"\nSecret\xe9,', "Line 4: the text is not valid utf-8"),
        ('Name\nAnn\n"Secret\nBo', "Line 3: a quote is misplaced or not closed"),
        ("Name\nSecret, Ann", "Line 2: this row has more cells"),
        ("id,name\nSecret,Ann\nSecret,Bo", "Line 3: an earlier row has the same id"),
        ("name,alias\nSecret," + ";".join(map(str, range(21))), "Line 2: .* more than 20 aliases"),
    ],
)
def test_a_refusal_names_the_cause_and_quotes_nothing(data, message):
    with pytest.raises(KithError, match=message) as refusal:
        read(data)
    assert "Secret" not in str(refusal.value)
