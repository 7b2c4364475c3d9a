"""The `gloaming` command, as if every sync of the disk took 10 ms longer."""

import time

from sqlalchemy import Connection, Engine, event

from gloaming.cli import app

_SECONDS = 0.010


@event.listens_for(Engine, "commit")
def _linger(connection: Connection) -> None:
    # Reads end in a commit too, but one that has changed nothing does not touch the disk.
    changes = connection.connection.total_changes
    if changes != connection.info.get("changes", 0):
        connection.info["changes"] = changes
        time.sleep(_SECONDS)


app(prog_name="gloaming")
