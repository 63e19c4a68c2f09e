"""Ways in which a list might be lost, or an erased one come back."""

import sqlite3
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

from benchmarks.faults.calls import Caller
from benchmarks.faults.findings import Finding, equal, none, within
from benchmarks.faults.traffic import User, each_user, enrol, failed
from harness.processes import wait_until
from harness.redis_cluster import ask
from harness.redis_failover import Forwarder, fail_over
from personalization_service.storage.stores.opening import SQLITE

BROKEN_BOOKS = [
    ("text/csv", b"First Name,Last Name,Phone\n"),
    ("text/csv", b"First Name,Last Na"),
    ("text/csv", b"Name,Phone\n,555 0100\n,555 0101\n"),
    ("text/vcard", b"BEGIN:VCARD\nVERSION:3.0\nTEL:555 0100\nEND:VCARD\n"),
    ("text/vcard", b"BEGIN:VCARD\nVERSION:3.0\nFN:May Lee\nEND:VCARD\nBEGIN:VC"),
]


def bad_writes(lab, full):
    """A broken address book; an upload beside an erasure; an outside reader of SQLite"""
    with lab.store("SQLite") as store, lab.replica(store.url) as replica, Caller() as call:
        victim, *others = enrol(lab, replica, 4)
        url, token = replica.profiles.profile_url, lab.token(victim.name, "profile")
        statuses = {
            call("PUT", f"{url}/profile/contacts", token, body, {"Content-Type": media}).status
            for media, body in BROKEN_BOOKS
        }
        yield equal(f"{len(BROKEN_BOOKS)} broken address books", statuses, {422})
        yield equal("the list afterwards", victim.read(call, replica), "whole")

        path = Path(store.url.removeprefix(SQLITE))
        with closing(sqlite3.connect(path)) as outsider:
            outsider.execute("BEGIN")
            outsider.execute("SELECT * FROM records").fetchall()
            started = time.monotonic()
            call("DELETE", f"{url}/profile", token)
            yield none("writes beside a reader", failed(each_user(others, User.write, replica)))
            yield within("an erasure and three writes", time.monotonic() - started, 1, full)
        left_at = time.monotonic()
        wait_until(lambda: not Path(f"{path}-wal").stat().st_size, "an empty log")
        yield within("the log is empty after the reader left", time.monotonic() - left_at, 2, full)

        if full:
            with lab.replica(store.url, number=1) as other:
                outcomes = Counter(_upload_and_erase(lab, replica, other) for _ in range(20))
        else:
            outcomes = Counter([_upload_and_erase(lab, replica, replica)])
        yield equal("upload, erasure, read", set(outcomes), {(409, 204, 404)})


def _upload_and_erase(lab, replica, other):
    sent = Event()
    url, token = f"{replica.profiles.profile_url}/profile", lab.token("leaver", "profile")

    def names():
        yield b"May Lee\n"
        sent.set()
        erasure.result()
        yield b"Robert Chen\n" * 100

    def erase():
        with Caller() as call:
            sent.wait()
            leaver = f"{other.profiles.profile_url}/users/leaver/profile"
            return call("DELETE", leaver, lab.token("backend", "admin")).status

    with ThreadPoolExecutor(1) as admin, Caller() as call:
        erasure = admin.submit(erase)
        upload = call("PUT", f"{url}/contacts", token, names(), {"Content-Type": "text/plain"})
        return upload.status, erasure.result(), call("GET", url, token).status


def redis_replaced(lab, full):
    """Redis fails over, and later comes back empty"""
    with (
        lab.store("Redis") as first,
        lab.store("Redis") as second,
        Forwarder(first.redis.port) as address,
        lab.replica(address.url) as replica,
        Caller() as call,
    ):
        users, in_store = enrol(lab, replica, 5), ("--store", address.url)

        def readiness():
            return call("GET", f"{replica.profiles.profile_url}/readyz").status

        fail_over(first.redis, second.redis)
        yield equal("ready on a replica", readiness(), 503)
        address.target_port = second.redis.port
        yield none("writes once the address moves", failed(each_user(users, User.write, replica)))

        if full:
            lab.kith("store", "backup", backup := lab.scratch("backup.sqlite"), *in_store)
        ask(second.redis, "FLUSHALL")
        for when in ("emptied", "emptied, and the service restarted")[: 1 + full]:
            parses = each_user(users, User.parse, replica.nlu)
            yield equal(f"{when}: parses", dict(parses), {"unavailable": 5})
            yield equal(
                f"{when}: reads", dict(each_user(users, User.read, replica)), {"read 503": 5}
            )
            yield equal(f"{when}: ready", readiness(), 503)
            if full:
                replica.profiles.kill()
                replica.profiles.start()
        if full:
            lab.kith("store", "restore", backup, *in_store)
            parses = each_user(users, User.parse, replica.nlu)
            yield Finding("restored: parses", dict(parses), not failed(parses))
