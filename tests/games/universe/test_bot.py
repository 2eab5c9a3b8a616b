from statistics import mean

from termarcade.engine.units import DT, ticks
from tests.games.universe.staging import new_match


def played(grade, seed, kills):
    match = new_match(seed=seed, grade=grade)
    while not match.world.over and match.world.kills < kills:
        match.step()
    return match


def test_a_novice_lasts_about_a_minute():
    assert 40 < mean(played("novice", seed, 1000).ticks * DT for seed in range(12)) < 100


def test_a_practised_pilot_usually_passes_200_starships():
    assert sum(not played("normal", seed, 200).world.over for seed in range(5)) >= 3


def test_an_expert_can_reach_1000_starships():
    assert any(not played("expert", seed, 1000).world.over for seed in range(3))


def test_both_bots_of_a_pair_score_and_one_takes_over_in_mid_game():
    match = new_match(2)
    match.run(ticks(10))
    match.seats[1] = match.bot(1)
    before = [ship.score for ship in match.world.destroyers]
    match.run(ticks(30))
    assert all(d.score > score for d, score in zip(match.world.destroyers, before, strict=True))
