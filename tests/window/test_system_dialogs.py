"""The desktop portal's file dialogs, against a stand-in on a private bus, and the Documents folder."""

import queue
import subprocess
import threading
from contextlib import closing

import pytest
from jeepney import DBusAddress, MessageType, HeaderFields, new_method_return, new_signal
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from driver import PATIENCE, Editor, wait_until

CHOSEN, CANCELLED = 0, 1
BUS_SETTINGS = """<busconfig><listen>unix:path={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


class Portal:
    REQUEST = DBusAddress("/org/freedesktop/portal/desktop/request/1", interface="org.freedesktop.portal.Request")

    def __init__(self, address):
        self.bus = open_dbus_connection(address)
        self.bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        self.calls = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        try:
            while call := self.bus.receive():
                if call.header.message_type == MessageType.method_call:
                    self.bus.send(new_method_return(call, "o", (self.REQUEST.object_path,)))
                    self.calls.put(call)
        except OSError:
            return

    def answer(self, editor, path):
        """Returns the method that was called, the parent window and the options."""
        call = self.calls.get(timeout=PATIENCE)
        results = (CHOSEN, {"uris": ("as", [path.as_uri()])}) if path else (CANCELLED, {})
        self.bus.send(new_signal(self.REQUEST, "Response", "ua{sv}", results))
        wait_until(lambda: not editor.fact("system dialog"), "the answer")
        editor.settle()
        parent, _, options = call.body
        return call.header.fields[HeaderFields.member], parent, {name: value for name, (_, value) in options.items()}


@pytest.fixture
def bus(tmp_path):
    (tmp_path / "bus.conf").write_text(BUS_SETTINGS.format(tmp_path / "bus"))
    with subprocess.Popen(["dbus-daemon", "--nofork", "--print-address", "--config-file", tmp_path / "bus.conf"],
                          stdout=subprocess.PIPE, text=True) as daemon:
        yield daemon.stdout.readline().strip()
        daemon.terminate()


@pytest.fixture
def on_desktop(display, bus, tmp_path):
    (tmp_path / "home/.config").mkdir(parents=True)
    (tmp_path / "home/Mes créations").mkdir()
    (tmp_path / "home/.config/user-dirs.dirs").write_text('# Written by the desktop\nXDG_MUSIC_DIR="$HOME/Musique"\n'
                                                          'XDG_DOCUMENTS_DIR="$HOME/Mes créations"\n')
    with closing(Editor(display, tmp_path / "home", environment={"DBUS_SESSION_BUS_ADDRESS": bus})) as editor:
        yield editor


def test_a_sheet_is_chosen_and_a_project_saved_and_opened_through_the_portal(on_desktop, bus, sheet, tmp_path):
    editor, portal = on_desktop, Portal(bus)
    editor.click("New from a sprite sheet")
    method, parent, options = portal.answer(editor, sheet)
    assert (method, parent[:4]) == ("OpenFile", "x11:") and (0, "*.[pP][nN][gG]") in options["filters"][0][1]
    editor.click("Dialog/Create")

    editor.key("ctrl+s")
    method, _, options = portal.answer(editor, None)
    assert (method, options["current_name"]) == ("SaveFile", "My game")
    assert options["current_folder"].decode() == f"{editor.home}/Mes créations\0"
    assert editor.fact("save") != "Saved"

    folder = tmp_path / "100% Höhle"
    editor.key("ctrl+s")
    portal.answer(editor, folder)
    assert editor.fact("save") == "Saved"
    editor.key("ctrl+w", "ctrl+o")
    portal.answer(editor, folder / "My game.ledge")
    assert editor.fact("save") == "Saved"

    editor.key("ctrl+i")
    editor.click("Dialog/A folder…")
    assert portal.answer(editor, None)[2]["directory"]


def test_our_own_browser_serves_where_the_bus_has_no_portal(on_desktop):
    on_desktop.key("ctrl+o")
    wait_until(lambda: on_desktop.shows("Dialog/Path"), "the browser")


def test_our_own_browser_can_be_preferred(on_desktop, bus):
    portal = Portal(bus)
    on_desktop.menu("View", "Theme", "The system's file dialogs")
    on_desktop.key("ctrl+o")
    assert on_desktop.shows("Dialog/Path") and portal.calls.empty()
