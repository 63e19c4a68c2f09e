"""One turn of a conversation, as a pure step from a state to the next, with what to do or ask."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from nlu_common.wire.frames import Frame
from nlu_service.conversation.answers import Answer, answer_to, is_boolean, is_grounded, slot_for
from nlu_service.conversation.choices import besides_the_choice, is_by_position, narrowed
from nlu_service.conversation.consent import is_yes, may_agree, names_an_entry, names_another_action
from nlu_service.conversation.follow_ups import follow_up, result_of
from nlu_service.conversation.heard import SURE, Heard, is_understood
from nlu_service.conversation.merging import gist, merged, settled
from nlu_service.conversation.needs import Need, asked_by, need_of
from nlu_service.conversation.references import resolved
from nlu_service.conversation.replies import Act
from nlu_service.conversation.state import MAX_DRAFTS, Draft, State
from nlu_service.decision.reasons import OF_SLOTS

MAX_MISSES = 3
_OF_A_BARE_COMMAND = {"uncertain", "incomplete"}


class Move(NamedTuple):
    """The drafts after a reply. `agreed` says that the user has just said yes to the first."""

    drafts: Sequence[Draft]
    outcome: Literal["understood", "waiting", "missed", "not_ours"] = "understood"
    defer: bool = False
    agreed: bool = False


class Step(NamedTuple):
    state: State
    done: list[Frame]
    need: Need | None
    defer: bool


def step(state: State, heard: Heard) -> Step:
    """Applies a reply, and then does each command in order until one needs a question."""
    need = _need(state.drafts[0], heard) if state.drafts else None
    if need and need.name and asked_by(need, heard.schema) in ("slot", "choice"):
        heard = heard.literally(
            heard.schema.parameter(state.drafts[0].frame.intent.name, need.name)
        )
    move = _REPLIES[heard.reply.act](state, need, heard) if need else _opening(state, heard)
    misses = {"understood": 0, "waiting": state.misses}.get(move.outcome, state.misses + 1)
    drafts, done, defer = list(move.drafts[:MAX_DRAFTS]), list[Frame](), move.defer
    if move.outcome == "not_ours" or (drafts and misses >= MAX_MISSES):
        drafts, defer = drafts if misses < MAX_MISSES else [], True
    if heard.request.read_back:
        drafts = _unsure(drafts)
    agreed = move.agreed
    while drafts:
        need = _need(drafts[0], heard)
        is_clear = need is None or (agreed and need.is_read_back)
        if need and not is_clear and need.kind != "impossible":
            return Step(State(tuple(drafts), _last(state, done, heard), misses), done, need, defer)
        frame, agreed = drafts.pop(0).frame, False
        if is_clear and (heard.has_lists or not names_an_entry(frame, heard)):
            done.append(frame)
        else:
            # What follows may have counted on it.
            drafts, defer = _unsure(drafts), True
    return Step(State((), None if defer else _last(state, done, heard)), done, None, defer)


def _opening(state: State, heard: Heard) -> Move:
    """Takes a turn that no question went before: new commands, or a follow-up on the last one."""
    act, last = heard.reply.act, state.last
    if act in ("thanks", "no") and heard.is_sure and not heard.reply.has_command:
        return Move((), "not_ours")
    if last and heard.reply.is_follow_up and (draft := follow_up(last, heard)):
        return Move([draft])
    # What was read in the light of the last command may be no request for the same again.
    asked = heard.result.request
    is_echo = asked.context and asked.context.intent == heard.result.intent.name
    return _commands(state, heard, (), sure=not (is_echo or asked.words or act in ("no", "thanks")))


def _yes(state: State, need: Need, heard: Heard) -> Move:
    draft, *rest = state.drafts
    if names_another_action(draft.frame, heard):
        if heard.result.intent.name == draft.frame.intent.name or heard.result.decision == "defer":
            return _answer(state, need, heard)
        return _commands(state, heard, state.drafts, sure=False)
    if need.kind != "confirm":
        return _answer(state, need, heard)
    if not is_yes(draft.frame, heard):
        return Move(state.drafts, "missed")
    if not may_agree(draft.frame, need, heard):
        return Move(state.drafts, "not_ours")
    if need.slot:
        frame = settled(draft.frame, need.slot, list(need.options))
        draft = replace(draft, frame=frame, accepted=draft.accepted + need.options)
    further = _further(state, heard)
    return Move([draft, *further.drafts, *rest], defer=further.defer, agreed=True)


def _no(state: State, need: Need, heard: Heard) -> Move:
    draft, *rest = state.drafts
    if need.kind == "slot" and is_boolean(draft.frame, need.name, heard.schema):
        return _answer(state, need, heard)
    if need.kind == "slot" and not (heard.is_sure and heard.reply.is_plain):
        return Move(state.drafts, "missed")
    if need.kind != "choice":
        return Move(_unsure(rest))
    return _choose(state, need, heard) or Move([_anew(draft, need.name), *rest])


def _drop(state: State, need: Need, heard: Heard) -> Move:
    further = _further(state, heard)
    return Move(further.drafts, defer=further.defer)


def _wait(state: State, need: Need, heard: Heard) -> Move:
    return Move(state.drafts, "waiting" if heard.is_sure else "missed")


def _edit(state: State, need: Need, heard: Heard) -> Move:
    draft, *rest = state.drafts
    slot = slot_for(heard.reply.target, draft.frame, heard.schema)
    return Move([_anew(draft, slot.name), *rest]) if slot else Move(state.drafts, "missed")


def _say(state: State, need: Need, heard: Heard) -> Move:
    """Takes an answer, or another command, after which the question comes again."""
    if not _is_another_command(state.drafts[0].frame, need, heard):
        return _answer(state, need, heard)
    if heard.is_vague or heard.result.decision == "defer":
        named = need.kind == "choice" and _choose(state, need, heard)
        return named or Move(state.drafts, "not_ours")
    return _commands(state, heard, state.drafts, sure=heard.reply.has_command)


def _amend(state: State, need: Need, heard: Heard) -> Move:
    """Takes a correction, or another command in place of the one that was asked about."""
    if heard.reply.has_command and _is_another_command(state.drafts[0].frame, need, heard):
        move = _commands(state, heard, _unsure(state.drafts[1:]), sure=False)
        if move.outcome == "understood":
            return move
    return _answer(state, need, heard)


# What each kind of reply does to an open question.
_REPLIES: dict[Act, Callable[[State, Need, Heard], Move]] = {
    "say": _say,
    "yes": _yes,
    "no": _no,
    "amend": _amend,
    "add": _amend,
    "edit": _edit,
    "drop": _drop,
    "stall": _wait,
    "repeat": _wait,
    "thanks": _wait,
}


def _answer(state: State, need: Need, heard: Heard) -> Move:
    if need.kind == "choice" and (move := _choose(state, need, heard)):
        return move
    (draft, *rest), act = state.drafts, heard.reply.act
    asked = need.name if need.kind != "confirm" and act in ("say", "yes", "no") else None
    answer = answer_to(draft.frame, heard, asked, need.role)
    if need.kind == "choice" and not any(is_grounded(s) or s.suggestions for s in answer.slots):
        return Move(state.drafts, "missed")
    if not (answer.slots or answer.excluded):
        return Move(state.drafts, "not_ours" if act == "say" else "missed")
    frame = merged(draft.frame, answer, heard.schema, need.slot, adds=act == "add")
    if act != "say" and gist(frame) == gist(draft.frame):
        return Move(state.drafts, "missed")
    # An answer is taken on trust only if it changes nothing but what was asked about.
    keeps_the_rest = all(slot in frame.slots or slot is need.slot for slot in draft.frame.slots)
    sure = draft.sure and answer.sure and need.kind == "slot" and keeps_the_rest
    is_given = any(slot.name == draft.wanted for slot in answer.slots) or not keeps_the_rest
    # A command may follow the answer: "Jen, and then pause the music".
    then = [] if _is_dictation(need, heard) else heard.result.then
    sure = sure and all(map(is_understood, then))
    changes = heard.changes_to(frame)
    then = [each for each in then if each not in changes]
    wanted = None if is_given or len(frame.slots) > len(draft.frame.slots) else draft.wanted
    draft = resolved(Draft(frame, sure, wanted, draft.accepted), heard, [], state.last)
    after = _need(draft, heard)
    is_same = need.kind != "confirm" and after and after[:2] == need[:2]
    is_stuck = is_same and (need.problem or not any(map(is_grounded, answer.slots)))
    further = _commands(state, heard, rest, sure=False, frames=then) if then else Move(rest)
    return Move([draft, *further.drafts], "missed" if is_stuck else "understood", further.defer)


def _choose(state: State, need: Need, heard: Heard) -> Move | None:
    (draft, *rest), left = state.drafts, narrowed(need.options, heard)
    if is_by_position(heard) and (len(left) == len(need.options) or not heard.request.names_said):
        return Move(state.drafts, "missed" if heard.request.names_said else "not_ours")
    if not need.slot or not 0 < len(left) < len(need.options):
        return None
    frame = settled(draft.frame, need.slot, left)
    accepted = draft.accepted + (tuple(left) if len(left) == 1 else ())
    more = besides_the_choice(need.options, heard)
    frame = merged(frame, Answer(more, [], False), heard.schema)
    sure = draft.sure and heard.is_sure and not more
    return Move([Draft(frame, sure, draft.wanted, accepted), *rest])


def _commands(
    state: State,
    heard: Heard,
    waiting: Sequence[Draft],
    *,
    sure: bool,
    frames: Sequence[Frame] = (),
) -> Move:
    """Puts the text's own commands before those that are waiting."""
    recent, drafts = [each.frame for each in state.drafts[:1]], list[Draft]()
    frames = frames or heard.result.commands
    for frame in frames:
        if frame.decision != "defer" and heard.schema.intents[frame.intent.name].kind == "request":
            # With no slots to doubt, an answer to its question shows that the intent was right.
            is_bare = frame.missing and not frame.slots
            doubts = set(frame.reasons) - OF_SLOTS
            draft = Draft(frame, sure and doubts <= (_OF_A_BARE_COMMAND if is_bare else set()))
            drafts.append(resolved(draft, heard, recent, state.last))
            recent.insert(0, drafts[-1].frame)
    if not drafts:
        return Move(waiting, "not_ours", defer=True)
    return Move([*drafts, *waiting], defer=len(drafts) < len(frames))


