"""`/docs` in a real browser."""

from playwright.sync_api import expect, sync_playwright

from harness.processes import require_program


def test_the_page_works_with_nothing_from_another_origin(services):
    program = require_program("chromium", "apt install chromium")
    own, faults = (services.nlu_url, services.profile_url), []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu"]
        ).new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("request", lambda call: call.url.startswith(own) or faults.append(call.url))
        page.goto(f"{services.profile_url}/docs")
        expect(page.locator("[data-path='/profile']").first).to_be_visible(timeout=30_000)
        page.goto(f"{services.nlu_url}/docs#/parsing/parse")
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text("send_text", timeout=30_000)
    assert faults == []
