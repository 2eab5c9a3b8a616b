"""The arcade's colours, for the widgets that draw themselves and for arcade.tcss."""

from textual.theme import Theme

NIGHT = 0x080808
PANEL = 0x1C1C1C
WELL = 0x303030
TEXT = 0xDADADA
QUIET = 0x8A8A8A
BRIGHT = 0xFFFFFF
GOLD = 0xFFD75F
SKY = 0x5FD7FF
ALARM = 0xFF5F5F

THEME = Theme(
    "arcade",
    primary=f"#{GOLD:06x}",
    secondary=f"#{SKY:06x}",
    error=f"#{ALARM:06x}",
    foreground=f"#{TEXT:06x}",
    background=f"#{NIGHT:06x}",
    surface=f"#{WELL:06x}",
    panel=f"#{PANEL:06x}",
    variables={"quiet": f"#{QUIET:06x}", "input-cursor-background": f"#{GOLD:06x}"},
)
