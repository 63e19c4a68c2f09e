import re
import subprocess
import sys
from pathlib import Path

import click
import jwt
import pytest
from click.testing import CliRunner

from kith.cli import main, serve
from kith.cli.options import settings_options
from nlu_service.settings import NluSettings


def kith(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def test_help_loads_no_subcommand():
    probe = (
        "import sys; from kith.cli import main; main(['--help'], standalone_mode=False);"
        "sys.exit(bool({'numpy', 'fastapi', 'pydantic', 'kith.cli.serve'} & set(sys.modules)))"
    )
    run = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True)
    assert "serve" in run.stdout


def test_version():
    assert kith("--version").stdout.startswith("kith, version ")


def test_token_prints_the_token_alone(data_dir):
    printed = kith("token", "dana", "--scope=profile", "--ttl=60", "--data-dir", data_dir).output
    claims = jwt.decode(printed.removesuffix("\n"), options={"verify_signature": False})
    assert (claims["sub"], claims["scope"]) == ("dana", "kith:profile")
    assert claims["exp"] - claims["iat"] == 60


def test_mistakes(tmp_path):
    no_keys = kith("token", "dana", "--data-dir", tmp_path)
    assert (no_keys.exit_code, no_keys.stdout) == (1, "")
    assert no_keys.stderr.endswith("run `kith keys init`.\n")
    assert kith("token", "").exit_code == kith("frobnicate").exit_code == 2
    assert "after `nlu`" in kith("serve", "--port=0", "nlu").stderr


def settings_given(words="", **environment):
    command = click.command()(settings_options(NluSettings)(lambda **given: NluSettings(**given)))
    return CliRunner().invoke(command, words, env=environment, standalone_mode=False).return_value


def test_an_option_wins_over_its_variable():
    given = settings_given("--port 1", KITH_PORT="2", KITH_CORS_ORIGIN="https://a, https://b")
    assert (given.port, given.cors_origin) == (1, ("https://a", "https://b"))


@pytest.mark.parametrize(
    ("words", "admitted"),
    [
        ("", True),
        ("--host ::1", True),
        ("--host 0.0.0.0", False),
        ("--host 0.0.0.0 --allow-anonymous", True),
        ("--no-allow-anonymous", False),
    ],
)
def test_anonymous_parses_are_on_by_default_on_loopback_only(words, admitted):
    assert settings_given(words).admits_anonymous is admitted


def test_every_setting_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/operating.md").read_text()
    documented = re.findall(
        r"`(--[a-z-]+)`", " ".join(re.findall(r"^\| (`--.*?) \|", manual, re.M))
    )
    real = {option.opts[0] for command in (serve.command, serve.nlu) for option in command.params}
    assert set(documented) == real
