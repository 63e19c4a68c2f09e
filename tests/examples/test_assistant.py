import re

# What is said, and what it must answer.
QUESTIONS = [
    ("call sam", "Which sam: Sam Rivera or Sam Chen? "),
    ("chen", "Calling Sam Chen."),
    ("text joy", "What is the message? "),
    ("call me when you land", 'Texting Joy Okafor: "call me when you land"'),
    ("make a call", "Whom shall I call? "),
    ("priya", "I have no contact named priya."),
    ("may lee", "Calling May Lee."),
    ("call sam", "Which sam: "),
    ("the second one", "Calling Sam Chen."),
    ("call sam", "Which sam: "),
    ("open duolingo", "Opening Duolingo."),
    ("open netflix", "netflix is not installed. Open its website? "),
    ("yes", "Opening the website for netflix."),
]
DECISIONS = [
    ("pause the music and then call may lee", "Running pause_music.\nCalling May Lee."),
    ("text everyone except joy that we won", 'Text everyone: "we won" [except joy]? '),
    ("yes please", 'Texting everyone: "we won" [except joy].'),
    ("don't call may", "Okay."),
    ("text joy", "What is the message? "),
    ("never mind", "Dropped that."),
    ("call may when I get home and then open spotify", "May Lee [condition: when I get home]? "),
    ("no", "Dropped that and what came after it."),
    ("how do I uninstall WhatsApp", "Sorry"),
]


def test_it_asks_for_what_is_missing_or_ambiguous(start):
    terminal = start("assistant.py")
    for said, shown in QUESTIONS:
        reply = terminal.say(said)
        # Whether the model is sure of so short an answer is not this test's subject.
        if re.search(r"^(Call|Text|Open) .*\? $", reply, re.MULTILINE):
            reply = terminal.say("yes")
        assert shown in reply


def test_it_acts_confirms_and_drops_by_the_decision(start):
    terminal = start("assistant.py")
    for said, shown in DECISIONS:
        assert shown in terminal.say(said)
    done = re.findall("Calling|Texting|Opening|Running", terminal.printed)
    assert done == ["Running", "Calling", "Texting"]
