import codecs
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.options import Refusal
from termarcade.games.shoot.arena import xy
from termarcade.games.shoot.mapfile import load, preview

SMALL = b"XXXX\nX P\nX  X X\n"


def read(content):
    return load(BytesIO(content), "a.shoot")


def refusal_of(content):
    with pytest.raises(Refusal) as refusal:
        read(content)
    return str(refusal.value)


def shape(found):
    return found.rows, xy(found.arena.start)


def test_what_is_missing_is_air_inside_a_ring_of_wall():
    rows, start = shape(read(SMALL))
    air = "X" + " " * 100 + "X"
    assert rows == ("X" * 102, air, "X  X X" + air[6:], *[air] * 28, "X" * 102)
    assert start == (2, 1)


@pytest.mark.parametrize(
    "content",
    [
        SMALL.replace(b"\n", b"\r\n"),
        SMALL.replace(b"\n", b"\r"),
        SMALL.replace(b"\n", b"\r\r\n"),
        codecs.BOM_UTF8 + SMALL,
        SMALL.rstrip(),
        SMALL + b"\n" * 29 + b"P # a comment \xff\xfe\0",
        b"".join(line.ljust(102) + b"P\t\xe9\0" * 9000 + b"\n" for line in SMALL.splitlines()),
    ],
    ids=["crlf", "cr", "crcrlf", "bom", "no final newline", "below", "beside"],
)
def test_line_ends_a_mark_and_whatever_lies_beyond_change_nothing(content):
    assert shape(read(content)) == shape(read(SMALL))


def test_a_gigabyte_of_further_lines_is_not_even_read(tmp_path):
    with (tmp_path / "huge").open("w+b") as stream:
        stream.write(SMALL + b"\n" * 29)
        stream.truncate(2**30)
        stream.seek(0)
        assert shape(load(stream, "huge")) == shape(read(SMALL))
        assert stream.tell() < 2**16


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\n P#", "Line 2, column 3: the character '#' is not allowed. Use X for a wall"),
        (b"\n P\t", "Line 2, column 3: a tab is not allowed. Use spaces."),
        ("\n P\xa0".encode(), "a no-break space"),
        (b"\n P xxx", "Line 2, column 4: a lower-case x (to column 6)"),
        (b"\n p", "Write the start as a capital P."),
        ("\n PХ".encode(), "CYRILLIC CAPITAL LETTER HA"),
        (b"\n P\xe9", "the byte 0xE9, which is not UTF-8"),
        (b"#\n P", "Line 1, column 1"),
        (b"\n P" + b" " * 99 + b"#", "Line 2, column 102"),
        (b"XXX", "There is no start."),
        (b"\n" * 32 + b" P", "There is no start."),
        (b"\n P\n  P", "Line 3, column 3: a second P, after the one at line 2, column 2."),
        (b" P", "P is on the outermost ring"),
        (b"\nP", "P is on the outermost ring"),
        (b"\n" + b" " * 101 + b"P", "P is on the outermost ring"),
        (b"\n" * 31 + b" P", "P is on the outermost ring"),
        (b"\n PX\n XX", "P is walled in"),
        (b"", "is empty"),
        (codecs.BOM_UTF8, "is empty"),
        (SMALL.decode().encode("utf-16"), "UTF-16 or not text. Save it as UTF-8."),
    ],
)
def test_each_mistake_is_named(content, message):
    assert message in refusal_of(content)


def test_an_endless_file_is_refused():
    assert "pass 16 MB" in refusal_of(b"\n P" + b" " * 2**24)


def test_every_error_is_reported_with_its_line_and_a_pointer():
    assert refusal_of(b"\nX\x1bP\nX  xx").splitlines() == [
        "The map a.shoot has 2 errors.",
        "Line 2, column 2: U+001B CONTROL CHARACTER is not allowed. "
        "Use X for a wall, a space for air or P for the start.",
        "  X?P",
        "   ^",
        "Line 3, column 4: a lower-case x (to column 5) is not allowed. "
        "Write a wall as a capital X.",
        "  X  xx",
        "     ^^",
    ]


def test_an_area_out_of_reach_gets_a_note_and_one_that_opens_diagonally_does_not():
    assert read(b"\nX  X P\nXXXX").notes == (
        "2 cells cannot be reached, from line 2, column 2. Nothing spawns there.",
    )
    assert read(b"\nX  X P\nXXX").notes == ()


def test_the_preview_is_half_size_and_marks_the_start():
    rows = preview(read(SMALL)).rows
    assert (len(rows[0]), len(rows)) == (51, 16)
    assert [dot for row in rows for dot in row].count(rows[0][1]) == 1


_PIECES = st.sampled_from([b"X", b" ", b"P", b"\n", b"\r", b" " * 50, b"\n" * 15, codecs.BOM_UTF8])


@given(st.lists(_PIECES | _PIECES | st.binary(max_size=4) | st.text(max_size=3).map(str.encode)))
def test_any_bytes_give_a_map_or_a_printable_refusal(pieces):
    for content in (b"".join(pieces), b"\n P " + b"".join(pieces)):
        try:
            found = read(content)
        except Refusal as refusal:
            assert str(refusal).replace("\n", "").isprintable()
        else:
            assert [len(row) for row in found.rows] == [102] * 32
            assert len(found.arena.reachable) > 1
