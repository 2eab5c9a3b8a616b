import json

from termarcade.engine.shipped import SHIPPED

KEEP = (SHIPPED / "maps/keep.shoot").read_bytes()


def test_scores_prints_the_boards(server):
    guest = server.guest()
    status, output, _ = guest.run("scores")
    assert status == 0 and "SHOOT!" in output and "Tanks" in output
    assert "SHOOT!" not in guest.run("scores", "tanks")[1]
    assert isinstance(json.loads(guest.run("scores", "--json")[1]), list)
    assert "lemmings" in guest.run("scores", "chess")[2]


def test_a_map_is_checked_kept_for_its_owner_alone_and_given_back(server):
    owner = server.person()
    assert "Added mine.shoot" in owner.run("map add mine", stdin=KEEP)[1]
    assert owner.run("map get mine")[1].encode() == KEEP
    assert "mine.shoot" in owner.run("map list")[1]
    assert "not found" in server.person().run("map get mine")[2]
    assert owner.run("map add mine", stdin=b"XX\n")[0] == 1
    assert owner.run("map get mine")[1].encode() == KEEP
    assert "Removed" in owner.run("map remove mine")[1]
    assert "no map of your own" in owner.run("map remove keep")[2]
    assert "A guest cannot keep maps" in server.guest().run("map add mine", stdin=KEEP)[2]


def test_maps_are_limited_in_number_and_size(server):
    owner = server.person()
    assert "at most 64 kB" in owner.run("map add big", stdin=KEEP + b"notes\n" * 200_000)[2]
    assert [owner.run(f"map add {name}", stdin=KEEP)[0] for name in "aba"] == [0, 0, 0]
    assert "You may keep 2" in owner.run("map add c", stdin=KEEP)[2]


def test_the_hosts_maps_are_offered_to_everyone(server):
    (server.home / "maps").mkdir(exist_ok=True)
    (server.home / "maps/house.shoot").write_bytes(KEEP)
    assert server.guest().run("map get house")[1].encode() == KEEP


def test_a_map_name_is_never_a_path(server):
    secret = server.folder / "secret.shoot"
    secret.write_bytes(KEEP)
    owner = server.person()
    for command in (f"get {secret}", "get ../../secret", "add ../../x", f"remove {secret}"):
        status, output, errors = owner.run(f"map {command}", stdin=KEEP)
        assert (status, output) == (1, "") and "cannot name a file here" in errors
    assert secret.exists()
