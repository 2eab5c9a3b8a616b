from datetime import timedelta

from msgspec.structs import replace

from termarcade.storage.boards import Standing
from termarcade.storage.champions import champions, history
from termarcade.storage.scores import BoardKey, Who
from tests.storage.samples import entry


def board(name, *entries):
    return Standing(BoardKey("shoot", name), list(entries))


def table(*standings):
    return [(champion.who.label, champion.points) for champion in champions(standings)]


def test_a_player_takes_one_place_on_each_board_and_the_points_add_up():
    easy = board("easy", entry(9, "Ann"), entry(8, "Ann"), entry(7, "Bo"))
    hard = board("hard", entry(5, "Bo"))
    assert table(easy, hard) == [("Bo", 43), ("Ann", 25)]
    bo, ann = champions([easy, hard])
    assert bo.bests == {easy.key: (2, easy.entries[2]), hard.key: (1, hard.entries[0])}
    assert ann.bests == {easy.key: (1, easy.entries[0])}


def test_any_place_after_the_tenth_is_worth_one():
    ranking = table(board("easy", *(entry(99 - n, f"P{n}") for n in range(12))))
    assert [points for _, points in ranking] == [25, 18, 15, 12, 10, 8, 6, 4, 3, 2, 1, 1]


def test_partners_share_a_place_and_a_history():
    pair = board("pair", entry(9, "Ann", partners=(Who("Bo"),)), entry(8, "Cy"), entry(7, "Bo"))
    assert table(pair) == [("Ann", 25), ("Bo", 25), ("Cy", 18)]
    assert [each.score for each in history(Who("Bo"), pair)] == [9, 7]


def test_a_key_outlasts_a_name_and_a_name_does_not_borrow_anothers_points():
    keyed = entry(9, "Ann", owner="key"), entry(8, "Annie", owner="key")
    others = entry(7, "Ann", guest=True), entry(6, "CPU", house=True), entry(5, "CPU")
    assert table(board("easy", *keyed, *others)) == [
        ("Ann", 25),
        ("Ann (guest)", 18),
        ("CPU", 15),
        ("CPU", 12),
    ]


def test_a_score_of_zero_takes_no_place():
    assert table(board("easy", entry(1, "Ann"), entry(0, "Bo"))) == [("Ann", 25)]


def test_a_key_goes_by_the_name_under_which_it_last_scored():
    best, latest = entry(9, "Ann", owner="key"), entry(1, "Zoe", owner="key")
    latest = replace(latest, when=best.when + timedelta(days=1))
    assert table(board("easy", best, latest)) == [("Zoe", 25)]
