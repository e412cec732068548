"""Starts a Windows program under Wine, in the prefix that WINEPREFIX names."""

import getpass
import json
import os
import re
import shutil
from contextlib import closing, suppress
from pathlib import Path

from Xlib import X, error
from Xlib.display import Display


def is_for_windows(program):
    return str(program).endswith(".exe")


def command_for(program):
    return ["wine", str(program)] if is_for_windows(program) else [str(program)]


def windows_path(path):
    """Wine has the root as a drive."""
    return f"Z:{path}".replace("/", "\\") if str(path).startswith("/") else str(path)


def user_folder():
    return Path(os.environ["WINEPREFIX"], "drive_c/users", getpass.getuser())


def share_home(home):
    """Puts Ledge's folders where Linux would have them in this home, and has it use its own file browser."""
    for windows, linux in (("AppData/Roaming/Ledge", ".config/ledge"), ("AppData/Local/Ledge", ".local/state/ledge")):
        forget_folder(user_folder() / windows)
        (home / linux).mkdir(parents=True, exist_ok=True)
        (user_folder() / windows).symlink_to(home / linux)
    if not (settings := home / ".config/ledge/settings.json").exists():
        settings.write_text(json.dumps({"system_file_dialogs": False}))


def focus_window(display_name, title):
    """Returns the corner of the window whose title has that pattern, or None while there is none."""
    with closing(Display(display_name)) as display:
        for window in display.screen().root.query_tree().children[::-1]:
            with suppress(error.XError):
                name = window.get_full_text_property(display.intern_atom("_NET_WM_NAME")) or ""
                if window.get_attributes().map_state == X.IsViewable and re.search(title, name):
                    window.set_input_focus(X.RevertToParent, X.CurrentTime)
                    place = window.get_geometry()
                    return place.x, place.y
    return None


def forget_folder(folder):
    if folder.is_symlink():
        folder.unlink()
    shutil.rmtree(folder, ignore_errors=True)
