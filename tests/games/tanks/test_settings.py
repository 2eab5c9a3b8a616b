"""Settings files, their form, and the line-up."""

import io
import json
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.engine.options import Refusal
from termarcade.games.tanks import GAME
from termarcade.games.tanks.settings import FIELDS, MOST_BYTES, SETTINGS, load
from tests.games.tanks.ground import setup_of

FORM = SETTINGS.form
FILE = """\
# Friday night
[Game]
Players=3
PointsToWin=2
ShotLimit=-1
FenceLimit=5
ShotTimeLimit=2500
FenceTimeLimit=-5
EndingDelay=500
FreezeTime=250
ScreenWidth=1920
ScreenHeight=1080
TankScale=1.5
PickupTime=2000
PickupDuration=4000
SuddenDeathAfter=30
TankSpeed=7.5
BulletSpeed=15
BlastRadius=2.5
SpeedBoostFactor=1.5

[People]
Player1Keys=E,S,D,F,D1,Space
Player3Keys=NumPad8,NumPad4,NumPad2,NumPad6,OemSemicolon,OemComma
Player1Color=Pink
Player3Color=Green
Player1TeamString=Old guard
Player3TeamString=Old guard
TeamStatus=Ghost
Selfish=True"""


def each_value(change):
    pairs = (line.partition("=") for line in FILE.split("\n"))
    return "\n".join(name + (equals and change(value)) for name, equals, value in pairs)


def refusal(text="", **options):
    with pytest.raises(Refusal) as caught:
        setup_of(text, **options)
    return str(caught.value)


def test_every_setting_takes_effect():
    setup = setup_of(FILE)
    assert setup.rules._asdict() == {
        "seats": ("human", "normal", "normal"),
        "colours": ("Pink", "Red", "Green"),
        "teams": (0, 1, 0),
        "team_status": "Ghost",
        "selfish": True,
        "points_to_win": 2,
        "side": 1080,
        "tank_radius": 24,
        "tank_speed": 5,
        "bullet_speed": 10,
        "blast_radius": 80,
        "boost": 1.5,
        "shot_limit": inf,
        "fence_limit": 5,
        "shot_life": 150,
        "fence_life": inf,
        "pickup_every": 120,
        "pickup_life": 240,
        "sudden_death_after": 1800,
        "ending_delay": 30,
        "freeze": 15,
    }
    order = ("forward", "left", "back", "right", "place", "shoot")
    assert " ".join(setup.keys[0, control] for control in order) == "e s d f 1 space"
    assert [setup.keys[2, control] for control in order[3:]] == ["numpad6", ";", ","]
    assert len(setup.keys) == 12
    assert setup.notes == ()


def test_the_options_in_force_hold_every_setting_as_json():
    options = setup_of(FILE, players=4).options
    assert json.loads(json.dumps(options)) == options
    assert {field.name for field in FIELDS} < set(options)
    assert (options["Players"], options["bots"], options["TankScale"]) == (4, 3, 1.5)


@pytest.mark.parametrize(
    "saved",
    [
        FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r"),
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.replace("night", "soirée").encode("cp1252"),
        FILE.upper(),
        FILE.lower(),
        FILE.replace("=", "\t = ").replace(",", " , ").replace("\n", "  \n  "),
        each_value(lambda value: f'="{value}"'),
        each_value(lambda value: f"='{value}' ; it's fine"),
        each_value(lambda value: f"={value} # was = 4, once"),
        each_value(lambda value: f"={value}\t// note"),
    ],
    ids=lambda _: "",
)
def test_a_file_loads_alike_however_it_was_saved(saved):
    setup, plain = setup_of(saved), setup_of(FILE)
    assert (setup.rules, setup.keys, setup.board) == (plain.rules, plain.keys, plain.board)


def test_comment_marks_can_be_keys_and_parts_of_names():
    setup = setup_of(
        "Player1Keys=j, #, k, l, /, ; # right hand\n"
        "Player1TeamString=Team #1\nPlayer2TeamString=Team #2"
    )
    assert "".join(setup.keys.values()) == "j#kl/;"
    assert setup.rules.teams == (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("line", "allowed"),
    [
        ("Players=9", "from 2 to 4"),
        ("TankSpeed=fast", "a number from 0.1 to 50"),
        ("TankScale=nan", "a number from 0.25 to 10"),
        ("TankScale=1,5", "a number from 0.25 to 10"),
        ("TankScale=9", "up to 7.8125"),
        ("ShotLimit=2.5", "or a negative one for no limit"),
        ("SuddenDeathAfter=-inf", "from 0 to 3600"),
        ("Player1Color=Mauve", "Green, Red, Blue, Yellow, Aqua, Purple, Pink, Orange"),
        ("Player1Keys=W,A,S,D,Z", "six different keys"),
        ("Player1Keys=W,A,S,D,Z,Z", "six different keys"),
        ("Player1Keys=W,A,S,D,Z,Escape", "not Esc"),
        ("Selfish=maybe", "False, True"),
        ("TankSped=5", "Did you mean TankSpeed?"),
        ("Gravity=5", "The names are Players, "),
        ("Players 3", "Name=Value"),
    ],
)
def test_a_bad_line_gets_its_number_and_what_is_allowed(line, allowed):
    message = refusal(f"# comment\n\n{line}\nFenceLimit=2")
    assert message.startswith("test.ini, line 3: ")
    assert allowed in message


def test_bad_lines_are_refused_together_up_to_a_screenful():
    assert len(refusal("Players=9\nTankSpeed=fast").splitlines()) == 2
    assert len(refusal("nonsense\n" * 5000).splitlines()) == 13


