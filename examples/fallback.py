"""kith in front of a language model. Both give calls of the same tools, which are only printed.

With `kith serve` running, and any endpoint that has OpenAI's chat completions:

    export PARSE_TOKEN=$(kith token alice) PROFILE_TOKEN=$(kith token alice --scope profile)
    export OPENAI_BASE_URL=http://127.0.0.1:11434/v1 OPENAI_MODEL=NAME  # And OPENAI_API_KEY.
    kith profile put examples/profile.json --user alice
    python examples/fallback.py

Then try "call may", "call sam" and "write joy a kind note about the delay".
"""

import json
import os
import sys
from contextlib import suppress
from datetime import datetime
from typing import Any

import httpx

from kith import Client, KithError

Json = dict[str, Any]

NEEDED = "PARSE_TOKEN", "PROFILE_TOKEN", "OPENAI_BASE_URL", "OPENAI_MODEL"
# What this program has functions for. kith defers any other intent.
OFFERED = ["make_call", "send_text", "set_timer", "set_alarm", "play_music", "cancel"]


def run(name: str, arguments: Json) -> None:
    """Your functions go here. They cannot tell which of the two models called them."""
    print("Okay." if name == "cancel" else f"Running {name} {_shown(arguments)}")


def run_if_agreed(name: str, arguments: Json) -> None:
    if name == "cancel" or input(f"Run {name} {_shown(arguments)}? [y/N] ").lower() in ("y", "yes"):
        run(name, arguments)


def _shown(arguments: Json) -> str:
    return json.dumps(arguments, ensure_ascii=False)


class Router:
    def __init__(self, client: Client, nlu_url: str) -> None:
        self.client = client
        self.slots = httpx.get(f"{nlu_url}/model").raise_for_status().json()["slots"]
        tools = httpx.get(f"{nlu_url}/model/tools").raise_for_status().json()
        self.tools = [tool for tool in tools if tool["function"]["name"] in OFFERED]

    def handle(self, text: str) -> None:
        now = datetime.now().astimezone()
        commands = self.client.parse(text, intents=OFFERED, now=now).commands
        # All of a text goes to one model, or a command could be run by both.
        if any(command.decision == "defer" for command in commands):
            self.defer(text, now)
            return
        for command in commands:
            function = command.tool_call()["function"]
            step = run if command.decision == "act" else run_if_agreed
            step(function["name"], json.loads(function["arguments"]))

    def defer(self, text: str, now: datetime) -> None:
        message = self.chat(text, now)
        if message.get("content"):
            print(message["content"])
        for call in message.get("tool_calls") or []:
            try:
                name, arguments = self.checked(call["function"])
            except (ValueError, TypeError, LookupError, AttributeError):
                print("The language model's call does not fit the tools.")
            else:
                # It comes with no decision, so the user makes one.
                run_if_agreed(name, arguments)

    def chat(self, text: str, now: datetime) -> Json:
        """The endpoint gets the text, and none of the user's lists."""
        key = os.environ.get("OPENAI_API_KEY")
        system = f"You are a voice assistant. It is {now.isoformat(timespec='minutes')}."
        reply = httpx.post(
            f"{os.environ['OPENAI_BASE_URL'].rstrip('/')}/chat/completions",
            headers={"Authorization": f"Bearer {key}"} if key else {},
            json={
                "model": os.environ["OPENAI_MODEL"],
                "messages": [
                    {"role": "system", "content": system},
                    {"role": "user", "content": text},
                ],
                "tools": self.tools,
            },
            timeout=120,
        )
        message: Json = reply.raise_for_status().json()["choices"][0]["message"]
        return message

    def checked(self, function: Json) -> tuple[str, Json]:
        """Any id in a language model's call is made up, so its names are looked up here."""
        name, arguments = function["name"], json.loads(function["arguments"])
        if name not in OFFERED:
            raise ValueError(name)
        for argument, mentions in arguments.items():
            for mention in mentions:
                mention.pop("matches", None)
                mention.pop("ambiguous", None)
                slot = mention["slot"] if argument == "excluded" else argument
                if list_name := self.slots[slot]["list"]:
                    mention |= self.look_up(list_name, mention["text"])
        return name, arguments

    def look_up(self, list_name: str, text: str) -> Json:
        matches = [
            {"id": entry.id} | ({"group": entry.group} if entry.group else {})
            for entry in self.client.complete(list_name, text)
        ]
        return {"matches": matches} | ({"ambiguous": True} if len(matches) > 1 else {})


def main() -> None:
    if not all(name in os.environ for name in NEEDED):
        sys.exit(__doc__)
    nlu_url = os.environ.get("NLU_URL", "http://127.0.0.1:8000")
    client = Client(
        nlu_url,
        token=os.environ["PARSE_TOKEN"],
        profile_url=os.environ.get("PROFILE_URL", "http://127.0.0.1:8001"),
        profile_token=os.environ["PROFILE_TOKEN"],
    )
    try:
        router = Router(client, nlu_url)
    except httpx.HTTPError as error:
        sys.exit(f"{nlu_url} gave no tools: {error}")
    with client, suppress(EOFError, KeyboardInterrupt):
        while True:
            try:
                router.handle(input("> "))
            except KithError as error:
                print(error)
            except (httpx.HTTPError, ValueError, LookupError) as error:
                print(f"The language model gave no answer: {error}")
    print()


if __name__ == "__main__":
    main()
