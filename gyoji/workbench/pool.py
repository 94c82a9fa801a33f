"""Worker processes that stay warm between jobs, and are killed when a job is cancelled."""

import asyncio
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from tempfile import TemporaryDirectory

from gyoji.workbench.asked import Json, failure

_MOST_AT_ONCE = 4
_LONGEST_ANSWER = 2**30  # bytes; a book comes back as one line
_GRACE = 0.5  # seconds in which an unwanted job may still finish, which keeps its worker warm


class Pool:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._all: set[Process] = set()
        self._idle: list[Process] = []
        self._room = asyncio.Semaphore(_MOST_AT_ONCE)

    @classmethod
    @asynccontextmanager
    async def running(cls) -> AsyncIterator["Pool"]:
        """A pool with one worker ready. Whatever the workers write is removed with them."""
        with TemporaryDirectory(prefix="gyoji-") as folder:
            pool = cls(folder)
            try:
                await pool._keep_one_ready()
                yield pool
            finally:
                await pool.stop()

    async def run(self, request: Json, cancelled: Awaitable[object]) -> tuple[int, bytes]:
        """The HTTP status and the JSON of a job, unless `cancelled` comes first."""
        job, gone = asyncio.ensure_future(self._run(request)), asyncio.ensure_future(cancelled)
        try:
            await asyncio.wait([job, gone], return_when=asyncio.FIRST_COMPLETED)
            return await asyncio.wait_for(job, _GRACE)
        except TimeoutError:
            await self._keep_one_ready()
            return _stopped("it was cancelled")
        finally:
            job.cancel()
            gone.cancel()

    async def stop(self) -> None:
        """Kill every worker. The jobs that they were doing end with no verdict."""
        self._idle.clear()
        await asyncio.gather(*map(self._kill, list(self._all)))

    async def _run(self, request: Json) -> tuple[int, bytes]:
        async with self._room:
            await self._keep_one_ready()
            worker, line = self._idle.pop(), b""
            assert worker.stdin and worker.stdout
            try:
                worker.stdin.write(json.dumps(request).encode() + b"\n")
                line = await worker.stdout.readline()
            finally:
                if not line.endswith(b"\n"):
                    await self._kill(worker)
            if worker not in self._all:
                return _stopped("its process ended, perhaps for want of memory")
            self._idle.append(worker)
            status, answer = line.split(b" ", 1)
            return int(status), answer

    async def _keep_one_ready(self) -> None:
        if self._idle:
            return
        paths = os.pathsep.join(map(os.path.abspath, sys.path))
        private = dict.fromkeys(("XDG_CACHE_HOME", "TMPDIR"), self._folder)
        worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "gyoji.workbench.worker"),
            stdin=PIPE,
            stdout=PIPE,
            limit=_LONGEST_ANSWER,
            cwd=self._folder,
            env=os.environ | private | {"PYTHONPATH": paths},
            start_new_session=True,
        )
        self._all.add(worker)
        self._idle.append(worker)

    async def _kill(self, worker: Process) -> None:
        self._all.discard(worker)
        with suppress(ProcessLookupError):
            if sys.platform == "win32":
                worker.kill()
            else:
                os.killpg(worker.pid, signal.SIGKILL)  # with any typesetter that it has started
        await worker.wait()


def _stopped(why: str) -> tuple[int, bytes]:
    return 503, json.dumps(failure(f"No verdict: the search stopped, because {why}.")).encode()
