"""What every page of a table shows: whom it waits for, and anything that cannot wait."""

from itertools import takewhile

from gloaming.table import outlook, votes
from gloaming.table.events import Paused, Struck
from gloaming.table.table import Table
from gloaming.web.rendering import Piece
from gloaming.web.screens import sharing
from gloaming.web.screens.look import Look, Pieces


def chrome(look: Look) -> Pieces:
    table, snapshot = look.table, look.table.snapshot
    awaited = outlook.called_on(table)
    yours = look.page != "screen" and any(seat in awaited for seat in look.held)
    state = "paused" if snapshot.paused else "yours" if yours else ""
    pieces = {"now": Piece("status", "chrome.status", (outlook.waiting(table, look.seat), state))}

    if snapshot.paused:
        links = look.links if look.held else None
        values = (look.anyones("resume"), links, look.page == "safety", _struck_lately(table))
        pieces["paused"] = Piece("alerts", "chrome.paused", values)
    if look.page == "" and (note := _note(look)):
        pieces["note"] = Piece("alerts", "chrome.note", (note,))
    if snapshot.sequel and look.held:
        address = look.links.base.removesuffix(table.code) + snapshot.sequel
        pieces["sequel"] = Piece("alerts", "chrome.sequel", (address,))
    if look.seat and look.seat not in table.present:
        pieces["away"] = _alert("You have stepped away", "Your seat is kept.", look, "back")
    if table.hold == "too-few" and look.seat:
        ways = look.offers("too-few")
        pieces["too-few"] = Piece("alerts", "chrome.too_few", (ways, look.invitation))
    if snapshot.roll_call and (offers := look.offers("ready", "reopen")):
        title = "A moment before we go on" if snapshot.roll_call.is_check_in else "Last call"
        pieces["roll-call"] = Piece("alerts", "chrome.alert", (title, "", offers))
    if snapshot.motions:
        pieces |= _votes(look)
    return pieces


def _struck_lately(table: Table) -> bool:
    since_the_pause = takewhile(lambda e: not isinstance(e.event, Paused), reversed(table.recent))
    return any(isinstance(entry.event, Struck) for entry in since_the_pause)


def _note(look: Look) -> str:
    snapshot = look.table.snapshot
    if not look.held:
        return "You have no seat at this table now. You can still read the story."
    if snapshot.status != "playing":
        return ""
    if snapshot.practice:
        return "This is practice. Stand-ins make legal moves, and tell no story."
    return "Someone has asked that we go gently." if snapshot.gently else ""


def _alert(title: str, text: str, look: Look, *actions: str) -> Piece:
    return Piece("alerts", "chrome.alert", (title, text, look.offers(*actions)))


def _votes(look: Look) -> Pieces:
    table = look.table
    offers = look.offers("vote", "close-vote", "withdraw")
    pieces = {}
    for motion in table.snapshot.motions:
        text = f"{table.circle.name(motion.by)} asks the table." if motion.by else ""
        if unheard := votes.undecided(table, motion):
            text += f" Still to vote: {outlook.who(table, unheard, look.seat)}."
        mine = tuple(each for each in offers if each.offer.about == str(motion.id))
        values = (votes.wording(table, motion), text, mine, sharing.ballots(look, motion))
        pieces[f"vote-{motion.id}"] = Piece("alerts", "chrome.alert", values)
    return pieces
