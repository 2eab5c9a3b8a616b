"""The rules of Universe Destruction: what happens in a tick."""

from collections.abc import Sequence
from random import Random

from termarcade.engine.controls import Input
from termarcade.engine.parts import Event, Result
from termarcade.engine.units import DT, minutes, ticks
from termarcade.games.universe.black_hole import STAR_REACH, BlackHole
from termarcade.games.universe.bodies import WIDTH, Body
from termarcade.games.universe.destroyer import (
    BOLT_SPEED,
    GRACE,
    HOME_ROW,
    HULL,
    MARGIN,
    Bolt,
    Destroyer,
)
from termarcade.games.universe.federation import (
    ARRIVALS,
    FIRST_SHOT,
    FORMATIONS,
    RELOAD,
    SHOT_HARM,
    SHOT_SPEED,
    STAR,
    STARSHIP,
    STARSHIP_INTERVAL,
    STEPS,
    Enemy,
    Kind,
    Shot,
)
from termarcade.games.universe.packages import DROPS, FALL_SPEED, Cargo, Package, Weapon, can_take

LASER_INTERVAL = 0.05
"""A beam counts as one shot this often."""
OPENING_WAIT = (0.3, 0.6)

Arrival = Kind | Cargo


class Universe:
    def __init__(self, players: int, random: Random) -> None:
        self.random = random
        self.tick = 0
        self.kills = 0
        """Starships, by both players together."""
        self.stage = 0
        """The speed step in force, as an index of STEPS."""
        self.destroyers = [
            Destroyer(WIDTH * (players - seat) / (players + 1), HOME_ROW, seat=seat)
            for seat in range(players)
        ]
        self.flying = list(self.destroyers)
        self.enemies: list[Enemy] = []
        self.shots: list[Shot] = []
        self.bolts: list[Bolt] = []
        self.holes: list[BlackHole] = []
        self.packages: list[Package] = []
        self.timetable: dict[int, list[Arrival]] = {}
        """What is to arrive, by its tick."""
        self._events: list[Event] = []
        self.schedule(STARSHIP, OPENING_WAIT)
        for arrival, wait in (*ARRIVALS.items(), *DROPS.items()):
            self.schedule(arrival, wait)

    @property
    def over(self) -> bool:
        return not self.flying

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        self.tick += 1
        self._events = []
        for arrival in self.timetable.pop(self.tick, ()):
            self._bring(arrival)
        for destroyer in self.flying:
            self._pilot(destroyer, inputs[destroyer.seat])
        self._advance_federation()
        self._fly_bolts()
        self._feed_black_holes()
        self._lower_packages()
        for destroyer in tuple(self.flying):
            self._burn(destroyer)
            self._collide(destroyer)
        self._step_up()
        return self._events

    def results(self) -> list[Result]:
        return [
            Result(
                sum(destroyer.score for destroyer in self.destroyers),
                {"Starships": self.kills, "Time": minutes(self.tick * DT)},
                tiebreak=(self.kills,),
                seats=tuple(destroyer.seat for destroyer in self.destroyers),
                headline="WEEDED OUT",
            )
        ]

    def speed_of(self, kind: Kind) -> float:
        return kind.speed * STEPS[self.stage].speed if kind is STARSHIP else kind.speed

    def schedule(self, arrival: Arrival, wait: tuple[float, float]) -> None:
        self.timetable.setdefault(self.tick + self._some_ticks(wait), []).append(arrival)

    def launch(self, kind: Kind, x: float, y: float) -> Enemy:
        enemy = Enemy(x, y, kind.half_width, kind.half_height, kind, self.random.randrange(60))
        enemy.reload = self._some_ticks(FIRST_SHOT)
        self.enemies.append(enemy)
        return enemy

    def kill(self, enemy: Enemy, seat: int) -> None:
        """Destroy an enemy for a player's score."""
        self.enemies.remove(enemy)
        self.destroyers[seat].score += enemy.kind.strength
        self.kills += enemy.kind is STARSHIP
        self._tell(enemy.kind.name, enemy, enemy.kind.strength, seat)
        if enemy.kind is STAR:
            self.holes.append(BlackHole(enemy.x, enemy.y, enemy.x, enemy.y, STAR_REACH, seat))

    def _bring(self, arrival: Arrival) -> None:
        if arrival is STARSHIP:
            self._launch_formation()
        elif isinstance(arrival, Kind):
            self.launch(arrival, self._some_column(arrival.half_width), -arrival.half_height - 1)
            self.schedule(arrival, ARRIVALS[arrival])
        else:
            self.packages.append(Package(self._some_column(2 * MARGIN), -4, cargo=arrival))
            if arrival in DROPS:
                self.schedule(arrival, DROPS[arrival])

    def _launch_formation(self) -> None:
        odds = [formation.odds for formation in FORMATIONS]
        places = self.random.choices(FORMATIONS, odds)[0].places
        x = self._some_column(max(abs(aside) for aside, _ in places) + STARSHIP.half_width)
        for aside, behind in places:
            self.launch(STARSHIP, x + aside, -STARSHIP.half_height - behind)
        wait = len(places) * STARSHIP_INTERVAL * STEPS[self.stage].interval
        self.schedule(STARSHIP, (0.6 * wait, 1.4 * wait))

    def _pilot(self, destroyer: Destroyer, controls: Input) -> None:
        destroyer.count_down()
        destroyer.steer(controls)
        if controls.wants("fire") and not destroyer.reload:
            self.bolts += destroyer.fire()
            self._tell("fire", destroyer, seat=destroyer.seat)
        if "use" in controls.pressed and (weapon := destroyer.weapon):
            destroyer.weapon = None
            self._tell(weapon.name, destroyer, seat=destroyer.seat)
            weapon.unleash(self, destroyer)

    def _advance_federation(self) -> None:
        speed = self.speed_of(STARSHIP)
        for enemy in self.enemies:
            enemy.y += (speed if enemy.kind is STARSHIP else enemy.kind.speed) * DT
            if enemy.kind is STARSHIP and enemy.y > 0:
                enemy.reload -= 1
                if enemy.reload <= 0:
                    enemy.reload = self._some_ticks(RELOAD)
                    self.shots.append(Shot(enemy.x, enemy.y + 3, speed=speed + SHOT_SPEED))
        for shot in self.shots:
            shot.y += shot.speed * DT
        self.enemies = [enemy for enemy in self.enemies if not enemy.gone]
        self.shots = [shot for shot in self.shots if not shot.gone]

    def _fly_bolts(self) -> None:
        flying = []
        for bolt in self.bolts:
            bolt.y -= BOLT_SPEED * DT
            for enemy in self.enemies:
                # The cheap test comes first, since this loop is most of a tick's work.
                if -9 < enemy.y - bolt.y < 9 and bolt.touches(enemy) and enemy.arrived:
                    self._strike(enemy, bolt.seat)
                    break
            else:
                if bolt.y > 0:
                    flying.append(bolt)
        self.bolts = flying

    def _strike(self, enemy: Enemy, seat: int) -> None:
        enemy.hits += 1
        enemy.hit_at = self.tick
        if enemy.hits >= enemy.kind.strength:
            self.kill(enemy, seat)
        else:
            self._events.append(Event("chip", enemy.x, enemy.y + enemy.half_height))

    def _feed_black_holes(self) -> None:
        for hole in tuple(self.holes):
            hole.drift()
            self.shots = [shot for shot in self.shots if not hole.swallows(shot)]
            for enemy in [e for e in self.enemies if e.arrived and hole.swallows(e)]:
                self.kill(enemy, hole.seat)
            for destroyer in self.flying:
                destroyer.shift(*hole.tug(destroyer))
            if not hole.left:
                self.holes.remove(hole)

    def _lower_packages(self) -> None:
        for package in tuple(self.packages):
            package.y += FALL_SPEED * DT
            takers = [d for d in self.flying if d.touches(package) and can_take(d, package.cargo)]
            if takers:
                self._open(package, min(takers, key=lambda taker: abs(taker.x - package.x)))
            if takers or package.gone:
                self.packages.remove(package)

    def _open(self, package: Package, destroyer: Destroyer) -> None:
        cargo = package.cargo
        if isinstance(cargo, Weapon):
            destroyer.weapon = cargo
        else:
            cargo.apply(self, destroyer)
        self._events.append(Event("package", package.x, package.y, 0, destroyer.seat, cargo.name))

    def _burn(self, destroyer: Destroyer) -> None:
        if not destroyer.laser:
            return
        self.shots = [shot for shot in self.shots if not destroyer.beams_cross(shot)]
        if destroyer.laser % ticks(LASER_INTERVAL) == 0:
            for enemy in [e for e in self.enemies if e.arrived and destroyer.beams_cross(e)]:
                self._strike(enemy, destroyer.seat)

    def _collide(self, destroyer: Destroyer) -> None:
        if destroyer.grace:
            return
        for enemy in self.enemies:
            if destroyer.touches(enemy):
                self.enemies.remove(enemy)
                self._tell(enemy.kind.name, enemy)
                self._damage(destroyer, enemy.kind.harm)
                return
        for shot in self.shots:
            if destroyer.touches(shot):
                self.shots.remove(shot)
                self._damage(destroyer, SHOT_HARM)
                return

    def _damage(self, destroyer: Destroyer, harm: int) -> None:
        destroyer.hull = max(0, destroyer.hull - harm)
        destroyer.grace = ticks(GRACE)
        self._tell("hurt" if destroyer.hull else "destroyed", destroyer, harm, destroyer.seat)
        if not destroyer.hull:
            self.flying.remove(destroyer)

    def _step_up(self) -> None:
        if (
            self.flying
            and self.stage + 1 < len(STEPS)
            and self.kills >= STEPS[self.stage + 1].kills
        ):
            self.stage += 1
            for destroyer in self.flying:
                destroyer.hull = HULL
            self._events.append(Event("step", value=self.stage))

    def _tell(self, kind: str, where: Body, value: float = 0, seat: int | None = None) -> None:
        self._events.append(Event(kind, where.x, where.y, value, seat))

    def _some_ticks(self, seconds: tuple[float, float]) -> int:
        return max(1, ticks(self.random.uniform(*seconds)))

    def _some_column(self, margin: float) -> float:
        return self.random.uniform(margin, WIDTH - margin)
