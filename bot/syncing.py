"""Telling Discord about the commands, only when they differ from what it has."""

import logging
from typing import Any

from discord import app_commands

log = logging.getLogger(__name__)

_COMPARED = (
    *("name", "description", "type", "options", "required", "autocomplete", "choices", "value"),
    *("min_value", "max_value", "min_length", "max_length", "contexts", "integration_types"),
)


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    ours = {command.name: _essence(command.to_dict(tree)) for command in tree.get_commands()}
    theirs = {command.name: _essence(command.to_dict()) for command in await tree.fetch_commands()}
    if ours != theirs:
        await tree.sync()
        log.info("Synced %d commands", len(ours))


def _essence(value: Any) -> Any:
    """Discord adds ids and leaves out empty fields; neither is a difference."""
    if isinstance(value, dict):
        return {key: _essence(value[key]) for key in _COMPARED if value.get(key)}
    return [_essence(each) for each in value] if isinstance(value, list) else value
