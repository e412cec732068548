"""`ledge check` proves levels, replays saved runs and follows doors."""
import json
import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

EASY = "P...G\n##.##\n"
WALLED_OFF = "...##\nP..#G\n#####\n"
TOO_HIGH = "G\n.\n.\n.\n.\n.\nP\n#\n"
SAMPLES = Path(__file__).parents[2] / "assets/samples"


def levels(ledge, *options, status=0):
    return json.loads(ledge("check", "game", "--json", *options, status=status).stdout)["levels"]


def save_run(ledge, name, text):
    (ledge.folder / "game/runs").mkdir(exist_ok=True)
    ledge.write(f"game/runs/{name}.inputs", text)


@pytest.mark.parametrize("text, verdict, status", [
    (EASY, "completable", 0), (WALLED_OFF, "impossible", 1), (TOO_HIGH, "impossible", 1), ("P\n#\n", "no-goal", 0)])
def test_each_verdict_has_its_status(ledge, text, verdict, status):
    ledge.import_text(text)
    (level,) = levels(ledge, "--goal-only", status=status)
    assert level["verdict"] == verdict
    assert (level["ticks"] is None) == (verdict != "completable")


def test_the_text_says_where_the_search_came_closest(ledge):
    ledge.import_text("#####\nP..#G\n#####\n")
    assert ledge("check", "game", status=1).stdout.splitlines() == [
        "level: impossible; the way is walled off at 3, 1, by 1 tile; the search came closest at (2, 1)",
        "1 level: 0 completable, 1 without a proof"]


def test_a_proof_has_a_safe_name_and_replays(ledge):
    ledge.import_text(EASY)
    project = ledge.folder / "game/ledge.json"
    document = json.loads(project.read_text())
    document["levels"][0]["name"] = '../up #1 "x"'
    project.write_text(json.dumps(document))
    (level,) = levels(ledge, "--proofs", "out/proofs")
    assert Path(level["proof"]).parent == Path("out/proofs")
    end = json.loads(ledge("play", "game", "--inputs", level["proof"]).stdout)
    assert (end["outcome"], end["tick"]) == ("goal", level["ticks"])


def test_a_proof_replaces_an_earlier_proof_and_never_a_recorded_run(ledge):
    ledge("new", "game")
    for _ in range(2):
        (level,) = levels(ledge, "--goal-only", "--proofs", "proofs")
    file = ledge.folder / level["proof"]
    file.write_text("30 right\n")
    assert "is not replaced" in ledge.fails("check", "game", "--goal-only", "--proofs", "proofs")
    assert file.read_text() == "30 right\n"


def test_a_setting_changes_the_verdict_and_not_the_project(ledge):
    ledge.import_text(TOO_HIGH)
    before = ledge.files("game")
    (level,) = levels(ledge, "--set", "jump_height=7", "--goal-only", "--proofs", "proofs")
    assert "--set jump_height=7" in (ledge.folder / level["proof"]).read_text()
    ledge("play", "game", "--inputs", level["proof"], "--set", "jump_height=7")
    assert ledge.files("game") == before
    assert "jump_hight" in ledge.fails("check", "game", "--set", "jump_hight=7")


def test_suspicions_are_listed_and_fail_only_when_strict(ledge):
    ledge.import_text("#o##\n####\nP..G\n" + "#.##\n" * 5 + "####\n")
    (level,) = levels(ledge)
    assert (level["unreached"], level["traps"]) == ([{"kind": "coin", "x": 1, "y": 0}], [{"x": 1, "y": 7}])
    assert ledge("check", "game", "--strict", status=1).stdout.splitlines()[1:] == [
        "level (1, 7): suspicion: The player may get stuck here.",
        "level (1, 0): suspicion: This coin may be out of reach.", "1 level: 1 completable, 2 suspicions"]
    (level,) = levels(ledge, "--strict", "--goal-only")
    assert (level["unreached"], level["traps"], level["mapped"]) == ([], [], False)


