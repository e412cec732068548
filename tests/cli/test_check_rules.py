"""The search follows the rules of play for doors, deaths and moving things, and says how hard and why not."""
import pytest

from checked_game import Game


@pytest.fixture
def game(ledge):
    return Game(ledge)


def pit(depth, floor="....."):
    return ["." * 24, ".P" + "." * 21 + "G"] + ["#" * 8 + "....." + "#" * 11] * (depth - 1) + [
        "#" * 8 + floor + "#" * 11, "#" * 24]


def gap(width, rows=6):
    return ["." * (16 + width)] * rows + [".P" + "." * (12 + width) + "G.", "#" * 8 + "." * width + "#" * 8]


def presses(game, file, button):
    held = [button in line.split()[1:] for line in (game.ledge.folder / file).read_text().splitlines()
            if line[0].isdigit()]
    return sum(now and not before for before, now in zip([False] + held, held))


@pytest.mark.parametrize("column", [4, 10])
def test_a_door_that_fills_a_corridor_is_not_walked_through(game, column):
    game.level("hall", ["#" * 20, "#P" + "." * 16 + "G#", "#" * 20])
    game.door("hall", column, 1, "hall")
    assert game.check(status=1)["games"][0]["verdict"] == "no-route-found"


def test_a_teleporter_leads_past_a_wall(game):
    game.level("room", ["############", "#....#.....#", "#P...#....G#", "############"])
    game.door("room", 3, 2, "room", game.entity("room", "Door", 7, 2))
    assert game.check()["levels"][0]["verdict"] == "completable"


def test_a_door_in_a_pit_is_a_way_out(game):
    game.level("main", pit(6))
    assert game.check("--strict", status=1)["games"][0]["soft_locks"]
    game.level("bonus", [".P....G", "#######"])
    game.door("main", 12, 7, "bonus")
    assert game.check("--strict")["games"][0]["soft_locks"] == []
    assert [level["verdict"] for level in game.check("--goal-only")["levels"]] == ["completable"] * 2


def test_levels_that_can_each_be_left_do_not_make_a_game_that_can_be_finished(game):
    game.level("hub", ["." * 24] * 10 + [".P", "#" * 24])
    game.level("shop", [".P..........", "#" * 12])
    game.level("boss", [".P........G.", "#" * 12])
    game.door("shop", 10, 0, "hub", game.door("hub", 10, 10, "shop"))
    game.door("hub", 21, 1, "boss")
    report = game.check(status=1)
    (whole,) = report["games"]
    assert (whole["start"], whole["levels"], whole["unreached_levels"]) == ("hub", ["hub", "shop", "boss"], ["boss"])
    assert whole["proof"] is None and report["levels"][2]["verdict"] != "completable"
    assert "1 game without a proof" in game.text("--goal-only", status=1)


@pytest.mark.parametrize("depth", [5, 8])
def test_a_checkpoint_in_a_pit_is_a_soft_lock(game, depth):
    game.level("pit", pit(depth, "....^"))
    game.check("--strict")
    game.entity("pit", "Checkpoint", 9, depth + 1)
    (lock,) = game.check("--strict", status=1)["games"][0]["soft_locks"]
    assert 8 <= lock["x"] <= 12 and game.play(lock["witness"])["y"] > 3


def test_a_platform_that_goes_once_is_a_soft_lock_unless_a_death_brings_it_back(game):
    game.level("ferry", gap(24))
    game.platform("ferry", 8, 7, 21, 0, speed=3, mode="once")
    (whole,) = game.check()["games"]
    # Waits until the platform has left, and walks into the gap.
    ticks = game.ledge.play("scope game\n600\n200 right\n", "--trace")
    back = next(index for index, tick in enumerate(ticks) if tick["deaths"] and tick["outcome"] == "running")
    proof = "".join(line for line in (game.ledge.folder / whole["proof"]).open() if line[0].isdigit())
    retried = game.ledge.play(f"scope game\n600\n{back + 1 - 600} right\n{proof}")[-1]
    assert bool(whole["soft_locks"]) == (retried["outcome"] != "goal")


