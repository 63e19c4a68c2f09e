import pytest

from personalization_service.storage.stores.base import StoreError
from personalization_service.storage.stores.sqlite import SqliteStore
from personalization_service.storage.vault import Vault

ADMIN = {"user": "backend", "scope": "admin"}
ACME = "/groups/acme/profile"
SHARMA = {"id": "p1", "name": "Priya Sharma", "aliases": []}
NAIR = {"id": "p2", "name": "Priya Nair", "aliases": []}


async def matched(api, text="Priya", **options):
    """The group and id of each match of the text's first span, in order."""
    reply = (await api.match(text, **options)).raise_for_status().json()
    return [
        pair
        for span in reply["spans"][0][:1]
        for pair in zip(span["groups"] or [None] * len(span["ids"]), span["ids"], strict=True)
    ]


async def test_a_member_matches_their_own_entries_and_their_groups_alone(api):
    await api.put({"contacts": [SHARMA]}, ACME, **ADMIN)
    await api.put({"contacts": [NAIR]}, "/groups/rival/profile", **ADMIN)
    assert await matched(api, groups=["acme", "empty"]) == [("acme", "p1")]
    assert (await api.match("Priya", groups=["empty"])).json()["lists"] is None
    await api.put({"contacts": [SHARMA]})
    assert set(await matched(api, groups=["acme"])) == {(None, "p1"), ("acme", "p1")}
    assert await matched(api) == [(None, "p1")]


async def test_a_group_is_never_taken_for_the_user_of_the_same_id(api):
    await api.put({"contacts": ["May"]}, ACME, **ADMIN)
    assert (await api.call("GET", "/profile", user="acme")).status_code == 404
    await api.put({"contacts": ["May"]}, user="acme")
    assert await api.get(user="acme") != await api.get(ACME, **ADMIN)
    await api.call("DELETE", "/groups/acme%2Fprofile/profile", **ADMIN)
    await api.call("DELETE", "/users/acme/profile", **ADMIN)
    assert len((await api.get(ACME, **ADMIN))["contacts"]) == 1


@pytest.mark.parametrize("scope", ["parse", "profile"])
async def test_a_member_cannot_read_or_write_as_the_group(api, scope):
    for method in ("GET", "PUT", "DELETE"):
        assert (await api.call(method, ACME, {}, scope=scope, groups=["acme"])).status_code == 403


async def test_each_write_to_a_group_shows_in_the_next_match_on_another_replica(api, start_api):
    other = await start_api()
    steps = [
        ("PUT", ACME, {"contacts": [SHARMA]}, ["p1"]),
        ("PATCH", f"{ACME}/contacts", {"add": [NAIR], "remove": ["p1"]}, ["p2"]),
        ("DELETE", ACME, None, []),
    ]
    for method, path, body, ids in steps * 2:
        for _ in range(2):
            await matched(api, groups=["acme"])
        (await other.call(method, path, body, **ADMIN)).raise_for_status()
        assert await matched(api, groups=["acme"]) == [("acme", id_) for id_ in ids]


async def test_a_group_whose_first_write_broke_off_is_found_after_its_next(api, monkeypatch):
    async def down(vault):
        raise StoreError("down")

    assert await matched(api, groups=["acme"]) == []
    with monkeypatch.context() as patch:
        patch.setattr(Vault, "announce_group", down)
        assert (await api.call("PUT", ACME, {"contacts": [SHARMA]}, **ADMIN)).status_code == 503
    await api.put([], f"{ACME}/apps", **ADMIN)
    assert await matched(api, groups=["acme"]) == [("acme", "p1")]


async def test_groups_without_lists_are_not_looked_up_on_every_match(api, monkeypatch):
    groups, asked, read_many = ["acme", *map(str, range(199))], [], SqliteStore.read_many
    await api.put({"contacts": [SHARMA]}, ACME, **ADMIN)
    monkeypatch.setattr(
        SqliteStore, "read_many", lambda self, names: asked.append(names) or read_many(self, names)
    )
    for _ in range(3):
        assert await matched(api, groups=groups) == [("acme", "p1")]
    assert len(asked[-1]) == 3


