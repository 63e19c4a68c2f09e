"""Many callers at once."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from psutil import Process

from benchmarks.faults.calls import Caller
from benchmarks.faults.findings import Finding, equal, none
from benchmarks.faults.traffic import PERSONAL, enrol, failed, load, mixed

# Less than the soak's users need, so that indexes are evicted throughout.
SMALL_CACHE = ("--cache-mib", 32)
FLAT = 1.03


def concurrent_patches(lab, full):
    """200 PATCH requests to one list from 16 clients, on two workers"""
    for kind in ("SQLite", "Redis") if full else ("SQLite",):
        with lab.store(kind) as store, lab.replica(store.url, "--workers", 2) as replica:
            url, token = replica.profiles.profile_url, lab.token("patcher", "profile")

            def add(number, url=url, token=token):
                with Caller() as call:
                    patch = {"add": [f"Guest {number}"]}
                    return call("PATCH", f"{url}/profile/contacts", token, patch).status

            with ThreadPoolExecutor(16) as clients, Caller() as call:
                statuses = dict(Counter(clients.map(add, range(200))))
                names = {e["name"] for e in call("GET", f"{url}/profile/contacts", token).json()}
                metrics = call("GET", f"{url}/metrics").body
        retries = re.search(rb"^kith_write_retries_total (\d+)", metrics, re.MULTILINE)
        yield equal(f"{kind}: statuses", statuses, {200: 200})
        yield equal(f"{kind}: entries there", len(names), 200)
        yield Finding(f"{kind}: retries inside the service", int(retries[1]))


def soak(lab, full):
    """Mixed requests from many users on two replicas"""
    requests, user_count = (100_000, 1_000) if full else (400, 20)
    with (
        lab.store("Redis") as store,
        lab.replica(store.url, *SMALL_CACHE) as first,
        lab.replica(store.url, *SMALL_CACHE, number=1) as second,
    ):
        users = enrol(lab, first, user_count)
        servers = {
            "personalization 1": first.profiles,
            "personalization 2": second.profiles,
            "NLU 1": first.nlu,
            "NLU 2": second.nlu,
        }
        with load(mixed(users, [first, second], writes=0.1, reads=0.05), threads=8) as tally:
            memory = []
            for _ in range(4):
                tally.wait_for_more(requests // 4, seconds=3_600)
                memory.append([Process(s.process.pid).memory_info().rss for s in servers.values()])
        with Caller() as call:
            urls = (server.nlu_url or server.profile_url for server in servers.values())
            seen = b"".join(call("GET", f"{url}/metrics").body for url in urls)
    seen += b"".join(server.log.read_bytes() for server in servers.values())
    seen += b"".join(path.read_bytes() for path in store.redis.folder.rglob("*.aof"))

    yield Finding("requests", dict(tally.outcomes))
    yield none("failed, foreign or stale", failed(tally.outcomes))
    for name, sizes in zip(servers, zip(*memory, strict=True), strict=True):
        shown = ", ".join(f"{size / 1e6:.0f}" for size in sizes)
        yield Finding(f"{name}: MB at each quarter", shown, sizes[3] < sizes[2] * FLAT or not full)
    leaked = [word for word in (*PERSONAL, "eyjhbgci") if word.encode() in seen.lower()]
    yield none(f"personal words in {len(seen):,} bytes of logs, metrics and Redis", leaked)
