"""How a language joins, negates and corrects commands.

Training builds such sentences from plain examples with these, and the decision looks for them.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Phrasing:
    """A `{}` stands for a whole command, or for a slot's words. A repeated entry is drawn more."""

    # Between two commands, with its own spaces and marks: " and then ".
    joiners: tuple[str, ...] = ()
    # Before or after a command, changing nothing: "could you", "please".
    openers: tuple[str, ...] = ()
    closers: tuple[str, ...] = ()
    hesitations: tuple[str, ...] = ()

    # Of a command in the imperative, with its openers taken off: "don't {}". Where the negation
    # goes inside, `{verb}` is the command's first word and `{rest}` all that follows it.
    negations: tuple[str, ...] = ()
    # Of any command: "{}, actually never mind".
    withdrawals: tuple[str, ...] = ()
    # Talk about a command in the imperative, which asks for nothing to be done: "should I {}".
    remarks: tuple[str, ...] = ()
    # First words that show a sentence to be no imperative: "what", "I", "is".
    not_verbs: frozenset[str] = frozenset()

    # Between a slot's words that are taken back and those that are meant: ", no, ".
    corrections: tuple[str, ...] = ()
    # After a slot's words, to rule out another value: ", not {}".
    exclusions: tuple[str, ...] = ()
    # Between a request and a further slot with its preposition: " and I need it ".
    additions: tuple[str, ...] = ()

    # Before a bare answer to a question: "I mean ".
    answer_leads: tuple[str, ...] = ()
    # Before a dictation, and no part of it: "just say ". The second kind has a recipient.
    dictation_leads: tuple[str, ...] = ()
    message_leads: tuple[str, ...] = ()
    # A second turn that gives a slot anew: "no, {}", "and {}?". Here `{}` may bring its
    # preposition, `{value}` never does, and `{old}` is a value that is ruled out.
    amendments: tuple[str, ...] = ()
    # The same for a time, and times that count from the old one: "half an hour later".
    reschedulings: tuple[str, ...] = ()
    shifts: tuple[str, ...] = ()
    # A command that takes the place of an unfinished one: "actually, {} instead". It may have
    # `{verb}` and `{rest}`, as a negation may.
    changes_of_mind: tuple[str, ...] = ()
    # Turns that ask for nothing. Thanks may be dictated, and a stall never is.
    thanks: tuple[str, ...] = ()
    stalls: tuple[str, ...] = ()
    # Words of a sentence that may stay before a slot's words when these are an answer: "at".
    prepositions: frozenset[str] = frozenset()
    # Between the last two of several people, and as the dot of a spoken web address.
    conjunction: str = ""
    spoken_dot: str = ""

    # Single words in small letters and without accents. One of the first three kinds that stands
    # outside the slots, where training never had it, keeps a frame from being acted on.
    negating_words: frozenset[str] = frozenset()
    excepting_words: frozenset[str] = frozenset()
    conditional_words: frozenset[str] = frozenset()
    # Words that may begin a further command: "and", "then".
    joining_words: frozenset[str] = frozenset()
    # Words that make the next number a level, and no step: "to".
    levels: frozenset[str] = frozenset()
    # Articles, politeness and the like, which never change what a command means.
    harmless_words: frozenset[str] = frozenset()
