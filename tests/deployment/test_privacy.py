"""What is left on disk, in logs and in metrics, and what survives `kill -9`."""

import pytest

from harness.services import Services, bearer

USER = "quentin-marlowe"
PROFILE = {"pen_pals": ["Ysolde"], "contacts": [{"id": "entry-zq", "name": "Zenobia Quill"}]}
PERSONAL = [USER, "pen_pals", "ysolde", "entry-zq", "zenobia", "rhubarb"]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_uploads_survive_a_kill_and_leave_nothing_readable(tmp_path, request, store):
    redis = request.getfixturevalue("redis_server") if store == "redis" else None
    options = ["--store", redis.url] if redis else []
    with Services(tmp_path, "--match-timeout=30000", *options) as services:
        admin = bearer(services.token("backend", "admin"))
        path = f"{services.profile_url}/users/{USER}/profile"
        services.http.put(path, json=PROFILE, headers=admin).raise_for_status()
        services.kill()
        if redis:
            redis.kill()
            redis.start()
        services.start()

        result = services.parse(USER, "text Zenobia that I have rhubarb")
        assert result["slots"][0]["matches"][0]["id"] == "entry-zq"
        path = f"{services.profile_url}/users/{USER}/profile"
        services.http.get(f"{path}/contacts?id=entry-zq", headers=admin).raise_for_status()
        assert services.http.put(f"{path}/pen_pals", json=[{"Ysolde": 1}], headers=admin).is_error
        assert services.http.get(f"{services.nlu_url}/{USER}").is_error
        urls = services.nlu_url, services.profile_url
        seen = b"".join(services.http.get(f"{url}/metrics").content for url in urls)
        assert services.stop() == 0

    assert '"route":"/match"' in services.log.read_text()
    assert "eyJ" not in services.log.read_text()
    seen += b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert [word for word in PERSONAL if word.encode() in seen.lower()] == []
