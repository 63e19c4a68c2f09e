from concurrent.futures import ThreadPoolExecutor

from nlu_common.auth.key_folder import KeyFolder
from personalization_service.storage.keys.setup import init_keys


def contents(data_dir):
    return {path: path.read_bytes() for path in data_dir.rglob("*") if path.is_file()}


async def test_init_makes_what_is_missing_and_replaces_nothing(kith, settings):
    before = contents(settings.data_dir)
    assert {path.stat().st_mode & 0o777 for path in before} == {0o600}
    assert await kith("keys", "init") == "No key is missing.\n"
    settings.keys.public_keys.unlink()
    assert await kith("keys", "init") == f"Made {settings.keys.public_keys}\n"
    assert contents(settings.data_dir) == before


def test_no_signing_key_is_made_for_public_keys_whose_signer_is_elsewhere(settings):
    settings.keys.signing_key.unlink()
    assert init_keys(settings.keys) == []


def test_first_starts_at_the_same_moment_make_each_key_once(tmp_path):
    with ThreadPoolExecutor(4) as threads:
        made = [
            path for paths in threads.map(init_keys, [KeyFolder(tmp_path)] * 4) for path in paths
        ]
    assert sorted(made) == sorted(contents(tmp_path))
