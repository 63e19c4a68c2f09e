"""A small assistant for the terminal. It only says what it would do.

With `kith serve` running:

    export PARSE_TOKEN=$(kith token alice) PROFILE_TOKEN=$(kith token alice --scope profile)
    kith profile put examples/profile.json --user alice
    python examples/assistant.py

Then try "call sam", "text joy", "pause the music and call my boss" and "don't call may".
"""

import os
import sys
from collections import deque
from datetime import datetime

from kith import Client, Context, Frame, InvalidInput, KithError, ParseResult, Slot

PEOPLE = "person_name", "relationship"
POSITIONS = "first", "second", "third", "fourth", "fifth"
VERBS = {"Call": "Calling", "Text": "Texting", "Open": "Opening", "Run": "Running"}
# Asking "which Sam?" settles these. Any other reason calls for a yes or no.
SETTLED_BY_ASKING = {"ambiguous_match", "not_in_list"}


class ChangeOfSubject(Exception):
    """The user called the command off, or gave a new one instead of an answer."""

    def __init__(self, said: ParseResult) -> None:
        self.said = said


class Assistant:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.waiting: deque[Frame] = deque()

    def converse(self) -> None:
        while True:
            if not self.waiting:
                self.waiting.extend(self.hear("> ").commands)
            command = self.waiting.popleft()
            try:
                if command.decision == "defer":
                    print("Sorry, I can't help with that.")
                elif command.domain == "dialogue":
                    print("Okay.")
                else:
                    Task(self, command).carry_out()
            except ChangeOfSubject as change:
                # The rest of a chain may depend on the command that was dropped.
                print("Dropped that and what came after it." if self.waiting else "Dropped that.")
                is_command = change.said.domain != "dialogue"
                self.waiting = deque(change.said.commands if is_command else change.said.then)

    def hear(self, prompt: str, context: Context | None = None) -> ParseResult:
        while True:
            try:
                text, now = input(prompt), datetime.now().astimezone()
                # Without the lists, an outage would look like a missing contact or app.
                return self.client.parse(
                    text, context=context, now=now, require_personalization=True
                )
            except InvalidInput as error:
                print(error)

    def best_names(self, slot: Slot) -> dict[str, str]:
        """A parse gives only ids. The names come from the user's own profile."""
        matches = slot.matches or []
        best = [match for match in matches if match.score == matches[0].score]
        return {match.id: self.client.entry(match).name for match in best}


