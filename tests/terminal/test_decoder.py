import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.terminal.decoder import LONGEST_PASTE, Decoder
from termarcade.terminal.reports import Action, CursorAt, Focus, Mouse, Pasted, Stroke, Version


def decode(*reads):
    decoder = Decoder()
    return [report for read in reads for report in decoder.feed(read)] + list(decoder.give_up())


def keys(*reads):
    return [(stroke.key, stroke.action) for stroke in decode(*reads)]


@pytest.mark.parametrize(
    ("sent", "key", "action"),
    [
        (b"d", "d", Action.PRESS),
        (b"D", "d", Action.PRESS),
        (b" ", "space", Action.PRESS),
        (b"\r", "enter", Action.PRESS),
        ("ц".encode(), "ц", Action.PRESS),
        (b"\x1b", "escape", Action.PRESS),
        (b"\x1b[D", "left", Action.PRESS),
        (b"\x1bOA", "up", Action.PRESS),
        (b"\x1bOQ", "f2", Action.PRESS),
        (b"\x1b[12~", "f2", Action.PRESS),
        (b"\x1b[[B", "f2", Action.PRESS),
        (b"\x1b[1;1:3D", "left", Action.RELEASE),
        (b"\x1b[100;;100u", "d", Action.PRESS),
        (b"\x1b[100;1:2;100u", "d", Action.REPEAT),
        (b"\x1b[100;1:3u", "d", Action.RELEASE),
        (b"\x1b[100:68;66;68u", "d", Action.PRESS),
        (b"\x1b[1094::119;u", "w", Action.PRESS),
        (b"\x1b[1094::119;1:3u", "w", Action.RELEASE),
        (b"\x1b[57407u", "numpad8", Action.PRESS),
        (b"\x1b[27u", "escape", Action.PRESS),
    ],
)
def test_a_key_is_one_key_however_it_is_split(sent, key, action):
    for cut in range(len(sent)):
        assert keys(sent[:cut], sent[cut:]) == [(key, action)]


@pytest.mark.parametrize(
    ("sent", "report"),
    [
        (b"\x1b[<0;10;5M", Mouse("down", 9, 4, 1)),
        (b"\x1b[<2;10;5m", Mouse("up", 9, 4, 3)),
        (b"\x1b[<35;1;1M", Mouse("move", 0, 0, 0)),
        (b"\x1b[<65;3;3M", Mouse("wheel down", 2, 2)),
        (b"\x1b[M \xe8\x25", Mouse("down", 199, 4, 1)),
        (b"\x1b[O", Focus(False)),
        (b"\x1b[2;17R", CursorAt(2, 17)),
        (b"\x1bP>|XTerm(379)\x1b\\", Version("XTerm(379)")),
        (b"\x1b[200~a\x1b[Db\x1b[201~", Pasted("a\x1b[Db")),
    ],
)
def test_other_reports_are_not_keys(sent, report):
    for cut in range(len(sent)):
        assert decode(sent[:cut], sent[cut:]) == [report]


@pytest.mark.parametrize(
    "noise",
    [b"\xff\xfe\xc3", b"\x1b[?31u", b"\x1b[?62;4c", b"\x1b[48;0;0;0;0t", b"\x1b]11;rgb:0/0/0\x07"],
)
def test_noise_is_dropped_and_the_next_key_works(noise):
    assert keys(noise + b"a") == [("a", Action.PRESS)]


@pytest.mark.parametrize("sent", [b"\x03", b"\x1b[99;5u", b"\x1b[1089::99;5u", b"\x1b[99::105;69u"])
def test_ctrl_c_is_ctrl_c_on_any_layout(sent):
    (stroke,) = decode(sent)
    assert (stroke.key, stroke.ctrl, stroke.text) == ("c", True, "")


def test_two_escapes_are_two_presses_and_a_stream_of_them_is_a_held_key():
    assert keys(b"\x1b\x1b") == [("escape", Action.PRESS)] * 2
    assert keys(*[b"\x1b"] * 20) == [("escape", Action.REPEAT)]


def test_releases_are_trusted_only_for_the_kind_of_key_that_showed_one():
    strokes = decode(b"\x1b[D\x1b[1;1:3D\x1b[C\x1b[100ud")
    assert [stroke.releases for stroke in strokes] == [False, True, True, False, False]


def test_a_terminal_that_promises_releases_and_sends_none_loses_our_trust():
    first, second = decode(b"\x1b[?31u\x1b[100u\x1b[100u")
    assert first.releases and not second.releases


def test_a_huge_paste_is_cut_short_and_none_of_it_is_typed():
    reports = decode(b"\x1b[200~", *[b"x" * 4096] * 100, b"\x1b[201~a")
    assert reports == [Pasted("x" * LONGEST_PASTE), Stroke("a", "a")]


PIECES = [
    b"\x1b",
    b"\x1b[",
    b"\x1b[<",
    b"\x1b[200~",
    b";",
    b":",
    b"9999999",
    b"1",
    b"u",
    b"M",
    b"~",
]


@given(st.lists(st.sampled_from(PIECES) | st.binary(max_size=3), max_size=30))
def test_no_bytes_crash_it_or_type_a_control_code(reads):
    strokes = [report for report in decode(*reads) if isinstance(report, Stroke)]
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 for s in strokes for c in s.text + s.key)
