"""Joining: taking a seat in the lobby, or asking for one once play has begun."""

from collections.abc import Iterator

from gloaming import limits
from gloaming.i18n import _
from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions import lines_and_veils
from gloaming.table.actions.base import Action, Question
from gloaming.table.model import events, keyring, names
from gloaming.table.model.draft import Draft
from gloaming.table.model.identity import note_id
from gloaming.table.model.names import name_key
from gloaming.table.model.refusal import Conflict, Illegal
from gloaming.table.model.snapshot import Knock, Motion, Player, Unseating
from gloaming.table.model.table import Table


def has_room(table: Table) -> bool:
    return len(table.seated) < table.about.most


def _next_seat(table: Table) -> Seat:
    promised = (motion.knock.seat for motion in table.snapshot.motions if motion.knock)
    taken = {*promised, *(player.id for player in table.snapshot.players)}
    for number in range(1, limits.SEATS_EVER + 1):
        if f"s{number}" not in taken:
            return f"s{number}"
    raise Conflict("table-full", _("Too many people have come and gone at this table."))


def check_content_note(accepted: bool) -> None:
    if not accepted:
        raise Illegal("content-note", _("A seat is only for someone who accepts the content note."))


def _check_same_note(table: Table, note: str) -> None:
    if note and note != note_id(table.about):
        message = _("The cards have just been changed. Please read their content note first.")
        raise Conflict("note-changed", message)


def check_open(table: Table) -> None:
    if table.snapshot.door_closed:
        raise Conflict("door-closed", _("This table is not taking anyone in just now."))


def waiting_seat(table: Table, holder: str) -> Player | None:
    """Find a seat whose hand is kept for someone to take up, and that nobody else has asked for."""
    asked = {m.subject for m in table.snapshot.motions if m.knock and m.knock.holder != holder}
    vacant = (p for p in table.snapshot.players if p.presence == "vacant" and p.id not in asked)
    return next(vacant, None) if has_room(table) else None


def ask_for_seat(
    draft: Draft,
    holder: str,
    typed: str,
    instead_of: str = "",
    key: str | None = None,
    note: str = "",
) -> Seat:
    """Seat someone in the lobby. After that there is a story to protect, so the table decides.

    `instead_of` names the player whose seat is wanted: oneself, after losing a device. `key` is
    the hash of the seat key that this person has at other tables. `note` is the `note_id` of what
    they were shown, if that is known.
    """
    table, snapshot = draft.table, draft.table.snapshot
    check_open(table)
    _check_same_note(table, note)
    key = keyring.shared_on(table, holder) or key
    if instead_of:
        seat = seat_of(table, instead_of)
        name = names.check_free(table, typed, besides=seat)
        knock(draft, "take-over", Knock(seat, name, holder, key), subject=seat)
        return seat

    name = names.check_free(table, typed)
    if snapshot.status == "finished":
        raise Conflict("game-over", _("This game is over, so it takes no new players."))
    if not has_room(table):
        message = _("This table is full: it seats {most}.", most=table.about.most)
        raise Conflict("table-full", message)
    knocks = (motion.knock for motion in snapshot.motions if motion.knock and not motion.subject)
    if earlier := next((k for k in knocks if (k.name, k.holder) == (name, holder)), None):
        return earlier.seat
    seat = _next_seat(table)
    if snapshot.status == "lobby":
        sit(draft, Player(seat, name, holder, key=key))
    else:
        knock(draft, "admit", Knock(seat, name, holder, key))
    return seat


def seat_of(table: Table, name: str, readers_too: bool = False) -> Seat:
    """Find a seat by its player's name. A reader has left, but kept the story."""
    for player in reversed(table.snapshot.players):
        counts = bool(player.holder) if readers_too else player.presence != "gone"
        if counts and name_key(player.name) == name_key(name):
            return player.id
    message = _("Nobody at this table is called {name}.", name=name[: limits.NAME])
    raise Illegal("no-such-player", message)


def _is_a_return(table: Table, caller: Knock, subject: Seat | None) -> bool:
    """Tell whether someone asks for a seat under its own name."""
    return subject is not None and name_key(caller.name) == name_key(table.player(subject).name)


def knock(draft: Draft, question: str, caller: Knock, subject: Seat | None = None) -> None:
    """Open a vote on letting someone in. A player's own return is never refused for room."""
    table = draft.table
    waiting = [
        (m, _is_a_return(table, m.knock, m.subject)) for m in table.snapshot.motions if m.knock
    ]
    if any(motion.knock == caller for motion, _returns in waiting):
        return
    if _is_a_return(table, caller, subject):
        earlier = [motion for motion, returns in waiting if returns and motion.subject == subject]
        crowding = earlier[::-1][limits.RETURNS_A_SEAT - 1 :]
        draft.drop_motions(lambda motion: motion in crowding)
    elif sum(not returns for _motion, returns in waiting) >= limits.KNOCKS:
        raise Conflict("door-busy", _("Others are waiting at the door. Please try again soon."))
    draft.propose(question, None, subject, knock=caller)


