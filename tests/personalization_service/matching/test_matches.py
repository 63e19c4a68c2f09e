import pytest

from nlu_common.wire.spans import MAX_MATCHES
from personalization_service.entries import Entry
from personalization_service.matching import ListIndex, Query


def spans(text, *names, candidates=()):
    index = ListIndex("things", [Entry(name, name) for name in names])
    return index.match(Query(text), candidates)


def naming(said, *names, candidates=()):
    """The spans of a slot that holds `said`, best first."""
    text = f"find {said} please"
    found = spans(text, *names, candidates=candidates)
    return [span for span in found if text[span.start : span.end] == said]


def covered(text, *names):
    return {text[span.start : span.end] for span in spans(text, *names)}


@pytest.mark.parametrize(
    ("said", "stored", "kind"),
    [
        ("RENEE BRONTE", "Renée Brontë", "full"),
        ("strasse", "Straße", "full"),
        ("lukasz", "Łukasz", "full"),
        ("jean luc", "Jean-Luc", "full"),
        ("jeanluc", "Jean-Luc", "full"),
        ("darcy", "D’Arcy", "full"),
        ("Nando's", "Nando’s", "full"),
        ("nandos", "Nando's", "full"),
        ("Wendy's", "Wendys", "full"),
        ("door dash", "DoorDash", "full"),
        ("too good to go", "TooGoodToGo", "full"),
        ("b b c", "BBC", "full"),
        ("paramount plus", "Paramount+", "full"),
        ("Paramount+", "Paramount Plus", "full"),
        ("a t and t", "AT&T", "full"),
        ("Yahoo!", "Yahoo!", "full"),
        ("yahoo", "Yahoo!", "full"),
        ("C#", "C#", "full"),
        ("seven eleven", "7-Eleven", "full"),
        ("capital 1", "Capital One", "full"),
        ("twenty forty eight", "2048", "full"),
        ("two thousand and forty eight", "2048", "full"),
        ("eighties hits", "80s Hits", "full"),
        ("one on one with tia", "1:1 with Tia", "full"),
        ("nia cruz", "🌸 Nia Cruz (yoga) 🌸", "full"),
        ("nia cruz", "Prof. Nia Cruz, PhD", "full"),
        ("nia cruz", "Cruz, Nia", "full"),
        ("cruz nia", "Nia Cruz", "full"),
        ("strava", "Strava: Run, Bike, Hike", "full"),
        ("mom", "Mom Cell", "full"),
        ("renew my licence", "Renew licence", "full"),
        ("book dentist", "Book the dentist", "full"),
        ("example dot com", "example.com", "full"),
        ("www.example.com", "example.com", "full"),
        ("example", "https://www.example.com/inbox?a=1", "full"),
        ("ольга", "Ольга", "full"),
        ("olga smirnova", "Ольга Смирнова", "full"),
        ("li na", "李娜", "full"),
        ("Kim Min-jun", "김민준", "full"),
        ("Kamal Sharma", "कमल शर्मा", "full"),
        ("sakura", "さくら", "full"),
        ("nia", "Nia Cruz", "part"),
        ("cruz", "Nia Cruz", "part"),
        ("nia cruz", "Nia Elena Cruz", "part"),
        ("nia c", "Nia Cruz", "part"),
        ("n cruz", "Nia Cruz", "part"),
        ("nia cruz", "Nia C.", "part"),
        ("aunt Nia", "Nia Cruz", "part"),
        ("doctor cruz", "Dr. Nia Cruz (dentist)", "part"),
        ("dentist", "Dr. Nia Cruz (dentist)", "part"),
        ("grandpa", "Grandpa Joe", "part"),
        ("stand up", "Design Standup", "part"),
        ("buy bread", "Buy rye bread", "part"),
        ("민준", "김민준", "part"),
        ("liz", "Elizabeth Cruz", "nickname"),
        ("bill cruz", "William Cruz", "nickname"),
        ("michael", "Mike Cruz", "nickname"),
        ("katie", "Katherine Cruz", "nickname"),
        ("mum", "Mom", "nickname"),
        ("mother", "Mom ❤️", "nickname"),
        ("kathryn", "Catherine Cruz", "sound"),
        ("sophia", "Sofia Cruz", "sound"),
        ("shawn", "Sean Cruz", "sound"),
        ("jon smyth", "John Smith", "sound"),
        ("Clarishmit", "Clara Schmidt", "sound"),
        ("Ray Matt Sui", "Rei Matsui", "sound"),
        ("Ольга", "Olga Cruz", "sound"),
        ("李娜", "Li Na", "sound"),
        ("汪威", "王伟", "sound"),
        ("muhammad", "محمد علي", "sound"),
        ("netflx", "Netflix", "spelling"),
        ("spotfiy", "Spotify", "spelling"),
        ("nia crux", "Nia Cruz", "spelling"),
        ("renewing my licence", "Renew licence", "spelling"),
    ],
)
def test_what_is_said_names_what_is_stored(said, stored, kind):
    assert [(span.kind, span.ids) for span in naming(said, stored)] == [(kind, (stored,))]


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("call", "Cole Porter"),
        ("annual", "Ann Berg"),
        ("password", "1Password"),
        ("is a", "Isa Cruz"),
        ("dan", "Dean Cruz"),
        ("sam jones", "Sam Adler"),
        ("sam jones", "Sam James"),
        ("tim cook", "Tom Cook"),
        ("mary smith", "Gary Smith"),
        ("maria lopez", "Mario Lopez"),
        ("eva martinez", "Eva Martin"),
        ("bob", "Ann Robert"),
        ("susan", "Hannah Cruz"),
        ("uncle sam", "Aunt Sam"),
        ("mom", "Sarah's Mom"),
        ("sarah", "Sarah's Mom"),
        ("mom", "Jake Mom"),
        ("mom", "Ma Long"),
        ("mr", "Mr. Cruz"),
        ("the", "The Weather Channel"),
        ("music", "Spotify: Music and Podcasts"),
        ("telegraph", "Telegram"),
        ("motion", "Notion"),
        ("stack", "Slack"),
        ("google pay", "Google Play"),
        ("google docs", "Google Drive"),
        ("studio 2019", "Studio 2015"),
        ("example.org", "example.com"),
        ("com", "example.com"),
    ],
)
def test_a_lookalike_is_no_match(said, stored):
    assert naming(said, stored) == []


