"""The file of keys that a private arcade lets in, in OpenSSH's authorized_keys format."""

from pathlib import Path

import asyncssh

from termarcade.engine.options import Refusal
from termarcade.storage.files import reason


def read_keys(path: Path) -> tuple[asyncssh.SSHAuthorizedKeys, list[str]]:
    """The keys, and a complaint for each line that holds none. The other lines still count."""
    try:
        text = path.read_text("utf-8-sig", "replace")
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {reason(error)}.") from error
    keys, complaints = asyncssh.SSHAuthorizedKeys(), []
    # asyncssh would pass over a key whose comment is not ASCII.
    for number, line in enumerate(text.encode("ascii", "replace").decode().splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                asyncssh.import_authorized_keys(line)
                keys.load(line)
            except ValueError:
                complaints.append(
                    f"{path}, line {number}, is no key. Put a .pub file's line there, in UTF-8."
                )
    return keys, complaints