class Task:
    """One command and its questions. The services keep no dialogue state, so each has a context."""

    def __init__(self, assistant: Assistant, command: Frame) -> None:
        self.assistant, self.command = assistant, command
        self.unused = list(command.slots)
        self.doubts = set(command.reasons)

    def carry_out(self) -> None:
        verb, what = self.plan()
        # Whatever the plan did not use may still matter: "tomorrow", "if it rains".
        what += "".join(f" [{_label(slot)}: {slot.text}]" for slot in self.unused)
        what += "".join(f" [except {slot.text}]" for slot in self.command.excluded)
        if self.doubts:
            self.confirm(f"{verb} {what}?")
        print(f"{VERBS[verb]} {what}.")

    def plan(self) -> tuple[str, str]:
        match self.command.intent.name:
            case "make_call":
                return "Call", self.recipients("Whom shall I call?")
            case "send_text":
                recipients = self.recipients("Whom shall I text?")
                return (
                    "Text",
                    f'{recipients}: "{self.need("message", "What is the message?").text}"',
                )
            case "open_application":
                return "Open", self.app(self.need("app_name", "Which app?"))
            case "open_website":
                site = self.need("website", "Which site?")
                return "Open", f"the website {site.value or site.text}"
            case other:
                return "Run", other

    def recipients(self, question: str) -> str:
        others = [str(slot.value or slot.text) for slot in self.take("phone_no", "scope")]
        people = self.take(*PEOPLE)
        if not people and not others:
            self.take("reference")
            people = [self.slot_in(self.ask(question, PEOPLE[0]), *PEOPLE)]
        names = [self.contact(person, question) for person in people]
        if not any(slot.ambiguous or slot.matches == [] for slot in self.unused):
            self.doubts -= SETTLED_BY_ASKING
        return " and ".join(names + others)

    def contact(self, person: Slot, question: str) -> str:
        while len(names := self.assistant.best_names(person)) != 1:
            if names:
                prompt = f"Which {person.text}: {' or '.join(names.values())}?"
            else:
                prompt = f"I have no contact named {person.text}. {question}"
            reply = self.ask(prompt, PEOPLE[0], list(names))
            if reply.intent.name != "choose":
                person = self.slot_in(reply, *PEOPLE)
            elif names and (chosen := _chosen(reply, list(names.values()))):
                return chosen
        return next(iter(names.values()))

    def app(self, app: Slot) -> str:
        if names := self.assistant.best_names(app):
            return next(iter(names.values()))
        self.confirm(f"{app.text} is not installed. Open its website?")
        if not self.unused and not self.command.excluded:
            self.doubts.clear()  # That question held the whole command.
        return f"the website for {app.text}"

    def take(self, *names: str) -> list[Slot]:
        # The sender of what is forwarded is no recipient.
        taken = [slot for slot in self.unused if slot.name in names and slot.role != "from"]
        self.unused = [slot for slot in self.unused if slot not in taken]
        return taken

    def need(self, name: str, question: str) -> Slot:
        first, *others = self.take(name) or [self.slot_in(self.ask(question, name), name)]
        self.unused += others
        return first

    def slot_in(self, reply: ParseResult, *names: str) -> Slot:
        found = [slot for slot in reply.slots if slot.name in names]
        # "Chen" answers the question, and so does "call Chen"; "text Chen" is a new command.
        is_bare = bool(found) and found[0].text == reply.text.strip(" .!")
        if not found or not (is_bare or reply.intent.name == self.command.intent.name):
            raise ChangeOfSubject(reply)
        self.unused += [slot for slot in reply.slots if slot is not found[0]]
        self.doubts.update(reply.reasons)
        self.assistant.waiting.extend(reply.then)
        return found[0]

    def confirm(self, question: str) -> None:
        reply = self.ask(question)
        # Only a clear yes will do.
        while reply.decision == "defer" or (reply.intent.name == "affirm" and reply.reasons):
            reply = self.ask(f"Please say yes or no. {question}")
        if reply.intent.name != "affirm":
            raise ChangeOfSubject(reply)
        self.assistant.waiting.extend(reply.then)

    def ask(
        self, question: str, expects: str | None = None, candidates: list[str] | None = None
    ) -> ParseResult:
        intent = self.command.intent.name
        context = Context(intent=intent, expects=expects, candidates=candidates or [])
        return self.assistant.hear(f"{question} ", context)


def _label(slot: Slot) -> str:
    return f"{slot.name} {slot.role}" if slot.role else slot.name


def _chosen(choice: Frame, names: list[str]) -> str | None:
    by_position = dict(zip(POSITIONS, names, strict=False)) | {"last": names[-1]}
    said = choice.slot("position_ref")
    return by_position.get(said.text.lower()) if said and choice.decision == "act" else None


def main() -> None:
    if not {"PARSE_TOKEN", "PROFILE_TOKEN"} <= os.environ.keys():
        sys.exit(__doc__)
    with Client(
        os.environ.get("NLU_URL", "http://127.0.0.1:8000"),
        token=os.environ["PARSE_TOKEN"],
        profile_url=os.environ.get("PROFILE_URL", "http://127.0.0.1:8001"),
        profile_token=os.environ["PROFILE_TOKEN"],
    ) as client:
        try:
            Assistant(client).converse()
        except (EOFError, KeyboardInterrupt):
            print()
        except KithError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
