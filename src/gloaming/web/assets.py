"""The stylesheet, scripts and pictures, served from memory under a hash of their content."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from gloaming.cards.faces import sprite
from gloaming.cards.theme import stylesheet_of
from gloaming.installed import installed_games
from gloaming.web.css import flatten, lower_light_dark
from gloaming.web.hues import hues_css
from gloaming.web.screens.blocks import fans_css
from gloaming.web.screens.circle import places_css

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_COMMENT = re.compile(r"^ *(//.*|/\*(\*(?!/)|[^*])*\*/)$", re.MULTILINE)
_CAST = re.compile(r"/\*\* @type .*?\*/ ")
_STYLES = (
    "base",
    "forms",
    "cards",
    "blocks",
    "story",
    "site",
    "table",
    "middle",
    "circle",
    "person",
    "sheets",
    "drawers",
    "dock",
    "moments",
    "lobby",
    "lesson",
    "composer",
    "writers",
)
_SEPARATE_STYLES = ("book", "prose", "screen")
"""Only the pages that need one link to it, to keep a table's first load small."""


def _css(name: str) -> str:
    return (STATIC / "css" / f"{name}.css").read_text("utf-8")


def _stylesheet() -> str:
    ours = map(_css, _STYLES)
    themes = (
        flatten(stylesheet_of(game.about.theme), f".game-{name}")
        for name, game in installed_games().items()
    )
    return lower_light_dark("".join((*ours, places_css(), fans_css(), *themes)))


def _script(path: Path) -> bytes:
    """Leave out indentation, blank lines, type casts, and comments with lines to themselves."""
    lines = _COMMENT.sub("", path.read_text("utf-8")).splitlines()
    return "".join(f"{_CAST.sub('', line.strip())}\n" for line in lines if line.strip()).encode()


class Assets:
    def __init__(self) -> None:
        self.files: Mapping[str, bytes] = {
            "site.css": _stylesheet().encode(),
            "hues.css": lower_light_dark(hues_css()).encode(),
            **{f"{name}.css": lower_light_dark(_css(name)).encode() for name in _SEPARATE_STYLES},
            "cards.svg": sprite().encode(),
            **{path.name: _script(path) for path in sorted(STATIC.glob("js/*.js"))},
            **{path.name: path.read_bytes() for path in sorted(STATIC.glob("*.*"))},
        }
        self.version = hashlib.sha256(b"".join(self.files.values())).hexdigest()[:8]
