"""What a model can say: its domains, intents and slots, and what each slot is tied to."""

from functools import cached_property
from typing import Literal, get_args

from pydantic import BaseModel

from nlu_service.values import SlotType as SlotType

# An entity in a role is a slot of its own, such as "city:from".
ROLE_MARK = ":"

# What an intent implies of its times: they are in the `past`; it makes a `plan`, or a `change` to
# one; it is an `alarm`, so mostly in the morning; a bare number counts `minutes`; or it is a
# `look_up`, in which nothing repeats.
TimeHint = Literal["past", "plan", "change", "alarm", "minutes", "look_up"]

# Roles that any slot may have: the speaker ruled it out, or took it back.
EXCLUDED, RETRACTED = "excluded", "retracted"

# What a sentence is: a request, the negation of one, talk about one, or only its beginning.
Stance = Literal["request", "negation", "remark", "incomplete"]
STANCES: tuple[Stance, ...] = get_args(Stance)

# The intent of a negated or withdrawn command. In another domain it may well cancel an order.
CANCEL, _DIALOGUE = "cancel", "dialogue"
# What Rasa, LUIS and the public data sets call a request that is none of a model's.
NOT_OURS = frozenset(["out_of_scope", "nlu_fallback", "oos", "None"])


class IntentSchema(BaseModel):
    domain: str | None = None
    slots: list[str] = []
    # The roles that each of its slots may have, besides none and those that any slot may.
    roles: dict[str, list[str]] = {}
    time_hints: list[TimeHint] = []
    # Its personal slots that need not name an entry, as the title of an event to be created.
    may_be_new: list[str] = []
    # A few ways to say it, with private slots left open: "text {person_name} that {message}".
    phrasings: list[str] = []


class SlotSchema(BaseModel):
    personal_list: str | None = None
    type: SlotType | None = None
    # It takes whatever is dictated, or holds something that the caller must work out.
    kind: Literal["dictation", "condition", "reference"] | None = None
    # Lower-cased wording to the canonical value.
    synonyms: dict[str, str] = {}

    def canonical(self, wording: str) -> str | None:
        return self.synonyms.get(" ".join(wording.lower().split())) if self.synonyms else None


class Schema(BaseModel):
    intents: dict[str, IntentSchema]
    slots: dict[str, SlotSchema]

    @cached_property
    def withdrawal(self) -> str | None:
        """The intent of a negated or withdrawn command, if the model has one."""
        intent = self.intents.get(CANCEL)
        return CANCEL if intent and intent.domain == _DIALOGUE else None

    def is_request(self, intent: str) -> bool:
        """The others say for themselves that nothing is asked for, in whatever words."""
        return intent != self.withdrawal and intent not in NOT_OURS

    @cached_property
    def lists(self) -> tuple[str, ...]:
        """The personal lists that the model consults."""
        return tuple(sorted({s.personal_list for s in self.slots.values() if s.personal_list}))

    @cached_property
    def roles(self) -> tuple[str | None, ...]:
        """What the network tells apart, in the order of its scores."""
        intents = self.intents.values()
        declared = {role for each in intents for roles in each.roles.values() for role in roles}
        return None, EXCLUDED, RETRACTED, *sorted(declared - {EXCLUDED, RETRACTED})

    @cached_property
    def list_of(self) -> dict[str, str | None]:
        """The personal list of each slot."""
        return {name: slot.personal_list for name, slot in self.slots.items()}
