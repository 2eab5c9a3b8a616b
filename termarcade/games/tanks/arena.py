"""One round: the board, what happens on it in a tick, and the one way to die."""

from collections.abc import Sequence
from math import radians
from random import Random

from termarcade.engine.controls import Input
from termarcade.engine.geometry import images, turned, unit
from termarcade.engine.parts import Event
from termarcade.engine.units import ticks
from termarcade.games.tanks import motion
from termarcade.games.tanks.devices import DEVICES, Device
from termarcade.games.tanks.fences import Fence
from termarcade.games.tanks.keys import BACK, FORWARD, LEFT, PLACE, RIGHT, SHOOT
from termarcade.games.tanks.lineup import MOST_FENCES, MOST_PICKUPS, MOST_PROJECTILES, Terms
from termarcade.games.tanks.powers import NOTHING, POWERS
from termarcade.games.tanks.projectiles import Bullet, Missile, Projectile
from termarcade.games.tanks.sudden import DEADLINE, SUDDEN_DEATHS, SuddenDeath
from termarcade.games.tanks.things import PICKUP_RADIUS, Blast, Body, Cause, Pickup, Tank

TURN = radians(3)
"""In a tick, while the key is held."""
TAP_TURN = radians(11.25)
RELOAD = ticks(0.2)
PLACE_DELAY = ticks(0.2)
RUSH = 20
"""How many times faster an Accelerator makes things."""
CORNERS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j)
MARGIN = 0.12
"""The share of the board, at each edge, within which nothing starts or appears."""