def _further(state: State, heard: Heard) -> Move:
    """Takes the command that may follow a yes or a "never mind". A mere question is not ours."""
    if not heard.reply.has_command:
        return Move(())
    if heard.is_vague:
        return Move((), defer=True)
    return _commands(state, heard, (), sure=False)


def _is_another_command(frame: Frame, need: Need, heard: Heard) -> bool:
    best, intents = heard.result, heard.schema.intents
    if _is_dictation(need, heard):
        return False
    if frame.intent.name in (best.intent.name, intents[best.intent.name].changes):
        return False
    is_elsewhere = "out_of_scope" in best.reasons and best.intent.confidence >= SURE
    if heard.reply.has_command or (is_elsewhere and "command" in heard.reply.tags):
        return True
    is_request = intents[best.intent.name].kind == "request"
    return is_request and is_understood(best) and heard.has_verb and not is_by_position(heard)


def _is_dictation(need: Need, heard: Heard) -> bool:
    return asked_by(need, heard.schema) == "dictation" and heard.reply.act == "say"


def _anew(draft: Draft, name: str | None) -> Draft:
    slots = [slot for slot in draft.frame.slots if slot.name != name]
    return Draft(replace(draft.frame, slots=slots), False, name, draft.accepted)


def _unsure(drafts: Sequence[Draft]) -> list[Draft]:
    return [replace(draft, sure=False) for draft in drafts]


def _need(draft: Draft, heard: Heard) -> Need | None:
    return need_of(draft, heard.schema, heard.request)


def _last(state: State, done: list[Frame], heard: Heard) -> Frame | None:
    return result_of(done[-1], heard.schema) if done else state.last
