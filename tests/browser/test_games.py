"""Each kind of game, to its end by clicks alone, with a reload in the middle."""

import re
import subprocess

from driver import BINARY, ROOT, Player, Server
from playwright.sync_api import expect

HOSTILE = "<script>document.title = 'ran'</script><img src=x> " + "W" * 200


def play_with_a_reload(player: Player, server: Server) -> None:
    told = [f"Blow {number}. {HOSTILE}" for number in range(3)]
    for words in told:
        while not player.move(words):
            pass

    before = player.page.get_by_role("article").all_text_contents()
    player.page.reload()
    assert player.page.get_by_role("article").all_text_contents() == before
    assert not player.is_over()

    player.play_until(player.is_over)
    for words in told:
        expect(player.story.get_by_text(words)).to_have_count(1)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390
    assert player.page.title() != "ran"

    player.press("Record")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name=".json").click()
    subprocess.run([BINARY, "verify", download.value.path()], cwd=server.folder, check=True)


def two_players_join(player: Player, first: str, second: str) -> None:
    player.join(first)
    player.name_player("Bao", "Add a player")
    player.join(second)
    player.take_the_awaited_seat()


def test_a_solo_climb(player: Player, server: Server) -> None:
    player.press("Solo climb")
    player.press("Take a ready-made")
    play_with_a_reload(player, server)
    assert player.card.get_by_role("img").first.evaluate("picture => picture.naturalWidth") > 0


def test_a_climb_of_two(player: Player, server: Server) -> None:
    player.press("Group climb")
    two_players_join(player, "Lin", "Shen")
    player.choose("Saga together", "By the book")
    player.press("Start")
    play_with_a_reload(player, server)
    for name in ["Lin", "Shen"]:
        expect(player.story).to_contain_text(f"Floor 1: {name}")


def test_two_climb_together(player: Player) -> None:
    player.press("Group climb")
    two_players_join(player, "Lin", "Shen")
    player.press("Start")
    expect(player.own_card).to_contain_text("Lin stands at the gate")
    player.play_until(lambda: "Round 3" in player.card.inner_text())
    for name in ["Lin", "Shen"]:
        expect(player.story).to_contain_text(f"Floor 2: {name}")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_battle(player: Player, server: Server) -> None:
    player.press("Battle")
    two_players_join(player, "Aisa", "Hirai")
    player.press("Start")
    play_with_a_reload(player, server)
    expect(player.card).to_contain_text("Victory")


def test_a_portrait_is_uploaded_and_stands_beside_words_written_first(player: Player) -> None:
    player.press("My characters")
    player.press("New fighter")
    player.send("Lin")
    player.press("Done")
    for file, outcome in [(ROOT / "LICENSE", "not a PNG"), (ROOT / "docs/sample/tower.png", "Remove the portrait")]:
        player.press("Portrait")
        player.dialog.get_by_label("picture").set_input_files(file)
        player.press("Send")
        expect(player.page.get_by_text(outcome)).to_be_visible()

    for label in ["My characters", "Home", "Solo climb"]:
        player.press(label)
    expect(player.card).to_contain_text("two stairs lead")
    player.settle()
    player.press("Write")
    player.send("She lifts one knee.")
    player.click(player.page.get_by_role("button", name="suggested").last)
    face = player.story.locator(".words", has_text="She lifts one knee.").locator("img")
    expect(face).to_have_js_property("naturalWidth", 256)


def test_a_mission_that_the_bot_runs(player: Player, server: Server) -> None:
    player.press("Mission")
    two_players_join(player, "Aisa", "Hirai")
    player.press("Start")
    play_with_a_reload(player, server)


