"""Under Wine: the installer, the installed editor in its window, and the zip's command line beside that of Linux."""

import json
import os
import shutil
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from Xlib.display import Display as XDisplay

import wine
from driver import Display, Editor, wait_until
from saved import SAMPLES, Saved, files_in
from tutorial import follow_tutorial_until_saving

PACKAGES = Path(os.environ["LEDGE_PACKAGES"])
LINUX = Path(os.environ["LEDGE"]).resolve()
SPARE_KEYS = 97  # Two that only Japanese keyboards have.
FORMATS = ["json", "web", "tiled", "tmx", "lua", "png", "csv", "text"]


def run(program, *arguments, folder=None, **variables):
    return subprocess.run([*wine.command_for(program), *map(str, arguments)], cwd=folder, capture_output=True,
                          env={**os.environ, **variables}, check=False)


@pytest.fixture(scope="module")
def display():
    with closing(Display()) as server:
        # xdotool borrows a key for a moment to type such a letter, and Wine may look too late.
        with closing(XDisplay(server.name)) as keyboard:
            keyboard.change_keyboard_mapping(SPARE_KEYS, [[ord(letter)] * 2 for letter in "éë"])
            keyboard.sync()
        yield server.name


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip")
    zipfile.ZipFile(*PACKAGES.glob("*.zip")).extractall(folder)
    return next(folder.iterdir())


def registry(key):
    return run("reg.exe", "query", rf"HKCU\Software\{key}", "/s").stdout


class WithSystemDialogs(Editor):
    """It answers the file dialog of Windows, whose name field has the keyboard."""

    def choose_path(self, path):
        title = self.fact("dialog")
        self.take_window(title)
        self.xdotool("sleep", 0.5, "key", "ctrl+a", "type", "--", wine.windows_path(path))
        self.screenshot().save(self.home / f"{title}.png")
        self.xdotool("key", "Return")
        wait_until(lambda: not self.fact("system dialog"), "the answer")
        self.take_window()
        self.settle()

    def has_handled(self, markers):
        # That dialog takes the keys, and the marker with them.
        return super().has_handled(markers) or self.fact("system dialog")


def test_it_installs_follows_the_tutorial_and_uninstalls(display, tmp_path):
    place = tmp_path / "Mes éditeurs"
    place.mkdir()
    (place / "notes.txt").write_text("Not Ledge's.")
    shortcut = wine.user_folder() / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ledge.lnk"
    # NSIS takes the rest of the line for the folder, and no quotes.
    assert run(*PACKAGES.glob("*-setup.exe"), "/S", *f"/D={wine.windows_path(place)}".split(),
               DISPLAY=display).returncode == 0
    assert shortcut.exists() and b"ledge-editor.exe" in registry(r"Classes\Ledge.Project")

    home, game = tmp_path / "home", tmp_path / "Jeux de Zoë/premier jeu"
    game.parent.mkdir()
    (home / ".config/ledge").mkdir(parents=True)
    (home / ".config/ledge/settings.json").write_text("{}")
    with closing(WithSystemDialogs(display, home, program=place / "ledge-editor.exe")) as editor:
        follow_tutorial_until_saving(editor, place / "share/ledge")
        editor.save(game)
        editor.key("ctrl+e")
        editor.choose_path(game / "export")
        editor.screenshot().save(home / "end.png")
    assert json.loads((game / "export/Level 1.json").read_text())["kind"] == "ledge-export"
    assert b"completable" in run(place / "ledge.exe", "check", game).stdout

    # Windows looks among the user's own kinds of file too, and Wine only among the machine's.
    for key in (".ledge", "Ledge.Project"):
        run("reg.exe", "copy", rf"HKCU\Software\Classes\{key}", rf"HKLM\Software\Classes\{key}", "/s", "/f")
    probe = home / "opened.json"
    with subprocess.Popen(["wine", "start", "/wait", wine.windows_path(game / "First game.ledge")],
                          env={**os.environ, "DISPLAY": display, "LEDGE_UI_PROBE": wine.windows_path(probe)}):
        try:
            wait_until(lambda: probe.exists() and json.loads(probe.read_text())["facts"].get("save") == "Saved",
                       "a double click to open the project")
        finally:
            run("taskkill.exe", "/f", "/im", "ledge-editor.exe", DISPLAY=display)

    run(place / "uninstall-ledge.exe", "/S", DISPLAY=display)
    wait_until(lambda: b"DisplayName" not in registry(r"Microsoft\Windows\CurrentVersion\Uninstall\Ledge"), "the end")
    assert [file.name for file in place.iterdir()] == ["notes.txt"]
    assert not shortcut.exists() and b"ledge-editor" not in registry("Classes")


