import pytest

from termarcade.games.shoot import CONTROLS
from termarcade.games.shoot.arena import at, gap, in_line, xy
from termarcade.games.shoot.content import DIRECTIONS, DRINK, POTION, SHIELD
from termarcade.games.shoot.fighters import Mood
from termarcade.games.shoot.hunt import AMBUSH_RANGE, PATIENCE_SECONDS
from tests.games.shoot.staging import OPEN, Fight

CORRIDOR = "@" + "." * 99
CONTROL_OF = {control.keys[0].split()[0]: control.name for control in CONTROLS}


@pytest.mark.parametrize(("index", "key"), [p for p in enumerate("qwea dzsc") if p[1] != " "])
def test_each_movement_key_takes_one_step_its_way(index, key):
    fight = Fight("... .@. ...")
    fight.tap(CONTROL_OF[key])
    assert "".join(fight.picture()).index("@") == index


@pytest.mark.parametrize(("index", "key"), [p for p in enumerate("uioj lmk.") if p[1] != " "])
def test_each_fire_key_shoots_once_its_way(index, key):
    fight = Fight("ZZZ Z@Z ZZZ", frozen=True)
    fight.tap(CONTROL_OF[key])
    assert [n for n, look in enumerate("".join(fight.picture())) if look == "."] == [index]
    assert fight.count("shot") == 1


def test_two_held_keys_make_a_diagonal():
    fight = Fight("... .@. ...")
    fight.step(held="up right")
    fight.shows("..@ ... ...")


def test_two_keys_slide_along_a_wall_and_a_diagonal_key_does_not():
    fight = Fight("@..")
    fight.tap("up-right")
    fight.shows("@..")
    fight.step(held="up right")
    fight.shows(".@.")


def test_opposite_keys_cancel():
    fight = Fight(".@.")
    fight.wait(1, held="left right fire-left fire-right")
    fight.shows(".@.")
    assert not fight.count("shot")


@pytest.mark.parametrize("hammering", [False, True])
def test_steps_and_shots_come_eight_a_second_however_the_keys_repeat(hammering):
    fight, keys = Fight(CORRIDOR), "right fire-right"
    for _ in range(300):
        fight.step(pressed=keys) if hammering else fight.step(held=keys)
    assert xy(fight.player.cell) == (41, 1)
    assert fight.count("shot") == 40


@pytest.mark.parametrize("held", ["", "right fire-right"])
def test_a_tap_too_soon_after_the_last_is_not_lost(held):
    fight = Fight("@...")
    for _ in range(2):
        fight.step(held, pressed="right fire-right")
        fight.step()
    fight.wait(1)
    fight.shows("..@.")
    assert fight.count("shot") == 2


def test_walls_and_mobs_block():
    fight = Fight(".X@Z.", frozen=True)
    for way in DIRECTIONS:
        fight.tap(way)
        fight.shows(".X@Z.")


def test_a_diagonal_step_passes_between_two_corners():
    fight = Fight("@X X.")
    fight.tap("down-right")
    fight.shows(".X X@")


def test_the_nova_fires_all_eight_ways():
    fight = Fight("Z.Z.Z ..... Z.@.Z Z.... Z.Z.Z", frozen=True)
    fight.tap("nova")
    fight.shows("..... ..... ..@.. Z.... .....")


def test_the_nova_takes_five_seconds_to_recharge():
    fight = Fight(CORRIDOR)
    fired = [tick for tick in range(700) if fight.step(pressed="nova")]
    assert fired == [0, 300, 600]


def test_a_bullet_flies_fifty_cells_a_second_and_crosses_the_arena_in_its_two():
    fight = Fight("@" + "." * 98 + "Z", frozen=True)
    fight.step(pressed="fire-right")
    fight.wait(1)
    assert gap(fight.world.bullets[0].cell, fight.player.cell) == 51
    fight.wait(1)
    assert not fight.world.mobs
    assert not fight.world.bullets


def test_a_bullet_stops_at_a_wall_or_the_first_mob():
    fight = Fight("ZX.@.ZZ", frozen=True)
    fight.tap("fire-left")
    fight.tap("fire-right")
    fight.shows("ZX.@..Z")


@pytest.mark.parametrize("distance", range(14, 26))
def test_a_bullet_never_skips_a_mob_that_runs_at_it(distance):
    fight = Fight("@" + "." * distance + "Z")
    fight.mobs[0].pace = fight.mobs[0].next_step = 1
    fight.tap("fire-right")
    fight.wait(0.5)
    assert fight.world.kills == 1


TABLE = {
    "Z": (1, 1, 1, 1),
    "T": (0.5, 5, 2, 5),
    "z": (2, 1, 1, 2),
    "M": (2, 10, 5, 10),
    "B": (0.25, 1000, 50, 100),
}


@pytest.mark.parametrize("icon", TABLE)
def test_each_mob_walks_hurts_and_falls_by_the_table(icon):
    steps, hp, damage, points = TABLE[icon]
    walker = Fight("@" + "." * 29 + icon)
    walker.wait(8)
    assert gap(walker.mobs[0].cell, walker.player.cell) == 30 - 8 * steps

    biter = Fight(f"@{icon}.", hp=999)
    biter.wait(8)
    biter.shows(f"@{icon}.")
    assert biter.player.hp == 999 - 8 * steps * damage

    target = Fight(f"@{icon}", frozen=True)
    while target.world.mobs:
        target.step(held="fire-right")
    assert (target.count("shot"), target.world.score) == (hp, points)


def test_the_game_ends_at_no_hp():
    fight = Fight("@M", hp=7)
    fight.until(lambda: fight.world.over)
    assert (fight.player.hp, fight.count("death")) == (0, 1)
    assert fight.world.results()[0].headline == "GAME OVER"


