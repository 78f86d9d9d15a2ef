"""A discord.py bot that only acknowledges a press. It talks to the stand-in alone."""

import os

import discord
import discord.gateway
import discord.http
import yarl


class Acknowledger(discord.Client):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.defer()


def main() -> None:
    api = yarl.URL(os.environ["PAGODA_DISCORD_API"])
    if api.host != "127.0.0.1":
        raise SystemExit("loopback only")
    discord.http.Route.BASE = str(api / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = api.with_scheme("ws") / "ws"
    bot = Acknowledger(intents=discord.Intents(guilds=True))
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    main()