async def test_a_touch_is_the_members_own_and_ends_with_the_entry_or_the_membership(api):
    await api.put({"contacts": [SHARMA | {"weight": 0.5}, NAIR]}, ACME, **ADMIN)
    touch = {"group": "acme", "id": "p2", "weight": 0.9, "aliases": ["boss"]}
    own = {"id": "p2", "name": "Dana", "aliases": []}
    await api.put({"contacts": [touch, own]})
    assert await api.get("/profile/contacts") == [touch, own]
    assert await api.get("/profile/contacts?id=p2") == [own]
    assert await matched(api, groups=["acme"]) == [("acme", "p2"), ("acme", "p1")]
    assert await matched(api, groups=["acme"], user="bob") == [("acme", "p1"), ("acme", "p2")]
    assert await matched(api, "boss", groups=["acme"]) == [("acme", "p2")]
    assert await matched(api, "boss") == []
    await api.call("PATCH", f"{ACME}/contacts", {"remove": ["p2"]}, **ADMIN)
    assert await matched(api, "boss", groups=["acme"]) == []

    await api.call("PATCH", "/profile/contacts", {"remove": [{"group": "acme", "id": "p2"}]})
    assert await api.get("/profile/contacts") == [own]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        *(({"name": "a", "weight": bad}, "0 to 1") for bad in (-0.1, 2, "1", True)),
        ({"group": "acme"}, "[0].id"),
        ({"group": 7, "id": "p1"}, "[0].group"),
    ],
)
async def test_a_bad_weight_or_touch_is_named(api, entry, cause):
    refusal = await api.call("PUT", "/profile/contacts", [entry])
    assert (refusal.status_code, cause in refusal.json()["detail"]) == (422, True)


async def test_a_group_has_no_touches_and_an_address_books_group_is_ignored(api):
    touch = [{"group": "rival", "id": "p1"}]
    assert (await api.call("PUT", f"{ACME}/contacts", touch, **ADMIN)).status_code == 422
    receipt = await api.put({"contacts": [SHARMA | {"group": "Family"}]})
    assert (receipt["ignored_fields"], await api.get()) == (["group"], {"contacts": [SHARMA]})


async def test_a_member_can_name_a_groups_entry_and_a_stranger_cannot(api):
    await api.put({"contacts": [SHARMA, NAIR]}, ACME, **ADMIN)
    path = "/profile/contacts?group=acme&id=p2"
    assert await api.get(path, groups=["acme"]) == [NAIR]
    assert (await api.call("GET", path, groups=["rival"])).status_code == 403


async def test_completion_searches_the_lists_that_the_token_sees(api):
    await api.put({"contacts": [SHARMA, NAIR | {"weight": 1}]}, ACME, **ADMIN)
    await api.put({"contacts": [{"id": "c1", "name": "Prince Shaw"}]})

    async def found(path, **options):
        return [(entry["group"], entry["id"]) for entry in await api.get(path, **options)]

    both = await found("/profile/contacts?q=pri+sh", groups=["acme"])
    assert set(both[:2]) == {("acme", "p1"), (None, "c1")}
    assert await found("/profile/contacts?q=pri&limit=1", groups=["acme"]) == [("acme", "p2")]
    assert await found("/profile/contacts?q=pri") == [(None, "c1")]
    assert await found("/profile/songs?q=pri") == []
    assert await found(f"{ACME}/contacts?q=nai", **ADMIN) == [("acme", "p2")]
    assert await found("/users/ann/profile/contacts?q=nai", groups=["acme"], **ADMIN) == []
    assert (await api.call("GET", "/profile/contacts?q=pri", scope="parse")).status_code == 403


@pytest.mark.parametrize("query", ["q=a&id=1", "q=a&limit=0", "q=a&language=!", "q=" + "a" * 201])
async def test_a_bad_completion_is_refused(api, query):
    assert (await api.call("GET", f"/profile/contacts?{query}")).status_code == 422


async def test_groups_are_rotated_and_copied_with_the_rest(api, kith, start_api, redis_server):
    await api.put({"contacts": [SHARMA]}, ACME, **ADMIN)
    for step in ("add", "promote", "rewrap", "retire"):
        await kith("keys", step)
    assert await kith("store", "copy", redis_server.url) == "Copied 1 profile.\n"
    moved = await start_api(store=redis_server.url)
    assert await matched(moved, groups=["acme", "other"]) == [("acme", "p1")]
