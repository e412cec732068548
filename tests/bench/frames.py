"""Times the frames of the real editor under Xvfb, as the processor time of its main thread."""
import ctypes
import math
import shutil
import statistics
import time
from collections import namedtuple
from contextlib import closing

import report
import worlds
from driver import LEFT, MIDDLE, Editor, wait_until

MOVES = 80
PARTS = {"drawn": "", "built": "the part before OpenGL"}
Frame = namedtuple("Frame", "built drawn")


class TimedEditor(Editor):
    """With no `rasterisers`, the software driver draws on the main thread, whose time then holds all of a frame."""

    def __init__(self, display, home, project, rasterisers=0):
        shutil.rmtree(home, ignore_errors=True)
        self.times = home / "frames"
        super().__init__(display, home, project,
                         environment={"LEDGE_FRAME_TIMES": str(self.times), "LP_NUM_THREADS": str(rasterisers)})
        x, y, width, height = self.area("Canvas/")
        self.middle = int(x + width / 2), int(y + height / 2)

    def frames(self):
        return [Frame(*map(float, line.split())) for line in self.times.read_text().split("\n")[:-1]]

    def rest(self):
        """Waits for the background checks, which would share the caches and the memory bus."""
        deadline = time.monotonic() + 120
        while (self.fact("verdict") == "stale" or not self.fact("problems")) and time.monotonic() < deadline:
            time.sleep(0.2)

    def step(self, *command):
        size = self.times.stat().st_size
        self.xdotool(*command)
        wait_until(lambda: self.times.stat().st_size > size, "a frame")

    def circle(self, button, moves=MOVES, before=()):
        """The frames of a drag that winds about the middle of the canvas, a cell or more at a time."""
        self.step("mousemove", *self.middle, *before, "mousedown", button)
        first = len(self.frames())
        for move in range(1, moves + 1):
            radius = 60 + 40 * math.sin(move / 7)
            self.step("mousemove", int(self.middle[0] + radius * math.cos(move * 0.8)),
                      int(self.middle[1] + radius * math.sin(move * 0.8)))
        frames = self.frames()[first + 2:]
        self.send("mouseup", button)
        return frames

    def slowest_frame_of(self, modifiers, key):
        """The keys come one by one, as from a hand: the frames of events that arrive together count as one."""
        with self.holding(modifiers):
            first = len(self.frames())
            for event in ("keydown", "keyup"):
                self.step(event, key)
                time.sleep(0.2)
            return max(self.frames()[first:], key=lambda frame: frame.built)


def median_frame(frames):
    return Frame(*map(statistics.median, zip(*frames)))


def compare(work, measured, beside, goal):
    for part, name in PARTS.items():
        report.row(name or work, getattr(measured, part), getattr(beside, part), report.seconds, "≤", goal)


def typical_frames(display, home, project):
    """The median frames while panning over the whole level, panning at 100%, and painting at 100%."""
    with closing(TimedEditor(display, home, project)) as editor:
        editor.rest()
        whole = editor.circle(MIDDLE)
        editor.menu("View", "Actual size")
        assert editor.zoom() == 1
        editor.click("Layers/Ground")
        return [median_frame(frames) for frames in (whole, editor.circle(MIDDLE), editor.circle(LEFT))]


def isometric(ledge, folder, display, runs):
    projects = [worlds.isometric_project(ledge, folder, side) for side in (64, 4096)]
    rounds = [[frame for project in projects for frame in typical_frames(display, folder / "home", project)]
              for _ in range(runs)]
    _, small_panning, small_painting, _, panning, painting = map(median_frame, zip(*rounds))
    for work, frame, small in (("panning", panning, small_panning), ("painting", painting, small_painting)):
        compare(f"An isometric frame while {work} at 100%: 4096², beside 64²", frame, small, 1.25)