def test_a_large_file_is_refused_without_being_read():
    file = io.BytesIO(b"#" * 10 * MOST_BYTES)
    with pytest.raises(Refusal, match="65,536 bytes"):
        load(file, "big.ini")
    assert file.tell() == MOST_BYTES + 1


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.binary(max_size=40)
    | st.builds(
        lambda field, value: f"{field.name}={value}".encode(),
        st.sampled_from(FIELDS),
        st.text("-.,0129eE#;/'\" \t\n=²٣é", max_size=14),
    )
)
def test_any_file_is_loaded_or_refused_and_can_be_edited(data):
    assert FORM.read(FORM.write(data, {"Players": "3"}))["Players"] == "3"
    try:
        assert SETTINGS.preview(load(io.BytesIO(data), "any.ini"))
    except Refusal as refused:
        assert "any.ini, line " in str(refused)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Player1Keys=W,A,D,S,Z,X", "looks like forward, left, right, back"),
        ("Player2Keys=Up,Left,Right,Down,N,M", "looks like forward, left, right, back"),
        ("Player3Keys=NumPad8,NumPad4,NumPad6,NumPad5,N,M", "The order is forward, left, back"),
        ("ShotLimit=2\nShotLimit=4", "line 2: this ShotLimit replaces that of line 1"),
        ("Player1Color=Red\nPlayer2Color=Red", "the same colour"),
        ("Players=2\nPlayer1TeamString=a\nPlayer2TeamString=a", "each plays for itself"),
    ],
)
def test_an_oddity_gets_a_note(text, note):
    (only,) = setup_of(text).notes
    assert note in only


def test_the_form_changes_values_and_keeps_everything_else():
    before = b"\xef\xbb\xbfplayers = 4 ; all\r\n# caf\xe9\r\n[x]\r\nTankSpeed='6'\r\nShotLimit=1"
    changes = {"Players": "2", "TankSpeed": "6", "FenceLimit": "-1", "Player1Color": ""}
    assert FORM.write(before, changes) == before.replace(b"4", b"2") + b"\r\nFenceLimit=-1\r\n"


def test_the_form_reads_what_the_file_says_whether_valid_or_not():
    assert FORM.read(b"players = 9 # hm\nWhat=1\nTankSpeed='6'") == {
        "Players": "9",
        "TankSpeed": "6",
    }


@pytest.mark.parametrize("team", ["A # B", 'The "A" ; team', "名前", "'quoted'"])
def test_what_the_form_writes_is_read_back(team):
    written = FORM.write(b"Player1TeamString= # none yet\n", {"Player1TeamString": team})
    assert FORM.read(written) == {"Player1TeamString": team}
    assert written.endswith(b" # none yet\n")


def test_the_form_and_the_saved_file_label_the_order_of_keys_once():
    order = "forward, left, back, right, place, shoot"
    written = FORM.write(b"", {"Player1Keys": "W,A,S,D,Z,X", "Player2Keys": "I,J,K,L,N,M"})
    assert FORM.write(written, {"Players": "2"}).decode().count(order) == 1
    assert all(order in field.help.lower() for field in FORM.fields if field.name.endswith("Keys"))


def test_the_preview_fits_its_box():
    rows = SETTINGS.preview(load(io.BytesIO(FILE.encode()), "a.ini")).splitlines()
    assert (len(rows), max(map(len, rows)) <= 51) == (8, True)


@pytest.mark.parametrize(
    ("text", "options", "seats"),
    [
        ("", {}, "human normal normal normal"),
        ("Players=2", {}, "human normal"),
        ("Players=2", {"players": 3}, "human normal normal"),
        ("Players=2", {"seat4": "hard"}, "human normal normal hard"),
        ("Players=2", {"bots": 0}, "human human"),
        ("", {"seat2": "human", "seat3": "none"}, "human human"),
        ("", {"seat1": "easy", "seat4": "none"}, "easy normal normal"),
        ("", {"players": 3, "bots": 1, "seat3": "hard"}, "human human hard"),
        ("", {"players": 4, "seat4": "none"}, "human normal normal normal"),
        ("", GAME.lineup(3, 2), "human human normal"),
    ],
)
def test_flags_come_before_seats_and_seats_before_the_file(text, options, seats):
    assert setup_of(text, **options).seats == tuple(seats.split())


def test_an_impossible_line_up_is_refused():
    assert "at most 2" in refusal(players=2, bots=3)
    assert "Fill seat 3" in refusal(seat3="none", seat4="easy")


def test_a_board_is_for_one_line_up_and_one_set_of_rules():
    boards = [
        *(GAME.setup(options).board for options in GAME.standard),
        setup_of(seat2="easy").board,
        setup_of("TankSpeed=6").board,
        setup_of("TankSpeed=7").board,
        setup_of("Player1TeamString=a\nPlayer2TeamString=a").board,
    ]
    assert boards[:2] == ["1human-3normal", "1human-1hard"]
    assert len(set(boards)) == len(boards)


def test_keys_colours_and_spelt_out_defaults_do_not_change_the_board():
    text = "Player1Keys=I,J,K,L,N,M\nPlayer2Color=Pink\nTankScale=2.0\nScreenWidth=1500"
    assert setup_of(text).board == GAME.setup({}).board


def test_unlimited_shots_make_a_heavy_game():
    assert setup_of().weight == 1
    assert setup_of("ShotLimit=-1\nShotTimeLimit=-1").weight > 10