def test_a_mob_finds_its_way_round_walls():
    fight = Fight("""
        @.X.Z
        ..X.X
        ..X.X
        ....X
    """)
    fight.wait(4)
    fight.shows("""
        @.X..
        ..X.X
        .ZX.X
        ....X
    """)


def test_a_mob_takes_another_way_when_one_is_jammed():
    fight = Fight("""
        .@.Z.
        .XXX.
        .....
    """)
    fight.add("T", 2, 0, frozen=True)
    fight.until(lambda: fight.count("hurt"), 10)
    assert fight.picture()[0] == ".@T.."


def test_a_crowd_surrounds_the_player():
    fight = Fight(".......ZZ .......ZZ ..@....ZZ .......ZZ .........", hp=999)
    fight.wait(25)
    fight.shows("......... .ZZZ..... .Z@Z..... .ZZZ..... .........")


def lurker(picture):
    fight = Fight(picture)
    (mob,) = fight.mobs
    mob.mood = Mood.CREEPING
    return fight, mob


def test_a_lurker_creeps_up_waits_and_dashes_when_you_come_near():
    fight, mob = lurker("@" + "." * 20 + "z")
    fight.until(lambda: mob.mood is Mood.WAITING)
    fight.wait(0.5)
    assert gap(mob.cell, fight.player.cell) == AMBUSH_RANGE
    fight.wait(0.5, held="right")
    assert fight.until(lambda: mob.mood is Mood.DASHING) <= 0.5
    assert fight.until(lambda: fight.count("hurt")) < 1


def test_a_lurker_that_is_kept_waiting_dashes_anyway():
    fight, mob = lurker("@" + "." * 20 + "z")
    fight.until(lambda: mob.mood is Mood.WAITING)
    assert fight.until(lambda: fight.count("dash")) == PATIENCE_SECONDS


def test_a_lurker_keeps_out_of_the_lines_of_fire():
    fight, mob = lurker(" ".join(["." * 20, "@" + "." * 18 + "z", "." * 20]))
    fight.wait(2)
    assert not in_line(mob.cell, fight.player.cell)


def test_a_dash_does_not_quicken_the_blows():
    fight, _ = lurker("@....Z")
    fight.until(lambda: fight.count("hurt"))
    fight.wait(0.9)
    assert fight.count("hurt") == 1


def test_an_item_comes_every_five_seconds_and_lasts_fifteen():
    fight = Fight(OPEN, "easy")
    fight.world.next_wave_at = 10**9
    seen, values = {}, {DRINK: set(), POTION: set(), SHIELD: set()}
    for _ in range(20 * 60 + 1):
        fight.step()
        for cell in fight.world.items:
            seen.setdefault(cell, []).append(fight.world.tick)
    assert [ticks[0] for ticks in seen.values()] == [300, 600, 900, 1200]
    assert len(next(iter(seen.values()))) == 900
    for _ in range(500):
        fight.world.tick += 299 - fight.world.tick % 300
        fight.step()
        for item in fight.world.items.values():
            values[item.gift].add(item.value)
    assert values == {DRINK: {*range(1, 10)}, POTION: {1, 2, 3}, SHIELD: {*range(3, 13)}}


def test_a_drink_gives_extra_hp_by_its_value():
    fight = Fight("@.")
    fight.drop(DRINK, 7, 1, 0)
    fight.tap("right")
    assert (fight.player.hp, fight.world.items) == (107, {})


def test_potions_stack_and_each_wears_off_after_fifteen_seconds():
    fight = Fight("@..B", frozen=True)
    fight.drop(POTION, 2, 1, 0)
    fight.drop(POTION, 3, 2, 0)
    for seconds in (5, 0):
        fight.tap("right")
        fight.wait(seconds)
    for seconds in (9, 1, 5, 0):
        fight.tap("fire-right")
        fight.wait(seconds)
    assert [event.value for event in fight.events if event.kind == "hit"] == [6, 6, 4, 1]


def test_under_a_shield_mobs_wander_and_do_not_attack():
    fight = Fight("zzz. z@.. zzz.")
    fight.drop(SHIELD, 6, 2, 1)
    fight.tap("right")
    before = [mob.cell for mob in fight.mobs]
    fight.wait(5.7)
    assert not fight.count("hurt")
    assert before != [mob.cell for mob in fight.mobs]
    assert fight.until(lambda: fight.count("hurt")) < 1


def test_a_shield_ends_a_dash():
    fight, mob = lurker("@.......Z")
    fight.until(lambda: mob.mood is Mood.DASHING)
    fight.player.shielded_until = 10**6
    fight.wait(0.2)
    assert mob.mood is Mood.CHARGING


def test_a_mob_that_gets_there_first_gains_the_same():
    fight = Fight("@...Z")
    for x, gift in enumerate((DRINK, POTION, SHIELD), 1):
        fight.drop(gift, 3, x, 0)
    fight.wait(3)
    assert fight.mobs[0].shielded_until > fight.world.tick
    fight.tap("fire-right")
    fight.wait(1)
    assert (fight.mobs[0].hp, fight.player.hp, fight.count("stolen")) == (3, 96, 3)


@pytest.mark.parametrize(("hp", "drink", "goes_to"), [(9, 7, 6), (10, 7, 4), (9, 12, 4)])
def test_only_a_wounded_mob_goes_for_a_drink_and_only_a_nearer_one(hp, drink, goes_to):
    fight = Fight("@....M.......")
    fight.mobs[0].hp = hp
    fight.drop(DRINK, 5, drink, 0)
    fight.wait(0.5)
    assert fight.mobs[0].cell == at(goes_to + 1, 1)
