"""What every page of a table shows: whom it waits for, and anything that cannot wait."""

from gloaming.kit import listed
from gloaming.table import outlook, votes
from gloaming.web.rendering import Piece
from gloaming.web.screens.look import Look, Pieces


def chrome(look: Look) -> Pieces:
    table, snapshot = look.table, look.table.snapshot
    awaited = outlook.called_on(table)
    yours = look.page != "screen" and any(seat in awaited for seat in look.held)
    state = "paused" if snapshot.paused else "yours" if yours else ""
    pieces = {"now": Piece("status", "chrome.status", (outlook.waiting(table, look.seat), state))}

    if snapshot.paused:
        links = look.links if look.held else None
        pieces["paused"] = Piece("alerts", "chrome.paused", (look.anyones("resume"), links))
    if look.seat and look.seat not in table.present:
        pieces["away"] = _alert("You have stepped away", "Your seat is kept.", look, "back")
    if table.hold == "too-few" and look.seat:
        values = (look.offers("too-few"), look.invitation)
        pieces["too-few"] = Piece("alerts", "chrome.too_few", values)
    if snapshot.roll_call and (offers := look.offers("ready", "reopen")):
        title = "A moment before we go on" if snapshot.roll_call.is_check_in else "Last call"
        pieces["roll-call"] = Piece("alerts", "chrome.alert", (title, "", offers))
    if snapshot.motions:
        pieces |= _votes(look)
    return pieces


def _alert(title: str, text: str, look: Look, *actions: str) -> Piece:
    return Piece("alerts", "chrome.alert", (title, text, look.offers(*actions)))


def _votes(look: Look) -> Pieces:
    table, name = look.table, look.table.circle.name
    offers = look.offers("vote", "close-vote", "withdraw")
    pieces = {}
    for motion in table.snapshot.motions:
        asked = f"{name(motion.by)} asks the table." if motion.by else ""
        unheard = listed(map(name, votes.undecided(table, motion)))
        text = f"{asked} Still to vote: {unheard}." if unheard else asked
        mine = tuple(each for each in offers if each.offer.about == str(motion.id))
        values = (votes.wording(table, motion), text, mine)
        pieces[f"vote-{motion.id}"] = Piece("alerts", "chrome.alert", values)
    return pieces
