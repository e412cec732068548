"""The web page as a file. tests/bindings plays it in a browser."""
import json

LEVEL = "P..G\n####\n"


def export(ledge, *options, **status):
    return ledge("export", "game", "--to", "out", "--format", "web", *options, **status)


def test_it_is_one_file_that_replaces_only_an_earlier_page(ledge):
    ledge.import_text(LEVEL)
    assert export(ledge).stdout.strip().endswith("index.html")
    first = ledge.files("out")
    assert set(first) == {"index.html", ".ledge-exports"}
    export(ledge)
    assert ledge.files("out") == first
    ledge.write("out/index.html", "<p>My own site</p>")
    assert "is not an export" in export(ledge, status=2).stderr
    assert ledge.files("out")["index.html"] == b"<p>My own site</p>"


def test_a_damaged_level_is_named_and_the_earlier_page_stays(ledge):
    ledge.import_text(LEVEL)
    ledge.import_text(LEVEL, name="cellar")
    export(ledge)
    before = ledge.files("out")
    project = json.loads(ledge.files("game")["ledge.json"])
    ledge.write("game/" + project["levels"][1]["file"], "{")
    assert 'the level "cellar" cannot be exported' in export(ledge, status=2).stderr
    assert ledge.files("out") == before


def test_play_takes_an_exports_folder_or_index_and_starts_in_its_first_level(ledge):
    ledge.import_text(LEVEL)
    ledge("export", "game", "--to", "out")
    for place in ("out", "out/ledge-game.json"):
        assert json.loads(ledge("play", place, "--inputs", ledge.write("run", "60 right")).stdout)["outcome"] == "goal"
