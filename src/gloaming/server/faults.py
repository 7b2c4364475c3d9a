"""Keeps a fault in a game's code from costing more than the request that met it."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from gloaming.i18n import _
from gloaming.table.model.refusal import Refusal, Unavailable
from gloaming.table.model.table import Table

log = logging.getLogger(__name__)


def log_fault(culprit: str, error: Exception) -> None:
    """Log an exception's type and traceback, but not its message, which may quote a player."""
    place = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s raised %s\n%s", culprit, type(error).__name__, place)


@contextmanager
def refusing_faults(table: Table) -> Iterator[None]:
    """Log any unexpected exception, and raise a refusal in its place."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        log_fault(table.snapshot.game, error)
        message = _("The game’s rules failed on that move, so nothing has changed.")
        raise Unavailable("game-fault", message) from None
