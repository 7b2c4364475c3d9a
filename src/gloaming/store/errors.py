"""How the store fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

# A quota, or a limit on a file's size, reaches SQLite only as a write that failed.
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")


class Collision(Exception):
    """The revision or the receipt is already taken, or the table is gone. Nothing was written."""


class Unusable(Exception):
    """The database cannot be used just now. The message holds no player's words."""


class Full(Unusable):
    pass


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError:
        raise Collision from None
    except (exc.DBAPIError, exc.TimeoutError) as error:
        cause = getattr(error, "orig", error)
        code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
        kind = Full if code in _NO_ROOM else Unusable
        raise kind(str(cause).strip().partition("\n")[0]) from None
