"""`serve`: listening on this machine alone, until Ctrl-C."""

import asyncio
import os
import secrets
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn

from gyoji.workbench.app import workbench
from gyoji.workbench.guard import ADDRESS
from gyoji.workbench.pool import Pool
from gyoji.workbench.starting import Launch
from gyoji.workbench.texts import standing_alone
from rules.boxes import Boxes, load_boxes
from rules.errors import BadInput
from rules.record import Record, loads


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, pool: Pool) -> None:
        super().__init__(config)
        self.pool = pool

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.pool.stop()  # or it would wait for their searches
        await super().shutdown(sockets)


def serve(
    record: Record[Any, Any] | None = None,
    port: int = 0,
    *,
    box: Boxes = None,
    on_ready: Callable[[str], object] = lambda address: None,
) -> None:
    """Serve the workbench until interrupted. `on_ready` is given the address to open."""
    text = standing_alone(record if record.source else loads(record.to_yaml())) if record else ""
    name = Path(record.file).stem if record else ""
    launch = Launch(secrets.token_hex(8), text, name, load_boxes(box))
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        advice = "choose another with --port, or any free one with --port 0"
        raise BadInput(f"cannot listen on port {port}: {cause}; {advice}") from None
    with listener:
        # Without this, each small answer waits some 40 ms for the browser's acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        asyncio.run(_run(launch, listener, on_ready))


async def _run(launch: Launch, listener: socket.socket, on_ready: Callable[[str], object]) -> None:
    port = listener.getsockname()[1]
    async with Pool.running() as pool:
        config = uvicorn.Config(
            workbench(launch, pool, port),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        on_ready(f"http://{ADDRESS}:{port}/")
        await _Server(config, pool).serve([listener])
