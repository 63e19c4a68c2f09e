import shutil

from personalization_service.storage.keys.keyring import Keyring

PROFILE = {"contacts": [{"id": "c17", "name": "May Lee", "aliases": []}]}


async def test_a_deployment_moves_from_sqlite_to_redis(kith, api, start_api, redis_server):
    revisions = {user: (await api.put(PROFILE, user=user))["revision"] for user in ("ann", "bob")}
    assert await kith("store", "copy", redis_server.url) == "Copied 2 profiles.\n"
    moved = await start_api(store=redis_server.url)
    for user, revision in revisions.items():
        reply = await moved.call("GET", "/profile", user=user)
        assert (reply.json(), reply.headers["ETag"]) == (PROFILE, f'"{revision}"')

    await api.put({})
    await api.call("DELETE", "/profile", user="bob")
    assert "--replace" in await kith("store", "copy", redis_server.url, status=1)
    assert await moved.get() == PROFILE
    await kith("store", "copy", redis_server.url, "--replace")
    assert await moved.get() == {}
    assert (await moved.call("GET", "/profile", user="bob")).status_code == 404


async def test_a_backup_and_the_keys_make_the_deployment_again(kith, api, start_api, tmp_path):
    await api.put(PROFILE)
    backup, fresh = tmp_path / "monday.sqlite", tmp_path / "fresh"
    await kith("store", "backup", backup)
    assert list(tmp_path.glob("monday*")) == [backup]
    assert b"May Lee" not in backup.read_bytes()
    assert "exists" in await kith("store", "backup", backup, status=1)

    shutil.copytree(api.settings.data_dir / "keys", fresh / "keys")
    await kith("store", "restore", backup, "--data-dir", fresh)
    assert await (await start_api(data_dir=fresh)).get() == PROFILE


async def test_a_backup_that_the_keyring_does_not_open_is_not_restored(kith, api, tmp_path):
    await kith("store", "backup", backup := tmp_path / "monday.sqlite")
    api.settings.keys.keyring.write_bytes(Keyring.generate().dump())
    assert "does not open" in await kith("store", "restore", backup, "--replace", status=1)


async def test_an_unused_store_is_never_copied_over_a_used_one(kith, api, redis_server):
    await api.put(PROFILE)
    target = f"sqlite:///{api.settings.data_dir}/profiles.sqlite"
    await kith("store", "copy", target, "--store", redis_server.url, "--replace", status=1)
    assert await api.get() == PROFILE
