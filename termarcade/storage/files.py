"""Writing files so that a crash, a full disk or a second writer loses nothing."""

import asyncio
import os
import stat
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

LOCK_PATIENCE = 30

DISK = ThreadPoolExecutor(1, "disk")
"""Does disk work off the event loop, in the order asked. Python waits for it before exiting."""


async def outcome(work: Future[T]) -> T:
    """Shielded, since cancelling work that is still queued could cancel a save."""
    return await asyncio.shield(asyncio.wrap_future(work))


async def on_disk(function: Callable[..., T], *arguments: object) -> T:
    return await outcome(DISK.submit(function, *arguments))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Be the only writer in a folder, which is made if need be."""
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=LOCK_PATIENCE):
        yield


def replace(path: Path, content: bytes, mode: int = 0o666) -> None:
    """The file ends up either as it was or with all of the new content."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            temporary.chmod(stat.S_IMODE(path.stat().st_mode))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def sweep(folder: Path) -> None:
    """Remove what killed writers left half-written. Only the holder of the lock may."""
    for path in folder.glob(".*.tmp"):
        path.unlink()


def reason(error: OSError) -> str:
    """Why something failed, without the path, which a remote player must not see."""
    return (error.strerror or "the folder is locked").lower()
