from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from harness.browser import chromium, phone_page


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser, services):
    with phone_page(browser, services.nlu_url, services.profile_url) as opened:
        yield opened


@pytest.fixture
def link(services):
    def link_for(user, **changes):
        fields = {
            "parse": services.token(user),
            "profile": services.token(user, "profile"),
            "profile_url": services.profile_url,
        }
        return f"{services.nlu_url}/#{urlencode(fields | changes)}"

    return link_for


@pytest.fixture
def open_with(page, services, link):
    """Opens the page for a new user with these lists, and gives that user's id."""

    def open_page(**lists):
        user = services.new_user(lists)
        page.goto(link(user))
        expect(page.locator("#profile")).to_be_visible()
        return user

    return open_page
