"""The help page."""

from termarcade.engine.game import Legend, Section

HELP = (
    Section(
        "The Destroyer",
        "Your hull takes 12 shots. Ramming a starship costs 2 and a planet 4, and a star is the "
        "end of you. Two players have their own hull, score and packages, and play until both "
        "are destroyed.",
    ),
    Section(
        "The Federation",
        "Starships get faster at 50, 200, 500 and 1000 kills, and each step repairs your hull.",
        (
            Legend("\\V/", 0xFF5F5F, None, "Starship: 1 shot, 1 point. It shoots back."),
            Legend("( )", 0x5FAFFF, None, "Planet: 3 shots, 3 points."),
            Legend("-*-", 0xFFD700, None, "Star: 6 shots, 6 points. Its black hole feeds you."),
        ),
    ),
    Section(
        "Packages",
        "You hold one weapon until you use it, and only a rarer one replaces it.",
        (
            Legend(" ^ ", 0x000000, 0x5FFF5F, "Upgrade: two more guns for 10 s."),
            Legend(" + ", 0x000000, 0xFFD700, "Maintaining: 10 s more, now or next time."),
            Legend("|||", 0x000000, 0x5FFFFF, "Laser: three piercing beams for 5 s."),
            Legend(" O ", 0x000000, 0xD787FF, "Black-hole gun: three black holes for 4 s."),
            Legend(" X ", 0x000000, 0xFFFFFF, "Instant extinction: kills all that you see."),
        ),
    ),
)
