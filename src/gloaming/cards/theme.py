"""A game's colour, taken from its theme so that it is written down once.

The book takes only the hue. Its layouts choose the lightness, so that any game's accent can be read
on white paper and on a dark screen.
"""

import logging
import re
from collections.abc import Sequence
from functools import cache
from math import atan2, degrees
from operator import mul
from pathlib import Path

log = logging.getLogger(__name__)

HUES = range(0, 360, 10)
"""The hues that a book can have, as OKLCH angles."""

_AMBER = 70  # The accent of a table with no theme.
_ACCENT = re.compile(r"--accent\s*:[^;#}]*#([0-9a-f]{6}|[0-9a-f]{3})", re.IGNORECASE)
# OKLab's definition: from linear sRGB to the eye's three cones, and from those to its two axes.
_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_AXES = ((1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


@cache
def stylesheet_of(theme: Path | None) -> str:
    """Read a theme. If it cannot be read, the game is still played, in the default colours."""
    try:
        return theme.read_text("utf-8") if theme else ""
    except (OSError, UnicodeError) as error:
        log.warning("The theme %s cannot be read: %s", theme, error)
        return ""


def hue_of(theme: Path | None) -> int:
    """Give the hue nearest to the first hex colour in a theme's `--accent`."""
    found = _ACCENT.search(stylesheet_of(theme))
    if not found:
        return _AMBER
    digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
    light = [(channel / 255) ** 2.2 for channel in bytes.fromhex(digits)]
    a, b = _product(_AXES, [cone ** (1 / 3) for cone in _product(_CONES, light)])
    return round(degrees(atan2(b, a)) / HUES.step) * HUES.step % 360


def _product(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, vector)) for row in matrix]