@pytest.mark.parametrize("width, speed", [(30, 2), (24, 4)])
def test_the_player_waits_for_a_ferry_beyond_a_gap(game, width, speed):
    game.level("ferry", gap(width))
    game.platform("ferry", width + 3, 7, 10 - width, 0, speed)
    assert game.check("--goal-only")["levels"][0]["verdict"] == "completable"


def test_a_proof_stands_still_while_it_waits_for_a_lift(game):
    game.level("shaft", ["." * 30] * 4 + ["." * 28 + "G."] + ["." * 20 + "#" * 10] * 20 +
               [".P" + "." * 18 + "#" * 10, "#" * 30])
    game.platform("shaft", 17, 5, 0, 20.5)
    for options in ([], ["--goal-only"]):
        assert presses(game, game.check(*options)["levels"][0]["proof"], "jump") <= 2


def test_the_way_round_a_long_river_is_found(game):
    rows = ["." * 60 + "^^" + "." * 58] * 117 + ["." * 120] * 3
    rows[1] = "." * 57 + "P..^^..G" + "." * 55
    game.level("river", rows, "--template", "topdown")
    assert game.check("--goal-only")["levels"][0]["verdict"] == "completable"


def test_a_raft_carries_the_player_over_a_hazard(game):
    rows = ["." * 8 + "^" * 12 + "." * 10] * 9
    rows[4] = "......P." + "^" * 12 + "........G."
    game.level("lake", rows, "--template", "topdown")
    game.platform("lake", 5, 3, 15, 0, speed=3, size=[48, 48])
    assert game.play(game.check("--goal-only")["games"][0]["proof"])["deaths"] == 0


def test_down_with_jump_drops_from_the_top_of_a_ladder(game):
    game.level("ladder", ["." * 8] * 5 + ["...P...."] + ["###H####"] + ["...H...."] * 4 + ["...H...G", "#" * 8])
    game.check()
    assert all(tick["y"] >= 5 for tick in game.ledge.play("5\n20 down jump\n", "--trace"))
    assert game.ledge.play("5\n20 down jump\n")[-1]["y"] > 5.5


def test_tight_jumps_give_a_small_margin_that_can_be_made_to_fail(game):
    rows = [["."] * 54 for _ in range(19)]
    for step in range(5):
        rows[18 - 3 * step][12 * step:12 * step + 6] = "######"
    rows[17][1], rows[5][52] = "P", "G"
    game.level("steps", ["".join(row) for row in rows])
    game.level("stroll", gap(2))
    steps, stroll = game.check()["levels"]
    assert 16 <= steps["margin_ms"] <= 50 and stroll["margin_ms"] >= 200
    assert [level["margin_ms"] for level in game.check("--goal-only")["levels"]] == [None, None]
    text = game.text("--goal-only", "--min-margin", "100", status=1)
    assert "the hardest move is the jump at" in text and "which is under 100 ms" in text and "1 too tight" in text
    game.check("--level", "stroll", "--min-margin", "100")
    assert "--min-margin" in game.ledge.fails("check", "game", "--min-margin", "-1")


@pytest.mark.parametrize("width", [10, 16])
def test_a_gap_that_is_too_wide_is_named_and_each_fix_gives_a_route(game, width):
    game.level("gap", gap(width))
    assert "fixes" not in game.check(status=1)["levels"][0]
    assert "too wide" in game.text("--goal-only", status=1)
    (level,) = game.check("--goal-only", "--fixes", status=1)["levels"]
    assert level["obstacle"]["kind"] == "gap" and 1 <= len(level["fixes"]) <= 3
    for number, fix in enumerate(level["fixes"]):
        rows = [list(row) for row in gap(width)]
        for cell in fix:
            rows[cell["y"]][cell["x"]] = {"solid": "#", "one-way": "=", "empty": "."}[cell["to"]]
        game.level(f"fix{number}", ["".join(row) for row in rows])
        game.check("--goal-only", "--level", f"fix{number}")
