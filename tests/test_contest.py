import asyncio

import pytest

from termarcade.contest import Contest, Entrant
from termarcade.games import GAMES
from termarcade.storage.files import DISK
from termarcade.storage.home import Home
from termarcade.storage.scores import Who
from termarcade.ticket import Ticket


@pytest.fixture
def pair(home):
    """Plays out a story with Ann and Bob in one shared match, and returns the names saved."""

    def play(story, name="universe"):
        game, stores = GAMES[name], Home(home)
        ticket = Ticket(game, game.setup(game.lineup(2, 2)), seed=1)

        async def run():
            entrants = {0: Entrant(Who("Ann")), 1: Entrant(Who("Bob"))}
            contest = Contest(ticket, entrants, stores, shared=True)
            contest.release()
            story(contest)
            assert contest.done

        asyncio.run(run())
        standing = DISK.submit(stores.boards.read, ticket.key).result()
        return [entry.team for entry in standing.entries]

    return play


def test_a_partner_who_was_cut_off_keeps_their_share_of_the_score(pair):
    assert pair(lambda contest: (contest.settle([1]), contest.settle([0]))) == ["Ann & Bob"]


def test_a_partner_who_quit_has_no_share(pair):
    assert pair(lambda contest: (contest.withdraw([1]), contest.settle([0]))) == ["Ann"]


def test_bots_earn_nothing_while_nobody_is_at_the_keys(pair):
    def story(contest):
        contest.step_away([0])
        assert not contest.held
        contest.step_away([1])
        assert contest.held
        contest.come_back([1])
        assert not contest.held
        contest.withdraw([1])
        assert contest.held
        contest.settle([0])

    assert pair(story) == ["Ann"]


def test_a_rivals_drop_saves_nothing_for_someone_who_then_quits(pair):
    assert pair(lambda contest: (contest.settle([1]), contest.withdraw([0])), "tanks") == ["Bob"]
