"""`kith serve` as an operator meets it: starting, failing to start, and stopping."""

import http.client
import json
import os
import pty
import re
import signal
import socket
import ssl
import subprocess
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import httpx
import psutil
import pytest

from harness.certificates import make_certificate
from harness.processes import is_listening, wait_until
from harness.provider import EXCHANGE_SET_UPS, ISSUER, Provider, keycloak_claims, provider_token
from harness.services import KITH, Server, Services, bearer, clean_environment

PROFILE = {"contacts": [{"id": "c1", "name": "Zenobia Quill"}]}


def workers(server, name):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if child.cmdline()[-1:] == [name]]


def test_the_printed_commands_work(services):
    commands = re.findall(r"^curl (?:.*\\\n)+.*", services.log.read_text(), re.MULTILINE)
    outputs = [
        subprocess.run(command, shell=True, check=True, capture_output=True).stdout
        for command in commands
    ]
    receipt, result = map(json.loads, outputs)
    assert receipt["lists"] == {"contacts": 1, "apps": 1}
    assert result["slots"][0]["matches"]
    assert "eyJ" not in services.log.read_text()


def test_a_terminal_gets_a_playground_link_and_ctrl_c_stops_everything(tmp_path):
    screen, terminal = pty.openpty()
    command = [*KITH, "serve", "--port=0", "--profile-port=0", f"--data-dir={tmp_path}"]
    process = subprocess.Popen(command, stdout=terminal, start_new_session=True)
    os.close(terminal)
    with os.fdopen(screen) as lines, process:
        try:
            link = urlsplit(next(line for line in lines if "/#" in line).strip())
            given = {name: value for name, (value,) in parse_qs(link.fragment).items()}
            origin = f"http://{link.netloc}"
            headers = bearer(given["profile"]) | {"Origin": origin}
            upload = httpx.put(f"{given['profile_url']}/profile", json=PROFILE, headers=headers)
            assert upload.headers["access-control-allow-origin"] == origin
            parse = httpx.post(
                f"{origin}/parse", json={"text": "hi"}, headers=bearer(given["parse"])
            )
            assert parse.json()["personalization"] != "anonymous"
        finally:
            os.killpg(process.pid, signal.SIGINT)
    assert process.returncode == 0
    assert not is_listening(link.port)


def test_workers_share_metrics_are_replaced_and_die_with_their_parent(tmp_path):
    with Services(tmp_path, "--workers=2", "--match-timeout=30000") as services:
        user = services.new_user(PROFILE)
        first, second = workers(services, "nlu")
        for other in first, second:
            other.suspend()
            reply = httpx.post(f"{services.nlu_url}/parse", json={"text": "hi"}, timeout=30)
            assert reply.status_code == 200
            other.resume()
        metrics = services.http.get(f"{services.nlu_url}/metrics").text
        assert 'kith_parses_total{personalization="anonymous"} 2.0' in metrics

        victims = workers(services, "personalization")
        for victim in victims:
            victim.kill()
        psutil.wait_procs(victims)
        assert services.parse(user, "call Zenobia")["personalization"] == "applied"

        services.process.kill()
        for url in services.nlu_url, services.profile_url:
            wait_until(lambda url=url: not is_listening(urlsplit(url).port), "the workers to end")


def test_sigterm_drains(data_dir, tmp_path):
    command = [*KITH, "serve", "nlu", "--port=0", f"--data-dir={data_dir}", "--drain-seconds=2"]
    with Server(command, tmp_path / "log") as server:
        address = urlsplit(server.nlu_url)
        with closing(http.client.HTTPConnection(address.netloc)) as unfinished:
            unfinished.request("POST", "/parse", b'{"text":', {"Content-Length": "14"})
            with httpx.Client() as client:
                server.process.terminate()
                wait_until(lambda: client.get(f"{server.nlu_url}/readyz").is_error, "not ready")
            wait_until(lambda: not is_listening(address.port), "the port to close")
            unfinished.send(b' "hi"}')
            assert json.load(unfinished.getresponse())["text"] == "hi"
        assert server.process.wait(60) == 0


