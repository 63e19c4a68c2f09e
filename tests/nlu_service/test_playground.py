from urllib.parse import urlencode
from uuid import uuid4

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.processes import require_program

MARKUP = '<img src=x onerror="document.title=1">'
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = require_program("chromium", "apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def page(browser, services):
    """Fails the test on a script error, a breach of the policy, or a call to anywhere else."""
    faults = []
    own = (services.nlu_url, services.profile_url)
    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda call: call.url.startswith(own) or faults.append(call.url))
        yield page
    assert faults == []


def link(services, user, **changes):
    fields = {
        "parse": services.token(user),
        "profile": services.token(user, "profile"),
        "profile_url": services.profile_url,
    }
    return f"{services.nlu_url}/#{urlencode(fields | changes)}"


def test_it_opens_with_a_difference_that_follows_the_lists(page, services):
    page.goto(link(services, f"user-{uuid4()}"))
    expect(page.locator("#personal .intent")).to_contain_text("open_application")
    expect(page.locator("#personal .matches")).to_contain_text("Netflix")
    expect(page.locator("#plain .intent")).to_contain_text("open_website")
    assert page.url == f"{services.nlu_url}/"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_label("Remove Netflix").click()
    expect(page.locator("#personal .intent")).to_contain_text("open_website")
    page.reload()
    expect(page.locator("#list-apps")).to_contain_text("Duolingo")
    expect(page.locator("#list-apps")).not_to_contain_text("Netflix")


def test_it_works_from_the_keyboard_and_shows_names_as_text(page, services):
    page.goto(link(services, services.new_user({"contacts": ["Ann Roy"]})))
    expect(page.locator("#list-contacts li")).to_have_text(["Ann Roy×"])
    page.get_by_label("Add to contacts").focus()
    page.keyboard.type(f"Priya {MARKUP}\n")
    expect(page.locator("#list-contacts")).to_contain_text(MARKUP)

    page.locator("#text").fill(f"😀 text Priya that {MARKUP}")
    expect(page.locator("#personal .matches").first).to_contain_text(f"Priya {MARKUP}")
    expect(page.locator("#personal .sentence")).to_have_text(f"😀 text Priya that {MARKUP}")
    assert page.locator("main img").count() == 0

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#personal .sentence")).to_have_text("go to netflix")


def test_an_address_book_is_dropped_or_chosen(page, services):
    page.goto(link(services, services.new_user({"contacts": ["Ann Roy"]})))
    expect(page.locator("#list-contacts")).to_contain_text("Ann Roy")
    page.locator("#text").fill("call Zoë")
    dropped = page.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            transfer.items.add(new File(["BEGIN:VCARD\\nFN:Zoë Adler\\nEND:VCARD\\n"], "a.vcf"));
            return transfer;
        }"""
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    expect(page.locator("#personal .matches")).to_contain_text("Zoë Adler")

    broken = {"name": "b.csv", "mimeType": "text/csv", "buffer": b"Name\nZo\xeb\n"}
    page.locator("#list-contacts input[type=file]").set_input_files(broken)
    expect(page.locator("#status")).to_contain_text("ine 2")
    expect(page.locator("#list-contacts")).to_contain_text("Zoë Adler")


@pytest.mark.parametrize("fault", ["no link", "expired", "another host"])
def test_without_good_tokens_it_says_what_to_do(page, services, fault):
    expired = {scope: services.token("ann", scope, ttl=-3600) for scope in ("parse", "profile")}
    elsewhere = services.profile_url.replace("127.0.0.1", "localhost")
    page.goto(
        {
            "no link": services.nlu_url,
            "expired": link(services, "ann", **expired),
            "another host": link(services, "ann", profile_url=elsewhere),
        }[fault]
    )
    expect(page.locator("#plain .intent")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("run kith serve")
    expect(page.get_by_role("alert")).to_contain_text(
        "expired" if fault == "expired" else "no tokens"
    )
    expect(page.locator("#profile")).to_be_hidden()
