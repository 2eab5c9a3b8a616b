"""A terminal at the far end of an SSH channel."""

import select

import asyncssh

from termarcade.terminal.terminal import Terminal

_PASSED_ON = ("COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE")
UNCHECKED = 4096
"""Bytes that may be sent before the socket is asked again whether it has room."""


class RemoteTerminal(Terminal):
    def __init__(self, channel: asyncssh.SSHServerChannel[bytes], largest: tuple[int, int]) -> None:
        self.largest = largest
        self.paused = False
        """Whether the channel's window is full."""
        self._channel = channel
        self._unchecked = 0
        self._room = select.poll()
        self._room.register(channel.get_extra_info("socket"), select.POLLOUT)
        channel.set_write_buffer_limits(high=1024, low=0)
        sent = channel.get_environment()
        environ = {name: sent[name][:64] for name in _PASSED_ON if name in sent}
        environ["TERM"] = (channel.get_terminal_type() or "")[:64]
        super().__init__(environ, *channel.get_terminal_size()[:2])

    @property
    def backlogged(self) -> bool:
        """The channel's window is megabytes wide, so a full socket is the earlier sign."""
        if self._unchecked > UNCHECKED and self._room.poll(0):
            self._unchecked = 0
        return self.paused or self._unchecked > UNCHECKED

    def send(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._unchecked += len(data)
            self._channel.write(data)
