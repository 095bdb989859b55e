"""Discord's REST API: routing, recording, and scripted faults."""

from dataclasses import dataclass

from aiohttp import web
from msgspec import json

from tests.harness.contract import violations_in
from tests.harness.payloads import Request
from tests.harness.wire.gateway import gateway_url
from tests.harness.wire.messages import ApiError
from tests.harness.wire.seats import APP, APPLICATION, BOT, fresh_id

API = "/api/v10"
# discord.py parses JSON only when Content-Type is exactly this (no charset),
# and takes a 429 without Via for a Cloudflare ban.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 wire"}


@dataclass
class Fault:
    method: str
    pattern: str
    status: int
    body: dict
    remaining: float


def respond(body, status=200):
    if body is None:
        return web.Response(status=204)
    return web.Response(body=json.encode(body), status=status, headers=HEADERS)


async def read(http):
    request = Request(http.method, http.path.removeprefix(API))
    if http.content_type.startswith("multipart/"):
        form = await http.post()
        request.body = json.decode(form["payload_json"])
        uploads = [part for part in form.values() if isinstance(part, web.FileField)]
        request.files = {upload.filename: upload.file.read() for upload in uploads}
    elif http.body_exists:
        request.body = json.decode(await http.read())
    return request


def as_stored(command):
    """Discord gives a command back with its defaults filled in, and its options' left out."""
    defaults = {"description": "", "default_member_permissions": None, "contexts": None}
    stamp = {"id": fresh_id(), "application_id": APP, "version": fresh_id()}
    installs = {"integration_types": command.get("integration_types") or [0, 1]}
    return defaults | without_defaults(command) | stamp | installs


def without_defaults(node):
    options = [without_defaults(option) for option in node.get("options") or []]
    return {
        key: value
        for key, value in (node | {"options": options}).items()
        if not (key in ("options", "required", "autocomplete") and not value)
    }


class Rest:
    def __init__(self, gateway, messages):
        self.commands = []
        self.requests = []
        self.request_count = 0  # kept even when nothing is recorded
        self.unhandled = []
        self.faults = []
        self.violations = []
        self._gateway = gateway
        self._messages = messages
        self._uploads = {}

    def routes(self):
        messages, hook = self._messages, "/webhooks/{app}/{token}"
        api = [
            ("POST", "/interactions/{id}/{token}/callback", messages.callback),
            ("POST", hook, messages.follow_up),
            ("*", hook + "/messages/@original", messages.original),
            ("*", hook + r"/messages/{message:\d+}", messages.existing),
            ("POST", "/channels/{channel}/messages", messages.post),
            ("*", r"/channels/{channel}/messages/{message:\d+}", messages.existing),
            ("GET", "/users/@me", lambda request: BOT),
            ("GET", "/oauth2/applications/@me", lambda request: APPLICATION),
            ("*", "/applications/{app}/commands", self._commands),
            ("*", "/applications/{app}/guilds/{guild}/commands", self._commands),
        ]
        return [
            *(web.route(method, API + path, self._serving(route)) for method, path, route in api),
            web.get(API + "/gateway/bot", self._gateway_address),
            web.get("/cdn/{id}/{name}", self._download),
            web.route("*", "/{rest:.*}", self._serving(self._unknown)),
        ]

    def upload(self, origin, name, content):
        """Host a user's file, and describe it as an attachment."""
        id = fresh_id()
        self._uploads[id] = content
        url = f"{origin}/cdn/{id}/file"
        return {"id": id, "filename": name, "size": len(content), "url": url, "proxy_url": url}

    def _serving(self, route):
        async def handler(http):
            try:
                request = await read(http)
            except ConnectionError:  # the bot was killed in mid-request
                return web.Response(status=400)
            self._note(request, http.match_info.get("token"))
            try:
                self._raise_faults(request, "Authorization" in http.headers)
                body = route(request, **http.match_info)
            except ApiError as error:
                return respond(error.body, error.status)
            request.accepted = True
            return respond(body)

        return handler

    def _note(self, request, token):
        self.request_count += 1
        if exchange := self._messages.exchanges.get(token):
            exchange.requests.append(request)
        if self._messages.record:
            self.requests.append(request)
            self.violations += violations_in(request)

    def _raise_faults(self, request, uses_token):
        if uses_token and self._gateway.token_rejected:
            raise ApiError(401, 0, "401: Unauthorized")
        for fault in self.faults:
            if fault.remaining > 0 and request.matches(fault.method, fault.pattern):
                fault.remaining -= 1
                raise ApiError(fault.status, **fault.body)

    async def _gateway_address(self, http):
        address = {
            "url": gateway_url(http),
            "shards": self._gateway.shards,
            "session_start_limit": self._gateway.start_limit,
        }
        return await self._serving(lambda request: address)(http)

    async def _download(self, http):
        return web.Response(body=self._uploads[http.match_info["id"]])

    def _commands(self, request, **scope):
        if request.method == "PUT":
            self.commands[:] = map(as_stored, request.body)
        return self.commands

    def _unknown(self, request, rest):
        self.unhandled.append(f"{request.method} {request.path}")
        raise ApiError(501, 0, "the stand-in does not model this request")
