"""Runs the manual's snippets against real services.

A block marked `sh run` or `python run` is run: a page's shell blocks in one shell, and then its
Python blocks as one program. A block marked `output` must occur in what they print, with white
space ignored, and `...` standing for anything.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from harness.services import clean_environment

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("models/*/*.md")]
_BLOCK = re.compile(r"^ *```(\w+) (run|output)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\]\((?!\w+:)([^)#\s]+)")


def blocks(page, mark, language=None):
    found = _BLOCK.findall(page.read_text())
    return [dedent(code) for kind, how, code in found if how == mark and language in (None, kind)]


def outline(text):
    return "".join(text.split())


def name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "run")], ids=name)
def test_the_snippets_run_and_print_what_the_page_shows(page, services, tmp_path):
    def on_our_ports(code):
        code = code.replace("http://127.0.0.1:8000", services.nlu_url)
        return code.replace("http://127.0.0.1:8001", services.profile_url)

    shell, python = blocks(page, "run", "sh"), blocks(page, "run", "python")
    assert len(shell + python) == len(blocks(page, "run")), "Only sh and python can be run."
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "snippets.py").write_text(on_our_ports("\n".join(python)))
    run = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", on_our_ports("\n".join([*shell, "python snippets.py"]))],
        cwd=tmp_path,
        env=clean_environment(
            PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            KITH_DATA_DIR=str(services.data_dir),
            KITH_PERSONALIZATION_URL=services.profile_url,
            NLU_URL=services.nlu_url,
            PROFILE_URL=services.profile_url,
        ),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stdout
    for shown in blocks(page, "output"):
        pattern = ".*?".join(re.escape(outline(part)) for part in shown.split("..."))
        assert re.search(pattern, outline(run.stdout)), f"{shown}\nis not in\n{run.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    assert [link for link in _LINK.findall(prose) if not (page.parent / link).exists()] == []
