"""The floor that speed and memory are measured against: a bot whose /noop does nothing."""

import logging
import os

import discord
from discord.ext import commands


class Floor(commands.AutoShardedBot):
    async def setup_hook(self):
        self.tree.add_command(noop)
        await self.tree.sync()


@discord.app_commands.command(description="Do nothing")
async def noop(interaction: discord.Interaction):
    await interaction.response.send_message("ok")


if __name__ == "__main__":
    bot = Floor(commands.when_mentioned, intents=discord.Intents(guilds=True))
    bot.run(os.environ["DISCORD_TOKEN"], log_level=logging.ERROR)
