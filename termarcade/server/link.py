"""A terminal at the far end of an SSH channel."""

import asyncssh

from termarcade.terminal.terminal import Terminal

_PASSED_ON = ("COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE")


class RemoteTerminal(Terminal):
    def __init__(self, channel: asyncssh.SSHServerChannel[bytes], largest: tuple[int, int]) -> None:
        self.largest = largest
        self.paused = False
        self._channel = channel
        channel.set_write_buffer_limits(high=1024, low=0)
        sent = channel.get_environment()
        environ = {name: sent[name][:64] for name in _PASSED_ON if name in sent}
        environ["TERM"] = (channel.get_terminal_type() or "")[:64]
        super().__init__(environ, *channel.get_terminal_size()[:2])

    @property
    def backlogged(self) -> bool:
        return self.paused

    def send(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)
