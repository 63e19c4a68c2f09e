import pytest

from nlu_common.languages import language_of
from nlu_common.wire.spans import MAX_MATCHES
from personalization_service.entries import Entry
from personalization_service.matching import Index, Page, Query, match


def spans(text, *names, candidates=(), language="en"):
    page = Page(Index.build([Entry(name, name) for name in names]))
    return match(Query(text, language_of(language)), {"things": [page]}, candidates)


def naming(said, *names, **options):
    """The spans of a slot that holds `said`, best first."""
    text = f"find {said} please"
    return [span for span in spans(text, *names, **options) if text[span.start : span.end] == said]


def covered(text, *names, **options):
    return {text[span.start : span.end] for span in spans(text, *names, **options)}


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
        ("sixth avenue", "6th Avenue", "full"),
        ("twenty first street", "21st Street", "full"),
        ("12th night", "Twelfth Night", "full"),
        ("juergen mueller", "Jürgen Müller", "full"),
        ("Jürgen", "Juergen", "full"),
        ("Nick's mum", "Nick's Mum", "full"),
        ("mother in law", "Mother-in-law", "full"),
        ("carl weber senior", "Carl Weber Sr.", "full"),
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
        ("mom", "Mom Work", "part"),
        ("papa", "Papa (new)", "full"),
        ("mama", "Mama Office", "part"),
        ("sister in law", "Sister-in-law Ann", "part"),
        ("ann", "Sister-in-law Ann", "part"),
        ("Nick's mum", "Nick Hale's Mum", "part"),
        ("Anna's husband", "Leo Fox (Anna's husband)", "part"),
        ("linda", "Tom's Mom Linda", "part"),
        ("Tom's mom", "Tom's Mom Linda", "part"),
        ("stand up", "Design Standup", "part"),
        ("buy bread", "Buy rye bread", "part"),
        ("민준", "김민준", "part"),
        ("work", "Work Phone", "part"),
        ("bob work", "Bob (work)", "full"),
        ("liz", "Elizabeth Cruz", "nickname"),
        ("bill cruz", "William Cruz", "nickname"),
        ("michael", "Mike Cruz", "nickname"),
        ("katie", "Katherine Cruz", "nickname"),
        ("mum", "Mom", "nickname"),
        ("mother", "Mom ❤️", "nickname"),
        ("mum", "Mamá", "nickname"),
        ("Nick's mom", "Nick's Mum", "nickname"),
        ("mom in law", "Mother in law", "nickname"),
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
        ("mother", "Mother in law"),
        ("dad", "Father-in-law"),
        ("sister", "Sister in law Ann"),
        ("mom", "Step Mom"),
        ("dad", "Papa Johns"),
        ("papa", "Papa Johns"),
        ("home", "Home Depot"),
        ("work", "Bob Work"),
        ("work", "Mom (work)"),
        ("my brother", "Brother Printer Support"),
        ("my uncle", "Uncle Wong Restaurant"),
        ("father", "Father Brown"),
        ("mom", "Mama Rosa Pizza"),
        ("mom", "Mom's Diner"),
        ("aunt", "Auntie Anne's"),
        ("aunt", "Tia"),
        ("mom", "Mother of Sarah"),
        ("sarah", "Mother of Sarah"),
        ("Tom's mum", "Nick's Mum"),
        ("tom", "Tom's Mom Linda"),
        ("Nick's dad", "Nick's Mum"),
        ("fifth avenue", "6th Avenue"),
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
    page = Page(Index.build([Entry("c1", "Nia Cruz", ("Nia", "boss"))]))
    found = match(Query("nia"), {"contacts": [page]})
    assert [(s.list, s.kind, s.ids, s.groups) for s in found] == [("contacts", "full", ("c1",), ())]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "call Anna's husband", set()),
        ("en", "call the husband of Anna", set()),
        ("en", "call my mother in law", set()),
        ("en", "call Nick's mum", {"Nick's mum"}),
        ("en", "tell Anna it's mom", {"Anna", "mom"}),
        ("de", "ruf Annas Mann an", set()),
        ("de", "ruf Nicks Mama an", {"Nicks Mama"}),
        ("de", "sag Anna, Mama kommt", {"Anna", "Mama"}),
        ("es", "llama al marido de Anna", set()),
        ("es", "llama a la madre de Nick", {"madre de Nick"}),
        ("es", "llama a mi madre de camino", {"madre"}),
        ("fr", "appelle le mari d'Anna", set()),
        ("fr", "appelle ma belle-mère", set()),
    ],
)
def test_a_relative_is_neither_of_the_people_that_name_them(language, text, expected):
    names = ("Anna Berg", "Husband", "Mom", "Nick Hale", "Nick's Mum")
    assert covered(text, *names, language=language) == expected


