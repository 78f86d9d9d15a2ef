"""What the page does for every game alike."""

from driver import DESK, Player, Server
from playwright.sync_api import Browser, expect


def start_a_climb(player: Player) -> None:
    player.press("Solo climb")
    player.press("Take a ready-made")


def test_a_half_written_narration_outlives_a_reload_and_a_restart(player: Player, server: Server) -> None:
    start_a_climb(player)
    player.press("Write")
    field = player.dialog.get_by_role("textbox")
    with player.page.expect_response("**/form/keep"):
        field.fill("She runs up\nthe pillar")
    player.page.reload()
    expect(field).to_have_value("She runs up\nthe pillar")

    server.kill()
    field.press_sequentially(" and")
    player.press("Send")
    expect(player.dialog.get_by_role("alert")).to_contain_text("not running")
    with player.page.expect_response("**/form/keep"):
        server.start()
    player.page.reload()
    expect(field).to_have_value("She runs up\nthe pillar and")
    player.press("Send")
    player.press("Add to the story")
    expect(player.story).to_contain_text("the pillar and")


def test_the_keyboard_alone_plays(player: Player) -> None:
    keyboard = player.page.keyboard

    def tab_to(label: str) -> None:
        for _ in range(30):
            keyboard.press("Tab")
            if player.page.evaluate("document.activeElement.innerText").startswith(label):
                return
        raise AssertionError(f"Tab never reaches {label}")

    def enter(label: str) -> None:
        tab_to(label)
        keyboard.press("Enter")
        player.settle()

    for label in ["Solo climb", "Take a ready-made", "Write"]:
        enter(label)
    keyboard.type("She bows")
    keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    expect(player.card).to_be_focused()

    enter("Write")
    keyboard.type(" low.")
    keyboard.press("Control+Enter")
    player.settle()
    enter("Add to the story")
    expect(player.story).to_contain_text("She bows low.")


def test_a_screen_reader_is_given_only_what_is_new(player: Player) -> None:
    start_a_climb(player)
    first_post = player.story.get_by_role("article").first.element_handle()
    while not player.move("A blow."):
        pass
    assert first_post.evaluate("post => post.isConnected")
    expect(player.card.get_by_role("img", name="3 of 3").first).to_be_visible()


def test_another_tab_sees_a_move_without_losing_its_own_form(player: Player) -> None:
    start_a_climb(player)
    other = Player(player.page.context.new_page())
    other.page.set_viewport_size(DESK)
    other.page.goto(player.page.url.replace("/as/1/", "/as/2/"))
    other.page.get_by_role("link", name="Home").click()
    other.press("My characters")
    other.press("New fighter")
    other.dialog.get_by_role("textbox").first.fill("Sh")

    player.press("More")
    player.press("The table")
    player.press("End the game")
    player.press("End the game")
    expect(other.page.locator("nav")).to_contain_text("left unfinished")
    expect(other.dialog.get_by_role("textbox").first).to_have_value("Sh")


def test_it_plays_with_no_script(browser: Browser, server: Server) -> None:
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.address)
        for label in ["Solo climb", "Take a ready-made", "Write"]:
            page.get_by_role("button", name=label).click()
        page.get_by_role("textbox").fill("No script.")
        page.get_by_role("button", name="Send").click()
        page.get_by_role("button", name="Add to the story").click()
        expect(page.get_by_role("log")).to_contain_text("No script.")


def test_a_cancelled_or_refused_form_keeps_its_text_in_its_fields(player: Player) -> None:
    player.press("My characters")
    player.press("New fighter")
    player.send("Lin")
    player.press("Done")
    player.press("My characters")
    player.press("New fighter")
    fields = player.dialog.get_by_role("textbox")
    fields.nth(0).fill("Lin")
    fields.nth(1).fill("Ash on both sleeves")
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    for _ in ["cancelled", "refused for its name"]:
        player.press("New fighter")
        expect(fields.nth(0)).to_have_value("Lin")
        expect(fields.nth(1)).to_have_value("Ash on both sleeves")
        player.press("Send")


def test_a_correction_outlives_escape(player: Player) -> None:
    start_a_climb(player)
    player.press("Write")
    player.say("She bwos.")
    for label in ["More", "The story", "Correct or withdraw", "Correct these"]:
        player.press(label)
    field = player.dialog.get_by_role("textbox")
    field.fill("She bows, and")
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    player.page.reload()
    player.press("Correct these")
    expect(field).to_have_value("She bows, and")


def test_a_text_that_is_too_long_shows_its_limit_and_is_not_cut(player: Player) -> None:
    start_a_climb(player)
    player.press("Write")
    field = player.dialog.get_by_role("textbox")
    player.page.keyboard.insert_text("word." * 900)
    expect(player.dialog).to_contain_text("4500 / 4000")
    player.press("Send")
    expect(field).to_have_value("word." * 900)
    field.fill("word." * 800)
    player.press("Send")
    player.press("Add to the story")
    expect(player.story).to_contain_text("word." * 800)


def test_one_form_in_two_tabs_keeps_the_newer_text(player: Player) -> None:
    start_a_climb(player)
    player.press("Write")
    with player.page.expect_response("**/form/keep"):
        player.dialog.get_by_role("textbox").fill("Old")
    other = Player(player.page.context.new_page())
    other.page.goto(player.page.url)
    with other.page.expect_response("**/form/keep"):
        other.dialog.get_by_role("textbox").fill("Old, and much more")
    player.press("Cancel")
    player.press("Write")
    expect(player.dialog.get_by_role("textbox")).to_have_value("Old, and much more")


def test_a_double_tap_acts_once(player: Player) -> None:
    start_a_climb(player)
    player.page.get_by_role("button", name="Threads").click()
    player.follow(player.page.get_by_role("link", name="Home"))
    player.press("My characters")
    player.page.locator("summary").click()
    player.click(player.page.locator("details button").first)
    retire = player.page.get_by_role("button", name="Retire")
    retire.scroll_into_view_if_needed()
    box = retire.bounding_box()
    assert box is not None
    for _ in range(2):
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.page.wait_for_timeout(200)
    player.settle()
    expect(player.page.get_by_role("main")).not_to_contain_text("has retired")


def test_a_browser_needs_the_printed_address_once(browser: Browser, server: Server) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.origin)
        expect(page.locator("body")).to_contain_text("does not have Pagoda's key")
        page.goto(server.address)
        assert "key" not in page.url
        server.kill()
        server.start()
        page.goto(server.origin)
        expect(page.get_by_role("button", name="Solo climb")).to_be_visible()
