import shutil

from nlu_common.auth.issuing import new_signing_key, public_key_of
from personalization_service.storage.keys.keyring import Keyring
from personalization_service.storage.stores.base import Record

PROFILE = {"contacts": [{"id": "c17", "name": "May Lee", "aliases": []}]}


async def test_data_keys_rotate_under_a_running_service(kith, api):
    revision = (await api.put(PROFILE))["revision"]
    first_keyring = api.settings.keys.keyring.read_bytes()
    assert "kith keys add" in await kith("keys", "promote", status=1)
    assert await kith("keys", "add") == await kith("keys", "add") == await kith("keys", "status")
    assert "no older key" in await kith("keys", "retire")
    assert "Key 2 is in use" in await kith("keys", "promote")
    await kith("keys", "promote", status=1)

    await api.put(PROFILE, user="bob")
    assert "Key 1 opens 1 profile.\nKey 2 opens 1 profile." in await kith("store", "check")
    assert "kith keys rewrap" in await kith("keys", "retire", status=1)
    assert "Rewrapped 1 profile." in await kith("keys", "rewrap")
    assert "Rewrapped 0 profiles." in await kith("keys", "rewrap")
    await kith("keys", "retire")

    assert await kith("keys", "status") == "Key 2 is in use.\n"
    assert await api.get() == await api.get(user="bob") == PROFILE
    await api.put({}, headers={"If-Match": revision})
    kept = Keyring.parse(
        api.settings.keys.keyring.with_name("keyring-up-to-key-2.json").read_bytes()
    )
    assert Keyring.parse(first_keyring).primary in kept.keys


async def test_a_replica_that_missed_the_promotion_writes_under_the_new_key(
    kith, api, start_api, tmp_path
):
    await kith("keys", "add")
    shutil.copytree(api.settings.data_dir / "keys", tmp_path / "late/keys")
    store = f"sqlite:///{api.settings.data_dir}/profiles.sqlite"
    late = await start_api(data_dir=tmp_path / "late", store=store)
    for step in ("promote", "rewrap", "retire"):
        await kith("keys", step)
    await late.put(PROFILE)
    assert await api.get() == PROFILE


async def test_a_damaged_record_is_reported_and_does_not_stop_a_rotation(kith, api, vault):
    await vault.store.swap("broken", None, Record(bytes(16), b"junk"))
    for step in ("add", "promote", "rewrap", "retire"):
        await kith("keys", step)
    assert "Cannot open 1 profile, such as record broken" in await kith("store", "check", status=1)


async def test_no_key_is_retired_on_the_word_of_a_store_that_no_service_uses(kith, redis_server):
    await kith("keys", "add")
    await kith("keys", "promote")
    assert "no store at" in await kith("keys", "retire", status=1)
    assert "No service" in await kith("keys", "retire", "--store", redis_server.url, status=1)
    assert "Key 1 is still accepted" in await kith("keys", "status")


async def test_the_old_server_token_works_until_it_is_retired(kith, api):
    async def status(token):
        return (await api.match("May", headers={"X-Server-Token": token})).status_code

    await kith("keys", "add", "server-token")
    old, new = api.settings.keys.server_tokens.read_text().split()
    assert (await status(old), await status(new)) == (200, 200)
    await kith("keys", "promote", "server-token")
    assert api.settings.keys.server_tokens.read_text().split() == [new, old]
    await kith("keys", "retire", "server-token")
    assert (await status(old), await status(new)) == (401, 200)


async def test_tokens_of_the_old_signing_key_work_until_it_is_retired(kith, api):
    async def status(headers):
        return (await api.http.put("/profile", json={}, headers=headers)).status_code

    public_keys, backends = api.settings.keys.public_keys, public_key_of(new_signing_key())
    public_keys.write_bytes(public_keys.read_bytes() + backends)
    public_keys.chmod(0o644)
    await kith("keys", "add", "signing")
    old = api.headers("ann", "profile")
    await kith("keys", "promote", "signing")
    new = api.headers("ann", "profile")
    assert (await status(old), await status(new)) == (200, 200)
    await kith("keys", "retire", "signing")
    assert (await status(old), await status(new)) == (401, 200)
    assert backends in public_keys.read_bytes()
    assert public_keys.stat().st_mode & 0o777 == 0o644