def test_a_possessive_tells_a_kin_word_from_a_name():
    assert covered("call Son", "Son Park") == covered("call my Son", "Son") == {"Son"}
    assert covered("call my son", "Son Park") == set()
    assert covered("ruf meine Frau an", "Wife", language="de") == {"Frau"}
    assert covered("ruf Frau Berg an", "Wife", language="de") == set()


@pytest.mark.parametrize("suffix", ["senior", "Sr", "III"])
def test_another_generation_is_another_person(suffix):
    assert covered(f"call Weber {suffix}", "Carl Weber Jr.") == set()
    assert covered(f"mail Carl Weber {suffix}", "Carl Weber Jr.") == set()


@pytest.mark.parametrize(
    ("language", "said", "stored", "kind"),
    [
        ("de", "Juergen Weiss", "Jürgen Weiß", "full"),
        ("de", "Frau Berg", "Anna Berg", "part"),
        ("de", "Termin Zahnarzt", "Termin beim Zahnarzt", "full"),
        ("de", "H und M", "H&M", "full"),
        ("de", "Radio eins", "Radio 1", "full"),
        ("de", "Weather Channel", "The Weather Channel", "full"),
        ("de", "Mutti", "Mom", "nickname"),
        ("de", "Oma", "Grandma Rose", "nickname"),
        ("de", "Schwiegermutter", "Mother in law", "nickname"),
        ("de", "Basti", "Sebastian Roth", "nickname"),
        ("de", "Maier", "Uwe Meyer", "sound"),
        ("de", "Schmitt", "Uwe Schmidt", "sound"),
        ("es", "tía", "Tía Carmen", "part"),
        ("es", "madre", "Mom", "nickname"),
        ("es", "Pepe", "José García", "nickname"),
        ("es", "Raulito", "Raúl Gil", "nickname"),
        ("es", "Juanma", "Juan Manuel Gil", "nickname"),
        ("es", "doctora Gil", "Dra. Inés Gil", "part"),
        ("es", "Ximena", "Jimena Gil", "sound"),
        ("es", "Elena Basques", "Helena Vázquez", "sound"),
        ("es", "a Lina", "Alina", "sound"),
        ("fr", "Jeanne d'Arc", "Jeanne d’Arc", "full"),
        ("fr", "anniversaire de Anna", "Anniversaire d'Anna", "full"),
        ("fr", "grand-mère", "Oma", "nickname"),
        ("fr", "papi", "Grandpa", "nickname"),
        ("fr", "Manu", "Emmanuel Roux", "nickname"),
        ("fr", "Renaud", "Luc Renault", "sound"),
        ("fr", "Thibo", "Thibault Roux", "sound"),
        ("pl", "Łukasz Nowak", "Lukasz Nowak", "full"),
        ("pl", "Agnieska", "Agnieszka Nowak", "spelling"),
        ("ru", "Ольга", "Olga Cruz", "spelling"),
        ("ja", "山田", "山田 花子", "part"),
    ],
)
def test_each_language_has_its_own_words_and_sounds(language, said, stored, kind):
    assert [span.kind for span in naming(said, stored, language=language)] == [kind]


@pytest.mark.parametrize(
    ("language", "said", "stored"),
    [
        ("de", "die", "Die Ärzte"),
        ("de", "Frau", "Frau Berg"),
        ("de", "Mama", "Mama von Nick"),
        ("de", "bitte", "Bitta Berg"),
        ("es", "a Gil", "Ana Gil"),
        ("es", "Carlos", "Carlo Gil"),
        ("es", "papá", "Papa Johns"),
        ("es", "Mario", "María Gil"),
        ("fr", "maman", "Maman d'Anna"),
        ("fr", "Michel", "Michèle Roux"),
        ("fr", "papi", "Dad"),
        ("pl", "bob", "Robert Chen"),
        ("pl", "kathryn", "Catherine Cruz"),
        ("pl", "mum", "Mom"),
    ],
)
def test_a_lookalike_is_no_match_in_other_languages(language, said, stored):
    assert naming(said, stored, language=language) == []


def test_an_owner_is_found_behind_an_elision_or_an_ending():
    assert covered("lis les messages d'Anna", "Anna Berg", language="fr") == {"Anna"}
    (sure,) = spans("wie ist Annas Nummer", "Anna Berg", language="de")
    (guess,) = spans("ruf Andreas an", "Andrea Berg", language="de")
    assert (sure.kind, guess.kind) == ("part", "spelling")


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


@pytest.mark.parametrize(
    "said", ["robert smith", "smith robert", "bob smith", "robert s", "robert smiht", "robrt smith"]
)
def test_one_entry_is_found_among_many_that_share_its_words(said):
    assert naming(said, *CROWD, "Robert Lee Smith")[0].ids == ("Robert Lee Smith",)


@pytest.mark.parametrize("word", ["la ", "王"])
def test_a_text_that_repeats_repetitive_names_gives_a_bounded_answer(word):
    found = spans((word * 2_000)[:2_000], *(word * length for length in range(1, 49)))
    assert 0 < len(found) < 7_000