def withdraw_knock(draft: Draft, holder: str) -> None:
    theirs = [m for m in draft.table.snapshot.motions if m.knock and m.knock.holder == holder]
    if theirs:
        draft.drop_motions(lambda motion: motion in theirs)
        draft.record(events.VoteWithdrawn(theirs[0].question))


def sit(draft: Draft, player: Player) -> None:
    _welcome(draft, player.holder)
    draft.update(players=(*draft.table.snapshot.players, player), unsettled=True)
    draft.record(events.SeatTaken(), player.id)


def _admit_question(table: Table, motion: Motion) -> str | None:
    caller = motion.knock
    has_place = table.snapshot.status == "playing" and has_room(table)
    if not (caller and has_place and names.is_free(table, caller.name)):
        return None
    return _("{name} is at the door. Shall they join, and read the story so far?", name=caller.name)


def _admit(draft: Draft, motion: Motion) -> None:
    caller = motion.knock
    assert caller
    sit(draft, Player(caller.seat, caller.name, caller.holder, played=True, key=caller.key))


def _take_over_question(table: Table, motion: Motion) -> str | None:
    assert motion.knock
    name, player = motion.knock.name, table.player(motion.knock.seat)
    if player.presence == "gone" or not names.is_free(table, name, besides=player.id):
        return None
    if not (player.seated or has_room(table)):
        return None
    if name_key(name) == name_key(player.name):
        return _(
            "Someone on a new device says that they are {name}. Give them that seat and hand?",
            name=player.name,
        )
    return _(
        "{name} asks to take over {player}’s seat and hand. Shall they?",
        name=name,
        player=player.name,
    )


def _is_a_substitute(table: Table, motion: Motion) -> bool:
    assert motion.knock
    return not _is_a_return(table, motion.knock, motion.subject)


def _take_over(draft: Draft, motion: Motion) -> None:
    assert motion.knock
    seat, name = motion.knock.seat, motion.knock.name
    if _is_a_substitute(draft.table, motion):
        # A substitute inherits the hand, but no private choice and no vote about its last holder.
        draft.drop_motions(lambda other: other.subject == seat and not other.knock)
        draft.update_player(seat, preferences=())
    else:  # They may have asked from several browsers.
        table = draft.table
        draft.drop_motions(
            lambda m: m.subject == seat and m.knock and _is_a_return(table, m.knock, seat)
        )
    lines_and_veils.drop_lifts(draft)
    ended = draft.table.player(seat).key
    keyring.revoke(draft, seat)
    hand_to(
        draft, seat, motion.knock.holder, None if motion.knock.key == ended else motion.knock.key
    )
    draft.update_player(seat, name=name, presence="present")
    draft.update(unsettled=True)
    draft.record(events.SeatHandedOver(), seat)
    draft.new_edition()


def unseat(draft: Draft, seat: Seat, why: Unseating) -> None:
    """Keep the reason for a seat's device. It stops watching too, if it was let do that before."""
    snapshot, holder = draft.table.snapshot, draft.table.player(seat).holder
    reasons = [*snapshot.unseated.items(), *[(holder, why)] * bool(holder)]
    draft.update(
        watchers=tuple(each for each in snapshot.watchers if each != holder),
        unseated=dict(reasons[-limits.UNSEATED_DEVICES :]),
    )


def _welcome(draft: Draft, holder: str) -> None:
    reasons = draft.table.snapshot.unseated
    draft.update(unseated={other: why for other, why in reasons.items() if other != holder})


def hand_to(draft: Draft, seat: Seat, holder: str, key: str | None) -> None:
    """Give a seat to another device, with the hash of the key that it is to have there."""
    unseat(draft, seat, "moved")
    _welcome(draft, holder)
    draft.update_player(
        seat, holder=holder, key=key, handover=None, push=None, push_failure=None, stand_in=False
    )


def _door_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.door_closed:
        yield Offer("door", _("Open the door again"), about="open", lasting=True)
    else:
        hint = _("Nobody can ask for a seat until it is opened again.")
        yield Offer("door", _("Close the door"), about="close", hint=hint, lasting=True)


def _set_door(draft: Draft, seat: Seat, move: Move) -> None:
    draft.update(door_closed=move.about == "close")


ACTIONS = {"door": Action(_door_offers, _set_door)}
QUESTIONS = {
    "admit": Question(_admit_question, _admit),
    "take-over": Question(_take_over_question, _take_over, irreversible=_is_a_substitute),
}
