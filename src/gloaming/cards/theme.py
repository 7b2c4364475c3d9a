"""A game's colour, taken from its theme so that it is written down once.

The book takes only the hue. Its layouts choose the lightness, so that any game's accent can be read
on white paper and on a dark screen.
"""

import logging
import re
from collections.abc import Sequence
from functools import cache
from math import atan2, cos, degrees, hypot, radians, sin
from operator import mul
from pathlib import Path

log = logging.getLogger(__name__)

HUES = range(0, 360, 10)
"""The hues that a book can have, as OKLCH angles."""
GREY = -1
"""Stands for the hue of black, white or a grey, which have none."""

_AMBER = 70  # The accent of a table with no theme.
_FAINTEST = 0.015  # With less chroma than this, a colour looks grey.
_HEX = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{3})", re.IGNORECASE)
_ACCENT = re.compile(r"--accent\s*:[^;#}]*" + _HEX.pattern, re.IGNORECASE)
# OKLab's definition: from linear sRGB to the eye's three cones, and from those to its two axes.
_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_AXES = ((1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))
# The way back: from lightness and the two axes to the cones, and from those to linear sRGB.
_FROM_AXES = ((1, 0.39634, 0.21580), (1, -0.10556, -0.06385), (1, -0.08948, -1.29149))
_FROM_CONES = (
    (4.07674, -3.30771, 0.23097),
    (-1.26844, 2.60976, -0.34132),
    (-0.00420, -0.70342, 1.70761),
)


@cache
def stylesheet_of(theme: Path | None) -> str:
    """Read a theme. If it cannot be read, the game is still played, in the default colours."""
    try:
        return theme.read_text("utf-8") if theme else ""
    except (OSError, UnicodeError) as error:
        log.warning("The theme %s cannot be read: %s", theme, error)
        return ""


def hue_of(theme: Path | None, colour: str = "") -> int:
    """Give the hue nearest to `colour`, or else to the first hex colour in a theme's `--accent`."""
    own = _HEX.fullmatch(colour)
    found = own or _ACCENT.search(stylesheet_of(theme))
    if not found:
        return _AMBER
    digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
    light = [(channel / 255) ** 2.2 for channel in bytes.fromhex(digits)]
    a, b = _product(_AXES, [cone ** (1 / 3) for cone in _product(_CONES, light)])
    if own and hypot(a, b) < _FAINTEST:
        return GREY
    return round(degrees(atan2(b, a)) / HUES.step) * HUES.step % 360


def hex_colour(lightness: float, chroma: float, hue: int) -> str:
    """Convert from OKLCH, which Chrome 110 lacks. A colour outside sRGB is clipped."""
    chroma = 0 if hue == GREY else chroma
    axes = (lightness, chroma * cos(radians(hue)), chroma * sin(radians(hue)))
    light = _product(_FROM_CONES, [cone**3 for cone in _product(_FROM_AXES, axes)])
    encoded = (12.92 * x if x <= 0.0031308 else 1.055 * x ** (1 / 2.4) - 0.055 for x in light)
    return "#" + bytes(round(255 * min(1, max(0, channel))) for channel in encoded).hex()


def _product(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, vector)) for row in matrix]
