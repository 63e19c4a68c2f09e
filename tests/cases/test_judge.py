"""The judge must be able to fail."""

import pytest

from harness.cases import Case


def slot(name, start, end, role=None, ids=()):
    matches = [{"id": each, "score": 1.0} for each in ids]
    return {"name": name, "start": start, "end": end, "role": role, "matches": matches}


def frame(intent, *slots, excluded=(), decision="act", then=()):
    named = {"intent": {"name": intent}, "slots": slots}
    return named | {"excluded": excluded, "decision": decision, "then": then}


IDA, OTTO = slot("person", 5, 8, "to", ["ida"]), slot("person", 13, 17)


@pytest.mark.parametrize(
    ("intent", "marked", "result", "right"),
    [
        ("call", "ring [Ida](person:to=ida)", frame("call", IDA), True),
        ("text", "ring [Ida](person)", frame("call", IDA), False),
        ("call", "ring [Ida](person:from)", frame("call", IDA), False),
        ("call", "ring [Ida](person=)", frame("call", IDA), False),
        ("call", "ring [Ida](person=ida,ina)", frame("call", IDA), False),
        ("call", "ring [Ida B](person)", frame("call", IDA), False),
        ("call", "ring [Ida](person) not Otto", frame("call", IDA, OTTO), False),
        ("call", "ring [Ida](person) not Otto", frame("call", IDA, excluded=[OTTO]), True),
        ("call", "ring [Ida](person) not [Otto](-person)", frame("call", IDA), False),
        ("call", "ring all", frame("call", slot("scope", 5, 8)), True),
        ("*", "ring Ida and [Otto](!person)", frame("text", IDA), True),
        ("*", "ring [I](!person)da", frame("call", IDA), False),
        ("call+call", "ring [Ida](person) ||and [Otto](person)", frame("call", IDA, OTTO), False),
        (
            "call+call",
            "ring [Ida](person) ||and [Otto](person)",
            frame("call", IDA, then=[frame("call", OTTO)]),
            True,
        ),
        ("?", "ring Ida", frame("call", IDA), False),
        ("?", "ring Ida", frame("call", IDA, decision="confirm"), True),
    ],
)
def test_a_parse_is_judged_by_its_marks(intent, marked, result, right):
    assert Case("-", intent, marked, {}).judge(result) == (right, not right)


def test_a_wrong_command_does_no_harm_unless_it_is_the_one_acted_on():
    result = frame("call", IDA, then=[frame("text", decision="confirm")])
    assert Case("-", "call+call", "ring [Ida](person) ||again", {}).judge(result) == (False, False)
