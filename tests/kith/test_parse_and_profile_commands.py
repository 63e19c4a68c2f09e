import json
from pathlib import Path
from uuid import uuid4

import pytest
from click.testing import CliRunner

from kith.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


def kith(*words, **options):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)


def test_the_readable_view_names_the_matched_contacts():
    shown = kith("parse", "call", "sam", "--profile", EXAMPLES / "contacts.vcf").stdout
    for expected in ("make_call", "person_name  sam", "-> Sam Rivera", "-> Sam Chen", "ambiguous"):
        assert expected in shown


def test_json_is_the_reply_of_the_service(services):
    user = services.new_user(json.loads((EXAMPLES / "profile.json").read_text()))
    context = {"intent": "make_call", "expects": "person_name", "candidates": ["sam-c"]}
    run = kith(
        *("parse", "sam", "--json", "--profile", EXAMPLES / "profile.json", "--alternatives", 1),
        *("--previous-intent", "make_call", "--expects", "person_name", "--candidate", "sam-c"),
    )
    assert json.loads(run.stdout) == services.parse(user, "sam", context=context, alternatives=1)


def test_times_are_resolved_here_unless_the_speaker_is_elsewhere():
    def start(*options):
        reply = json.loads(kith("parse", "set an alarm for 7 am", "--json", *options).stdout)
        return reply["slots"][0]["value"]["start"]

    assert "T07:00:00" in start()
    assert start("--now", "2026-03-04T23:00:00Z", "--timezone", "Asia/Tokyo") == (
        "2026-03-06T07:00:00+09:00"
    )


def test_a_bad_line_of_input_does_not_lose_the_others():
    run = kith("parse", "--json", input=b"\xef\xbb\xbfcall May\r\n\n\xff\nopen Spotify")
    assert [json.loads(line)["text"] for line in run.stdout.splitlines()] == [
        "call May",
        "open Spotify",
    ]
    assert (run.exit_code, run.stderr.count("line 3")) == (1, 1)


@pytest.mark.parametrize("view", [(), ("--json",)])
def test_text_and_names_cannot_drive_the_terminal(tmp_path, view):
    (tmp_path / "p.json").write_text(json.dumps({"contacts": ["May \x1b]0;x\x07 [red]Lee\x9b"]}))
    text = "text May that [bold]hi \x1b]0;x\x07\x9b\u202e"
    shown = kith("parse", text, "--profile", tmp_path / "p.json", *view, color=True).stdout
    assert "[bold]hi \\u001b]0;x" in shown
    assert not any(code in shown for code in ("\x1b]", "\x07", "\x9b", "\u202e"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.vcf", None, "No such file"),
        ("book.xlsx", b"", "must end in"),
        ("profile.json", b'{"contacts": [', "line 1"),
        ("names.csv", "Name\nZoë\n".encode("cp1252"), "ine 2"),
    ],
)
def test_a_bad_file_is_one_line(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    run = kith("parse", "call May", "--profile", tmp_path / name)
    (line,) = run.stderr.splitlines()
    assert (run.exit_code, name in line, cause in line) == (1, True, True)


def test_put_get_and_delete(services, tmp_path):
    user = f"user-{uuid4()}"
    local_key = ("--url", services.profile_url, "--data-dir", services.data_dir, "--user", user)
    (tmp_path / "apps.txt").write_text("Café\n", "cp1252")

    kith("profile", "put", EXAMPLES / "contacts.vcf", *local_key)
    run = kith(
        "profile", "put", tmp_path / "apps.txt", "--list=apps", "--encoding=cp1252", *local_key
    )
    assert json.loads(run.stdout)["lists"] == {"contacts": 5, "apps": 1}

    own = {"KITH_TOKEN": services.token(user, "profile")}
    saved = kith("profile", "get", "--url", services.profile_url, env=own).stdout_bytes
    assert json.loads(saved)["apps"][0]["name"] == "Café"

    (tmp_path / "token").write_text(services.token("backend", "admin") + "\n")
    assert kith("profile", "delete", *local_key, "--token-file", tmp_path / "token").exit_code == 0
    run = kith("profile", "get", *local_key)
    assert (run.exit_code, run.stderr) == (1, "Error: This user has no profile.\n")

    (tmp_path / "saved.json").write_bytes(saved)
    kith("profile", "put", tmp_path / "saved.json", *local_key)
    assert kith("profile", "get", *local_key).stdout_bytes == saved


def test_a_profile_needs_an_owner():
    assert kith("profile", "delete", env={"KITH_TOKEN": None}).exit_code == 2
