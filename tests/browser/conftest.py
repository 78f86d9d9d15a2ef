"""A server and a phone for each test."""

from collections.abc import Iterator
from pathlib import Path

import pytest
from driver import PHONE, Player, Server, launch
from playwright.sync_api import Browser, sync_playwright


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    server = Server(tmp_path, seed=1)
    yield server
    server.kill()


@pytest.fixture
def player(browser: Browser, server: Server) -> Iterator[Player]:
    """A test fails if the script throws, the policy blocks anything, or a request leaves the server."""
    complaints: list[str] = []

    def note_if(is_wrong: bool, complaint: str) -> None:
        if is_wrong:
            complaints.append(complaint)

    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on("console", lambda line: note_if("Content Security Policy" in line.text, line.text))
        page.on("request", lambda request: note_if(not request.url.startswith(server.origin), request.url))
        page.goto(server.address)
        yield Player(page)
    assert complaints == []
