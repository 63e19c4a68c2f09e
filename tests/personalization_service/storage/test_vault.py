import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from nlu_common.auth.key_folder import KeyFolder
from nlu_common.errors import KithError
from personalization_service.storage.keys.keyring import Key, Keyring
from personalization_service.storage.vault import KEY_CHECK, Vault, WrongKeys

# Written by the first release, with keys made for this test alone. Every release must open it.
FORMAT_1 = Path(__file__).parents[1] / "format_1"


async def test_what_format_1_stored_still_opens(start_api, settings):
    shutil.copy(FORMAT_1 / "keyring.json", settings.keys.keyring)
    with closing(sqlite3.connect(settings.data_dir / "profiles.sqlite")) as database:
        database.executescript((FORMAT_1 / "profiles.sql").read_text())
    api = await start_api()
    profile = json.loads((FORMAT_1 / "profile.json").read_bytes())
    assert await api.get(user="auth0|ann") == profile
    assert await api.matched_ids("call boss", user="auth0|ann") == {"c17"}

    await api.put(["Zoë Ng"], "/profile/again", user="auth0|ann")
    assert await api.get("/profile/again", user="auth0|ann") == profile["contacts"][1:]


@pytest.mark.parametrize(
    "change",
    [{"naming_key": bytes(32)}, {"keys": (Key.generate(1),)}, {"keys": (Key.generate(2),)}],
)
async def test_a_start_with_other_keys_fails(api, start_api, vault, change):
    api.settings.keys.keyring.write_bytes(replace(vault.keyring, **change).dump())
    with pytest.raises(WrongKeys):
        await start_api()


async def test_a_lost_key_check_is_made_again_by_the_right_keys_alone(api, vault, tmp_path):
    await api.put({"contacts": ["May Lee"]})
    await vault.store.delete(KEY_CHECK)
    others = KeyFolder(tmp_path / "other")
    others.keyring.parent.mkdir(parents=True)
    others.keyring.write_bytes(Keyring.generate().dump())
    with pytest.raises(WrongKeys):
        await Vault(vault.store, others).check_keys()
    assert await vault.check_keys() == vault.keyring.primary


async def test_a_service_whose_store_turns_foreign_is_not_ready_and_does_not_write(api, vault):
    revision = await vault.store.revision(KEY_CHECK)
    await vault.store.swap(KEY_CHECK, revision, vault.seal(KEY_CHECK, b"other keys"))
    assert (await api.http.get("/readyz")).status_code == 503
    assert (await api.call("PUT", "/profile", {})).status_code == 503


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "is missing"),
        (b"", "damaged"),
        (b"[]", "damaged"),
        (b'{"format": 1, "naming_key": "", "keys": []}', "damaged"),
        (b'{"format": 2}', "Upgrade"),
    ],
)
async def test_a_bad_keyring_stops_the_start(start_api, settings, content, cause):
    settings.keys.keyring.unlink()
    if content is not None:
        settings.keys.keyring.write_bytes(content)
    with pytest.raises(KithError, match=cause):
        await start_api()
