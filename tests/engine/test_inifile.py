import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.inifile import edited, entries


def values(data):
    return {entry.name: entry.value for entry in entries(data)}


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("A=1", "1"),
        ("  A =\t1 ", "1"),
        ("A=1 # why", "1"),
        ("A=1 ; why", "1"),
        ("A=1 // why", "1"),
        ("A= # why", ""),
        ('A="x # y" # why', "x # y"),
        ("A=';'", ";"),
        ("A=“x”", "x"),
        ('A="say ""x"""', 'say "x"'),
        ("A=Team #2", "Team #2"),
        ("A=K, ;, L", "K, ;, L"),
        ("A=b=c", "b=c"),
        ("A", None),
    ],
)
def test_a_value_is_read_without_its_quotes_or_comment(line, value):
    assert values(line.encode()) == {"A": value}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_edit_keeps_the_encoding_the_line_ends_and_all_else(encoding, newline):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    before = saved("speed = 1 ; é\n\n[Part]\n# note\nB=2")
    assert [*entries(before)] == [(1, "speed", "1"), (5, "B", "2")]
    after = edited(before, {"Speed": "3", "C": "名", "D": ""})
    assert after == saved("speed = 3 ; é\n\n[Part]\n# note\nB=2\nC=名\n")


def test_an_old_comment_that_is_not_utf8_survives_an_edit():
    assert edited(b"# caf\xe9\nA=1\n", {"A": "2"}) == b"# caf\xe9\nA=2\n"


def test_a_remark_goes_once_above_its_name():
    once = edited(b"A=1\nB=2\n", {}, {"B": "About B"})
    assert once == edited(once, {}, {"B": "About B"}) == b"A=1\n# About B\nB=2\n"


@given(
    st.sampled_from([b"", b"A=old", b"A = 'old'#why\n", b'A=1 ; "why"\n', b"A=1 # it's'\n"]),
    st.text("a2 \n,#;/='\"“”", min_size=1, max_size=8).filter(str.strip),
)
def test_any_value_comes_back_and_cannot_add_a_line(before, value):
    assert values(edited(before, {"A": value})) == {"A": " ".join(value.split())}


@given(st.sampled_from([b"", codecs.BOM_UTF16_LE]), st.binary())
def test_any_file_can_be_read_and_edited(mark, data):
    assert values(edited(mark + data, {"Name": "x"}))["Name"] == "x"
