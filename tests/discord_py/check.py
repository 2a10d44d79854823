"""Has discord.py, which shares no code with the bot, use the stand-in as it would use Discord.

Usage: check.py QIPAN_BINARY
"""

import asyncio
import io
import logging
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp
import yarl

import discord

TOKEN = "c3RhbmQtaW4.local.only-for-the-stand-in"
TIMING = Path(__file__).resolve().parents[1] / "common" / "timing.json"
TIMEOUT = 180


class Complaints(logging.Handler):
    """discord.py logs what it cannot parse in an event, and goes on."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if "voice will NOT be supported" not in record.getMessage():
            self.lines.append(self.format(record))


async def reads_the_commands(client: discord.Client) -> None:
    tree = discord.app_commands.CommandTree(client)
    commands = await tree.fetch_commands()

    @tree.command(name="play")
    async def leave_it_to_the_bot(interaction: discord.Interaction, game: int) -> None:
        assert game == 0

    play = next(command for command in commands if command.name == "play")
    game = play.options[0]
    assert isinstance(game, discord.app_commands.Argument) and game.required
    assert [choice.name for choice in game.choices] == ["banqi", "hasami"]


async def posts_edits_and_makes_threads(channel: discord.TextChannel) -> None:
    view = discord.ui.View()
    view.add_item(discord.ui.Button(label="Go", custom_id="go"))
    file = discord.File(io.BytesIO(b"a1 b1"), "game.pgn", description="A record")
    message = await channel.send(
        "Hello", file=file, embed=discord.Embed(title="A"), view=view
    )
    assert await message.attachments[0].read() == b"a1 b1"

    await message.edit(content="Edited")
    edited = await channel.fetch_message(message.id)
    assert edited.content == "Edited" and edited.edited_at is not None
    assert (
        edited.attachments[0].description == "A record" and len(edited.components) == 1
    )

    role = channel.guild.roles[-1]
    view = discord.ui.View()
    view.add_item(discord.ui.RoleSelect(default_values=[role], min_values=0))
    ping = await channel.send(role.mention, view=view)
    assert role.name == "players" and ping.role_mentions == [role]

    under = await edited.create_thread(name="Under a message")
    assert under.id == message.id and under.parent == channel
    apart = await channel.create_thread(
        name="Apart", type=discord.ChannelType.public_thread
    )
    for thread in under, apart:
        assert (await thread.send("Inside")).channel.id == thread.id


async def reads_interactions(client: discord.Client, url: str) -> None:
    """The bot answers them, and this second session of its token hears them too."""
    async with aiohttp.ClientSession(url) as page:

        async def act(**action: object) -> discord.Interaction[discord.Client]:
            heard = asyncio.ensure_future(client.wait_for("interaction"))
            async with page.post("/page/act", json=action) as response:
                assert (await response.json())["error"] is None
            return await heard

        command = await act(kind="command", path="play", options=[["game", "banqi"]])
        assert (
            isinstance(command.user, discord.Member)
            and command.user.display_name == "Mei"
        )
        assert command.app_permissions.attach_files and command.is_guild_integration()

        table = await command.original_response()
        row = table.components[0]
        assert isinstance(row, discord.ActionRow)
        tap = await act(
            kind="control", message=str(table.id), custom_id=row.children[0].custom_id
        )
        assert tap.message is not None and tap.message.interaction_metadata is not None
        assert tap.message.interaction_metadata.id == command.id

        async with page.get("/page/view") as response:
            assert (await response.json())["violations"] == []


async def check(url: str) -> None:
    discord.http.Route.BASE = f"{url}/api/v10"
    gateway = yarl.URL(url).with_scheme("ws") / "gateway"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway

    async def use(client: discord.Client) -> None:
        await client.wait_until_ready()
        channel = discord.utils.get(client.guilds[0].text_channels, name="general")
        assert channel is not None and channel.guild.me.bot
        await reads_the_commands(client)
        await posts_edits_and_makes_threads(channel)
        await reads_interactions(client, url)
        await client.close()

    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(TOKEN)
        await asyncio.wait_for(
            asyncio.gather(client.connect(reconnect=False), use(client)), TIMEOUT
        )


def main() -> None:
    complaints = Complaints()
    logging.getLogger().addHandler(complaints)
    command = [os.path.abspath(sys.argv[1]), "sandbox", "--port", "0"]
    settings = {
        "DISCORD_API_URL": "http://127.0.0.1:0",
        "QIPAN_TEST_TIMING": str(TIMING),
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            command, cwd=folder, env=settings, stdout=subprocess.PIPE
        ) as sandbox,
    ):
        try:
            assert sandbox.stdout is not None
            url = sandbox.stdout.readline().decode().removeprefix("Open ").strip()
            assert url.startswith("http://127.0.0.1:"), url
            asyncio.run(check(url))
        finally:
            sandbox.terminate()
    assert not complaints.lines, complaints.lines
    print(f"ok: discord.py {discord.__version__} believes the stand-in")


if __name__ == "__main__":
    main()
