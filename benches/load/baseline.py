"""What a host would write instead: a discord.py bot with Pagoda's traffic and no game. `baseline.rs` describes it."""

import io
import itertools
import json
import os
import sqlite3
import sys
from pathlib import Path

import discord
import discord.gateway
import discord.http
import yarl

TRAFFIC = json.loads(Path("traffic.json").read_text())
PICTURE = bytes(TRAFFIC["picture"])


def buttons() -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(TRAFFIC["card"]["components"]):
        for button in row["components"]:
            style = discord.ButtonStyle(button["style"])
            view.add_item(
                discord.ui.Button(style=style, label=button["label"], custom_id=button["custom_id"], row=number)
            )
    # `on_interaction` answers every press, so the library need not remember the view.
    view.stop()
    return view


def form() -> discord.ui.Modal:
    modal = discord.ui.Modal(title="A hit", custom_id="form", timeout=None)
    modal.add_item(discord.ui.TextInput(label="What happens?", custom_id="words", style=discord.TextStyle.paragraph))
    modal.stop()
    return modal


class Bot(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none())
        self.moves = itertools.cycle(TRAFFIC["moves"])
        self.database = sqlite3.connect("baseline.db")
        self.database.executescript(TRAFFIC["schema"])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        move = "w" if interaction.type == discord.InteractionType.modal_submit else next(self.moves)
        if move == "f":
            await interaction.response.send_modal(form())
        else:
            with self.database:
                self.database.execute(TRAFFIC["commit"], (interaction.channel_id, interaction.id, TRAFFIC["snapshot"]))
            if move in "wp":
                await self.post(interaction, has_words=move == "w")
            else:
                await interaction.response.edit_message(content=TRAFFIC["card"]["content"], view=buttons())
        print(f"handled interaction={interaction.id}", file=sys.stderr)

    async def post(self, interaction: discord.Interaction, has_words: bool) -> None:
        thread = self.get_partial_messageable(interaction.channel_id or 0)
        await interaction.response.defer()
        if has_words:
            embeds = [discord.Embed.from_dict(embed) for embed in TRAFFIC["post"]["embeds"]]
            picture = discord.File(io.BytesIO(PICTURE), TRAFFIC["picture_name"])
            await thread.send(embeds=embeds, file=picture, silent=True)
        else:
            await thread.send(TRAFFIC["line"]["content"], silent=True)
        await thread.send(TRAFFIC["card"]["content"], view=buttons(), silent=True)
        await interaction.delete_original_response()


def main() -> None:
    api = yarl.URL(os.environ["PAGODA_DISCORD_API"])
    if api.host != "127.0.0.1":
        raise SystemExit("loopback only")
    discord.http.Route.BASE = str(api / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = api.with_scheme("ws") / "ws"
    Bot().run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    main()
