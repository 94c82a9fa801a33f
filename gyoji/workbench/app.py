"""The routes: the page, its files, and the JSON API."""

import json
import mimetypes
from collections.abc import Callable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gyoji.workbench import starting
from gyoji.workbench.asked import Asked, Json, answered, failure
from gyoji.workbench.guard import Guard
from gyoji.workbench.pool import Pool
from gyoji.workbench.view import view
from rules import limits

LARGEST_REQUEST = 8 * limits.FILE_BYTES  # a book's puzzles, or one file with every letter escaped

_ROOT = Path(__file__).parents[2]
# Each is served under its own path, so that the scripts' relative imports hold on disk too.
_FOLDERS = ("gyoji/workbench/static", "puzzles/book/static", "puzzles/book/fonts")
_JSON = "application/json"


def _reply(status: int, answer: Json) -> Response:
    return Response(json.dumps(answer), status, media_type=_JSON)


async def _body(request: Request) -> bytes:
    # A form on another site cannot send this type.
    if request.headers.get("content-type", "").partition(";")[0].strip() != _JSON:
        raise HTTPException(415, f"a request must be {_JSON}")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            raise HTTPException(413, f"a request is limited to {LARGEST_REQUEST:,} bytes")
    return bytes(body)


async def _at_once(work: Callable[[Asked], Json], request: Request) -> Response:
    body = await _body(request)
    return _reply(*await run_in_threadpool(answered, lambda: work(Asked.parse(body))))


async def _job(pool: Pool, request: Request) -> Response:
    """A job's answer. The page cancels one by closing its connection."""
    body = await _body(request)
    status, fields = answered(lambda: Asked.parse(body).fields)
    if status != 200:
        return _reply(status, fields)
    status, answer = await pool.run(fields | request.path_params, request.receive())
    return Response(answer, status, media_type=_JSON)


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _reply(error.status_code, failure(error.detail))
    return _reply(400, failure("the request was cut short"))


def workbench(launch: starting.Launch, pool: Pool, port: int) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise
    quick: dict[str, Callable[[Asked], Json]] = {
        "welcome": partial(starting.welcome, launch),
        "new": partial(starting.new, launch),
        "open": partial(starting.opened, launch),
        "view": view,
    }
    routes = [
        Route("/", lambda request: FileResponse(_ROOT / _FOLDERS[0] / "index.html")),
        *(Route(f"/api/{k}", partial(_at_once, v), methods=["POST"]) for k, v in quick.items()),
        Route("/api/jobs/{job}", partial(_job, pool), methods=["POST"]),
        *(Mount(f"/{folder}", StaticFiles(directory=_ROOT / folder)) for folder in _FOLDERS),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(Guard, port)],
        exception_handlers={HTTPException: _refusal, ClientDisconnect: _refusal},
    )
