"""Tells when a page was made for other cards, or a shared screen for another language.

A page's title, colour and rules are not pieces, so it has to load afresh.
"""

from gloaming.kit import About
from gloaming.table.model.tokens import digest
from gloaming.web.screens.viewer import Viewer


def page_mark(viewer: Viewer) -> str:
    """It is empty for a page that nothing could outdate."""
    table, about = viewer.table, viewer.table.about
    language = table.snapshot.language if viewer.page == "screen" else ""
    if not table.deck_is_the_game:
        return language
    return language + table.memo.get("about mark", (about,), _mark, about)


def _mark(about: About) -> str:
    return digest(repr(about.but(theme=None)))[:8]  # A theme's path differs between servers.


def is_outdated(viewer: Viewer, mark: str) -> bool:
    """Tell whether a page that was loaded with this mark must load afresh.

    A line or a veil that is being typed is kept nowhere, so that waits until Safety is closed.
    """
    return bool(mark) and viewer.page != "safety" and mark != page_mark(viewer)
