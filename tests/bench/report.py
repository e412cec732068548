"""Prints the benchmark's results as rows of a Markdown table."""
import operator

SIGNS = {"≤": operator.le, "≥": operator.ge, "<": operator.lt}


def heading():
    print("| Work | Measured | Beside | Ratio | Goal | Met |\n| --- | --- | --- | --- | --- | --- |", flush=True)


def seconds(value):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 0)):
        if value >= size:
            return f"{value / (size or 1e-9):.3g} {unit}"


def megabytes(value):
    return f"{value / 1e6:,.0f} MB"


def row(work, measured, beside, show, sign, goal):
    """With ≥ the goal is how many times less the measured work takes, and otherwise how many times more."""
    ratio = beside / measured if sign == "≥" else measured / beside
    words = "less" if sign == "≥" else "as much"
    met = "yes" if SIGNS[sign](ratio, goal) else "**no**"
    print(f"| {work} | {show(measured)} | {show(beside)} | {ratio:.3g}× {words} | {sign} {goal:g}× | {met} |",
          flush=True)


def amount(work, text, goal, met):
    print(f"| {work} | {text} | | | {goal} | {'yes' if met else '**no**'} |", flush=True)
