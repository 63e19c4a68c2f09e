import subprocess
import sys

import pytest

import kith
from kith import Entry, Parser, Profile
from kith.local.profile import as_profile

TEAM = {"contacts": [{"id": "1", "name": "Priya Nair"}, {"id": "2", "name": "Priya Shah"}]}
OWN = {
    "contacts": [
        {"id": "1", "name": "Priya Rao", "weight": 0.5},
        {"group": "acme", "id": "2", "weight": 0.9, "aliases": ["boss"]},
    ]
}


@pytest.fixture(scope="module")
def parser():
    return Parser()


def test_a_groups_lists_are_matched_with_the_users_own(parser):
    profile = Profile(OWN, groups={"acme": Profile(TEAM)})
    person = parser.parse("call Priya", profile).slot("person_name")
    assert [(match.group, match.id) for match in person.matches] == [
        ("acme", "2"),
        (None, "1"),
        ("acme", "1"),
    ]
    assert person.ambiguous
    assert profile.entry(person.matches[0]) == Entry("2", "Priya Shah", ("boss",), 0.9, "acme")
    assert Profile(profile.lists).lists == profile.lists


def test_a_member_needs_no_lists_and_a_user_with_none_has_no_profile(parser):
    assert parser.parse("call Priya", Profile({}, {"acme": TEAM})).personalization == "applied"
    assert parser.parse("call Priya", {}).personalization == "no_profile"
    assert parser.parse("call Priya", {"contacts": []}).personalization == "applied"


def test_completes_in_any_language():
    profile = Profile({"contacts": ["Mom"]}, {"acme": TEAM})
    assert [entry.name for entry in profile.complete("contacts", "pri sh")] == ["Priya Shah"]
    assert [entry.name for entry in profile.complete("contacts", "Mutti", language="de")] == ["Mom"]
    assert profile.complete("apps", "pri") == []


@pytest.mark.parametrize("options", [{"limit": 0}, {"language": "?"}, {"text": "a" * 201}])
def test_a_bad_completion_is_refused(options):
    with pytest.raises(kith.InvalidInput, match=next(iter(options))):
        Profile(TEAM).complete("contacts", **{"text": "pri", **options})


def test_plain_lists_are_indexed_again_only_once_they_change(parser):
    lists = {"contacts": [{"id": "c1", "name": "May Lee"}]}
    assert as_profile(lists) is as_profile(lists)
    lists["contacts"][0]["id"] = "c2"
    assert parser.parse("call May Lee", lists).slot("person_name").matches[0].id == "c2"
    assert as_profile({"contacts": (name for name in ["May"])}).lists["contacts"][0].name == "May"


def test_the_line_for_acting_must_be_a_probability():
    with pytest.raises(kith.KithError, match="from 0 to 1"):
        Parser(act_confidence=2)


def test_a_parse_with_no_profile_loads_no_matcher():
    loaded = "'personalization_service.matching' in sys.modules"
    probe = f"import sys, kith; kith.Parser().parse('hi'); sys.exit({loaded})"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0
