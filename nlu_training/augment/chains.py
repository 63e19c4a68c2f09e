"""Joins single commands into texts of several."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from nlu_training.augment.edits import appended, excerpt, final_mention, inserted
from nlu_training.augment.imperatives import Imperatives, verb
from nlu_training.data.examples import Corpus, Example

_FURTHER = 0.2
_FOLLOW_UP = 0.5
_SAME_INTENT = 0.12
_AFTER_DICTATION = 0.2
_AFTER_NEGATION = 0.12
_FOREIGN = 0.08
_GAPPED = 0.2
# So many commands follow with no joining word, and only one of these before them.
_UNJOINED, _UNJOINED_AFTER_NEGATION = 0.18, 0.7
_PAUSES = " ", " ", ", ", ". "
_MOST_WORDS = 22
_BARE_WORDS = 4
# Of the short pairs.
_SAME_SLOT, _FOREIGN_SECOND, _PAIR_UNJOINED = 0.5, 0.2, 0.35
_TRIES = 4
_STATEMENT_WORDS = 5
# A verb that begins this share of a slot's dictations, as "call" does tasks, goes on with them.
_DICTATED_VERB = 0.014


class Chains:
    def __init__(self, corpus: Corpus, imperatives: Imperatives, rng: Random) -> None:
        self._corpus, self._imperatives, self._rng = corpus, imperatives, rng
        self._phrasing = phrasing = corpus.spoken_in.phrasing
        self._joiners = phrasing.joiners
        foreign = Counter(
            verb(each.text)
            for each in set(corpus.train)
            if each.phrasing and each.intent in corpus.schema.out_of_scope
        )
        # What several written examples begin with is no stray noun.
        self._foreign_verbs = {word for word, n in foreign.items() if n > 1 and word.isalpha()}
        self._foreign_verbs -= phrasing.not_verbs | phrasing.harmless_words
        firsts: dict[str, Counter[str]] = defaultdict(Counter)
        for example in corpus.train:
            for mention in example.mentions:
                if mention.slot in corpus.dictated_slots:
                    firsts[mention.slot][verb(example.value_of(mention))] += 1
        self._dictated_verbs = {
            slot: {word for word, n in words.items() if n > _DICTATED_VERB * words.total()}
            for slot, words in firsts.items()
        }

    def draw(self, examples: Sequence[Example], count: int) -> list[Example]:
        """Returns up to `count` chains. Rare intents and short commands are favoured."""
        rng = self._rng
        by_intent: dict[str, list[Example]] = defaultdict(list)
        follow_ups: dict[str, list[Example]] = defaultdict(list)
        for example in filter(self._may_be_chained, examples):
            if example.previous_intent:
                follow_ups[example.previous_intent].append(example)
            else:
                by_intent[example.intent].append(example)
        intents = list(by_intent)
        dictating = [each for own in by_intent.values() for each in own if self._dictation(each)]
        negations = [
            each for own in by_intent.values() for each in own if each.stance == "negation"
        ]
        foreign = [each for each in examples if self._is_foreign_order(each)]
        shares = list(accumulate(len(by_intent[intent]) ** 0.4 for intent in intents))

        def one(intent: str | None = None) -> Example:
            intent = intent or rng.choices(intents, cum_weights=shares)[0]
            return min(rng.choices(by_intent[intent], k=rng.randint(1, 4)), key=_length)

        chains = []
        for _ in range(count if intents and self._joiners else 0):
            if dictating and rng.random() < _AFTER_DICTATION:
                chain = last = min(rng.choices(dictating, k=3), key=_length)
            elif negations and rng.random() < _AFTER_NEGATION:
                chain = last = rng.choice(negations)
            else:
                chain = last = one()
            while chain is last or rng.random() < _FURTHER:
                leaning = follow_ups.get(last.intent, [])
                if self._dictation(last) and last.mentions[1:] and rng.random() < _GAPPED:
                    chain = self._gapped(
                        chain, rng.choices(by_intent.get(last.intent, [last]), k=3)
                    )
                    break
                if foreign and rng.random() < _FOREIGN:
                    following = rng.choice(foreign)
                elif rng.random() < _FOLLOW_UP * min(len(leaning) / 40, 1):
                    following = rng.choice(leaning)
                else:
                    same = last.intent in by_intent and rng.random() < _SAME_INTENT
                    following = one(last.intent if same else None)
                if not (joiner := self._joiner(last, following)):
                    break
                chain, last = _joined(chain, joiner, following), following
            if chain.further_commands:
                chains.append(chain)
        return chains

    def short_pairs(self, examples: Sequence[Example], count: int) -> list[Example]:
        """Returns pairs of short orders, which most look like one command with two values.

        Many fill one slot to different ends: "close A, open B". Some go on to what is not ours.
        """
        rng = self._rng
        orders = [each for each in examples if each.mentions and self._is_bare_order(each)]
        by_slot: dict[str, list[Example]] = defaultdict(list)
        for example in orders:
            by_slot[example.mentions[-1].slot].append(example)

        foreign = [each for each in examples if self._is_foreign_order(each)]
        conjunction = f" {self._phrasing.conjunction} "

        def short(some: Sequence[Example]) -> Example:
            return min(rng.choices(some, k=2), key=lambda each: len(each.wording()))

        chains = []
        for _ in range(count if orders and self._joiners else 0):
            first = short(orders)
            if self._dictation(first):
                continue
            if foreign and rng.random() < _FOREIGN_SECOND:
                chains.append(_joined(first, conjunction, short(foreign)))
                continue
            others = by_slot[first.mentions[-1].slot] if rng.random() < _SAME_SLOT else orders
            drawn = (short(others) for _ in range(_TRIES))
            if second := next((each for each in drawn if each.intent != first.intent), None):
                joiner = rng.choice(_PAUSES if rng.random() < _PAIR_UNJOINED else self._joiners)
                chains.append(_joined(first, joiner, second))
        return chains

    def _is_bare_order(self, example: Example) -> bool:
        is_plain = not example.previous_intent and self._may_be_chained(example)
        outside = example.wording().count(" ") + 1 - len(example.mentions)
        return outside <= _BARE_WORDS and is_plain and verb(example.text) in self._imperatives.verbs

    def run_ons(self, examples: Sequence[Example], share: float) -> list[Example]:
        """Returns pairs of statements of one intent, which are one request however joined."""
        statements: dict[str, list[Example]] = defaultdict(list)
        for example in examples:
            is_sentence = _length(example) >= _STATEMENT_WORDS and not example.expects
            if (
                self._corpus.schema.is_request(example.intent)
                and is_sentence
                and not example.mentions
                and not self._is_command(example)
            ):
                statements[example.intent].append(example)
        rng = self._rng
        return [
            replace(first, text=first.text + rng.choice(self._joiners) + rng.choice(own).text)
            for own in statements.values()
            for first in own
            if self._joiners and rng.random() < share
        ]

    def _gapped(self, chain: Example, others: Sequence[Example]) -> Example:
        """Adds a second recipient and dictation with no verb: "text Ann hello and Bo goodbye"."""
        for other in others:
            if self._dictation(other) and len(other.mentions) == 2 and other.mentions[0].role:
                phrasing = self._phrasing
                lead = other.text[: other.mentions[0].start].lower().split()[-1:]
                joiner = " ".join([phrasing.conjunction, *phrasing.prepositions.intersection(lead)])
                return _joined(chain, f" {joiner} ", excerpt(other, *other.mentions))
        return chain

    def _is_foreign_order(self, example: Example) -> bool:
        """Whether it is none of the model's business, but begins as an order does."""
        if example.intent not in self._corpus.schema.out_of_scope:
            return False
        first = verb(example.text)
        is_like_ours = _length(example) > 2 and first in self._imperatives.verbs
        return is_like_ours or (example.phrasing and first in self._foreign_verbs)

    def _may_be_chained(self, example: Example) -> bool:
        if example.expects or example.amends or example.unlisted or _length(example) > _MOST_WORDS:
            return False
        if example.stance == "negation":
            return True
        if not self._corpus.schema.is_request(example.intent):
            return False
        return self._is_command(example)

    def _is_command(self, example: Example) -> bool:
        has_slots = self._corpus.schema.intents[example.intent].slots
        return bool(has_slots or self._imperatives.command(example))

    def _joiner(self, first: Example, second: Example) -> str | None:
        """Returns the words between two commands, or None where they would as well be one."""
        rng = self._rng
        if self._corpus.schema.intents[second.intent].kind == "reply":
            return None
        is_negated = first.stance == "negation"
        unjoined = _UNJOINED_AFTER_NEGATION if is_negated else _UNJOINED
        joiner = rng.choice(_PAUSES if rng.random() < unjoined else self._joiners)
        is_foreign = second.intent in self._corpus.schema.out_of_scope
        begins = verb(self._imperatives.command(second) or second.text)
        is_order, is_spoken = begins in self._imperatives.verbs, any(map(str.isalpha, joiner))
        if slot := self._dictation(first):
            if not is_spoken:
                return ". " if is_order and not is_foreign else None
            goes_on = first.quoted or begins in self._dictated_verbs.get(slot, ())
            return joiner if is_order and not goes_on else None
        if is_spoken:
            return joiner
        # In "I'm done with Maps, close it", the first half only says what "it" is.
        if not is_negated and not self._imperatives.command(first):
            return None
        return joiner if is_order or "." in joiner else None

    def _dictation(self, example: Example) -> str | None:
        """Returns the dictated slot that the example ends with."""
        last = final_mention(example)
        return last.slot if last and last.slot in self._corpus.dictated_slots else None


def _length(example: Example) -> int:
    return example.text.count(" ") + 1


def _joined(first: Example, joiner: str, second: Example) -> Example:
    text = first.text + joiner
    return replace(
        appended(inserted(first, len(first.text), joiner), second),
        slots_known=first.slots_known and second.slots_known,
        roles_known=first.roles_known and second.roles_known,
        listed=first.listed + second.listed,
        odd_names=first.odd_names + second.odd_names,
        quoted=first.quoted + second.quoted,
        stance=None,
        further_commands=(*first.further_commands, len(text.rstrip()) - len(joiner.strip(" ,."))),
    )
