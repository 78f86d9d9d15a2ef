"""Runs `pagoda play --web`, and plays it in Chromium as a person would."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, Playwright, ViewportSize, expect

ROOT = Path(__file__).parents[2]
BINARY = os.environ.get("PAGODA_BINARY", ROOT / "target/debug/pagoda")
PHONE: ViewportSize = {"width": 390, "height": 844}
DESK: ViewportSize = {"width": 1280, "height": 800}
MOST_MOVES = 600


def launch(playwright: Playwright) -> Browser:
    chromium = shutil.which(os.environ.get("PAGODA_CHROMIUM", "chromium"))
    if chromium is None:
        raise SystemExit("No Chromium was found. Install it, or name it in PAGODA_CHROMIUM.")
    return playwright.chromium.launch(executable_path=chromium)


class Server:
    """The binary, with known dice and a database of its own in this folder."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self.seed = seed
        self.port = 0
        self.start()

    def start(self) -> None:
        """After a stop, it takes the same port again."""
        self.process = subprocess.Popen(
            [BINARY, "play", "--web", "--port", str(self.port)],
            cwd=self.folder,
            env={"PAGODA_TEST_SEED": str(self.seed)},
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout is not None
        ready = re.search(r"(http://127\.0\.0\.1:(\d+)/)\S*", self.process.stdout.readline())
        assert ready is not None, "it printed no address"
        self.address = ready[0]
        self.origin = ready[1]
        self.port = int(ready[2])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()


class Player:
    """Whoever has the page. Nothing here does more than click and type."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.card = page.get_by_role("article", name="The live card", include_hidden=True)
        self.dialog = page.get_by_role("dialog")
        self.own_card = page.get_by_role("article").filter(has_text="Your move:")
        self.story = page.get_by_role("log")
        self.switch = page.get_by_role("link", name="Play as")

    def settle(self) -> None:
        self.page.locator("body[aria-busy=false]").wait_for()

    def click(self, target: Locator) -> None:
        target.click()
        self.settle()

    def press(self, label: str) -> None:
        """The lowest button whose label starts so."""
        self.click(self.page.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).last)

    def choose(self, summary: str, option: str) -> None:
        """From the lowest list that shows these words."""
        self.page.locator("summary", has_text=summary).last.click()
        self.press(option)

    def send(self, *texts: str) -> None:
        for field, text in zip(self.dialog.get_by_role("textbox").all(), texts):
            field.fill(text)
        self.press("Send")

    def say(self, text: str) -> None:
        """Sends the form of Write that is open, as words with no move."""
        self.send(text)
        if self.page.get_by_role("button", name="Add to the story").count():
            self.press("Add to the story")

    def join(self, name: str) -> None:
        self.press("Join")
        self.press("Make my own")
        self.send(name)

    def follow(self, link: Locator) -> None:
        with self.page.expect_navigation():
            link.click()
        self.settle()

    def name_player(self, name: str, button: str) -> None:
        self.page.get_by_role("button", name="Playing as").click()
        self.page.get_by_role("textbox", name="Name").fill(name)
        self.press(button)
        expect(self.page.get_by_role("button", name=f"Playing as {name}")).to_be_visible()

    def take_the_awaited_seat(self) -> None:
        if self.switch.count():
            self.follow(self.switch.first)

    def is_over(self) -> bool:
        again = re.compile("^(Climb again|Fight again|Another mission)")
        return self.card.get_by_role("button", name=again).count() > 0

    def press_advised(self) -> None:
        """The suggested choice, or else the first."""
        self.take_the_awaited_seat()
        card = self.own_card if self.own_card.count() else self.card
        suggested = card.get_by_role("button", name="suggested")
        self.click(suggested.first if suggested.count() else card.get_by_role("button").first)

    def move(self, words: str = "") -> bool:
        """Returns whether the move took words."""
        self.press_advised()
        has_a_form = self.dialog.count() > 0
        if has_a_form:
            self.send(words)
        return has_a_form

    def play_until(self, is_done: Callable[[], bool]) -> None:
        for _ in range(MOST_MOVES):
            if is_done():
                return
            self.move()
        raise AssertionError(f"the game does not end:\n{self.card.inner_text()}")