class Arena:
    def __init__(self, terms: Terms, random: Random) -> None:
        self.terms = terms
        self.random = random
        self.now = 0
        self.centre = complex(terms.side, terms.side) / 2
        self.tanks = [self._new_tank(seat) for seat in range(len(terms.seats))]
        self.projectiles: list[Projectile] = []
        self.fences: list[Fence] = []
        self.pickups: list[Pickup] = []
        self.blasts: list[Blast] = []
        self.device: Device | None = None
        self.sudden_death: SuddenDeath | None = None
        self.ends_at: float | None = None
        """Set while no more than one team is left."""
        self.events: list[Event] = []
        for tank in self.tanks:
            self._join_team(tank)
            self._settle(tank)

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        self.now += 1
        self._run_timers()
        for tank in self.tanks:
            self._obey(tank, inputs[tank.guise])
        if self.device:
            self.device.tick(self)
        self._run_sudden_death()
        self._collect()
        for tank in self.tanks:
            self._settle(tank)
        self._fly()
        self._burn()
        if self.now % self.terms.pickup_every == 0:
            self._bring_pickup()
        self._sweep()
        self._count_down()
        events, self.events = self.events, []
        return events

    @property
    def over(self) -> bool:
        return self.ends_at is not None and self.now >= self.ends_at

    @property
    def masked(self) -> set[int]:
        """The seats whose fate a Concealer is hiding."""
        return {seat for t in self.tanks if t.timed.model for seat in (t.seat, t.guise)}

    def living(self, but: Tank | None = None) -> list[Tank]:
        return [tank for tank in self.tanks if tank.alive and tank is not but]

    def shots_left(self, tank: Tank) -> float:
        out = sum(shot.owner is tank and shot.counted for shot in self.projectiles)
        return self.terms.shot_limit - out

    def fences_left(self, tank: Tank) -> float:
        return self.terms.fence_limit - sum(fence.owner is tank for fence in self.fences)

    def rush(self, body: Body) -> int:
        return RUSH if self.now < body.rush_until else 1

    def free_place(self) -> complex:
        """Somewhere at random, and away from tanks and pickups if a few tries can find it."""
        side = self.terms.side
        taken = [tank.at for tank in self.tanks] + [pickup.at for pickup in self.pickups]
        taken += self.device.places if self.device else []
        for _ in range(8):
            x, y = (self.random.uniform(MARGIN, 1 - MARGIN) * side for _ in "xy")
            if all(abs(complex(x, y) - other) > MARGIN * side for other in taken):
                break
        return complex(x, y)

    def report(
        self, kind: str, at: complex, value: float = 0, seat: int | None = None, text: str = ""
    ) -> None:
        self.events.append(Event(kind, at.real, at.imag, value, seat, text))

    def harm(self, tank: Tank, cause: Cause, killer: Tank | None = None) -> bool:
        """Kill a tank unless something saves it. Every death goes through here."""
        if not tank.alive or (not cause.final and self._saves(tank, cause, killer)):
            return False
        tank.alive, tank.velocity = False, 0
        self.report("death", tank.at, killer.seat if killer else -1, tank.seat, cause.name)
        return True

    def revive(self, tank: Tank) -> None:
        if self.sudden_death and self.sudden_death.age >= DEADLINE:
            return
        tank.alive, self.ends_at = True, None
        self.report("revive", tank.at, seat=tank.seat)

    def lay(self, tank: Tank, kind: type[Fence] = Fence) -> bool:
        if not tank.alive or self.fences_left(tank) <= 0:
            return False
        self.fences = [*self.fences[1 - MOST_FENCES :], kind(self, tank)]
        self.report("fence", self.fences[-1].at)
        return True

    def launch(self, shot: Projectile) -> Projectile:
        self.projectiles.append(shot)
        del self.projectiles[:-MOST_PROJECTILES]
        return shot

    def fire(self, tank: Tank, kind: type[Projectile], aim: complex) -> Projectile:
        """A shot starts at the tank's centre and flies up the barrel, so it cannot skip a fence."""
        shot = self.launch(kind(self, tank.at, aim, tank))
        shot.leaving, shot.fresh = tank, True
        tank.images = images(tank.at, tank.radius, self.terms.side)
        motion.fly(self, shot, tank.radius, motion.obstacles(self))
        if not shot.gone:
            shot.fired(self)
        self.report("shot", shot.at, seat=tank.guise)
        return shot

    def _new_tank(self, seat: int) -> Tank:
        inset = max(MARGIN * self.terms.side, 1.5 * self.terms.tank_radius)
        at = self.centre + CORNERS[seat] * (self.terms.side / 2 - inset)
        heading = unit(self.centre - at)
        return Tank(at, heading, self.terms.tank_radius, seat, self.terms.teams[seat], NOTHING)

    def _join_team(self, tank: Tank) -> None:
        friends = tuple(
            other
            for other in self.tanks
            if other.team == tank.team and (other is not tank or self.terms.selfish)
        )
        tank.shielded_from = friends if self.terms.team_status == "Shield" else ()
        tank.ghostly_to = friends if self.terms.team_status == "Ghost" else ()

    def _saves(self, tank: Tank, cause: Cause, killer: Tank | None) -> bool:
        if tank.timed.wards_off(cause) or (cause.normal and killer in tank.shielded_from):
            return True
        if self.now < tank.grace_until and not cause.relentless:
            return True
        if tank.extra_life:
            tank.extra_life.spend(self, tank)
            return True
        return False

    def _run_timers(self) -> None:
        for tank in self.tanks:
            if self.now >= tank.timed.until:
                tank.timed = NOTHING

    def _obey(self, tank: Tank, keys: Input) -> None:
        tank.velocity = 0
        if tank.timed.locked:
            return
        if tank.alive and (keys.held or keys.pressed):
            self._steer(tank, keys)
        if PLACE in keys.pressed and self.now >= tank.next_place:
            self._place(tank)
        tank.trigger_pulled = tank.alive and (tank.trigger_pulled or SHOOT in keys.pressed)
        if (
            tank.alive
            and self.now >= tank.next_shot
            and (tank.trigger_pulled or SHOOT in keys.held)
        ):
            self._shoot(tank)

    def _steer(self, tank: Tank, keys: Input) -> None:
        if turn := keys.axis(LEFT, RIGHT):
            held = (RIGHT if turn > 0 else LEFT) in keys.held
            tank.heading = turned(
                tank.heading, turn * tank.timed.turn * (TURN if held else TAP_TURN)
            )
        if throttle := keys.axis(BACK, FORWARD):
            tank.velocity = tank.heading * throttle * self.terms.tank_speed * tank.timed.speed
            motion.drive(self, tank, tank.velocity * self.rush(tank))

    def _place(self, tank: Tank) -> None:
        tank.next_place = self.now + PLACE_DELAY
        if not tank.instant:
            self.lay(tank)
        elif tank.instant.use(self, tank):
            tank.instant = None

    def _shoot(self, tank: Tank) -> None:
        tank.trigger_pulled = False
        timed = tank.timed
        if not timed.free_shots and self.shots_left(tank) <= 0:
            return
        tank.next_shot = self.now + RELOAD
        for angle in timed.volley:
            kind = tank.ammo.projectile if tank.ammo else Bullet
            tank.ammo = None
            self.fire(tank, kind, turned(tank.heading, angle)).counted = not timed.free_shots

    def _run_sudden_death(self) -> None:
        if not self.sudden_death and self.now >= self.terms.sudden_death_after:
            self.sudden_death = self.random.choice(SUDDEN_DEATHS)()
            self.report("sudden death", self.centre, text=self.sudden_death.name)
        if self.sudden_death:
            self.sudden_death.tick(self)

    def _collect(self) -> None:
        for pickup in self.pickups:
            for tank in self.tanks:
                near = abs(tank.at - pickup.at) < tank.radius + pickup.radius
                if near and tank.alive and pickup.until and pickup.power.fits(self, tank):
                    pickup.until = 0
                    pickup.power.give(self, tank)
                    self.report("pickup", pickup.at, text=pickup.power.name)

    def _settle(self, tank: Tank) -> None:
        """Give a tank the size and the room that this tick's changes call for."""
        tank.radius = self.terms.tank_radius * tank.timed.scale * tank.stature
        if tank.alive and self.fences:
            motion.make_room(self, tank)
        tank.images = images(tank.at, tank.radius, self.terms.side)

    def _fly(self) -> None:
        around = motion.obstacles(self) if self.projectiles else ()
        for shot in self.projectiles:
            if shot.gone:
                continue
            if self.now >= shot.until:
                shot.expire(self)
            else:
                shot.steer(self)
                motion.fly(self, shot, shot.speed * self.rush(shot), around)

    def _burn(self) -> None:
        for blast in self.blasts:
            for tank in self.living():
                if tank.touches(blast.at, blast.radius):
                    self.harm(tank, Missile.cause, blast.owner)

    def _bring_pickup(self) -> None:
        devices = [] if self.device else [kind for kind in DEVICES if kind.may_appear(self)]
        if self.random.randrange(len(POWERS) + len(devices)) < len(devices):
            self.device = self.random.choice(devices)(self)
            places = self.device.places
        else:
            places = [self.free_place()]
            radius, until = PICKUP_RADIUS * self.terms.side, self.now + self.terms.pickup_life
            pickup = Pickup(self.random.choice(POWERS)(), places[0], radius, until)
            self.pickups = [*self.pickups[1 - MOST_PICKUPS :], pickup]
        for place in places:
            self.report("appear", place)

    def _sweep(self) -> None:
        now = self.now
        self.projectiles = [shot for shot in self.projectiles if not shot.gone]
        self.fences = [fence for fence in self.fences if now < fence.until and not fence.gone]
        self.pickups = [pickup for pickup in self.pickups if now < pickup.until]
        self.blasts = self.blasts and [blast for blast in self.blasts if now < blast.until]

    def _count_down(self) -> None:
        if self.ends_at is None and len({tank.team for tank in self.tanks if tank.alive}) <= 1:
            self.ends_at = self.now + self.terms.ending_delay
