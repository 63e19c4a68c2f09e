"""`python -m benchmarks.storage`: what profiles cost, and what a large one costs other users."""

import json
import random
import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from faker import Faker
from psutil import Process

from benchmarks.faults.calls import Caller
from benchmarks.faults.lab import Lab
from benchmarks.faults.traffic import load
from harness.redis_cluster import ask
from personalization_service.storage.stores.opening import SQLITE

USERS = 40
PATCHES = 10
FORMATS = {
    "application/json": json.dumps,
    "text/vcard": lambda names: "".join(
        f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nTEL:+1 555 0100\nEND:VCARD\n" for name in names
    ),
}


class Owner:
    def __init__(self, lab, replica, user):
        self._url = replica.profiles.profile_url
        self._tokens = lab.token(user, "profile"), lab.token(user, "parse")
        self._server_token = lab.server_token()

    def put(self, call, path, body, media="application/json"):
        return _ok(call("PUT", self._url + path, self._tokens[0], body, {"Content-Type": media}))

    def patch(self, call, name):
        return _ok(call("PATCH", f"{self._url}/profile/contacts", self._tokens[0], {"add": [name]}))

    def match(self, call):
        body = {"texts": [{"text": "call Mary"}], "lists": ["contacts", "apps"], "timeout": 600}
        return _ok(call("POST", f"{self._url}/match", self._tokens[1], body, self._server_token))


def _ok(reply):
    assert reply.status == 200, reply
    return reply.seconds


def bytes_a_user(lab, names):
    print("| Entries | SQLite | Redis memory | Cached index |\n|---|---|---|---|")
    for contacts, apps in (200, 50), (1_000, 150):
        profile = {"contacts": names[:contacts], "apps": [n.split()[-1] for n in names[-apps:]]}
        sizes = []
        for kind in ("SQLite", "Redis"):
            with lab.store(kind) as store, lab.replica(store.url) as replica, Caller() as call:
                before = _used_memory(store)
                for user in range(USERS):
                    (owner := Owner(lab, replica, str(user))).put(call, "/profile", profile)
                owner.match(call)
                metrics = call("GET", f"{replica.profiles.profile_url}/metrics").body
                replica.profiles.stop()
                sizes.append((_used_memory(store) - before) / USERS)
        sizes.append(float(re.search(rb"^kith_cache_bytes (\S+)", metrics, re.MULTILINE)[1]))
        _row(f"{contacts:,} contacts, {apps} apps", *(f"{size / 1e3:,.0f} kB" for size in sizes))


def _used_memory(store):
    if store.redis:
        return ask(store.redis, "INFO", "memory")["used_memory"]
    return Path(store.url.removeprefix(SQLITE)).stat().st_size


def large_profiles(lab, names):
    print(
        "| Contacts | Upload | Its memory | First match | One PATCH | The match after it "
        "| Another user's matches meanwhile: median, slowest |\n" + "|---" * 7 + "|"
    )
    for media, write in FORMATS.items():
        for count in 10_000, 100_000:
            with lab.store("SQLite") as store, lab.replica(store.url) as replica:
                body = write(names[: count - PATCHES]).encode()
                cells = _one_large_profile(lab, replica, body, media)
            _row(f"{count:,} as {media}", *cells)


def _one_large_profile(lab, replica, body, media):
    large, small = Owner(lab, replica, "large"), Owner(lab, replica, "small")
    process, waits, memory, cells = Process(replica.profiles.process.pid), [], [], []

    def watch(call):
        waits.append(small.match(call))
        memory.append(process.memory_info().rss)
        return "applied"

    with Caller() as call:
        small.put(call, "/profile/contacts", ["Mary Lee"])
        small.match(call)
        idle = process.memory_info().rss
        with load(watch, threads=1, pause=0.01):
            cells.append(f"{large.put(call, '/profile/contacts', body, media):.2f} s")
            cells.append(f"{(max(memory) - idle) / 1e6:.0f} MB")
            first = large.match(call)
            changes = [(large.patch(call, f"Al {n}"), large.match(call)) for n in range(PATCHES)]
    cells += (f"{s * 1e3:.1f} ms" for s in (first, *map(median, zip(*changes, strict=True))))
    return *cells, f"{median(waits) * 1e3:.1f} ms, {max(waits) * 1e3:.0f} ms"


def _row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    fake = Faker(["en_US", "de_DE", "es_MX", "en_IN"], use_weighting=False)
    fake.seed_instance(0)
    given, family = ([draw() for _ in range(10_000)] for draw in (fake.first_name, fake.last_name))
    pick = random.Random(0).choice
    names = [f"{pick(given)} {pick(family)}" for _ in range(100_000)]
    with TemporaryDirectory(prefix="kith-") as folder, Lab(Path(folder)) as lab:
        bytes_a_user(lab, names)
        print()
        large_profiles(lab, names)


if __name__ == "__main__":
    main()