def test_the_editor_takes_a_drop_copies_and_starts_the_game(unzipped, display, tmp_path):
    game = shutil.copytree(SAMPLES / "platformer", tmp_path / "Höhle 洞窟")
    (tmp_path / "my game.bat").write_text("@copy %1 started.json\r\n")
    (tmp_path / ".config/ledge").mkdir(parents=True)
    (tmp_path / ".config/ledge/settings.json").write_text(json.dumps({"game_command": r'".\my game"'}))
    with closing(Editor(display, tmp_path, program=unzipped / "ledge-editor.exe")) as editor:
        editor.drop(game)
        wait_until(lambda: editor.fact("save") == "Saved", "the project")
        before = Saved(game).cells()
        editor.key("ctrl+a", "ctrl+x")
        editor.save()
        assert not Saved(game).cells()
        editor.key("ctrl+v")
        editor.click("Canvas/")
        editor.save()
        assert len(Saved(game).cells()) > len(before) / 4
        editor.key("F12")
        wait_until((tmp_path / "started.json").exists, "the game")


def test_only_the_command_line_has_a_console_and_neither_needs_a_library(unzipped):
    for name, subsystem in (("ledge.exe", "CUI"), ("ledge-editor.exe", "GUI"), ("ledge.dll", "CUI")):
        headers = run("x86_64-w64-mingw32-objdump", "--private-headers", unzipped / name).stdout.decode()
        assert f"(Windows {subsystem})" in headers
        assert "DLL Name: lib" not in headers and "DLL Name: zlib" not in headers
    assert "ledge_open" in headers


class Both:
    """Runs each command on each system, in folders that begin alike and must end alike."""

    def __init__(self, folder, windows):
        self.folders = {LINUX: folder / "linux/Zoë's work", windows: folder / "windows/Zoë's work"}

    def copy(self, source, name):
        for folder in self.folders.values():
            shutil.copytree(source, folder / name)

    def __call__(self, *arguments):
        linux, windows = (run(program, *arguments, folder=folder) for program, folder in self.folders.items())
        assert (windows.returncode, windows.stdout) == (linux.returncode, linux.stdout), windows.stderr
        assert windows.stderr.replace(b"Z:", b"").replace(b"/windows/", b"/linux/") == linux.stderr
        return linux

    def assert_same_files(self):
        linux, windows = map(files_in, self.folders.values())
        assert linux.keys() == windows.keys()
        assert [name for name in linux if linux[name] != windows[name]] == []


@pytest.fixture
def both(unzipped, tmp_path):
    return Both(tmp_path, unzipped / "ledge.exe")


@pytest.mark.parametrize("sample", ["platformer", "village", "lighthouse"])
def test_hashes_and_exports_match_linux(both, sample):
    both.copy(SAMPLES / sample, "jeu 洞")
    for inputs in (SAMPLES / sample / "runs").iterdir():
        assert b'"hash"' in both("play", "jeu 洞", "--inputs", f"jeu 洞/runs/{inputs.name}", "--trace").stdout
    for kind in FORMATS:
        both("export", "jeu 洞", "--to", kind, "--format", kind)
    assert both("render", "jeu 洞", "--to", "é.png").returncode == 0
    assert "洞 é".encode() in both("render", "洞 é", "--to", "é.png").stderr
    both.assert_same_files()


def test_proofs_match_linux(both):
    both.copy(SAMPLES / "platformer", "game")
    assert both("check", "game", "--goal-only", "--proofs", "proofs").returncode == 0
    both.assert_same_files()


def test_a_project_that_git_gave_crlf_stays_as_it_is_in_a_very_long_path(both):
    deep = "/".join(["a folder with a rather long name"] * 9)
    both.copy(SAMPLES / "lighthouse", deep)
    for folder in both.folders.values():
        for file in [*folder.rglob("*.json"), *folder.rglob("*.inputs")]:
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert b"0 levels changed" in both("rules", deep).stdout
    assert both("export", deep, "--to", f"{deep}/export").returncode == 0
    inputs = next((SAMPLES / "lighthouse/runs").iterdir()).name
    assert both("play", f"{deep}/export", "--inputs", f"{deep}/runs/{inputs}").returncode == 0
    both.assert_same_files()


@pytest.mark.skipif("LEDGE_CORPUS" not in os.environ, reason="LEDGE_CORPUS is not set")
@pytest.mark.parametrize("source, file", [("ldtk/samples", "Typical_2D_platformer_example.ldtk"),
                                          ("tiled/examples", "sticker-knight/map/sandbox.tmx"),
                                          ("tiled/examples", "orthogonal-outside.tmx")])
def test_imported_projects_match_linux(both, source, file):
    both.copy(Path(os.environ["LEDGE_CORPUS"], source), "source")
    both.copy(SAMPLES / "platformer", "game")
    assert both("import", f"source/{file}", "--to", "game").returncode == 0
    both.assert_same_files()
