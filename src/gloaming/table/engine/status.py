"""What the table looks like to one viewer: the game's view, or the table's own around it."""

from gloaming.kit import Item, Register, Seat, View, counted, listed
from gloaming.table.actions import lobby, roll_call, safety, votes
from gloaming.table.engine import moves
from gloaming.table.model.table import Table

_NAMED, _NAMES_LENGTH = 3, 32
"""The waiting line stays on screen, so it lists only so many names, and so many letters."""
_DEBRIEF = Register(
    "debrief",
    "Before you go",
    (
        Item("Say your own name, and put your characters down."),
        Item("What will stay with you from this story?"),
        Item("What did someone else do that you were glad of?"),
        Item("Is there anything that you need, tonight or tomorrow?"),
    ),
    note="If you like, take a few minutes to come out of the story. Anyone may pass.",
)


def view(table: Table, viewer: Seat | None) -> View:
    game = table.game
    if table.state is None:
        return View("The lobby", guidance=game.advice(table.expected, table.options) or "")
    if table.snapshot.status == "finished":
        blocks = (
            _DEBRIEF,
            *(each.but(folded=True) for each in game.appendix(table.state, table.circle)),
        )
        return View("The end", guidance="Thank you for playing.", blocks=blocks)
    shown = table.rules.view(viewer)
    if table.hold == "check-in":
        return shown.but(guidance="Take a breath, and see how everyone is.")
    return shown.but(guidance="") if table.hold else shown


def waiting(table: Table, viewer: Seat | None) -> str:
    """Say in one line whom the table is waiting for, and why."""

    def those(seats: tuple[Seat, ...], why: str) -> str:
        return f"Waiting for {who(table, seats, viewer)} {why}".strip() + "."

    if table.hold == "paused":
        return "Paused."
    if table.status == "lobby":
        return lobby.obstacle(table) or "When all are here, anyone can start."
    if table.status == "finished":
        return "The story is told."
    if table.hold == "too-few":
        return "Too few of us are left. Waiting for the table to decide."
    for motion in table.snapshot.motions:
        if not motion.knock and viewer in (undecided := votes.undecided(table, motion)):
            return those(undecided, "to vote")
    if unheard := roll_call.unheard(table):
        # To name who has yet to check in would point at whoever then pauses.
        return (
            "Waiting for everyone to check in."
            if table.hold
            else those(unheard, "to answer the last call")
        )
    if table.awaited_by_game and table.circle.away.issuperset(table.awaited_by_game):
        return those(table.awaited_by_game, "to come back, or for a vote to go on")
    return those(
        table.awaited_by_game, table.rules.view(viewer).waiting if table.awaited_by_game else ""
    )


def who(table: Table, seats: tuple[Seat, ...], viewer: Seat | None) -> str:
    """Name some seats in few words."""
    if len(seats) == len(table.seated) > 2:
        return "everyone"
    names = ["you"] * (viewer in seats) + [table.circle.name(s) for s in seats if s != viewer]
    if len(names) > _NAMED or (len(names) > 2 and len("".join(names)) > _NAMES_LENGTH):
        kept = 1 if len("".join(names[:2])) > _NAMES_LENGTH or len(names) == _NAMED else 2
        names[kept:] = [counted(len(names) - kept, "other")]
    return listed(names) or "someone to come back"


def awaited_in_play(table: Table) -> tuple[Seat, ...]:
    """Name those whose turn it is. In the lobby anyone may start, which is nobody's turn."""
    return () if table.snapshot.status == "lobby" else moves.awaited(table)


def next_change(table: Table) -> float | None:
    """Say when an offer will next appear by time alone."""
    times = [votes.closable_at(table, motion) for motion in table.snapshot.motions]
    times.append(safety.resumable_at(table) if table.snapshot.paused else None)
    now = table.env.now()
    return min((time for time in times if time is not None and time > now), default=None)
