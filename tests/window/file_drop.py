"""The sending side of the XDND protocol, by which X11 programs drop files on each other."""

from pathlib import Path

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol import event

XDND_VERSION = 5


def drop_file(display_name, file):
    """Drops the file on the uppermost window that accepts drops, and returns once that window has taken it."""
    display = Display(display_name)
    atom = display.intern_atom
    root = display.screen().root
    target = next(window for window in root.query_tree().children[::-1]
                  if window.get_attributes().map_state == X.IsViewable
                  and window.get_full_property(atom("XdndAware"), Xatom.ATOM))
    source = root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)

    def send(message, *data):
        target.send_event(event.ClientMessage(window=target, client_type=atom(message), data=(32, [source.id, *data])))

    send("XdndEnter", XDND_VERSION << 24, atom("text/uri-list"), 0, 0)
    send("XdndPosition", 0, 600 << 16 | 300, X.CurrentTime, atom("XdndActionCopy"))
    send("XdndDrop", 0, X.CurrentTime, 0, 0)
    while True:
        received = display.next_event()
        if received.type == X.SelectionRequest:
            uri = Path(file).resolve().as_uri() + "\r\n"
            received.requestor.change_property(received.property, received.target, 8, uri.encode())
            received.requestor.send_event(event.SelectionNotify(
                time=received.time, requestor=received.requestor, selection=received.selection,
                target=received.target, property=received.property))
        elif received.type == X.ClientMessage and received.client_type == atom("XdndFinished"):
            display.close()
            return
