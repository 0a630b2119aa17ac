import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.host.web.server import Server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHALKER_CHROMIUM") or shutil.which("chromium")
    if not path:
        pytest.skip("Chromium is not on PATH: install it, or set CHALKER_CHROMIUM")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser):
    """A function that opens a page. A script error or a CSP violation fails the test."""
    context, errors = browser.new_context(), []

    def open_page(url, width=390, height=844):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Policy" in message.text and errors.append(message.text))
        page.goto(url)
        return page

    yield open_page
    context.close()
    assert not errors


@pytest.fixture
def server():
    with Server("--sim") as running:
        yield running
