import os

import pytest

from tests.harness.contract import ContractViolation, check_request
from tests.harness.payloads import COMPONENTS_V2

CALLBACK = "/interactions/1/token/callback"


def button(custom_id="go", label="Go", style=1):
    return {"type": 2, "style": style, "label": label, "custom_id": custom_id}


def menu(values, **more):
    options = [{"label": "Goblin", "value": str(value)} for value in values]
    return {"type": 3, "custom_id": "menu", "options": options, **more}


def row(*controls):
    return {"components": [{"type": 1, "components": list(controls)}]}


def layout(*texts):
    return {"flags": COMPONENTS_V2, "components": [{"type": 10, "content": t} for t in texts]}


def command(options):
    return {"name": "roll", "description": "Roll", "type": 1, "options": options}


def answer(data, kind=4, files=None):
    check_request("POST", CALLBACK, {"type": kind, "data": data}, files)


@pytest.mark.parametrize(
    "message",
    [
        {"content": "x" * 2000},
        {"embeds": [{"description": "x" * 3000}] * 2},
        row(*(button(str(n), "x" * 80) for n in range(5))),
        row(menu(range(25), max_values=25)),
        layout(*["x" * 100] * 40),
    ],
)
def test_a_message_at_a_limit_passes(message):
    answer(message)


@pytest.mark.parametrize(
    ("message", "complaint"),
    [
        ({}, "empty"),
        ({"content": "x" * 2001}, "content"),
        ({"embeds": [{"description": "x" * 3001}] * 2}, "all embeds"),
        ({"embeds": [{"fields": [{"name": "a", "value": "x" * 1025}]}]}, "field value"),
        (row(button(), button()), "custom_id repeated"),
        (row(button("x" * 101)), "custom_id"),
        (row(button(label="x" * 81)), "button label"),
        (row(*(button(str(n)) for n in range(6))), "row"),
        (row(button(), menu([1])), "row"),
        (row(menu([])), "select options"),
        (row(menu(range(26))), "select options"),
        (row(menu([1, 1])), "value repeated"),
        (row(menu([1], max_values=2)), "max_values"),
        (layout(*"x" * 41), "components"),
        (layout("x" * 2001, "x" * 2000), "all components"),
        (layout("x") | {"content": "x"}, "beside"),
    ],
)
def test_a_broken_message_is_caught_on_every_route(message, complaint):
    with pytest.raises(ContractViolation, match=complaint):
        answer(message)
    for path in ("/webhooks/1/token", "/channels/1/messages"):
        with pytest.raises(ContractViolation, match=complaint):
            check_request("POST", path, message)


def test_files_must_be_small_and_shown():
    with pytest.raises(ContractViolation, match="bytes in log"):
        answer({}, files={"log": bytes((10 << 20) + 1)})
    with pytest.raises(ContractViolation, match="no component shows"):
        answer(layout("x"), files={"log": b"x"})


def test_a_long_autocomplete_value_is_caught():
    with pytest.raises(ContractViolation, match="choice value"):
        answer({"choices": [{"name": "a", "value": "x" * 101}]}, kind=8)


def test_a_long_modal_title_is_caught():
    field = {"type": 4, "custom_id": "a", "style": 1, "label": "Name"}
    with pytest.raises(ContractViolation, match="modal title"):
        answer({"custom_id": "form", "title": "x" * 46, **row(field)}, kind=9)


def test_a_command_with_too_much_text_is_caught():
    options = [{"type": 3, "name": f"o{n}", "description": "x" * 100} for n in range(25)]
    check_request("PUT", "/applications/1/commands", [command(options)])
    subcommands = [command(options) | {"name": f"s{n}"} for n in range(4)]
    with pytest.raises(ContractViolation, match="text of /roll"):
        check_request("PUT", "/applications/1/commands", [command(subcommands)])


@pytest.mark.skipif(not os.environ.get("DISCORD_OPENAPI"), reason="DISCORD_OPENAPI is not set")
def test_the_schema_catches_what_the_limits_do_not():
    with pytest.raises(ContractViolation, match="style"):
        answer(row(button(style=99)))
