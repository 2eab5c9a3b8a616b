import pytest

from termarcade.engine.options import Refusal
from termarcade.server.register import Register


@pytest.mark.parametrize("alike", ["ADA", "A da", "Ａｄａ", "A\u200bda", "Ada\ufe0f"])
def test_a_name_that_only_looks_new_is_taken(tmp_path, alike):
    register = Register(tmp_path)
    register.claim("Ada", "one")
    with pytest.raises(Refusal, match="is taken"):
        register.claim(alike, "two")


def test_a_new_name_frees_the_old_and_a_guest_only_borrows(tmp_path):
    register = Register(tmp_path)
    register.claim("Ada", "one")
    register.claim("Bea", "one")
    register.claim("Ada", "")
    assert Register(tmp_path).is_free("Ada", "two") and not register.is_free("Bea", "two")


@pytest.mark.parametrize("wish", ["", "CPU", "guest", "x" * 99])
def test_a_wish_that_will_not_do_gets_the_usual_name(tmp_path, wish):
    assert Register(tmp_path).suggest(wish, in_use={"Player"}) == "Player2"


def test_two_processes_never_give_out_one_name_twice(tmp_path):
    first, second = Register(tmp_path), Register(tmp_path)
    first.claim("Ada", "one")
    with pytest.raises(Refusal, match="is taken"):
        second.claim("Ada", "two")


def test_a_damaged_register_is_named_and_left_as_it_is(tmp_path):
    register = Register(tmp_path)
    (tmp_path / "register.json").write_text("{")
    with pytest.raises(Refusal, match=r"register\.json is damaged"):
        register.claim("Ada", "one")
    assert (tmp_path / "register.json").read_text() == "{"
