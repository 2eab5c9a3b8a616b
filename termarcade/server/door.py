"""The way in: who may connect, and as whom. Whatever is not granted here, asyncssh refuses."""

from __future__ import annotations

import asyncio
import ipaddress
import socket

import asyncssh

from termarcade.server.hall import Hall, log
from termarcade.server.visit import Caller, Visit

GUEST = "guest"
"""This user name enters as a guest, whatever keys the client has."""
SEND_BUFFER = 32 * 1024


def counted_address(address: str) -> str | None:
    """What the limit per address counts: nothing for loopback, and a whole /64 for IPv6."""
    parsed = ipaddress.ip_address(address)
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    if parsed.is_loopback:
        return None
    return str(parsed if parsed.version == 4 else ipaddress.ip_network((int(parsed), 64), False))


class Door(asyncssh.SSHServer):
    """One for each connection."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._offered: asyncssh.SSHKey | None = None
        self._visit: Visit | None = None
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, hall, limits = conn, self._hall, self._hall.limits
        self._address = str((conn.get_extra_info("peername") or ["0.0.0.0"])[0])
        self._counted = counted_address(self._address)
        hall.connections[self._counted] += 1
        crowd = hall.connections[self._counted] if self._counted else 0
        self._crowded = crowd > limits.per_address
        # A few over the limit are let far enough to be told why. A flood is not.
        if crowd > 2 * limits.per_address or hall.connections.total() > 4 * limits.players + 50:
            conn.abort()
            return
        conn.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self._wait_for_visit()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._hall.connections[self._counted] -= 1
        if not self._hall.connections[self._counted]:
            del self._hall.connections[self._counted]

    def begin_auth(self, username: str) -> bool:
        self._offered = None
        if self._crowded:
            most = self._hall.limits.per_address
            self._turn_away(f"Your address already has {most} connections. Close one first.")
            return True
        return not (username == GUEST and self._hall.admits_guests)

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """No signature has been checked yet, so the key is only noted."""
        self._offered = key if self._hall.lists(key, self._address) else None
        return self._offered is not None

    def kbdint_auth_supported(self) -> bool:
        """Clients try this once their keys have failed, so it is also where they learn why."""
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest is asked nothing, and is not whoever's key they may have offered."""
        self._offered = None
        if self._hall.authorized_keys:
            self._turn_away("This arcade is private. Ask its host to list your public key.")
        elif not self._hall.admits_guests:
            self._turn_away("This arcade takes no guests. Make a key with ssh-keygen.")
        return self._hall.admits_guests

    def auth_completed(self) -> None:
        fingerprint = self._offered.get_fingerprint("sha256") if self._offered else ""
        username = self._connection.get_extra_info("username")
        self._caller = Caller(self._address, username, fingerprint)

    def session_requested(self) -> Visit:
        if self._visit:
            refused = asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED
            raise asyncssh.ChannelOpenError(refused, "One window a connection. Connect again.")
        self._visit = Visit(self._hall, self._caller, self._visit_ended)
        return self._visit

    def _visit_ended(self) -> None:
        self._visit = None
        self._wait_for_visit()

    def _wait_for_visit(self) -> None:
        def lapse() -> None:
            if not (self._visit and self._visit.started):
                self._turn_away(f"You took more than {seconds:g} seconds to log in.")

        seconds = self._hall.limits.login_seconds
        if self._deadline:
            self._deadline.cancel()
        if not self._connection.is_closed():
            self._deadline = asyncio.get_running_loop().call_later(seconds, lapse)

    def _turn_away(self, why: str) -> None:
        log.info("%s turned away: %s", self._address, why)
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why)
