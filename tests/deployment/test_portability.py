"""`Parser`, `Client` and `kith parse` need nothing that Windows lacks."""

import subprocess
import sys

PROGRAM = """
import os, sys
sys.modules.update(dict.fromkeys(["uvloop", "fcntl", "termios", "pwd", "grp", "resource"]))
del os.fork, os.getuid, os.fchmod, os.O_DIRECTORY

from kith import AsyncClient, Client, Parser
from kith.cli import main

profile = {"contacts": [{"id": "c1", "name": "Dana"}]}
print(Parser().parse("call Dana", profile).slots[0].matches[0].id)
with Client(sys.argv[1]) as client:
    print(client.parse("call Dana").personalization)
main(["parse", "call Dana"])
"""


def test_parsing_without_uvloop_or_posix_modules(services):
    command = [sys.executable, "-c", PROGRAM, services.nlu_url]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout.split()[:2] == ["c1", "anonymous"], run.stderr
    assert "make_call" in run.stdout, run.stderr
