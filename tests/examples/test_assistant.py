import json
import subprocess
import sys
from pathlib import Path

from harness.services import clean_environment

EXAMPLES = Path(__file__).parents[2] / "examples"
DIALOGUE = [
    ("> ", "call sam"),
    ("Which sam: ", "chen"),
    ("Calling Sam Chen.", "text joy"),
    ("What is the message?", "call me when you land"),
    ('Texting Joy Okafor: "call me when you land"', "make a call"),
    ("Whom shall I call?", "priya"),
    ("I have no contact named priya.", "may lee"),
    ("Calling May Lee.", "call sam"),
    ("Which sam: ", "open duolingo"),
    ("Opening Duolingo.", "open netflix"),
    ("netflix is not installed. Open its website?", "yes"),
    ("Opening the website for netflix.", ""),
]


def test_a_conversation(services):
    user = services.new_user(json.loads((EXAMPLES / "profile.json").read_text()))
    run = subprocess.run(
        [sys.executable, EXAMPLES / "assistant.py"],
        input="\n".join(said for _, said in DIALOGUE),
        env=clean_environment(
            NLU_URL=services.nlu_url,
            PROFILE_URL=services.profile_url,
            PARSE_TOKEN=services.token(user),
            PROFILE_TOKEN=services.token(user, "profile"),
        ),
        capture_output=True,
        text=True,
        check=True,
    )
    rest = run.stdout
    for expected, _ in DIALOGUE:
        assert expected in rest, run.stdout
        rest = rest.partition(expected)[2]
