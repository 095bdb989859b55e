"""Handing a reply to Discord in one call, and what to do when Discord will not take it."""

import io
import logging
from functools import lru_cache
from typing import Any

import aiohttp
import discord

from bot.render.reply import Button, Card, Colour, Control, Reply
from bot.render.text import clip
from bot.visit import Visit

log = logging.getLogger(__name__)

_ALREADY_ANSWERED = 40060
_AUTOMOD = (200000, 200001)
_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


async def send(visit: Visit, reply: Reply, in_place: bool = False) -> None:
    """`in_place`: replace the pressed message, if that and the reply are both private."""
    try:
        if reply.private and visit.deferred_in_public:
            # A defer fixes who sees its answer, so a private one needs a message of its own.
            await visit.interaction.delete_original_response()
        await _respond(visit.interaction, reply, in_place)
    except _FAILURES as error:
        code = getattr(error, "code", None)
        if code != _ALREADY_ANSWERED:
            log.warning("A reply failed: %s %s", type(error).__name__, code or "")
            await _recover(visit, reply, blocked=code in _AUTOMOD)


async def _respond(interaction: discord.Interaction[Any], reply: Reply, in_place: bool) -> None:
    message, response, pressed = _message(reply), interaction.response, interaction.message
    if response.is_done():
        await interaction.followup.send(**message, ephemeral=reply.private)
    elif in_place and reply.private and pressed and pressed.flags.ephemeral:
        await response.edit_message(view=message.pop("view", None), **message)
    else:
        await response.send_message(**message, ephemeral=reply.private)


async def _recover(visit: Visit, reply: Reply, blocked: bool) -> None:
    """A saved action must not look as if it never happened, or its user will repeat it."""
    interaction = visit.interaction
    if blocked:
        done = "That was saved, but" if visit.saved else "Nothing changed, and"
        text = f"{done} this server's AutoMod blocked my reply, perhaps for a name in it."
        reply = Reply((Card(text, Colour.REFUSED),), private=reply.private)
        try:
            await _respond(interaction, reply, in_place=False)
            return
        except _FAILURES:
            log.warning("The notice of a blocked reply failed too")
    if visit.saved and not reply.private and interaction.channel_id:
        message = _message(reply)
        note = f"<@{visit.user}>, this did go through, whatever Discord told you."
        message["content"] = f"{note}\n{message.get('content', '')}".strip()
        try:
            await visit.bot.get_partial_messageable(interaction.channel_id).send(**message)
        except _FAILURES as error:
            log.warning("A saved action could not be posted: %s", type(error).__name__)


def _message(reply: Reply) -> dict[str, Any]:
    message: dict[str, Any] = {"embeds": [_embed(card) for card in reply.cards]}
    if reply.controls:
        message["view"] = _view(reply.controls)
    if reply.pings:
        message["content"] = " ".join(f"<@{user}>" for user in reply.pings) + " you're up."
        users = [discord.Object(int(user)) for user in reply.pings]
        message["allowed_mentions"] = discord.AllowedMentions(users=users)
    if reply.files:
        message["files"] = [discord.File(io.BytesIO(data), name) for name, data in reply.files]
    return message


def _embed(card: Card) -> discord.Embed:
    embed = discord.Embed(description=clip(card.text, 4096), colour=int(card.colour))
    if card.footer:
        embed.set_footer(text=card.footer)
    if card.image:
        embed.set_image(url=f"attachment://{card.image}")
    return embed


@lru_cache(maxsize=256)
def _view(controls: tuple[Control, ...]) -> discord.ui.View:
    """A stopped view is only a layout: presses are routed by id, so nothing times out."""
    view = discord.ui.View(timeout=None)
    for control in controls:
        view.add_item(_item(control))
    view.stop()
    return view


def _item(control: Control) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        style = discord.ButtonStyle[control.style]
        return discord.ui.Button(label=clip(control.label, 80), custom_id=control.id, style=style)
    options = [
        discord.SelectOption(
            label=clip(label, 100), value=value, description=clip(hint, 100) or None, default=chosen
        )
        for label, value, hint, chosen in control.choices
    ]
    return discord.ui.Select(
        custom_id=control.id, placeholder=control.prompt, options=options, max_values=control.most
    )