@pytest.mark.parametrize(
    ("said", "better", "worse"),
    [
        ("jon", "Jon Cruz", "John Cruz"),
        ("bob", "Ann Bob", "Robert"),
        ("patty", "Patti Cruz", "Patricia Cruz"),
        ("youtube", "YouTube", "YouTube Music"),
        ("strava", "Strava: Run", "Strava Labs"),
        ("james", "James Cruz", "Nia James"),
        ("james", "Cruz, James", "James, Nia"),
        ("dr james", "Nia James", "James Cruz"),
        ("dr cruz", "Dr. Nia Cruz", "Leo Cruz"),
        ("granny rose", "Grandma Rose", "Rose Hill"),
        ("lee james", "Lee James", "James Lee"),
    ],
)
def test_ranks_as_a_person_would(said, better, worse):
    assert [span.ids for span in naming(said, worse, better)] == [(better,), (worse,)]


def test_namesakes_tie_however_they_are_written():
    names = ("Sam Adler", "Sam de la Cruz", "Sam (work)", "Uncle Sam", "Okafor, Sam")
    found = naming("sam", *names)
    assert len({span.score for span in found}) == 1
    assert {name for span in found for name in span.ids} == set(names)


def test_an_entry_counts_once_by_its_best_name():
    index = ListIndex("contacts", [Entry("c1", "Nia Cruz", ("Nia", "boss"))])
    assert [(s.list, s.kind, s.ids) for s in index.match(Query("nia"))] == [
        ("contacts", "full", ("c1",))
    ]


def test_spans_overlap_and_leave_a_possessive_out():
    assert covered("call nia cruz's cell", "Nia Cruz") == {"nia", "cruz", "nia cruz"}
    assert covered("call danas cell", "Dana Fox") == {"danas"}


@pytest.mark.parametrize(
    ("text", "stored", "expected"),
    [
        ("给王伟打电话", "王伟", {"王伟"}),
        ("王国", "王伟", set()),
        ("โทรหาสมชาย", "สมชาย ใจดี", {"สมชาย"}),
        ("👍🏽 İß call Zoe\u0308 now", "Zoë", {"Zoe\u0308"}),
    ],
)
def test_offsets_in_any_script(text, stored, expected):
    assert covered(text, stored) == expected


CROWD = [
    name
    for a in "bcdfg"
    for b in "hklmnp"
    for name in (f"Robert {a}u{b}ow".title(), f"{a}e{b}ix Smith".title())
]


def test_namesakes_are_capped_but_the_best_and_the_candidates_stay():
    found = naming("robert", *CROWD, "Robert", candidates=["Robert Gupow", "unknown"])
    assert found[0].ids == ("Robert",)
    assert len(found[1].ids) == MAX_MATCHES
    assert found[1].ids[-1] == "Robert Gupow"


@pytest.mark.parametrize("said", ["robert smith", "smith robert", "bob smith", "robert s"])
def test_one_entry_is_found_among_many_that_share_its_words(said):
    assert naming(said, *CROWD, "Robert Lee Smith")[0].ids == ("Robert Lee Smith",)


def test_a_text_that_repeats_a_repetitive_name_gives_a_bounded_answer():
    assert 0 < len(spans("la " * 660, "la " * 48)) < 15_000
