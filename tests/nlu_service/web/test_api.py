"""The NLU service's API, through both real services."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from harness.services import bearer

PROFILE = {"contacts": [{"id": "c17", "name": "May Lee"}], "apps": ["Netflix"]}


@pytest.fixture(scope="module")
def user(services):
    return services.new_user(PROFILE)


def matched_ids(result):
    return [match["id"] for slot in result["slots"] for match in slot["matches"] or ()]


def test_a_personalized_parse(services, user):
    result = services.parse(user, "text May that I am home")
    assert (result["domain"], result["intent"]["name"]) == ("communication", "send_text")
    assert result["personalization"] == "applied"
    name, message = result["slots"]
    assert (name["name"], name["start"], name["end"]) == ("person_name", 5, 8)
    assert matched_ids(result) == ["c17"]
    assert (message["text"], message["matches"]) == ("I am home", None)


def test_without_a_profile_or_a_token_the_parse_is_the_plain_one(services):
    anonymous, stranger = services.parse(None, "call May"), services.parse("nobody", "call May")
    assert anonymous.pop("personalization") == "anonymous"
    assert stranger.pop("personalization") == "no_profile"
    assert anonymous == stranger


def test_users_never_see_each_others_matches(services):
    users = [services.new_user({"contacts": [{"id": str(n), "name": "Dana"}]}) for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda user: services.parse(user, "call Dana"), users * 20))
    assert [matched_ids(result) for result in results] == [[str(n)] for n in range(8)] * 20


def test_the_next_parse_sees_an_acknowledged_write(services):
    user = services.new_user({})
    for number in map(str, range(5)):
        services.upload(user, {"contacts": [{"id": number, "name": "Dana"}]}).raise_for_status()
        assert matched_ids(services.parse(user, "call Dana")) == [number]


@pytest.mark.parametrize("path", ["/parse", "/parse/batch", "/model/parse"])
def test_the_token_is_checked_before_the_body(services, user, path):
    for headers, status in (
        (bearer("forged"), 401),
        (bearer(services.token(user, ttl=-1)), 401),
        ({"Authorization": "Basic YTpi"}, 401),
        ({"Authorization": "Bearer"}, 401),
        (bearer(services.token(user, "profile")), 403),
        (bearer(services.token(user, "admin")), 403),
    ):
        reply = services.http.post(services.nlu_url + path, content=b"{", headers=headers)
        assert reply.status_code == status


@pytest.mark.parametrize(
    "relayed",
    [
        {"X-Forwarded-For": "203.0.113.7"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=203.0.113.7"},
        {"X-Real-IP": "203.0.113.7"},
        {"Via": "1.1 edge"},
        {"Host": "kith.example.com"},
    ],
)
@pytest.mark.parametrize("path", ["/parse", "/model/parse"])
def test_through_a_proxy_a_parse_needs_a_token(services, user, path, relayed):
    for headers, status in (relayed, 401), (relayed | bearer(services.token(user)), 200):
        reply = services.http.post(services.nlu_url + path, json={"text": "hi"}, headers=headers)
        assert reply.status_code == status


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/parse", {"text": " "}, 422, "text: is blank"),
        ("/parse", {"text": "Dana " * 401}, 422, "2000 characters"),
        ("/parse", {"text": "Dana " * 100_000}, 413, "limit"),
        ("/parse", {"text": "Dana \ud800"}, 422, "Invalid JSON"),
        ("/parse", {"text": "hi", "timezone": "Dana"}, 422, "timezone"),
        ("/parse", {"text": "hi", "context": {"intent": "Dana"}}, 422, "context.intent"),
        ("/parse", {"text": "Dana", "language": "ja"}, 422, "ja is not served; use en"),
        ("/parse", {"text": "hi", "intents": ["Dana"]}, 422, "intents[0]"),
        ("/parse", ["Dana"], 422, "body"),
        ("/parse/batch", {"requests": [{"text": "Dana"}] * 101}, 422, "100"),
        ("/parse/batch", {"requests": [{"text": "Dana"}, {}]}, 422, "requests[1].text"),
        (
            "/parse/batch",
            {"requests": [{"text": "hi"}, {"text": "hi", "context": {"expects": "Dana"}}]},
            422,
            "requests[1].context.expects",
        ),
    ],
)
def test_bad_input(services, user, path, body, status, cause):
    headers = bearer(services.token(user))
    reply = services.http.post(services.nlu_url + path, content=json.dumps(body), headers=headers)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]
    assert "Dana" not in reply.text


@pytest.mark.parametrize("tail", ["", " and so on" * 190], ids=["short", "long"])
def test_a_batch_equals_its_single_parses(services, user, tail):
    def gist(result):
        return result["intent"]["name"], [(s["text"], s["matches"]) for s in result["slots"]]

    texts = ["call May", "go to netflix", *[f"text May that I am home{tail}"] * 3]
    batch = services.post("/parse/batch", user, {"requests": [{"text": t} for t in texts]}).json()
    assert [*map(gist, batch["results"])] == [gist(services.parse(user, text)) for text in texts]


def test_an_empty_batch(services, user):
    assert services.post("/parse/batch", user, {"requests": []}).json() == {"results": []}


def test_past_the_matching_limit(services):
    user, long = services.new_user(PROFILE), {"text": "go " * 600}
    services.post("/parse/batch", user, {"requests": [long] * 5}).raise_for_status()
    assert services.parse(user, **long)["personalization"] == "throttled"
    required = services.post("/parse", user, long | {"require_personalization": True})
    assert required.status_code == 429
    assert int(required.headers["retry-after"]) > 1


def test_a_batch_that_can_never_pass_the_limit_is_not_told_to_retry(services):
    user, long = services.new_user(PROFILE), {"text": "go " * 600, "require_personalization": True}
    reply = services.post("/parse/batch", user, {"requests": [long] * 6})
    assert (reply.status_code, reply.headers.get("retry-after")) == (413, None)
    assert "rate limit" in reply.json()["detail"]


def test_rasas_shape(services, user):
    sent = {"token": services.token(user), "text": "call May", "message_id": "default"}
    result = services.post("/model/parse", None, sent).json()
    assert result["intent"] == result["intent_ranking"][0]
    assert result["intent"]["name"] == "make_call"
    (entity,) = result["entities"]
    assert (entity["entity"], entity["value"], entity["start"]) == ("person_name", "May", 5)
    assert entity["matches"][0]["id"] == "c17"
    assert services.post("/model/parse", None, sent | {"token": None}).status_code == 200
    assert services.post("/model/parse", None, sent | {"token": "forged"}).status_code == 401


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ("/restart", {"name": "restart", "confidence": 1}, []),
        ('/pick@0.5{"size": [1, 2]}', {"name": "pick", "confidence": 0.5}, [1, 2]),
        ("/pick{size}", {"name": "pick", "confidence": 1}, []),
    ],
)
def test_a_rasa_buttons_payload_is_taken_as_it_is(services, text, intent, entities):
    result = services.post("/model/parse", None, {"text": text}).json()
    assert result["intent"] == intent
    assert [entity["value"] for entity in result["entities"]] == entities


def test_the_model_is_described(services):
    model = services.http.get(f"{services.nlu_url}/model").json()
    assert model["name"] == services.parse(None, "hello")["model"]
    assert "make_call" in model["domains"]["communication"]
    assert "person_name" in model["intents"]["make_call"]["slots"]
    assert model["slots"]["person_name"]["list"] == "contacts"
    assert model["languages"][0] == "en"
    assert all("roles" in intent for intent in model["intents"].values())
    assert {"apps", "contacts"} <= set(model["lists"])


@pytest.mark.parametrize(("language", "status"), [("en-GB", 200), ("ja", 422), ("?", 422)])
def test_the_model_is_described_in_the_languages_served(services, language, status):
    reply = services.http.get(f"{services.nlu_url}/model", params={"language": language})
    assert reply.status_code == status


def test_each_intent_is_a_tool(services):
    model, tools = (
        services.http.get(f"{services.nlu_url}/model{p}").json() for p in ("", "/tools")
    )
    assert "make_call" in {tool["function"]["name"] for tool in tools} <= set(model["intents"])


def test_openapi_documents_are_whole(services):
    for url in services.profile_url, services.nlu_url:
        reply = services.http.get(f"{url}/openapi.json")
        referred = set(re.findall(r'"#/components/schemas/([^"]+)"', reply.text))
        assert referred == set(reply.json()["components"]["schemas"])
    for path in "/parse", "/parse/batch", "/model/parse":
        operation = reply.json()["paths"][path]["post"]
        assert {"parse_token": []} in operation["security"]
        assert {"200", "401", "422", "503"} <= set(operation["responses"])
        for example in operation["requestBody"]["content"]["application/json"]["examples"].values():
            assert services.post(path, None, example["value"]).status_code == 200


def test_one_request_id_runs_through_both_logs(services, user):
    given = str(uuid4())
    headers = bearer(services.token(user)) | {"X-Request-ID": given}
    reply = services.http.post(f"{services.nlu_url}/parse", json={"text": "hi"}, headers=headers)
    assert reply.headers["x-request-id"] == given
    services.parse(user, "by now both lines are written")
    lines = [json.loads(line) for line in services.log.read_text().splitlines() if given in line]
    assert {line["route"] for line in lines} == {"/parse", "/match"}