def test_a_mission_from_both_chairs(player: Player) -> None:
    player.press("Mission")
    player.choose("", "Write my own mission")
    player.send("The Salt House", "Bring the ledger out before dawn.")
    player.name_player("Bao", "Add a player")
    player.join("Hirai")
    player.take_the_awaited_seat()
    player.press("Start")

    player.press("Set a scene")
    player.send("The wall", "Rain hides the moon.")
    player.press("Ask for a check")
    player.choose("ordinary", "hard")
    player.press("Ask for it")
    player.send("A fall wakes the dogs.")
    assert player.move("I go up the drain.")
    expect(player.story).to_contain_text("− difficulty 3")

    player.take_the_awaited_seat()
    player.press("Start a battle")
    player.choose("Add a foe", "3 × Hound")
    player.press("Fight by sides")
    player.play_until(lambda: "what happens next?" in player.card.inner_text())

    player.take_the_awaited_seat()
    player.press("More")
    player.press("GM's desk")
    player.press("End the mission")
    player.press("Mission accomplished")
    player.send("The ledger is wet, but it can be read.")
    assert player.is_over()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390


def test_two_missions_of_a_campaign_from_both_chairs(player: Player) -> None:
    player.press("Campaign")
    player.choose("Whose story", "Run my own")
    player.send("The Long Thaw", "Heron Squad")
    player.name_player("Bao", "Add a player")
    player.join("Hirai")
    player.take_the_awaited_seat()
    player.press("Start")

    for title in ["The Salt House", "The Ice Road"]:
        player.take_the_awaited_seat()
        player.press("Set a scene")
        player.send(title, "Rain hides the moon.")
        player.press("Ask for a check")
        player.press("Ask for it")
        player.send("A fall wakes the dogs.")
        assert player.move("I go up the drain.")
        player.take_the_awaited_seat()
        for label in ["More", "GM's desk", "End the mission", "Mission accomplished"]:
            player.press(label)
        player.send("The ledger is wet, but it can be read.")
        player.press("Next mission")
        expect(player.story).to_contain_text(f"{title}: Mission accomplished")
        player.page.get_by_role("button", name="Playing as").click()
        player.follow(player.page.get_by_role("link", name="Bao").first)
        player.press("My turn")
        player.click(player.own_card.get_by_role("button", name="suggested").first)
        player.send("A month at the waterfall.")
        expect(player.story).to_contain_text("Hirai gains")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_private_card_follows_its_game(player: Player) -> None:
    player.press("Group climb")
    two_players_join(player, "Lin", "Shen")
    player.press("Start")
    done = player.page.get_by_role("article").filter(has_text=re.compile("Your part is done|Nothing waits on you"))
    player.play_until(lambda: done.count() > 0)
    other = Player(player.page.context.new_page())
    other.page.goto(player.page.url)
    other.play_until(lambda: "Round 2" in other.card.inner_text())

    player.page.bring_to_front()
    expect(player.own_card).to_contain_text("will you lend a die before you fight?")
    expect(done).to_have_count(0)


def test_an_erasure_takes_only_its_owners_part_of_the_pages(player: Player, server: Server) -> None:
    player.press("Battle")
    two_players_join(player, "Aisa", "Quagga")
    player.press("Start")
    thread = player.page.url.split("#")[0].rsplit("/", 1)[1]

    def go(person: int, room: str) -> None:
        player.page.goto(f"{server.origin}as/{person}/{room}")
        player.settle()

    go(2, thread)
    player.press("Write")
    player.say("Quagga strikes a pose.")
    go(1, "home")
    player.press("My characters")
    player.choose("Open a character", "Aisa")
    player.press("Show to all")
    go(1, thread)
    player.press("Write")
    expect(player.dialog).to_contain_text("strikes a pose")
    with player.page.expect_response("**/form/keep"):
        player.dialog.get_by_role("textbox").fill("Half a thought")

    go(2, "home")
    for label in ["My settings", "Privacy", "Erase my data"]:
        player.press(label)
    player.page.wait_for_timeout(500)
    player.press("Erase my data")
    expect(player.page.get_by_role("main")).to_contain_text("erased")
    assert not any(b"Quagga" in file.read_bytes() for file in server.folder.glob("pagoda.db*"))

    go(1, "home")
    expect(player.page.get_by_role("article").filter(has_text="Shown to everyone")).to_contain_text("Aisa")
    go(1, thread)
    player.press("Write")
    expect(player.dialog.get_by_role("textbox")).to_have_value("Half a thought")
