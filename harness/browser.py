"""A real browser, for the tests of pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, expect, sync_playwright

from harness.processes import require_program

expect.set_options(timeout=30_000)


@contextmanager
def chromium() -> Iterator[Browser]:
    """It holds this thread's event loop, so close it before an asynchronous test runs."""
    program = require_program("chromium", "apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@contextmanager
def phone_page(browser: Browser, *origins: str) -> Iterator[Page]:
    """Fails on a script error, a breach of the page's policy, or a call to any other origin."""
    faults: list[object] = []
    with browser.new_page(viewport={"width": 360, "height": 740}, locale="en-US") as page:
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda call: call.url.startswith(origins) or faults.append(call.url))
        yield page
    assert faults == []
