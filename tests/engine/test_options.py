import pytest

from termarcade.engine.options import Choice, Letters, Number, Refusal

LEVEL = Choice("level", "Level", ("easy", "hard"))
HP = Number("hp", "HP", 1, 999)
GAP = Number("gap", "Gap", 0.1, 60, whole=False)
MOBS = Letters("mobs", "Mobs", "ZTz")


@pytest.mark.parametrize(
    ("option", "text", "value"),
    [
        (LEVEL, "HARD", "hard"),
        (HP, "999", 999),
        (HP, "1.0", 1),
        (GAP, ".1", 0.1),
        (MOBS, "zZz", "Zz"),
    ],
)
def test_text_becomes_a_value_in_one_spelling(option, text, value):
    assert repr(option.parse(text)) == repr(value)


@pytest.mark.parametrize(
    ("option", "texts", "allowed"),
    [
        (LEVEL, ["eas", "\x1b[2J", "x" * 999], "one of easy, hard"),
        (HP, ["0", "1000", "1.5", "ten", "nan", "inf"], "a whole number from 1 to 999"),
        (GAP, ["0.09", "1,5", "nan", "1e999"], "a number from 0.1 to 60"),
        (MOBS, ["t", "Z,T"], "one or more of the letters ZTz"),
    ],
)
def test_a_refusal_is_one_short_line_that_says_what_is_allowed(option, texts, allowed):
    for text in texts:
        with pytest.raises(
            Refusal, match=f"^{option.label} cannot be .* Give {allowed}.$"
        ) as error:
            option.parse(text)
        assert str(error.value).isprintable()
        assert len(str(error.value)) < 120
