import asyncio
import threading
from contextlib import closing

import pytest

from nlu_common.serving.problems import Problem
from personalization_service import index_cache
from personalization_service.index_cache import IndexCache
from personalization_service.lanes import LARGE_BYTES, THREADS, Lanes
from personalization_service.matching import ListIndex

LARGE = {"slow": ["May"], "other": [f"{n:0200}" for n in range(LARGE_BYTES // 200)]}


class Builds:
    """Notes each list that is indexed, and holds those named `slow` until `go` is set."""

    def __init__(self):
        self.lists = []
        self.held, self.go = threading.Event(), threading.Event()

    def __call__(self, name, entries):
        self.lists.append(name)
        if name == "slow":
            self.held.set()
            self.go.wait(60)
        return ListIndex(name, entries)


@pytest.fixture
def builds(monkeypatch):
    monkeypatch.setattr(index_cache, "ListIndex", builds := Builds())
    yield builds
    builds.go.set()


def may(entry_id):
    return [{"id": entry_id, "name": "May Lee"}]


async def test_many_first_matches_share_one_build(api, builds):
    await api.put({"contacts": may("1")})
    assert await asyncio.gather(*(api.matched_ids("May") for _ in range(30))) == [{"1"}] * 30
    assert builds.lists == ["contacts"]


async def test_only_a_list_that_changed_and_is_asked_for_is_indexed(api, builds):
    await api.put({"contacts": may("1"), "apps": ["Maps"], "songs": ["Yesterday"]})
    await api.match("May")
    await api.call("PATCH", "/profile/apps", {"add": ["Calm"]})
    await api.match("May")
    assert builds.lists == ["contacts", "apps", "apps"]
    assert (await api.match("May", lists=["songs"])).json()["lists"] == ["songs"]
    await api.match("May")
    assert builds.lists[3:] == ["songs"]


async def test_another_replicas_write_shows_in_the_next_match(api, start_api):
    other = await start_api()
    for version in "123":
        await other.put({"contacts": may(version)})
        assert await api.matched_ids("May") == {version}
    await other.call("DELETE", "/profile")
    assert (await api.match("May")).json()["lists"] is None


async def test_a_match_after_a_write_does_not_take_a_build_from_before_it(api, builds):
    await api.put({"slow": may("old")})
    before = asyncio.create_task(api.matched_ids("May", lists=["slow"]))
    await asyncio.to_thread(builds.held.wait)
    await api.put({"slow": may("new")})
    after = asyncio.create_task(api.matched_ids("May", lists=["slow"]))
    await api.match("May", user="someone else")
    builds.go.set()
    assert (await before, await after) == ({"old"}, {"new"})


async def test_a_build_outlasts_the_match_that_gave_up_on_it(api, builds):
    await api.put({"slow": may("1")})
    refusal = await api.match("May", lists=["slow"], timeout=0.01)
    assert (refusal.status_code, "being indexed" in refusal.text) == (503, True)
    builds.go.set()
    assert await api.matched_ids("May", lists=["slow"]) == {"1"}
    assert builds.lists == ["slow"]


async def test_large_builds_do_not_hold_up_a_small_one(api, builds):
    for user in map(str, range(THREADS + 1)):
        await api.put(LARGE, user=user)
        assert (await api.match("May", lists=["slow"], timeout=0.01, user=user)).status_code == 503
    await api.put({"contacts": may("1")})
    assert await api.matched_ids("May", timeout=30) == {"1"}


async def test_large_builds_do_not_queue_without_end(api, builds, monkeypatch):
    monkeypatch.setattr("personalization_service.lanes.QUEUED_BYTES", 2 * LARGE_BYTES)
    for user, cause in ("ann", "still being indexed"), ("bob", "Too many large"):
        await api.put(LARGE, user=user)
        timeout = 60 if builds.held.is_set() else 0.01
        assert cause in (await api.match("May", lists=["slow"], timeout=timeout, user=user)).text
        await asyncio.to_thread(builds.held.wait)


async def test_the_longest_unused_profile_goes_when_the_bytes_run_out(api, vault, builds):
    for user in "abc":
        await api.put({user: ["May Lee"]}, user=user)
    with closing(Lanes("test")) as lanes:
        alone = IndexCache(vault, lanes, 1 << 30)
        await alone.indexes("a", ["a"], 60)
        cache = IndexCache(vault, lanes, limit := alone.size_bytes * 5 // 2)
        builds.lists.clear()
        for user in "abacab":
            await cache.indexes(user, [user], 60)
            assert 0 < cache.size_bytes <= limit
    assert builds.lists == list("abcb")


async def test_an_index_larger_than_the_cache_is_refused_and_not_built_again(api, vault, builds):
    await api.put({"contacts": [f"May {n}" for n in range(500)]})
    with closing(Lanes("test")) as lanes:
        cache = IndexCache(vault, lanes, 5_000)
        for _ in range(2):
            with pytest.raises(Problem, match="--cache-mib"):
                await cache.indexes("ann", ["contacts"], 60)
    assert builds.lists == ["contacts"]
    assert cache.size_bytes <= 5_000
