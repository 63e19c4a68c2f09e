"""An erasure stays an erasure, and an emptied store does not pass for a new one."""

import asyncio

import pytest

from harness.redis_cluster import ask

PROFILE = {"contacts": [{"id": "c17", "name": "May Lee", "aliases": []}]}


@pytest.mark.parametrize("in_redis", [False, True])
@pytest.mark.parametrize("had_profile", [False, True])
async def test_an_upload_that_began_before_an_erasure_does_not_outlive_it(
    start_api, request, in_redis, had_profile
):
    options = {"store": request.getfixturevalue("redis_server").url} if in_redis else {}
    api, other = await start_api(**options), await start_api(**options)
    if had_profile:
        await api.put(PROFILE)
    begun, erased = asyncio.Event(), asyncio.Event()

    async def slowly():
        begun.set()
        await erased.wait()
        yield b'["Robert"]'

    upload = asyncio.create_task(api.call("PUT", "/profile/contacts", content=slowly()))
    await begun.wait()
    assert (await other.call("DELETE", "/profile")).status_code == 204
    await other.put({"apps": []})
    erased.set()
    assert ((await upload).status_code, await api.get()) == (409, {"apps": []})


async def statuses(api):
    replies = [
        await api.http.get("/readyz"),
        await api.match("May"),
        await api.match("May", groups=["acme"]),
        await api.call("GET", "/profile"),
        await api.call("PATCH", "/profile/contacts", {"add": ["Robert"]}),
        await api.call("DELETE", "/profile"),
    ]
    return {reply.status_code for reply in replies}


@pytest.mark.parametrize("restore", [True, False])
async def test_an_emptied_store_is_unavailable_until_the_operator_acts(
    start_api, redis_server, kith, tmp_path, restore
):
    api, in_redis = await start_api(store=redis_server.url), ("--store", redis_server.url)
    await api.put(PROFILE)
    await kith("store", "backup", backup := tmp_path / "monday.sqlite", *in_redis)
    ask(redis_server, "FLUSHALL")
    restarted = await start_api(store=redis_server.url)
    assert await statuses(api) == await statuses(restarted) == {503}
    assert "kith store init" in (await api.http.get("/readyz")).text

    await kith("store", *(("restore", backup) if restore else ("init",)), *in_redis)
    for replica in api, restarted:
        assert (await replica.http.get("/readyz")).status_code == 200
        assert await replica.matched_ids("May") == ({"c17"} if restore else set())
    assert "Nothing changed" in await kith("store", "init", *in_redis)
