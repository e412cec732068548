"""A headless Sway, and a keyboard and a pointer for it that speak Wayland's wire format."""

import json
import os
import socket
import struct
import subprocess
import tempfile
import time
from io import BytesIO
from pathlib import Path

from PIL import Image

from driver import Editor, wait_until

KEYMAP = (b'xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" };'
          b' xkb_compat { include "complete" }; xkb_symbols { include "pc+us" }; };\0')
# From linux/input-event-codes.h.
KEYS = {"ctrl": 29, "s": 31, "z": 44, "F5": 63, "Scroll_Lock": 70, "Right": 106}
LEFT_BUTTON = 0x110
CONTROL_MASK = 4
DISPLAY, REGISTRY = 1, 2
USER = 65534 if os.geteuid() == 0 else None  # Sway does not run as root.


def packed_text(text):
    data = text.encode() + b"\0"
    return struct.pack("I", len(data)) + data + b"\0" * (-len(data) % 4)


class Sway:
    def __init__(self, size, scale):
        self.size = size
        self.scratch = tempfile.TemporaryDirectory()
        folder = Path(self.scratch.name)
        os.chown(folder, USER or -1, -1)
        (folder / "config").write_text(f"output * mode {size[0]}x{size[1]} scale {scale}\n"
                                       "default_border none\nxwayland disable\n")
        self.variables = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "wayland-1", "XDG_SESSION_TYPE": "wayland"}
        self.environment = {"PATH": os.environ["PATH"], "SWAYSOCK": str(folder / "commands"), **self.variables,
                            "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        self.process = subprocess.Popen(["sway", "--config", folder / "config"], env=self.environment,
                                        stderr=subprocess.DEVNULL, user=USER, group=USER, cwd=folder)
        self.socket = socket.socket(socket.AF_UNIX)
        wait_until(lambda: self.socket.connect_ex(str(folder / "wayland-1")) == 0, "the compositor")
        self.last_id = REGISTRY
        self.make_devices()

    def close(self):
        self.socket.close()
        self.process.terminate()
        self.process.wait()
        self.scratch.cleanup()

    def send(self, target, request, *arguments, descriptors=()):
        body = b"".join(packed_text(one) if isinstance(one, str) else struct.pack("I", one) for one in arguments)
        socket.send_fds(self.socket, [struct.pack("IHH", target, request, 8 + len(body)) + body], descriptors)

    def make(self, target, request, *arguments):
        self.last_id += 1
        self.send(target, request, *arguments, self.last_id)
        return self.last_id

    def events_so_far(self):
        done = self.make(DISPLAY, 0)
        while True:
            sender, _, size = struct.unpack("IHH", self.socket.recv(8, socket.MSG_WAITALL))
            body = self.socket.recv(size - 8, socket.MSG_WAITALL) if size > 8 else b""
            if sender == done:
                return
            yield sender, body

    def make_devices(self):
        self.send(DISPLAY, 1, REGISTRY)
        names = {body[8:].split(b"\0")[0].decode(): struct.unpack_from("I", body)[0]
                 for sender, body in self.events_so_far() if sender == REGISTRY}
        seat, keyboards, pointers = (self.make(REGISTRY, 0, names[name], name, 1) for name in (
            "wl_seat", "zwp_virtual_keyboard_manager_v1", "zwlr_virtual_pointer_manager_v1"))
        self.keyboard = self.make(keyboards, 0, seat)
        self.pointer = self.make(pointers, 0, seat)
        with open(os.memfd_create("keymap"), "wb", buffering=0) as keymap:
            keymap.write(KEYMAP)
            self.send(self.keyboard, 0, 1, len(KEYMAP), descriptors=[keymap.fileno()])
        list(self.events_so_far())

    def timed(self, target, request, *arguments):
        self.send(target, request, int(time.monotonic() * 1000) % 2 ** 32, *arguments)

    def move(self, x, y):
        self.timed(self.pointer, 1, x, y, *self.size)
        self.send(self.pointer, 4)

    def button(self, down):
        self.timed(self.pointer, 2, LEFT_BUTTON, down)
        self.send(self.pointer, 4)

    def key(self, name, down):
        self.timed(self.keyboard, 1, KEYS[name], down)
        if name == "ctrl":
            self.send(self.keyboard, 2, CONTROL_MASK * down, 0, 0, 0)

    def output_of(self, *command):
        return subprocess.run(command, env=self.environment, stdout=subprocess.PIPE, check=True).stdout

    def windows(self):
        def within(node):
            return [node] * ("pid" in node) + [found for child in node["nodes"] for found in within(child)]

        return within(json.loads(self.output_of("swaymsg", "--type", "get_tree")))


class WaylandEditor(Editor):
    """It takes those of xdotool's words that the driver uses for clicking, dragging and keys."""

    def variables_for(self, display):
        self.sway = display
        self.environment.pop("DISPLAY", None)
        return display.variables

    def xdotool(self, *arguments):
        wait_until(self.sway.windows, "the window")
        words = iter(arguments)
        for word in words:
            if word == "mousemove":
                self.sway.move(next(words), next(words))
            elif word in ("mousedown", "mouseup"):
                next(words)
                self.sway.button(word == "mousedown")
            elif word in ("keydown", "keyup"):
                self.sway.key(next(words), word == "keydown")
            elif word == "click":
                list(words)
                self.sway.button(True)
                self.sway.button(False)
            else:
                for chord in list(words)[2:]:
                    for down in (True, False):
                        for name in chord.split("+")[::1 if down else -1]:
                            self.sway.key(name, down)

    def screenshot(self):
        return Image.open(BytesIO(self.sway.output_of("grim", "-"))).convert("RGB")
