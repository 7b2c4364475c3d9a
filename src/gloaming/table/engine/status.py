"""What one viewer is told of a table as a whole: its view, and whom it is waiting for."""

from gloaming.i18n import _, fill_place, ngettext, number_word, word_list
from gloaming.kit import Item, Register, Seat, View
from gloaming.table.actions import absence, lobby, pause, sittings, votes
from gloaming.table.model.table import Table

_MOST_NAMES, _MOST_LETTERS = 3, 32
"""The waiting line stays on screen, so it has to be short."""
_DEBRIEF = Register(
    "debrief",
    _("Before you go"),
    (
        Item(_("Say your own name, and put your characters down.")),
        Item(_("What will stay with you from this story?")),
        Item(_("What did someone else do that you were glad of?")),
        Item(_("Is there anything that you need, tonight or tomorrow?")),
        Item(_("Who helped in this story, and what might help those who are left?")),
        Item(_("If you are worried about someone here, ask them. Help now has people to call.")),
    ),
    note=_("If you like, take a few minutes to come out of the story. Anyone may pass."),
)


def view(table: Table, viewer: Seat | None) -> View:
    """Give the game's view while it is played, and the table's own before and after."""
    if table.state is None:
        advice = table.game.advice(table.expected_players, table.options)
        return View(_("The lobby"), guidance=advice or "")
    if table.snapshot.status == "finished":
        blocks = (*table.rules.appendix, _DEBRIEF)
        return View(_("The end"), guidance=_("Thank you for playing."), blocks=blocks)
    shown = table.rules.view(viewer)
    if table.hold == "check-in":
        return shown.but(guidance=_("Take a breath, and see how everyone is."))
    return shown.but(guidance="") if table.hold else shown


def waiting_line(table: Table, viewer: Seat | None) -> str:
    """Say in one line whom the table is waiting for, and why."""
    if table.hold == "paused":
        return _("Paused.")
    if table.status == "lobby":
        return lobby.obstacle(table) or _("When all are here, anyone can start.")
    if table.status == "finished":
        return _("The story is told.")
    if table.hold == "too-few":
        return _("Too few of us are left. Waiting for the table to decide.")
    for motion in table.snapshot.motions:
        named = not (motion.knock or votes.is_private(motion))
        if named and viewer in (undecided := votes.undecided(table, motion)):
            return _for(_("Waiting for {who} to vote."), table, undecided, viewer)
    if table.unheard and table.hold:
        # To name who has yet to check in would point at whoever then pauses.
        return _("Waiting for everyone to check in.")
    if table.unheard:
        return _for(_("Waiting for {who} to answer the last call."), table, table.unheard, viewer)
    return _waiting_for_game(table, viewer)


def _waiting_for_game(table: Table, viewer: Seat | None) -> str:
    if not table.awaited_by_game:
        return _("Waiting for someone to come back.")
    if table.lesson_step:
        return _("The lesson waits for you.")
    if table.snapshot.practice and absence.is_left_open(table, table.awaited_by_game[0]):
        return _("The scene stays open until you end it.")
    return _for(_game_line(table, viewer), table, table.awaited_by_game, viewer)


def _game_line(table: Table, viewer: Seat | None) -> str:
    if table.circle.away.issuperset(table.awaited_by_game):
        return _("Waiting for {who} to come back, or for a vote to go on.")
    shown = table.rules.view(viewer)
    if shown.waiting_line:
        return shown.waiting_line
    if shown.waiting:  # It is the end of an English sentence, so the rest must be English too.
        return f"Waiting for {{who}} {shown.waiting}."
    return _("Waiting for {who}.")


def _for(line: str, table: Table, seats: tuple[Seat, ...], viewer: Seat | None) -> str:
    return fill_place(line, "who", name_seats(table, seats, viewer))


def name_seats(table: Table, seats: tuple[Seat, ...], viewer: Seat | None) -> str:
    """Name some seats in few words: "you, Ana and three others"."""
    if len(seats) == len(table.seated) > 2:
        return _("everyone")
    names = [_("you")] * (viewer in seats) + [table.circle.name(s) for s in seats if s != viewer]
    if len(names) > _MOST_NAMES or (len(names) > 2 and len("".join(names)) > _MOST_LETTERS):
        kept = 1 if len("".join(names[:2])) > _MOST_LETTERS or len(names) == _MOST_NAMES else 2
        rest = len(names) - kept
        names[kept:] = [ngettext("{count} other", "{count} others", rest, count=number_word(rest))]
    return word_list(names)


def may_have_changed_with_time(table: Table) -> bool:
    """Tell whether a page that was drawn earlier, at this same revision, could be out of date."""
    snapshot = table.snapshot
    return bool(snapshot.paused or snapshot.motions or snapshot.finish) or sittings.is_resting(
        table
    )


def next_timed_change(table: Table) -> float | None:
    """Give the time at which an offer will next appear without anyone moving."""
    now = table.env.now()
    times = [votes.closable_at(table, motion) for motion in table.snapshot.motions]
    times.append(now + pause.seconds_to_wait(table) if table.snapshot.paused else None)
    times.append(sittings.rests_from(table))
    return min((time for time in times if time is not None and time > now), default=None)
