"""`/docs` in a real browser."""

from playwright.sync_api import expect

from harness.browser import chromium, phone_page


def test_the_page_works_with_nothing_from_another_origin(services):
    with chromium() as browser, phone_page(browser, services.nlu_url, services.profile_url) as page:
        page.goto(f"{services.profile_url}/docs")
        expect(page.locator("[data-path='/profile']").first).to_be_visible()
        page.goto(f"{services.nlu_url}/docs#/parsing/parse")
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text("send_text")