def test_a_saved_run_fails_when_it_ends_otherwise(ledge):
    ledge.import_text("P...G\n#####\n")
    save_run(ledge, "walk", "level level\nexpect goal\n40 right\n")
    assert levels(ledge)[0]["runs"] == [{"name": "walk", "passed": True, "message": None}]
    lines = ledge("check", "game", "--set", "run_speed=1", status=1).stdout.splitlines()
    assert lines[1].startswith('level: the run "walk" failed: It should end as "goal", but ends as "running"')
    assert lines[2] == "1 level: 1 completable, 0 of 1 run passed"


def test_a_saved_run_that_is_unreadable_or_has_no_level_fails(ledge):
    ledge.import_text(EASY)
    save_run(ledge, "damaged", "3 sideways\n")
    save_run(ledge, "lost", "level attic\n3 right\n")
    runs = json.loads(ledge("check", "game", "--json", status=1).stdout)["runs"]
    assert [(run["name"], run["passed"]) for run in runs] == [("damaged", False), ("lost", False)]
    assert "line 1" in runs[0]["message"] and "attic" in runs[1]["message"]


def test_progress_shows_on_a_terminal_only(ledge):
    ledge.import_text(EASY)
    assert ledge("check", "game").stderr == ""
    reader, terminal = pty.openpty()
    subprocess.run([ledge.program, "check", "game"], cwd=ledge.folder, stdout=subprocess.DEVNULL, stderr=terminal,
                   check=True)
    assert b"Checked 0 of 1 level" in os.read(reader, 1024)
    os.close(reader)
    os.close(terminal)


@pytest.mark.parametrize("sample", ["lighthouse", "platformer", "ruins", "village"])
def test_every_level_of_a_sample_is_completable(ledge, sample):
    report = json.loads(ledge("check", SAMPLES / sample, "--goal-only", "--strict", "--json", "--proofs", "out").stdout)
    assert report["levels"][0]["verdict"] == "completable"
    for level in report["levels"]:
        assert level["verdict"] in ("completable", "no-goal") and not level["tight"]
        if level["proof"]:
            ledge("play", SAMPLES / sample, "--inputs", level["proof"])


def test_the_lighthouse_is_proved_without_its_runs_until_a_key_lies_behind_its_lock(ledge):
    game = shutil.copytree(SAMPLES / "lighthouse", ledge.folder / "game", ignore=shutil.ignore_patterns("runs"))
    proof = json.loads(ledge("check", "game", "--goal-only", "--json", "--proofs", "out").stdout)["games"][0]["proof"]
    assert json.loads(ledge("play", "game", "--inputs", proof).stdout)["outcome"] == "goal"
    (shrine,) = game.glob("levels/shrine-*.json")
    shrine.write_text(shrine.read_text().replace("[336, 80]", "[176, 192]"))
    assert "needs Silver key, which lies only behind it" in ledge("check", "game", "--goal-only", status=1).stdout


def test_a_saved_run_never_makes_a_game_harder(ledge):
    ledge.import_text("\n".join(["." * 30] * 4 + [".P" + "." * 26 + "G.", "#" * 10 + "." * 7 + "#" * 13]) + "\n")
    (alone,) = levels(ledge, "--proofs", "out")
    save_run(ledge, "played", "scope game\n" + (ledge.folder / alone["proof"]).read_text().replace("scope game", ""))
    assert levels(ledge)[0]["margin_ms"] >= alone["margin_ms"]
    assert ledge("check", SAMPLES / "lighthouse", "--goal-only", "--min-margin", "100").returncode == 0


def test_the_corpus_is_proved_and_each_proof_replays(ledge, corpus):
    legend = ledge.write("legend.json", json.dumps(dict.fromkeys("XS?Q<>[]Bb", "solid") | {"E": "empty"}))
    files = [ledge.write(file.name, "".join(row[:-1] + "G\n" for row in file.read_text().split()))
             for file in sorted((corpus / "ascii/levels").iterdir())]
    ledge("import", *files, "--to", "game", "--legend", legend)
    settings = ["--set", "jump_height=4.4", "--set", "run_speed=11", "--set", "jump_time=0.42"]
    report = levels(ledge, "--goal-only", "--proofs", "proofs", *settings)
    assert [level["verdict"] for level in report] == ["completable"] * 15
    for level in report:
        assert json.loads(ledge("play", "game", "--inputs", level["proof"], *settings).stdout)["outcome"] == "goal"