def test_separate_services_with_tls_and_a_provider(data_dir, tmp_path):
    certificate, key = make_certificate(tmp_path)
    trust = ssl.create_default_context(cafile=certificate)
    tokens = {s: bearer(provider_token(keycloak_claims(f"kith:{s}"))) for s in ("parse", "profile")}
    with Provider() as provider, httpx.Client(verify=trust, timeout=60) as client:
        environment = clean_environment(
            KITH_DATA_DIR=str(data_dir),
            KITH_JWKS_URL=provider.url,
            KITH_ISSUER=ISSUER,
            KITH_TLS_CERT=str(certificate),
            KITH_TLS_KEY=str(key),
            KITH_TLS_CA=str(certificate),
            KITH_ALLOW_ANONYMOUS="false",
            KITH_ACT_CONFIDENCE="1",
            KITH_MATCH_TIMEOUT="30000",
        )

        def server(*words):
            return Server([*KITH, "serve", *words, "--port=0"], tmp_path / words[0], environment)

        with (
            server("personalization") as profiles,
            server("nlu", "--personalization-url", profiles.profile_url) as nlu,
        ):

            def parse(headers, **fields):
                body = {"text": "call Zenobia", **fields}
                return client.post(f"{nlu.nlu_url}/parse", json=body, headers=headers)

            assert nlu.nlu_url.startswith("https://")
            client.put(f"{profiles.profile_url}/profile", json=PROFILE, headers=tokens["profile"])
            assert parse(tokens["parse"]).json()["slots"][0]["matches"][0]["id"] == "c1"
            assert parse({}).status_code == 401
            frame = parse(tokens["parse"], text="get Zenobia on the line I guess").json()
            assert frame["confidence"] == 1 or {"uncertain", "unlikely"} & set(frame["reasons"])

            profiles.kill()
            assert parse(tokens["parse"]).json()["personalization"] == "unavailable"
            assert parse(tokens["parse"], require_personalization=True).status_code == 503
            assert parse(bearer("forged")).status_code == 401
            assert client.get(f"{nlu.nlu_url}/readyz").status_code == 200


def test_with_the_token_exchange_a_member_parses_with_a_groups_list(tmp_path):
    firebase = provider_token(EXCHANGE_SET_UPS["Firebase"].user)
    options = "--token-exchange", f"--issuer={ISSUER}", "--audience=my-project"
    with (
        Provider() as provider,
        Services(tmp_path, f"--jwks-url={provider.url}", "--match-timeout=30000", *options) as own,
    ):

        def parse(token):
            body = {"text": "call Zenobia"}
            return own.http.post(f"{own.nlu_url}/parse", json=body, headers=bearer(token))

        admin = bearer(own.token("backend", "admin"))
        own.http.put(f"{own.profile_url}/groups/acme/profile", json=PROFILE, headers=admin)
        asked = {"scope": "parse"}
        issued = own.http.post(f"{own.profile_url}/token", json=asked, headers=bearer(firebase))
        (match,) = parse(issued.json()["access_token"]).json()["slots"][0]["matches"]
        assert (match["group"], match["id"]) == ("acme", "c1")
        assert parse(firebase).status_code == 401


def failed_start(*words):
    run = subprocess.run(
        [*KITH, "serve", *map(str, words)],
        capture_output=True,
        text=True,
        timeout=60,
        env=clean_environment(KITH_PORT="0", KITH_PROFILE_PORT="0"),
    )
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--model", "no-such-model"], "no-such-model"),
        (["--cors-origin", "https://app.example.com/"], "no path or final slash"),
        (["--token-exchange"], "--jwks-url"),
        (["--tls-key", "key.pem"], "--tls-cert"),
        (["--tls-cert", "no-such.pem"], "--tls-cert"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(tmp_path, options, cause):
    assert cause in failed_start("--data-dir", tmp_path, *options)


def test_a_busy_port_stops_the_start(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = failed_start("--data-dir", tmp_path, "--profile-port", taken.getsockname()[1])
    assert "already in use" in line
    assert "--profile-port" in line


@pytest.mark.parametrize("service", ["nlu", "personalization"])
def test_a_service_alone_invents_no_key(tmp_path, service):
    assert "kith keys init" in failed_start(service, "--data-dir", tmp_path)
    assert not list(tmp_path.iterdir())
