"""Turning away requests that are not from the workbench's own page."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

ADDRESS = "127.0.0.1"

_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "font-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}


class Guard:
    """Another site can reach this port through a browser, but not with our `Host` and `Origin`."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        names = (ADDRESS, "localhost")
        self.hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and not self._is_ours(Headers(scope=scope)):
            app = PlainTextResponse("The workbench answers only its own page.", 403)
        await app(scope, receive, send_with_policy)

    def _is_ours(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        return host in self.hosts and headers.get("origin") in (None, f"http://{host}")
