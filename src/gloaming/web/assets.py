"""The stylesheet, scripts and pictures, served from memory under a version that never changes."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from gloaming.cards.faces import sprite
from gloaming.cards.theme import stylesheet_of
from gloaming.table.model.registry import installed_games

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_STYLES = ("base", "forms", "cards", "table", "blocks", "lobby", "story", "site", "screen")


def _stylesheet() -> str:
    ours = ((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    themes = (
        f".game-{name} {{{stylesheet_of(game.about.theme)}}}"
        for name, game in installed_games().items()
    )
    return re.sub(r"/\*.*?\*/|^\s+", "", "".join((*ours, *themes)), flags=re.S | re.M)


def _script(path: Path) -> str:
    """Leave the type comments behind. They are a third of what a phone would download."""
    return re.sub(r"^\s*(/\*\*.*?\*/|//[^\n]*)\n", "", path.read_text("utf-8"), flags=re.S | re.M)


class Assets:
    def __init__(self) -> None:
        self.files: Mapping[str, bytes] = {
            "site.css": _stylesheet().encode(),
            "cards.svg": sprite().encode(),
            **{path.name: _script(path).encode() for path in sorted(STATIC.glob("js/*.js"))},
            **{path.name: path.read_bytes() for path in sorted(STATIC.glob("*.*"))},
        }
        self.version = hashlib.sha256(b"".join(self.files.values())).hexdigest()[:8]
