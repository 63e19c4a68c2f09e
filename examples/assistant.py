"""A small assistant for the terminal. It only says what it would do.

With `kith serve` running:

    export PARSE_TOKEN=$(kith token alice) PROFILE_TOKEN=$(kith token alice --scope profile)
    kith profile put examples/profile.json --user alice
    python examples/assistant.py

Then try "call sam", "text joy", "open duolingo" and "open netflix".
"""

import os
import sys

from kith import Client, Context, InvalidInput, KithError, ParseResult, Slot

PEOPLE = ("person_name", "relationship")


class ChangeOfSubject(Exception):
    """The user gave a new command instead of an answer."""

    def __init__(self, command: ParseResult) -> None:
        self.command = command


class Assistant:
    """The services keep no dialogue state: each question passes its context to the next parse."""

    def __init__(self, client: Client) -> None:
        self.client = client

    def obey(self, command: ParseResult) -> None:
        try:
            match command.intent.name:
                case "make_call":
                    print(f"Calling {self.recipient(command, 'Whom shall I call?')}.")
                case "send_text":
                    recipient = self.recipient(command, "Whom shall I text?")
                    message = command.slot("message") or self.ask(
                        "What is the message?", command, "message"
                    )
                    print(f'Texting {recipient}: "{message.text}"')
                case "open_application":
                    self.open(command.slot("app_name") or self.ask("Which?", command, "app_name"))
                case "open_website" if site := command.slot("website"):
                    print(f"Opening the website {site.value or site.text}.")
                case "out_of_scope":
                    print("Sorry, I can't help with that.")
                case other:
                    slots = {slot.name: slot.value or slot.text for slot in command.slots}
                    print(f"I understood {other} with {slots}, but I can't do that yet.")
        except ChangeOfSubject as change:
            self.obey(change.command)

    def recipient(self, command: ParseResult, question: str) -> str:
        if number := command.slot("phone_no"):
            return str(number.value or number.text)
        person = _first(command, PEOPLE) or self.ask(question, command, *PEOPLE)
        while True:
            names = self.best_names(person)
            if len(names) == 1:
                return next(iter(names.values()))
            if names:
                prompt = f"Which {person.text}: {' or '.join(names.values())}?"
            else:
                prompt = f"I have no contact named {person.text}. {question}"
            person = self.ask(prompt, command, *PEOPLE, candidates=list(names))

    def open(self, app: Slot) -> None:
        if names := self.best_names(app):
            print(f"Opening {next(iter(names.values()))}.")
        elif input(f"{app.text} is not installed. Open its website? ").lower().startswith("y"):
            print(f"Opening the website for {app.text}.")

    def best_names(self, slot: Slot) -> dict[str, str]:
        """A parse gives only ids. The names come from the user's own profile."""
        if not slot.matches:
            return {}
        best = slot.matches[0]
        ids = [match.id for match in slot.matches if match.score == best.score]
        return {entry.id: entry.name for entry in self.client.get_list(best.list, ids)}

    def ask(
        self, question: str, command: ParseResult, *slots: str, candidates: list[str] | None = None
    ) -> Slot:
        context = Context(intent=command.intent.name, expects=slots[0], candidates=candidates or [])
        reply = self.hear(f"{question} ", context)
        answer = _first(reply, slots)
        # "Chen" answers the question, and so does "call Chen"; "text Chen" is a new command.
        if answer and (reply.intent.name == command.intent.name or _is_all_of(answer, reply)):
            return answer
        raise ChangeOfSubject(reply)

    def hear(self, prompt: str, context: Context | None = None) -> ParseResult:
        while True:
            try:
                # Without the lists, an outage would look like a missing contact or app.
                return self.client.parse(
                    input(prompt), context=context, require_personalization=True
                )
            except InvalidInput as error:
                print(error)


def _first(result: ParseResult, names: tuple[str, ...]) -> Slot | None:
    return next((slot for slot in result.slots if slot.name in names), None)


def _is_all_of(slot: Slot, result: ParseResult) -> bool:
    return slot.text == result.text.strip(" .!")


def main() -> None:
    if not {"PARSE_TOKEN", "PROFILE_TOKEN"} <= os.environ.keys():
        sys.exit(__doc__)
    with Client(
        os.environ.get("NLU_URL", "http://127.0.0.1:8000"),
        token=os.environ["PARSE_TOKEN"],
        profile_url=os.environ.get("PROFILE_URL", "http://127.0.0.1:8001"),
        profile_token=os.environ["PROFILE_TOKEN"],
    ) as client:
        assistant = Assistant(client)
        try:
            while True:
                assistant.obey(assistant.hear("> "))
        except (EOFError, KeyboardInterrupt):
            print()
        except KithError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
