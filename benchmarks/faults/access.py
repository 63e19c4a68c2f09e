"""Someone might get what is another's."""

import random
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from benchmarks.faults.calls import Caller
from benchmarks.faults.findings import Finding, equal, none
from benchmarks.faults.lab import PATIENT
from benchmarks.faults.traffic import CONTACT, enrol, failed, load
from harness.provider import ISSUER, Provider, auth0_claims, provider_token


def let_in(lab, full):
    """A user asks their provider for the admin scope; proxies before and between the services"""
    with lab.store("SQLite") as store, Caller() as call:
        with Provider() as provider:
            trust = ("--jwks-url", provider.url, "--issuer", ISSUER, "--admin-client", "backend")
            with lab.replica(store.url, *trust) as replica:
                url = f"{replica.profiles.profile_url}/users/ann/profile"
                for client, expected in ("phone-app", 403), ("backend", 200):
                    token = provider_token(auth0_claims("kith:admin") | {"azp": client})
                    yield equal(
                        f"admin from {client}", call("PUT", url, token, {}).status, expected
                    )

        with (
            lab.replica(store.url) as replica,
            _ChattyProxy(replica.profiles.profile_url) as proxy,
            lab.nlu(*PATIENT, "--personalization-url", proxy.url) as nlu,
        ):
            users = enrol(lab, replica, 10)
            with load(lambda call: random.choice(users).parse(call, nlu)) as tally:
                tally.wait_for_more(2_000 if full else 30)
            forwarded = {"X-Forwarded-For": "192.0.2.1"}
            anonymous = call("POST", f"{nlu.nlu_url}/parse", None, {"text": "hello"}, forwarded)
    yield Finding("parses through a proxy that says 100 Continue", tally.outcomes.total())
    yield none("failed or foreign", failed(tally.outcomes))
    yield equal("a forwarded parse with no token", anonymous.status, 401)


class _ChattyProxy(ThreadingHTTPServer):
    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = urlsplit(upstream).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.handle_expect_100()
        upstream = HTTPConnection(self.server.upstream)
        upstream.request("POST", self.path, body, dict(self.headers))
        reply = upstream.getresponse()
        self.send_response_only(reply.status)
        for header in reply.getheaders():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(reply.read())
        upstream.close()


def overlapping_groups(lab, full):
    """Mixed requests from users in overlapping groups, on two replicas"""
    draw, admin = random.Random(0), lab.token("backend", "admin")
    groups = [_Group(f"team-{number}", admin) for number in range(20)]
    # Users have the groups' own ids.
    members = [_Member(lab, group.id, draw.sample(groups, 3)) for group in groups * 5]
    with (
        lab.store("Redis") as store,
        lab.replica(store.url) as first,
        lab.replica(store.url, number=1) as second,
    ):
        nlus = [first.nlu, second.nlu] if full else [first.nlu]

        def step(call):
            url, chance = random.choice([first, second]).profiles.profile_url, random.random()
            if chance < 0.1:
                return random.choice(groups).write(call, url)
            member = random.choice(members)
            if chance < 0.5:
                return member.complete(call, url)
            return member.parse(call, random.choice(nlus).nlu_url)

        with load(step, threads=8) as tally:
            tally.wait_for_more(100_000 if full else 400, seconds=3_600)
    yield Finding("requests", dict(tally.outcomes))
    yield none("failed, foreign or stale", failed(tally.outcomes))


class _Group:
    """Has one entry, whose id tells the group and the version."""

    def __init__(self, group_id, token):
        self.id, self._token = group_id, token
        self._writing = threading.Lock()
        self.version = 0

    def write(self, call, url):
        with self._writing:
            patch = {
                "add": [{"id": f"{self.id}/{self.version + 1}", "name": CONTACT}],
                "remove": [f"{self.id}/{self.version}"],
            }
            reply = call("PATCH", f"{url}/groups/{self.id}/profile/contacts", self._token, patch)
            self.version += reply.status == 200
            return "acknowledged" if reply.status == 200 else f"write {reply.status}"


class _Member:
    def __init__(self, lab, user, groups):
        self._groups = groups
        ids = [group.id for group in groups]
        self._parse, self._profile = (lab.token(user, s, ids) for s in ("parse", "profile"))

    def parse(self, call, url):
        def matches(result):
            return [match for slot in result["slots"] for match in slot["matches"] or ()]

        body = {"text": f"call {CONTACT}"}
        return self._judge(lambda: call("POST", f"{url}/parse", self._parse, body), matches)

    def complete(self, call, url):
        asked = f"{url}/profile/contacts?q={CONTACT[:4]}"
        return self._judge(lambda: call("GET", asked, self._profile), list)

    def _judge(self, send, entries_of):
        promised = {group.id: group.version for group in self._groups}
        if (reply := send()).status != 200:
            return f"status {reply.status}"
        seen = dict.fromkeys(promised, 0)
        for entry in entries_of(reply.json()):
            group, version = entry["id"].split("/")
            if group not in promised or entry["group"] != group:
                return "foreign"
            seen[group] = int(version)
        return "applied" if all(seen[group] >= promised[group] for group in seen) else "stale"
