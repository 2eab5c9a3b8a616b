"""The rules of SHOOT!: you, alone and locked in, against waves of mobs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from termarcade.engine.controls import Input
from termarcade.engine.parts import MILESTONE, Event, Result
from termarcade.engine.units import DT, TICKS_PER_SECOND, minutes, ticks
from termarcade.games.shoot.arena import STEPS, Arena, gap, xy
from termarcade.games.shoot.content import GIFTS, Level
from termarcade.games.shoot.fighters import Fighter, Item, Mob, Mood
from termarcade.games.shoot.hunt import DASH_PACE, Hunt
from termarcade.games.shoot.rhythm import Rhythm, after
from termarcade.games.shoot.waves import BOSS_WAVE, Wave, entrances

STEPS_A_SECOND = 8
SHOTS_A_SECOND = 8
NOVA_SECONDS = 5
BULLET_SPEED = 50
BULLET_SECONDS = 2
ITEM_EVERY = ticks(5)
ITEM_SECONDS = 15
WARNING_SECONDS = 0.8
ELBOW_ROOM = 12
"""Mobs enter at least this far from the player, where the map allows."""
BREAK_SECONDS = 3
VICTORY_BREAK_SECONDS = 8

FIRE = "fire-"
"""The start of each firing control's name."""


@dataclass(slots=True)
class Bullet:
    cell: int
    step: int
    damage: int
    fired: int
    flown: int = 0


