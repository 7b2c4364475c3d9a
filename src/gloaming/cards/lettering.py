"""Text inside a drawing. SVG does not wrap it, and the reader's font is unknown."""

import unicodedata
from collections.abc import Iterator
from html import escape


def wrap(text: str, ems: float) -> Iterator[str]:
    """Break text into lines, at spaces where there are any."""
    line = ""
    for char in " ".join(text.split()):
        if char != " " and _ems(char) and sum(map(_ems, line + char)) > ems:
            full, _, line = line.rpartition(" ") if " " in line else (line, "", "")
            yield full
        line += char
    if line:
        yield line


def fitted(text: str, ems: float, most: int) -> list[str]:
    """Wrap text into so many lines at most, ending with an ellipsis if it was longer."""
    lines = [*wrap(text, ems)]
    return lines if len(lines) <= most else [*lines[: most - 1], f"{lines[most - 1]}…"]


def size_for(text: str, width: float, size: int) -> int:
    """Shrink the type, by a third at most, if that keeps the longest word on one line."""
    longest = max((sum(map(_ems, word)) for word in text.split()), default=0)
    sizes = range(size, size * 2 // 3, -1)
    return next((each for each in sizes if longest * each <= width), size)


def _ems(char: str) -> float:
    """Guess a character's width, generously."""
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(char) in "WF" or char in "MW@":
        return 1.1
    if char in " .,'’fijlrtI":
        return 0.36
    return 0.85 if char.isupper() or char in "mw" else 0.6


def escaped(text: str) -> str:
    # XML has no way to write these, and one of them would spoil the whole picture.
    return escape("".join(char for char in text if char >= " " and char not in "\ufffe\uffff"))


QUIET = ' font-style="italic" fill-opacity=".8"'


def label(text: str, x: float, y: float, size: int, anchor: str = "middle", more: str = "") -> str:
    """Draw one line, whose baseline is at `y`. `more` is further attributes."""
    place = f'x="{x:g}" y="{y:g}" font-size="{size}" text-anchor="{anchor}"'
    return f"<text {place}{more}>{escaped(text)}</text>"


def drawing(content: str, width: float, height: float, left: float = 0) -> str:
    """Give an inline SVG. Screen readers skip it, so the same must be said in words beside it.

    Colours and type come from the page. It has only presentation attributes, which a strict
    content policy allows.
    """
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="relations" '
        f'viewBox="{left:g} 0 {width:g} {height:g}" width="{width:g}" height="{height:g}" '
        f'fill="currentColor" aria-hidden="true">{content}</svg>'
    )
