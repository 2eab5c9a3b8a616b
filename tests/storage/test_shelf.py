import os
import stat

import pytest

from termarcade.engine.options import File, Refusal
from termarcade.storage.shelf import Locker, Shelf

NOTE = File("note", "Note", "notes", ".txt", lambda stream, _: stream.read().decode(), str)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """Each file holds its own path."""
    names = "here/a.txt own/notes/a.txt own/notes/b.txt shipped/notes/b.txt shipped/notes/c.txt"
    for name in [*names.split(), "here/c/x", "own/secret.txt", "own/notes/secret"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "own", [tmp_path / "shipped"])


@pytest.fixture
def locker(tmp_path):
    return Locker(tmp_path / "own", [tmp_path / "shipped"], most_files=3, largest_file=1024)


def test_a_name_is_tried_here_then_among_your_own_then_among_the_shipped(shelf, tmp_path):
    found = {
        "a.txt": "here/a.txt",
        "b.txt": "own/notes/b.txt",
        "c": "shipped/notes/c.txt",
        "~/own/secret.txt": "own/secret.txt",
        "../own/secret.txt": "own/secret.txt",
        str(tmp_path / "own/secret.txt"): "own/secret.txt",
    }
    assert {text: shelf.load(NOTE, text) for text in found} == found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("d", "d was not found. Check its spelling, or give one of: a, b, c."),
        ("../own", "is a folder"),
        ("~nobody-at-all/a", "not found"),
        ("a\x07\x1b", r"a\?\? was not found"),
        ("a" * 5000, "too long"),
    ],
    ids=range(5),
)
def test_a_bad_path_is_explained(shelf, text, message):
    with pytest.raises(Refusal, match=message):
        shelf.load(NOTE, text)


def test_a_pipe_that_nobody_writes_to_does_not_hang(shelf):
    os.mkfifo("pipe")
    assert shelf.load(NOTE, "pipe") == ""


def test_a_bare_new_name_is_saved_among_your_own(shelf, tmp_path):
    places = {"new": "own/notes/new.txt", "./new": "here/new", "a.txt": "here/a.txt"}
    for text, place in places.items():
        shelf.save(NOTE, shelf.destination(NOTE, text), text.encode())
        assert (tmp_path / place).read_text() == text


def test_saving_follows_a_link_and_keeps_the_files_mode(shelf, tmp_path):
    target, link = tmp_path / "own/secret.txt", tmp_path / "link"
    target.chmod(0o600)
    link.symlink_to(target)
    shelf.save(NOTE, link, b"new")
    assert (target.read_text(), stat.S_IMODE(target.stat().st_mode)) == ("new", 0o600)


@pytest.mark.parametrize("text", ["../secret", "~/own/secret", "/a", "..", "a\\b", "a\n", ""])
def test_a_locker_takes_no_paths(locker, text):
    for use in (locker.load, locker.destination):
        with pytest.raises(Refusal, match="cannot name a file"):
            use(NOTE, text)


def test_a_locker_sees_neither_the_working_directory_nor_other_kinds_of_file(locker):
    assert locker.load(NOTE, "a.txt") == "own/notes/a.txt"
    assert locker.find(NOTE, "secret") is None


def test_a_locker_limits_how_many_files_and_how_large(locker):
    def save(name, size=1):
        locker.save(NOTE, locker.destination(NOTE, name), b"x" * size)

    save("third")
    save("a", 1024)
    with pytest.raises(Refusal, match="may keep 3"):
        save("fourth")
    with pytest.raises(Refusal, match="at most 1 kB"):
        save("a", 1025)


@pytest.mark.parametrize("text", ["a\0", "~\0"])
def test_a_name_with_a_nul_is_refused(shelf, text):
    for attempt in (shelf.load, shelf.destination):
        with pytest.raises(Refusal, match="NUL"):
            attempt(NOTE, text)


def test_a_full_locker_still_rescues_unsaved_work(locker):
    locker.save(NOTE, locker.destination(NOTE, "third"), b"")
    assert locker.rescue(NOTE, b"precious").read_bytes() == b"precious"
