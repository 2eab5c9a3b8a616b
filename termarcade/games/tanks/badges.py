"""The badge of each power-up, as on the board, the cards and the help page, with what it does."""

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.game import Legend

INSTANTS = {
    "Deflector": Legend("<>", BLACK, 0x00D75F, "every projectile turns right round"),
    "Disabler": Legend("><", WHITE, 0xD70000, "clears all power-ups, pickups and projectiles"),
    "Roulette": Legend("█?", WHITE, BLACK, "a random tank dies, or revives if it is dead"),
    "Switcher": Legend("↑↓", WHITE, 0x8700D7, "swap with the nearest tank; if dead, take its life"),
}
TIMED = {
    "Minimize": Legend("→←", BLACK, 0x87D7AF, "you and your fences are a third the size, for 10 s"),
    "Speed Boost": Legend(">>", 0xD70000, 0xFFFF00, "faster, with sharper turns, for 5 s"),
    "Tripler": Legend("-E", BLACK, 0xD7AFFF, "three bullets a shot and no limit, for 10 s"),
    "Force Field": Legend("{}", 0x00005F, 0x87D7FF, "invincible for 10 s, and bullets go home"),
    "Extra Life": Legend("<3", 0xD70000, 0xFFD7D7, "lost in place of a death; takes no slot"),
    "Lock": Legend("╔╗", BLACK, 0xD7AF00, "another tank is helpless for 3 s"),
    "Ghost": Legend("==", BLACK, 0x949494, "you pass through fences and bullets, for 10 s"),
    "Concealer": Legend("??", BLACK, WHITE, "you take another tank's look and keys, for 10 s"),
}
APPEARING = {
    "Portal": Legend("@@", 0xFFAF00, 0x005FD7, "in at one ring and out at the other"),
    "Accelerator": Legend("^^", BLACK, WHITE, "twenty times the speed, for an instant"),
    "Black Hole": Legend("**", WHITE, BLACK, "sucks in every projectile, then bursts"),
}
AMMO = {
    "Extreme bullet": Legend("()", WHITE, 0x303030, "destroys all in its path, to the edge"),
    "Homing bullet": Legend(
        "-+", 0xFF5F5F, 0x5F0000, "after 2 s it hunts the nearest tank, even you"
    ),
    "Missile": Legend("=>", BLACK, 0xFF8700, "leaves a blast; one in ten explodes in your face"),
}
FENCES = {
    "One-way fence": Legend("|>", WHITE, 0x008787, "your own shots pass through"),
    "Absorbing fence": Legend("|o", WHITE, 0x5F005F, "swallows shots"),
    "Electric fence": Legend("|z", 0xFFFF00, 0x0000AF, "kills other tanks that touch it"),
}

BADGES = INSTANTS | TIMED | APPEARING | AMMO | FENCES
