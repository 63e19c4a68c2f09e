import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

NOTE = {
    "person_name": [{"text": "Joy", "matches": [{"id": "made-up"}]}],
    "message": [{"text": "Sorry for the delay!"}],
}
REPLIES = {
    "write a kind note to joy about the delay": {
        "tool_calls": [{"function": {"name": "send_text", "arguments": json.dumps(NOTE)}}]
    },
    "who painted the Mona Lisa": {"content": "Leonardo did.", "tool_calls": None},
    "restart my phone": {
        "tool_calls": [{"function": {"name": "restart_device", "arguments": "{}"}}]
    },
}


@pytest.fixture
def endpoint():
    """Chat completions on loopback. `asked` has each request's path, key and body."""

    class Chat(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.asked.append((self.path, self.headers["Authorization"], body))
            message = REPLIES.get(body["messages"][-1]["content"])
            self.send_response(200 if message else 500)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    with HTTPServer(("127.0.0.1", 0), Chat) as server:
        server.asked = []
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_only_what_kith_defers_reaches_the_language_model(start, endpoint, services):
    note, question, not_offered = REPLIES
    terminal = start(
        "fallback.py",
        OPENAI_BASE_URL=f"http://127.0.0.1:{endpoint.server_port}/v1/",
        OPENAI_MODEL="large",
        OPENAI_API_KEY="key",
        NO_PROXY="127.0.0.1",
    )
    for said, shown in [
        ("call may lee", 'Running make_call {"person_name": [{"text": "may lee", "matches"'),
        ("call sam", '"ambiguous": true}]}? [y/N] '),
        ("n", "> "),
        (note, 'Run send_text {"person_name": [{"text": "Joy", "matches": [{"id": "joy"}]}]'),
        ("y", "Running send_text"),
        (question, "Leonardo did."),
        (not_offered, "does not fit the tools"),
        ("tell me a joke", "gave no answer"),
    ]:
        assert shown in terminal.say(said)
    assert terminal.printed.count("Running") == 2
    texts = [body["messages"][-1]["content"] for _, _, body in endpoint.asked]
    assert texts == [*REPLIES, "tell me a joke"]
    path, key, body = endpoint.asked[0]
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer key", "large")
    served = services.http.get(f"{services.nlu_url}/model/tools").json()
    assert body["tools"] and all(tool in served for tool in body["tools"])
