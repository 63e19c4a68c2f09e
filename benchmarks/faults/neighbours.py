"""One user takes more than their share."""

import socket
import time
from contextlib import ExitStack, contextmanager
from statistics import median
from urllib.parse import urlsplit

from benchmarks.faults.calls import Caller
from benchmarks.faults.findings import Finding, equal, none
from benchmarks.faults.traffic import User, each_user, enrol, failed, load

STALLED = 256
HEAVY_TEXTS = {
    "Japanese": "今日は会議があります" * 200,
    "emoji": "😀" * 2_000,
    "one name": "Neighbour " * 200,
}


def greedy_user(lab, full):
    """One user stalls uploads, sends heavy texts, or a batch past the rate limit"""
    with lab.store("SQLite") as store, lab.replica(store.url) as replica, Caller() as call:
        hog, bystander = enrol(lab, replica, 2, entries=500)
        nlu, parse = replica.nlu.nlu_url, lab.token(hog.name, "parse")
        with (
            _stalled(replica.profiles.profile_url, "PUT /profile", lab.token(hog.name, "profile")),
            _stalled(nlu, "POST /parse/batch", parse),
        ):
            outcomes = each_user([bystander], User.write, replica)
            outcomes += each_user([bystander] * 5, User.parse, replica.nlu)
        yield none(f"harmed by {STALLED} stalled bodies on each service", failed(outcomes))

        usual = _median_parse(bystander, replica.nlu, full)
        for kind, text in HEAVY_TEXTS.items():
            heavy = "POST", f"{nlu}/parse", parse, {"text": text}
            with load(lambda call, heavy=heavy: call(*heavy) and "applied", threads=1) as tally:
                tally.wait_for_more(1)
                ratio = _median_parse(bystander, replica.nlu, full) / usual
            yield Finding(f"median beside {kind}", f"{ratio:.1f} times", ratio <= 5 or not full)

    with (
        lab.store("SQLite") as store,
        lab.replica(store.url, "--rate-limit", 100) as replica,
        Caller() as call,
    ):
        batch = {"requests": [{"text": "call May Lee", "require_personalization": True}] * 50}
        yield equal("that batch", call("POST", f"{nlu}/parse/batch", parse, batch).status, 413)


@contextmanager
def _stalled(url, request_line, token):
    address = urlsplit(url)
    head = f"{request_line} HTTP/1.1\r\nHost: {address.netloc}\r\nContent-Length: 100\r\n"
    with ExitStack() as stack:
        for _ in range(STALLED):
            peer = stack.enter_context(socket.create_connection((address.hostname, address.port)))
            peer.sendall(f"{head}Authorization: Bearer {token}\r\n\r\n{{".encode())
        # The last is refused at once, and the service takes connections in order.
        peer.settimeout(60)
        peer.recv(1)
        yield


def _median_parse(user, nlu, full):
    seconds = []
    with Caller() as call:
        for _ in range(200 if full else 3):
            started = time.perf_counter()
            outcome = user.parse(call, nlu)
            seconds.append(time.perf_counter() - started)
            assert outcome == "applied", outcome
            time.sleep(0.005)
    return median(seconds)
