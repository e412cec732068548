"""Drives the real editor under Xvfb with xdotool, addressing controls by name.

With LEDGE_UI_PROBE set, the editor writes the name and place of each control after every frame. A name is
"SCOPE/TEXT", such as "Inspector/Solid"; the scope may be left out where the text alone is unique.
"""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab
from Xlib import X
from Xlib.display import Display as XDisplay

import wine
from file_drop import drop_file

PATIENCE = 30  # Seconds. It only bounds a failure; no test measures time.
LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return result


class Display:
    """An Xvfb server on a free display number. Wine serves one display, so under it this stands for that one."""

    def __init__(self, width=1280, height=720):
        self.process, self.name = None, os.environ.get("LEDGE_WINE_DISPLAY")
        if self.name:
            return
        read_end, write_end = os.pipe()
        command = ["Xvfb", "-displayfd", str(write_end), "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp",
                   "-noreset"]
        self.process = subprocess.Popen(command, pass_fds=[write_end], stderr=subprocess.DEVNULL)
        os.close(write_end)
        with os.fdopen(read_end) as pipe:
            self.name = ":" + pipe.readline().strip()

    def close(self):
        if self.process:
            self.process.terminate()
            self.process.wait()


class Editor:
    """One running editor. Its settings live under `home`, so starting another with the same home continues them."""

    def __init__(self, display, home, *arguments, environment=(), program=None, user=None):
        self.home = Path(home)
        self.home.mkdir(exist_ok=True)
        self.probe_file = self.home / "probe.json"
        self.probe_file.unlink(missing_ok=True)
        self.environment = {key: value for key, value in os.environ.items()
                            if not key.startswith(("XDG_", "WAYLAND_", "DBUS_"))}
        self.environment.update(environment, HOME=str(home), LEDGE_UI_PROBE=str(self.probe_file))
        self.environment.update(self.variables_for(display))
        program = program or Path(os.environ["LEDGE"]).resolve()
        self.is_for_windows = wine.is_for_windows(program)
        # Wine would press it again by itself, to put the lock back.
        self.marker_keys = ["Scroll_Lock"] * (2 if self.is_for_windows else 1)
        if self.is_for_windows:
            wine.share_home(self.home)
        self.process = subprocess.Popen([*wine.command_for(program), *map(str, arguments)], env=self.environment,
                                        cwd=home, user=user)
        wait_until(lambda: self.probe_file.exists() or self.process.poll() is not None, "the first frame")
        self.corner = (0, 0)
        if self.is_for_windows:
            self.take_window()
        self.xdotool("mousemove", 800, 5)
        self.settle()

    def take_window(self, title="Ledge$"):
        """Wine leaves room for a frame, and waits for a window manager to hand out the keyboard."""
        self.corner = wait_until(lambda: wine.focus_window(self.environment["DISPLAY"], title), f"the window {title}")

    def variables_for(self, display):
        return {"DISPLAY": display}

    def close(self):
        self.process.kill()
        self.process.wait()

    # What is on the screen.

    def probe(self):
        assert self.process.poll() is None, f"the editor ended with status {self.process.returncode}"
        return json.loads(self.probe_file.read_text())

    def fact(self, name):
        return self.probe()["facts"].get(name)

    def matches(self, name):
        controls = self.probe()["controls"]
        return [area for full, *area in controls if name in (full, full.partition("/")[2])]

    def shows(self, name):
        return bool(self.matches(name))

    def area(self, name):
        """x, y, width and height of the part of a control that can be seen."""
        found = self.matches(name)
        assert len(found) == 1, f"{len(found)} controls are called {name!r}: {[c[0] for c in self.probe()['controls']]}"
        return found[0]

    def point(self, view, x, y):
        """The screen pixel of a pixel of the level or the sheet in a view, "Canvas" or "Palette"."""
        origin_x, origin_y, zoom = self.probe()["views"][view]
        return int(origin_x + x * zoom), int(origin_y + y * zoom)

    def cell(self, x, y, side=16, view="Canvas"):
        return self.point(view, (x + 0.5) * side, (y + 0.5) * side)

    def zoom(self):
        return self.probe()["views"]["Canvas"][2]

    def play_state(self):
        state = self.fact("play")
        return state and json.loads(state)

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).convert("RGB")

    # Input.

    def xdotool(self, *arguments):
        words = list(arguments)
        for index, word in enumerate(arguments):
            if word == "mousemove" and self.is_for_windows:
                words[index + 1:index + 3] = words[index + 1] + self.corner[0], words[index + 2] + self.corner[1]
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def has_handled(self, markers):
        return self.probe()["markers"] >= markers

    def settle(self):
        """Returns when all input so far has had its effect, background jobs included."""
        while True:
            due = self.probe()["markers"] + len(self.marker_keys)
            self.xdotool("key", "--delay", 0, *self.marker_keys)
            wait_until(lambda: self.has_handled(due), "the editor to handle its input")
            if not self.fact("busy"):
                return

    def send(self, *arguments):
        self.xdotool(*arguments)
        self.settle()

    def key(self, *keys):
        self.send("key", "--delay", 0, *keys)

    def type(self, text):
        self.send("type", "--delay", 0, "--", text)

    @contextmanager
    def holding(self, key):
        self.xdotool("keydown", key)
        try:
            yield
        finally:
            self.send("keyup", key)

    @contextmanager
    def out_of_focus(self):
        display = XDisplay(self.environment["DISPLAY"])
        focused = display.get_input_focus().focus
        display.set_input_focus(X.NONE, X.RevertToNone, X.CurrentTime)
        display.sync()
        try:
            yield
        finally:
            display.set_input_focus(focused, X.RevertToParent, X.CurrentTime)
            display.sync()
            display.close()

    def locate(self, target):
        """The middle of a named control, scrolled into view if need be; or else the pixel that was given."""
        if not isinstance(target, str):
            return target
        x, y, width, height = self.area(target)
        for _ in range(40):
            if height >= 8:
                return int(x + width / 2), int(y + height / 2)
            scope = next(full for full, *area in self.probe()["controls"] if area == [x, y, width, height])
            left, top, panel_width, panel_height = self.area(scope.partition("/")[0] + "/")
            middle = int(top + panel_height / 2)
            self.send("mousemove", int(left + panel_width / 4), middle, "click", WHEEL_DOWN if y > middle else WHEEL_UP)
            x, y, width, height = self.area(target)
        raise AssertionError(f"{target!r} cannot be scrolled into view")

    def hover(self, target):
        self.send("mousemove", *self.locate(target))

    def click(self, target, button=LEFT):
        self.send("mousemove", *self.locate(target), "click", "--delay", 0, button)

    def drag(self, *targets, button=LEFT):
        first, *rest = [self.locate(target) for target in targets]
        moves = [word for place in rest for word in ("mousemove", *place)]
        self.send("mousemove", *first, "mousedown", button, *moves, "mouseup", button)

    def drop(self, file):
        """Drops a file on the window, as a file manager does."""
        drop_file(self.environment["DISPLAY"], file)
        self.settle()

    def fill(self, field, text):
        """Replaces the text or the number in a field."""
        self.click(field)
        self.key("ctrl+a")
        self.type(str(text))

    def choose(self, drop_down, row):
        self.click(drop_down)
        self.click(row)

    def menu(self, menu, *items):
        self.click(f"Menu bar/{menu}")
        for item in items:
            self.click(f"Menu/{item}")

    def choose_path(self, path):
        """Answers the file browser, whose path field has the keyboard when it opens."""
        assert self.shows("Dialog/Path"), f"no file browser is open: {self.probe()['facts']}"
        self.type(wine.windows_path(path) if self.is_for_windows else str(path))
        self.key("Return")

    def save(self, folder=None):
        self.key("ctrl+s")
        if folder:
            self.choose_path(folder)
        assert self.fact("save") == "Saved", self.probe()["facts"]

    def play_until(self, key, condition):
        with self.holding(key):
            return wait_until(lambda: (state := self.play_state()) and condition(state) and state, "the run")
