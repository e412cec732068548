"""The .deb holds what it should, and works where it is unpacked, for a user who is not root."""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/window"))
from driver import Display, Editor  # noqa: E402
from tutorial import follow_tutorial_until_saving  # noqa: E402

NOBODY = 65534
USER = NOBODY if os.geteuid() == 0 else None

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="making a .deb needs dpkg-dev")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def unpacked():
    """A folder that anyone can read, with the .deb in usr/."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run("cpack", "--config", Path(os.environ["LEDGE"]).resolve().with_name("CPackConfig.cmake"), "-B", folder)
        run("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
        folder.chmod(0o755)
        yield folder


@pytest.fixture
def start(unpacked):
    """Starts the editor of an installation, in a home of its own."""
    with closing(Display()) as display, tempfile.TemporaryDirectory() as home:
        os.chown(home, USER or -1, -1)
        yield lambda prefix: closing(Editor(display.name, home, program=prefix / "bin/ledge", user=USER))


def test_the_package_is_complete_and_does_not_know_the_checkout(unpacked):
    for pattern in ("include/ledge/world.hpp", "lib*/**/libledge_core.a", "lib*/**/cmake/ledge/ledge-config.cmake",
                    "include/ledge/ledge.h", "lib*/**/libledge.so", "share/ledge/bindings/ledge.lua",
                    "share/applications/ledge.desktop", "share/icons/hicolor/*/apps/ledge.png",
                    "share/mime/packages/ledge.xml", "share/man/man1/ledge.1",
                    "share/bash-completion/completions/ledge",
                    "share/zsh/vendor-completions/_ledge", "share/ledge/schemas/level.schema.json",
                    "share/doc/ledge/copyright", "share/doc/ledge/docs/tutorial.md",
                    "share/doc/ledge/licences/dear-imgui.txt"):
        assert any(file.stat().st_size for file in (unpacked / "usr").glob(pattern)), pattern
    assert not any(file.is_symlink() for file in (unpacked / "usr").rglob("*"))
    assert os.fsencode(SOURCE) not in (unpacked / "usr/bin/ledge").read_bytes()


def test_the_links_of_the_installed_manual_lead_somewhere(unpacked):
    for page in (unpacked / "usr/share/doc/ledge").rglob("*.md"):
        for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_deb_depends_on_opengl_and_on_what_is_linked(unpacked):
    depends = run("dpkg-deb", "--field", *unpacked.glob("*.deb"), "Depends")
    assert all(name in depends for name in ("libgl1", "libglfw3", "libzip", "libcsv", "libstdc++6"))


def test_the_man_page_has_every_command_and_option(unpacked):
    page = (unpacked / "usr/share/man/man1/ledge.1").read_text().replace("\\-", "-")
    usage = (SOURCE / "docs/command-line.md").read_text().split("```")[1]
    for line in usage.replace("\n ", " ").strip().splitlines()[1:]:
        _, command, *words = line.replace("[", "").replace("]", "").split()
        assert command.startswith("--") or f".SS {command}\n" in page
        assert all(word in page for word in words if word.startswith("--")), line


@pytest.mark.parametrize("words, offered", [(["ex"], "export"), (["check", "game", "--g"], "--goal-only"),
                                            (["export", "--format", "t"], "tiled tmx text"), (["render", "ga"], "")])
def test_bash_completes_commands_options_and_choices(unpacked, words, offered):
    script = ('source "$0"; COMP_WORDS=(ledge "$@"); COMP_CWORD=$#; '
              '_ledge ledge "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}"')
    completions = unpacked / "usr/share/bash-completion/completions/ledge"
    assert run("bash", "-c", script, completions, *words).strip() == offered


def test_the_tutorial_can_be_followed_word_for_word(unpacked, start):
    with start(unpacked / "usr") as editor:
        follow_tutorial_until_saving(editor, unpacked / "usr/share/ledge")
        editor.save("~/first-game")
        editor.key("ctrl+e")
        editor.key("Return")
        assert len(list((editor.home / "first-game/export").glob("*.png"))) == 1
        assert (editor.home / "first-game/export/Level 1.json").exists()
        assert "completable" in run(unpacked / "usr/bin/ledge", "check", editor.home / "first-game", user=USER)
