"""What every page of a table shows: whom it waits for, and anything that cannot wait."""

from itertools import takewhile

from gloaming.table.actions import votes
from gloaming.table.engine import status
from gloaming.table.model.events import Paused, Struck
from gloaming.table.model.table import Table
from gloaming.web.rendering import Piece
from gloaming.web.screens import shared_device
from gloaming.web.screens.viewer import Pieces, Viewer


def chrome(viewer: Viewer) -> Pieces:
    table, snapshot = viewer.table, viewer.table.snapshot
    awaited = status.awaited_in_play(table)
    yours = viewer.page != "screen" and any(seat in awaited for seat in viewer.held)
    state = "paused" if snapshot.paused else "yours" if yours else ""
    pieces = {"now": Piece("status", "chrome.status", (status.waiting(table, viewer.seat), state))}

    if snapshot.paused:
        links = viewer.links if viewer.held else None
        values = (viewer.anyones("resume"), links, viewer.page == "safety", _struck_lately(table))
        pieces["paused"] = Piece("alerts", "chrome.paused", values)
    if viewer.page == "" and (note := _note(viewer)):
        pieces["note"] = Piece("alerts", "chrome.note", (note,))
    if snapshot.sequel and viewer.held:
        address = viewer.links.base.removesuffix(table.code) + snapshot.sequel
        pieces["sequel"] = Piece("alerts", "chrome.sequel", (address,))
    if viewer.seat and viewer.seat not in table.present:
        pieces["away"] = _alert("You have stepped away", "Your seat is kept.", viewer, "back")
    if table.hold == "too-few" and viewer.seat:
        ways = viewer.offers("too-few")
        pieces["too-few"] = Piece("alerts", "chrome.too_few", (ways, viewer.invitation))
    if snapshot.roll_call and (offers := viewer.offers("ready", "reopen")):
        title = "A moment before we go on" if snapshot.roll_call.is_check_in else "Last call"
        pieces["roll-call"] = Piece("alerts", "chrome.alert", (title, "", offers))
    if snapshot.motions:
        pieces |= _votes(viewer)
    return pieces


def _struck_lately(table: Table) -> bool:
    since_the_pause = takewhile(lambda e: not isinstance(e.event, Paused), reversed(table.recent))
    return any(isinstance(entry.event, Struck) for entry in since_the_pause)


def _note(viewer: Viewer) -> str:
    snapshot = viewer.table.snapshot
    if not viewer.held:
        return "You have no seat at this table now. You can still read the story."
    if snapshot.status != "playing":
        return ""
    if snapshot.practice:
        return "This is practice. Stand-ins make legal moves, and tell no story."
    return "Someone has asked that we go gently." if snapshot.gently else ""


def _alert(title: str, text: str, viewer: Viewer, *actions: str) -> Piece:
    return Piece("alerts", "chrome.alert", (title, text, viewer.offers(*actions)))


def _votes(viewer: Viewer) -> Pieces:
    table = viewer.table
    offers = viewer.offers("vote", "close-vote", "withdraw")
    pieces = {}
    for motion in table.snapshot.motions:
        text = f"{table.circle.name(motion.by)} asks the table." if motion.by else ""
        if unheard := votes.undecided(table, motion):
            text += f" Still to vote: {status.who(table, unheard, viewer.seat)}."
        mine = tuple(each for each in offers if each.offer.about == str(motion.id))
        values = (votes.wording(table, motion), text, mine, shared_device.ballots(viewer, motion))
        pieces[f"vote-{motion.id}"] = Piece("alerts", "chrome.alert", values)
    return pieces
