"""Turns a typed command into the `data` of an interaction."""

from tests.harness.wire.seats import Role, Seat


def named(entries, name):
    for entry in entries:
        if entry["name"] == name:
            return entry
    raise LookupError(f"no command or option {name!r} was synced")


def command_data(commands, name, options, upload):
    root, *path = name.split()
    command = leaf = named(commands, root)
    for part in path:
        leaf = named(leaf["options"], part)
    resolved = {}
    nested = [
        {
            "name": key,
            "type": named(leaf["options"], key)["type"],
            "value": resolve(value, resolved, upload),
        }
        for key, value in options.items()
    ]
    for kind, part in enumerate(reversed(path), start=1):  # 1 subcommand, 2 group
        nested = [{"name": part, "type": kind, "options": nested}]
    return {"id": command["id"], "name": root, "type": 1, "options": nested, "resolved": resolved}


def resolve(value, resolved, upload):
    """An option's value as sent. Users, roles and files go by id, and are added to `resolved`."""
    match value:
        case Seat():
            kind, payload = "users", value.member["user"]
            resolved.setdefault("members", {})[payload["id"]] = value.member
        case Role():
            kind, payload = "roles", value.payload
        case (name, content):
            kind, payload = "attachments", upload(name, content)
        case _:
            return value
    resolved.setdefault(kind, {})[payload["id"]] = payload
    return payload["id"]
