import json


def test_a_good_map_is_previewed_with_its_notes(cli, tmp_path):
    (tmp_path / "a").write_text("\nX X P\nXXX")
    result = cli("map", "check", "a")
    *rows, verdict, note = result.stdout.splitlines()
    assert (result.returncode, len(rows), rows[1][:6]) == (0, 32, "X X P ")
    assert verdict == "a is a good map. The start is at line 2, column 5."
    assert note.startswith("Note: 1 cell cannot be reached")


def test_the_json_has_the_rows_and_the_start_counted_from_zero(cli):
    facts = json.loads(cli("map", "check", "courtyard", "--json").stdout)
    assert [len(row) for row in facts["rows"]] == [102] * 32
    assert set("".join(facts["rows"])) == {"X", " "}
    assert (facts["player"], facts["errors"], facts["notes"]) == ([51, 16], [], [])


def test_a_bad_map_fails_with_all_its_errors(cli, tmp_path):
    (tmp_path / "a").write_text("\n P#\n\t")
    result = cli("map", "check", "a", "--json")
    errors = json.loads(result.stdout)["errors"]
    assert (result.returncode, len(errors)) == (1, 2)
    assert all(error in result.stderr for error in errors)


def test_a_file_that_cannot_be_read_still_gives_json(cli):
    result = cli("map", "check", "missing", "--json")
    facts = json.loads(result.stdout)
    assert (result.returncode, facts["player"]) == (1, None)
    assert "missing was not found" in facts["errors"][0]