def drawing(ledge, folder, display, runs):
    projects = {side: worlds.populated_project(ledge, folder, side) for side in (64, 4096)}
    rounds = [[frame for project in projects.values() for frame in typical_frames(display, folder / "home", project)]
              for _ in range(runs)]
    _, small_panning, small_painting, whole, panning, painting = map(median_frame, zip(*rounds))
    for work, frame, small in (("panning", panning, small_panning), ("painting", painting, small_painting)):
        compare(f"A frame while {work} at 100%: 4096² with 10,000 entities, beside 64²", frame, small, 1.25)
    compare("A frame with all of 4096² in view, beside that of 64²", whole, small_panning, 2)

    with closing(TimedEditor(display, folder / "home", projects[4096])) as editor:
        editor.menu("View", "Actual size")
        editor.click("Layers/Canvas")
        editor.key("f")
        editor.click(editor.middle)
        editor.key("b")
        editor.rest()
        rounds = [[editor.slowest_frame_of(modifiers, "z") for modifiers in ("ctrl", "ctrl+shift")]
                  for _ in range(runs)]
        for work, frame in zip(("undoes", "redoes"), map(median_frame, zip(*rounds))):
            report.row(f"Building the frame that {work} a fill of 4096², beside 1/60 s", frame.built, 1 / 60,
                       report.seconds, "≤", 1)

    with closing(TimedEditor(display, folder / "home", projects[4096], rasterisers=2)) as editor:
        editor.menu("View", "Actual size")
        editor.click("Layers/Ground")
        frames = []
        for _ in range(12):
            # The click gives the save, the recovery log and the solver new work just as the stroke begins.
            frames += editor.circle(LEFT, 40, before=("click", LEFT, "key", "--delay", 0, "x", "ctrl+s"))
        for part, name in PARTS.items():
            times = [getattr(frame, part) for frame in frames]
            report.row(name or "99th percentile of a stroke's frames while saving and solving, beside their median",
                       statistics.quantiles(times, n=100)[-1], statistics.median(times), report.seconds, "≤", 2)


def world_frames(display, home, project):
    """The median frames of the World view while panning from afar, and while panning and dragging a room from near."""
    with closing(TimedEditor(display, home, project)) as editor:
        editor.rest()
        editor.key("ctrl+3")
        frames = []
        for view, buttons in (("Fit", [MIDDLE]), ("Actual size", [MIDDLE, LEFT])):
            editor.menu("View", view)
            wait_until(lambda: editor.fact("thumbnails"), "the pictures")
            frames += [median_frame(editor.circle(button)) for button in buttons]
        return frames


def world_view(ledge, folder, display, runs):
    projects = [worlds.joined_rooms(ledge, folder, *shape) for shape in ((9, 3), (1000, 25))]
    rounds = [[frame for project in projects for frame in world_frames(display, folder / "home", project)]
              for _ in range(runs)]
    _, few_panning, few_dragging, whole, panning, dragging = map(median_frame, zip(*rounds))
    for work, frame, few in (("panning", panning, few_panning), ("dragging a room", dragging, few_dragging)):
        report.row(f"A frame of the World view while {work} at 100%: 1,000 rooms, beside 9", frame.drawn, few.drawn,
                   report.seconds, "≤", 1.25)
    report.row("Building a frame with all 1,000 rooms in view, beside 1/60 s", whole.built, 1 / 60, report.seconds,
               "≤", 1)


class UndisturbedEditor(TimedEditor):
    """The driver's own way to wait presses a key again and again, and each press costs frames."""

    def settle(self):
        wait_until(lambda: self.fact("level"), "the level")


def seconds_to_open(display, home, project):
    """The processor time of all threads until the level shows, and until the jobs that then start have ended."""
    with closing(UndisturbedEditor(display, home, project)) as editor:
        clock = ctypes.c_int()
        assert ctypes.CDLL(None).clock_getcpuclockid(editor.process.pid, ctypes.byref(clock)) == 0
        shown = time.clock_gettime(clock.value)
        wait_until(lambda: not editor.fact("busy") and editor.fact("problems"), "the jobs")
        return shown, time.clock_gettime(clock.value)


def opening(ledge, folder, display, runs):
    projects = [worlds.empty_project(ledge, folder, *shape) for shape in ((None, 1), (16384, 1), (None, 500))]
    rounds = [[seconds_to_open(display, folder / "home", project) for project in projects] for _ in range(runs)]
    small, huge, many = ([*map(statistics.median, zip(*samples))] for samples in zip(*rounds))
    for work, times in (("Starting on an empty 16,384² level, beside a small one", huge),
                        ("Starting on a project of 500 levels, beside one of 1", many)):
        for name, measured, beside in zip((work, "with the background jobs that follow"), times, small):
            report.row(name, measured, beside, report.seconds, "≤", 2)

    with closing(TimedEditor(display, folder / "home", folder / "empty-None-1")) as editor:
        editor.rest()
        time.sleep(1)
        before = len(editor.frames())
        time.sleep(5)
        drawn = len(editor.frames()) - before
    report.amount("Frames of an idle editor in 5 s", drawn, "none", drawn == 0)
