"""Prints the benchmark's results as rows of a Markdown table, and each goal that is missed to the standard error."""
import operator
import sys

SIGNS = {"≤": operator.le, "≥": operator.ge, "<": operator.lt}


def heading():
    print("| Work | Measured | Beside | Ratio |\n| --- | --- | --- | --- |", flush=True)


def seconds(value):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 0)):
        if value >= size:
            return f"{value / (size or 1e-9):.3g} {unit}"


def megabytes(value):
    return f"{value / 1e6:,.0f} MB"


def judge(work, goal, met):
    if not met:
        print(f"Missed: {work} is to be {goal}.", file=sys.stderr)


def row(work, measured, beside, show, sign, goal):
    """With ≥ the goal is how many times less the measured work takes, and otherwise how many times more."""
    ratio = beside / measured if sign == "≥" else measured / beside
    words = "less" if sign == "≥" else "as much"
    print(f"| {work} | {show(measured)} | {show(beside)} | {ratio:.3g}× {words} |", flush=True)
    judge(work, f"{sign} {goal:g}× {words}", SIGNS[sign](ratio, goal))


def amount(work, text, goal, met):
    print(f"| {work} | {text} | | |", flush=True)
    judge(work, goal, met)
