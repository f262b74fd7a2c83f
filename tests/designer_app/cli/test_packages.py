"""Making, sharing and installing packages from the command line."""

import json
import sys

import pytest

from designer_app.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MEEPLESMITH_TRACEBACK", "1")

    def run(line, status=0):
        monkeypatch.setattr(sys, "argv", ["meeplesmith", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        said = "".join(capfd.readouterr())
        assert ended.value.code == status, said
        return said

    return run


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_library_goes_into_a_game_and_the_game_to_a_player(run, tmp_path):
    run("new kit/hops --library")
    run("export kit/hops.game --to package -o hops.gamepack")
    run("new race")
    run("packages add hops.gamepack --game race.game")
    edit(tmp_path / "race.game", "token Piece:\n", "token Piece:\n    is Hopper\n")
    assert run("check race.game kit/hops.game") == ""
    run("export race.game --to package -o race.gamepack")
    moves = run("perft race.game --depth 2")
    run("playtest race.gamepack --games 1 --workers 1 --save-replay first.replay")
    digest = run("replay first.replay")

    run("packages remove hops")
    assert run("replay first.replay") == digest
    assert run("check race.gamepack") == ""  # its library lies beside it
    (tmp_path / "alone").mkdir()
    (tmp_path / "alone/race.gamepack").write_bytes((tmp_path / "race.gamepack").read_bytes())
    assert "needs hops ^1.0.0, which is missing" in run("check alone/race.gamepack", 1)
    assert run("packages add race.gamepack") == "Added hops 1.0.0.\nAdded race 1.0.0.\n"
    assert run("perft race --depth 2") == run("perft race.gamepack --depth 2") == moves
    assert [one["name"] for one in json.loads(run("packages list --json"))] == ["hops", "race"]
    run("export race --to package -o again.gamepack")
    assert (tmp_path / "again.gamepack").read_bytes() == (tmp_path / "race.gamepack").read_bytes()


def test_a_games_lock_moves_when_it_is_asked_to_and_is_restored_elsewhere(run, tmp_path):
    run("new kit/hops --library"), run("new race")
    run("export kit/hops.game --to package -o hops-1.gamepack")
    run("packages add kit --game race.game")
    edit(tmp_path / "kit/hops.game", "package hops,", 'package hops, version "1.1.0",')
    assert run("packages update") == "Updated to hops 1.1.0.\n"
    run("export hops --to package -o hops-2.gamepack")
    run("packages remove hops")
    assert run("packages add --game race.game --from .") == "Added hops 1.0.0.\n"
    run("packages update hops-2.gamepack --game race.game")
    assert 'use hops, version "^1.0.0", locked "1.1.0"' in (tmp_path / "race.game").read_text()
    run("packages remove hops --game race.game")
    assert "hops" not in (tmp_path / "race.game").read_text()


def test_a_mod_is_made_installed_and_switched(run, tmp_path):
    run("new wide --mod-of tic_tac_toe")
    with (tmp_path / "wide.game").open("a") as file:
        file.write("amend board square(4, 3)\n")
    run("packages add wide.game"), run("packages on wide")
    assert "mod of tic_tac_toe, on" in run("packages list")
    counts = [run(f"perft {game} --depth 1").split()[-1] for game in ("tic_tac_toe+wide", "wide")]
    assert counts == ["12", "12"]
    assert "There is no mod called" in run("check tic_tac_toe+narrow", 1)


def test_a_copy_of_an_example_has_its_images(run, tmp_path):
    run("new caves/mine --from cave_hop")
    assert (tmp_path / "caves" / "cave_hop.png").exists() and run("check caves/mine.game") == ""


def test_new_never_replaces_a_file(run, tmp_path):
    (tmp_path / "mine.game").write_text("kept")
    assert "exists already" in run("new mine", 1)
    assert (tmp_path / "mine.game").read_text() == "kept"
    assert 'Did you mean "mine.game"?' in run("check mine", 1).replace("“", '"').replace("”", '"')
    assert "square_board" in run("new other --from squares", 2)
