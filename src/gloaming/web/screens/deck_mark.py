"""Tells when a page was made for other cards. Its title, colour and rules are not pieces."""

from gloaming.kit import About
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.web.screens.viewer import Viewer


def deck_mark(table: Table) -> str:
    """Name what a table's deck makes of its game. It is empty where the cards change nothing."""
    about = table.about
    return "" if about is table.game.about else table.memo.get("deck mark", (about,), _mark, about)


def _mark(about: About) -> str:
    return digest(repr(about.but(theme=None)))[:8]  # A theme's path differs between servers.


def is_outdated(viewer: Viewer, mark: str) -> bool:
    """Tell whether a page that was loaded with this mark must load afresh.

    A line or a veil that is being typed is kept nowhere, so that waits until Safety is closed.
    """
    return bool(mark) and viewer.page != "safety" and mark != deck_mark(viewer.table)