class Shoot:
    def __init__(self, rules: tuple[Arena, Level], chance: Random) -> None:
        self.arena, self.level = rules
        self.chance = chance
        self.tick = self.score = self.kills = 0
        self.player = Fighter(self.arena.start, self.level.hp)
        self.mobs: dict[int, Mob] = {}
        self.arrivals: dict[int, Mob] = {}
        """Mobs that are so far only a warning mark. Each enters at its `next_step`."""
        self.items: dict[int, Item] = {}
        self.bullets: list[Bullet] = []
        self.wave = Wave(1, self.level, chance, 0)
        self.next_wave_at: int | None = None
        self.next_nova = 0
        self.won = self.over = False
        self.hunt = Hunt(self.arena, self.player, self.mobs, self.items, chance)
        self._entrances = entrances(self.arena, chance)
        self._legs, self._gun = Rhythm("", STEPS_A_SECOND), Rhythm(FIRE, SHOTS_A_SECOND)
        self._events: list[Event] = []

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        (controls,) = inputs
        self.tick += 1
        self._events = []
        self._move_player(controls)
        self._fire(controls)
        self._fly_bullets()
        self._move_mobs()
        self._admit_arrivals()
        self._run_wave()
        self._tend_items()
        if self.player.hp <= 0:
            self.player.hp = 0
            self._tell("death", self.player.cell)
        self.over = self.player.hp == 0 or (self.won and "finish" in controls.pressed)
        return self._events

    def results(self) -> list[Result]:
        details: dict[str, str | int] = {
            "Wave": f"{self.wave.number}{' won' * self.won}",
            "Kills": self.kills,
            "Time": minutes(self.tick * DT),
        }
        headline = "VICTORY" if self.won and self.player.hp else "GAME OVER"
        return [Result(self.score, details, (self.won, self.wave.number), headline=headline)]

    def _tell(self, kind: str, cell: int, value: float = 0, text: str = "") -> None:
        self._events.append(Event(kind, *xy(cell), value, text=text))

    def _move_player(self, controls: Input) -> None:
        """Two keys held against a wall slide along it."""
        for step in self._legs.wanted(controls, self.tick):
            cell = self.player.cell + step
            if not self.arena.walls[cell] and cell not in self.mobs:
                self._legs.beat(self.tick)
                self.player.cell = cell
                self._pick_up(self.player)
                return

    def _fire(self, controls: Input) -> None:
        if controls.wants("nova") and self.tick >= self.next_nova:
            self.next_nova = self.tick + ticks(NOVA_SECONDS)
            self._launch("nova", STEPS)
        if steps := self._gun.wanted(controls, self.tick):
            self._gun.beat(self.tick)
            self._launch("shot", steps[:1])

    def _launch(self, kind: str, steps: Sequence[int]) -> None:
        cell, damage = self.player.cell, self.player.damage(self.tick)
        self.bullets += [Bullet(cell, step, damage, self.tick) for step in steps]
        self._tell(kind, cell)

    def _fly_bullets(self) -> None:
        self.bullets = [bullet for bullet in self.bullets if self._fly(bullet)]

    def _fly(self, bullet: Bullet) -> bool:
        """Move it a cell at a time, so that it skips nothing, and say whether it flies on."""
        age = self.tick - bullet.fired
        if age >= BULLET_SECONDS * TICKS_PER_SECOND:
            return False
        while bullet.cell not in self.mobs:
            if bullet.flown * TICKS_PER_SECOND > age * BULLET_SPEED:
                return True
            bullet.cell += bullet.step
            bullet.flown += 1
            if self.arena.walls[bullet.cell]:
                return False
        self._wound(self.mobs[bullet.cell], bullet.damage)
        return False

    def _wound(self, mob: Mob, damage: int) -> None:
        mob.hp -= damage
        if mob.hp > 0:
            self._tell("hit", mob.cell, damage)
            return
        del self.mobs[mob.cell]
        self.score += mob.species.points
        self.kills += 1
        self._tell("kill", mob.cell, mob.species.points, mob.species.icon)

    def _move_mobs(self) -> None:
        now = self.tick
        for mob in [mob for mob in self.mobs.values() if mob.next_step <= now]:
            if now < self.player.shielded_until:
                self._step_mob(mob, self.hunt.wander(mob))
            else:
                self._hunt_with(mob)
            pace = min(mob.pace, DASH_PACE) if mob.mood is Mood.DASHING else mob.pace
            mob.next_step = after(mob.next_step, now, pace)

    def _hunt_with(self, mob: Mob) -> None:
        if gap(mob.cell, self.player.cell) == 1:
            mob.mood = Mood.CHARGING
            damage = mob.damage(self.tick)
            self.player.hp -= damage
            self._tell("hurt", self.player.cell, damage)
            return
        if self.hunt.stalk(mob, self.tick):
            self._tell("dash", mob.cell)
        self._step_mob(mob, self.hunt.chase(mob, self.tick))

    def _step_mob(self, mob: Mob, cell: int) -> None:
        self.mobs[cell] = self.mobs.pop(mob.cell)
        mob.cell = cell
        self._pick_up(mob)

    def _pick_up(self, fighter: Fighter) -> None:
        if item := self.items.pop(fighter.cell, None):
            fighter.take(item, self.tick)
            kind = "pickup" if fighter is self.player else "stolen"
            self._tell(kind, fighter.cell, item.value, item.gift.name)

    def _admit_arrivals(self) -> None:
        for cell, mob in list(self.arrivals.items()):
            if mob.next_step <= self.tick:
                del self.arrivals[cell]
                if cell in self.mobs or cell == self.player.cell:
                    self._send_in(mob, self._vacant_entrance() or cell)
                else:
                    self.mobs[cell] = mob
                    mob.next_step = self.tick + mob.pace * self.chance.uniform(0.5, 1)

    def _run_wave(self) -> None:
        alive = len(self.mobs) + len(self.arrivals)
        if self.next_wave_at is None:
            for _ in range(self.wave.due(self.tick, alive)):
                if not (cell := self._vacant_entrance()):
                    break
                self._send_in(self.wave.next_mob(cell), cell)
            if self.wave.is_over(self.tick, len(self.mobs) + len(self.arrivals)):
                self._end_wave(cleared=not alive)
        elif self.tick >= self.next_wave_at:
            self.next_wave_at = None
            self.wave = Wave(self.wave.number + 1, self.level, self.chance, self.tick)
            self._tell("wave", self.player.cell, self.wave.number)

    def _end_wave(self, cleared: bool) -> None:
        self.next_wave_at = self.tick + ticks(BREAK_SECONDS) * cleared
        if self.wave.number == BOSS_WAVE:
            self.won = True
            self.next_wave_at = self.tick + ticks(VICTORY_BREAK_SECONDS)
            self._tell(MILESTONE, self.player.cell)
        elif cleared:
            self._tell("cleared", self.player.cell, self.wave.number)

    def _send_in(self, mob: Mob, cell: int) -> None:
        mob.cell, mob.next_step = cell, self.tick + ticks(WARNING_SECONDS)
        self.arrivals[cell] = mob

    def _vacant_entrance(self) -> int | None:
        """The first that is far from the player or, on a cramped map, the furthest of a few."""
        best, room = None, 0
        for cell in islice(self._entrances, 12):
            if cell not in self.mobs and cell not in self.arrivals:
                distance = gap(cell, self.player.cell)
                if distance >= ELBOW_ROOM:
                    return cell
                if distance > room:
                    best, room = cell, distance
        return best

    def _tend_items(self) -> None:
        if self.tick % ITEM_EVERY:
            return
        for cell in [cell for cell, item in self.items.items() if item.expires <= self.tick]:
            del self.items[cell]
        for cell in self.chance.choices(self.arena.reachable, k=8):
            if cell not in self.items and cell not in self.mobs and cell != self.player.cell:
                gift = self.chance.choice(GIFTS)
                value = self.chance.randint(gift.least, gift.most)
                self.items[cell] = Item(gift, value, self.tick + ticks(ITEM_SECONDS))
                return
