"""Groups, weights and completion through the client and `kith profile`."""

import json
from uuid import uuid4

import pytest
from click.testing import CliRunner

import kith
from kith import Client, Entry
from kith.cli import main

PEOPLE = [Entry("p1", "Priya Sharma"), Entry("p2", "Priya Nair", weight=0.5)]


def connect(services, user, scope, groups=()):
    return Client(
        services.nlu_url,
        services.token(user, groups=groups),
        profile_url=services.profile_url,
        profile_token=services.token(user, scope, groups=groups),
    )


def test_a_member_parses_names_touches_and_completes_a_shared_list(services):
    group, user = f"team/{uuid4()}", f"user-{uuid4()}"
    with (
        connect(services, "backend", "admin") as admin,
        connect(services, user, "profile", [group]) as member,
    ):
        admin.put_list("contacts", PEOPLE, group=group)
        assert admin.get_profile(group=group).lists == {"contacts": PEOPLE}
        match = member.parse("call Priya", language="en-IN").slots[0].matches[0]
        assert member.entry(match) == Entry("p2", "Priya Nair", (), 0.5, group)

        member.patch_list("contacts", add=[touch := Entry("p1", "", (), 1.0, group)])
        assert member.get_list("contacts") == [touch]
        assert [entry.id for entry in member.complete("contacts", "pri")] == ["p1", "p2"]
        member.patch_list("contacts", remove=[{"group": group, "id": "p1"}])
        assert [entry.id for entry in member.complete("contacts", "pri", limit=1)] == ["p2"]

        admin.patch_list("contacts", remove=["p2"], group=group)
        with pytest.raises(kith.NotFound):
            member.entry(match)
        with pytest.raises(kith.InvalidInput, match="not both"):
            admin.delete_profile(user=user, group=group)


def test_the_client_sends_the_intents_that_apply(services):
    with Client(services.nlu_url) as client:
        result = client.parse("call May", intents=["play_music"])
    assert (result.decision, bool(result.reasons), result.commands) == ("defer", True, [result])


def test_the_profile_command_fills_a_group_and_completes_for_a_member(services, tmp_path):
    def profile(*words):
        place = {"KITH_DATA_DIR": str(services.data_dir), "KITH_TOKEN": None}
        result = CliRunner().invoke(
            main, ["profile", *words, "--url", services.profile_url], env=place
        )
        assert result.exit_code == 0, result.output
        return json.loads(result.output or "null")

    (staff := tmp_path / "staff.txt").write_text("Priya Sharma\nRobert Chen\n")
    group = str(uuid4())
    assert profile("put", str(staff), "--group", group)["lists"] == {"contacts": 2}
    assert profile("get", "--group", group)["contacts"][0].keys() == {"id", "name", "aliases"}
    member = "complete", "pri sh", "--user", str(uuid4()), "--member-of", group
    assert [(e["name"], e["group"]) for e in profile(*member)] == [("Priya Sharma", group)]
    profile("delete", "--group", group)
    assert profile(*member) == []
