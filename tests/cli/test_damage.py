"""One bad file is named with its cause, is left as it is, and does not stop the rest."""
import json

import pytest

LEVELS = {"plain": "P.G\n###\n", "lettered": "PQG\n###\n"}


def with_conflict(text):
    first, second, *rest = text.splitlines(keepends=True)
    return f"{first}<<<<<<< HEAD\n{second}||||||| base\n{second}=======\n{second}>>>>>>> other\n" + "".join(rest)


DAMAGE = {"cut short": (lambda text: text[:len(text) // 2], "is not valid JSON"),
          "empty": (lambda text: "", "is not valid JSON"),
          "newer": (lambda text: text.replace('"format": 2', '"format": 3'), "is in format 3, from a newer version"),
          "conflict": (with_conflict, "line 2: has git conflict markers; finish the merge first"),
          "conflict with CRLF": (lambda text: with_conflict(text).replace("\n", "\r\n"), "line 2: has git conflict")}


@pytest.fixture
def game(ledge):
    for name, text in LEVELS.items():
        ledge.import_text(text, name=name)
    return ledge.folder / "game"


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("pattern", ["levels/lettered*", "tilesets/characters*"])
def test_the_commands_name_a_bad_file_and_do_the_rest(ledge, game, pattern, damage):
    spoil, cause = DAMAGE[damage]
    file = next(game.glob(pattern))
    file.write_bytes(spoil(file.read_text()).encode())
    spoiled = file.read_bytes()
    message = f"{file.name}: {cause}"

    for name, extension in [("json", "json"), ("tiled", "tmj"), ("lua", "lua"), ("csv", "csv"), ("text", "txt")]:
        result = ledge("export", "game", "--to", name, "--format", name, status=2)
        assert message in result.stderr and "The other levels were exported" in result.stderr
        assert result.stdout == f"{name}/plain.{extension}\n"
        assert {path.stem for path in (ledge.folder / name).glob(f"*.{extension}")} - {"ledge-game"} == {"plain"}
    ledge("render", "game", "--level", "plain", "--to", "plain.png")
    assert message in ledge.fails("render", "game", "--level", "lettered", "--to", "lettered.png")
    report = ledge("check", "game", "--json", status=1).stdout
    assert [level["verdict"] for level in json.loads(report)["levels"]] == ["completable", None]
    assert message in report
    ledge.import_text(LEVELS["plain"], name="third")
    assert file.read_bytes() == spoiled


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_ledge_json_is_refused_and_never_replaced(ledge, game, damage):
    spoil, cause = DAMAGE[damage]
    (game / "ledge.json").write_bytes(spoil((game / "ledge.json").read_text()).encode())
    files = ledge.files("game")
    assert f"ledge.json: {cause}" in ledge.fails("import", "plain.txt", "--to", "game")
    assert "already holds a project" in ledge.fails("new", "game")
    assert ledge.files("game") == files


def test_conflict_markers_in_a_saved_run_are_named_as_such(ledge, game):
    (game / "runs").mkdir()
    ledge.write("game/runs/fast.inputs", with_conflict("level plain\n30 right\n"))
    assert "fast.inputs: line 2: has git conflict markers" in ledge("check", "game", status=1).stdout


@pytest.mark.parametrize("folder", ["levels", "tilesets"])
def test_import_overwrites_no_file_that_the_project_does_not_list(ledge, game, folder):
    ledge("import", "plain.txt", "--to", "other")
    taken = set(ledge.files("game")) - set(ledge.files("other"))
    ledge.write("other/" + next(name for name in taken if name.startswith(folder)), "mine")
    files = ledge.files("other")
    assert "already exists with other content" in ledge.fails("import", "lettered.txt", "--to", "other")
    assert ledge.files("other") == files
