"""Rounds, points and results."""

from termarcade.games.tanks.powers import Concealer, Switcher
from termarcade.games.tanks.rules import FAST_FORWARD
from tests.games.tanks.ground import Ground, hold


def win_round(ground, seat):
    ground.kill(*(other for other in range(len(ground.tanks)) if other != seat))
    ground.run(4.1)


def test_the_last_tank_scores_after_three_seconds_and_the_frame_freezes_for_one():
    ground = Ground()
    ground.kill(1, 2, 3)
    ground.run(2.95)
    assert ground.battle.points == [0, 0, 0, 0]
    ground.run(0.1)
    assert ground.battle.points == [1, 0, 0, 0]
    ground.run(0.9, hold("forward"))
    assert (ground.battle.round, ground.me.at) == (1, 200 + 500j)
    ground.run(0.1)
    assert (ground.battle.round, ground.alive()) == (2, [0, 1, 2, 3])


def test_nobody_scores_if_the_last_tank_dies_in_that_time():
    ground = Ground()
    ground.kill(1, 2, 3)
    ground.run(2.9)
    ground.kill(0)
    ground.run(0.2)
    assert ground.seen("draw")
    assert ground.battle.points == [0, 0, 0, 0]


def test_a_revival_cancels_the_countdown():
    ground = Ground()
    ground.kill(1, 2, 3)
    ground.run(2.9)
    ground.arena.revive(ground.foe)
    ground.run(10)
    assert not ground.arena.over
    assert ground.battle.round == 1


def test_a_stolen_life_starts_the_countdown_again():
    ground = Ground()
    ground.give(Switcher())
    ground.kill(0, 2, 3)
    ground.run(2.9)
    ground.press("place")
    ground.run(2.9)
    assert not ground.arena.over
    ground.run(0.2)
    assert ground.battle.points == [1, 0, 0, 0]


def test_a_team_wins_together():
    ground = Ground(Player1TeamString="Us", Player3TeamString="us", PointsToWin=1)
    win_round(ground, 2)
    assert ground.battle.points == [1, 0, 1, 0]
    (result,) = ground.battle.results()
    assert (result.headline, result.details["Margin"]) == ("YOU WIN", "+1")


def test_a_key_fast_forwards_only_when_no_human_is_alive():
    ground = Ground()

    def pace_after(control):
        ground.press(control)
        before = ground.arena.now
        ground.run()
        return ground.arena.now - before

    assert pace_after("left") == 1
    ground.kill(0)
    assert pace_after("shoot") == 1, "a key that was still part of the fight"
    ground.run(1)
    assert pace_after("place") == 1
    assert pace_after("shoot") == FAST_FORWARD
    ground.arena.revive(ground.me)
    assert pace_after("left") == 1


def test_fast_forward_does_not_give_away_a_concealed_death():
    ground = Ground()
    ground.give(Concealer())
    ground.kill(0)
    ground.run(2)
    assert not ground.battle.may_fast_forward


def test_the_first_to_five_points_wins_the_match():
    ground = Ground()
    for seat in (1, 0, 1, 1, 0, 1):
        win_round(ground, seat)
    assert not ground.battle.over
    win_round(ground, 1)
    assert ground.battle.over
    (result,) = ground.battle.results()
    assert (result.score, result.headline) == (2, "RED WINS")
    assert result.details == {"Margin": "-3", "Time": "0:21"}


def test_results_rank_by_rounds_won_then_margin_then_least_time():
    def rank(winners, dawdle=0):
        ground = Ground()
        ground.run(dawdle)
        for seat in winners:
            win_round(ground, seat)
        (result,) = ground.battle.results()
        return result.score, result.tiebreak

    assert rank([0, 0, 1, 1, 1]) > rank([0]) > rank([0], dawdle=5) > rank([0, 1])


def test_each_human_has_a_result_and_without_humans_the_leader_has():
    pair, bots = Ground(seats={"seat3": "human"}), Ground(seats={"bots": 4})
    win_round(bots, 2)
    assert [result.seats for result in pair.battle.results()] == [(0,), (2,)]
    assert [(result.seats, result.score) for result in bots.battle.results()] == [((2,), 1)]
