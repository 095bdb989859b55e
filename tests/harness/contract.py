"""Checks that Discord would accept a request."""

import os
import re

from tests.harness import openapi
from tests.harness.payloads import (
    BUTTON,
    CHOICES,
    COMPONENTS_V2,
    LABEL,
    MODAL,
    ROW,
    SELECT,
    TEXT_INPUT,
    UPDATE,
    Request,
    component_texts,
    components,
    embed_texts,
    nodes,
    strings,
)

MAX_FILE_BYTES = 10 << 20
COMMAND_NAME = re.compile(r"[-_\w]{1,32}")


class ContractViolation(AssertionError):
    pass


def check_request(method, path, body, files=None):
    """Raise unless within Discord's limits, and its schema if DISCORD_OPENAPI names that file."""
    if body is None:
        return
    problems = list(request_problems(Request(method, path, body, files or {})))
    if not problems and (description := os.environ.get("DISCORD_OPENAPI")):
        problems = [openapi.load(description).problem(method, path, body)]
    if any(problems):
        raise ContractViolation(f"{method} {path}: {'; '.join(problems)}")


def violations_in(request):
    """The same check, for a stand-in that must still answer and fail the test afterwards."""
    try:
        check_request(request.method, request.path, request.body, request.files)
    except ContractViolation as violation:
        return [violation]
    return []


def sized(what, value, most, least=0):
    size = len(value or "")
    if not least <= size <= most:
        yield f"{what}: {size} is outside {least} to {most}"


def unique(what, values):
    if repeated := {value for value in values if values.count(value) > 1}:
        yield f"{what} repeated: {sorted(repeated)}"


def request_problems(request):
    kind = request.body["type"] if request.is_callback else None
    if request.matches("PUT", "*/commands"):
        yield from sized("commands", request.body, 100)
        for command in request.body:
            yield from command_problems(command)
    elif kind == CHOICES:
        yield from choice_problems(request.message.get("choices") or [])
    elif kind == MODAL:
        yield from modal_problems(request.message)
    elif request.creates_message or kind == UPDATE or request.matches("PATCH", "*/messages/*"):
        yield from message_problems(request.message, request.files)
        shown = [request.message.get(key) for key in ("content", "embeds", "components", "poll")]
        if request.creates_message and not any([*shown, request.files]):
            yield "the message is empty"


def message_problems(message, files):
    yield from sized("content", message.get("content"), 2000)
    yield from embed_problems(message)
    yield from control_problems(message)
    yield from sized("files", files, 10)
    for name, data in files.items():
        yield from sized(f"bytes in {name}", data, MAX_FILE_BYTES)
    if (message.get("flags") or 0) & COMPONENTS_V2:
        yield from layout_problems(message, files)
    else:
        yield from sized("rows", message.get("components"), 5)


def embed_problems(message):
    yield from sized("embeds", message.get("embeds"), 10)
    yield from sized("text of all embeds", "".join(embed_texts(message)), 6000)
    for embed in message.get("embeds") or []:
        yield from sized("embed title", embed.get("title"), 256)
        yield from sized("embed description", embed.get("description"), 4096)
        yield from sized("embed author", embed.get("author", {}).get("name"), 256)
        yield from sized("embed footer", embed.get("footer", {}).get("text"), 2048)
        yield from sized("embed fields", embed.get("fields"), 25)
        for field in embed.get("fields") or []:
            yield from sized("field name", field["name"], 256)
            yield from sized("field value", field["value"], 1024)


def layout_problems(message, files):
    yield from sized("components", components(message), 40)
    yield from sized("text of all components", "".join(component_texts(message)), 4000)
    if message.get("content") or message.get("embeds"):
        yield "content or embeds beside Components V2"
    urls = strings(message.get("components"), "url")
    for name in files:
        if f"attachment://{name}" not in urls:
            yield f"no component shows {name}"


def control_problems(message):
    ids = strings(message.get("components"), "custom_id")
    yield from unique("custom_id", ids)
    for custom_id in ids:
        yield from sized("custom_id", custom_id, 100, least=1)
    for component in components(message):
        if component["type"] == ROW:
            only_buttons = all(child["type"] == BUTTON for child in component["components"])
            yield from sized("row", component["components"], 5 if only_buttons else 1, least=1)
        elif component["type"] == BUTTON:
            least = 0 if component.get("emoji") else 1
            yield from sized("button label", component.get("label"), 80, least)
        elif component["type"] == SELECT:
            yield from select_problems(component)


def select_problems(menu):
    options = menu.get("options") or []
    yield from sized("select options", options, 25, least=1)
    yield from sized("placeholder", menu.get("placeholder"), 150)
    yield from unique("option value", [option["value"] for option in options])
    if not menu.get("min_values", 1) <= menu.get("max_values", 1) <= len(options):
        yield "max_values is below min_values or above the number of options"
    for option in options:
        yield from sized("option label", option["label"], 100, least=1)
        yield from sized("option value", option["value"], 100, least=1)
        yield from sized("option description", option.get("description"), 100)


def modal_problems(modal):
    yield from sized("modal title", modal["title"], 45, least=1)
    yield from sized("modal custom_id", modal["custom_id"], 100, least=1)
    yield from sized("modal fields", modal["components"], 5, least=1)
    yield from control_problems(modal)
    for component in components(modal):
        if component["type"] in (TEXT_INPUT, LABEL):
            yield from sized("field label", component.get("label"), 45)


def choice_problems(choices):
    yield from sized("choices", choices, 25)
    for choice in choices:
        yield from sized("choice name", choice["name"], 100, least=1)
        yield from sized("choice value", str(choice["value"]), 100)


def command_problems(command):
    text = "".join(strings(command, "name", "description", "value"))
    yield from sized(f"text of /{command['name']}", text, 8000)
    if command.get("type", 1) != 1:  # a context menu has only a free-form name
        return
    for node in (node for node in nodes(command) if "description" in node):
        name, options = node["name"], node.get("options") or []
        if not COMMAND_NAME.fullmatch(name) or name != name.lower():
            yield f"{name!r} is not a valid command or option name"
        yield from sized(f"description of {name}", node["description"], 100, least=1)
        yield from sized(f"options of {name}", options, 25)
        yield from unique(f"option of {name}", [option["name"] for option in options])
        yield from choice_problems(node.get("choices") or [])
