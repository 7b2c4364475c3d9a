"""The page that a game is played on, made from its view and its offers."""

from collections.abc import Iterable

from gloaming.kit import Badge, Block, Digest, View
from gloaming.table import moves, outlook
from gloaming.table.moves import Open
from gloaming.table.table import Table
from gloaming.web.rendering import Piece
from gloaming.web.screens.look import NOBODY, Look, Pieces

_RECAPPED = 6


def play(look: Look, undo: tuple[Open, ...]) -> Pieces:
    table = look.table
    view = outlook.view(table, look.seat)
    offers = (*moves.game_offers(table, look.seat), *look.offers("cover", "end-for"))
    blocks = {block.id for block in view.blocks}
    placed: dict[str, list[Open]] = {}
    for each in offers:
        place = each.offer.place
        placed.setdefault(place if place in blocks or not place else "more", []).append(each)

    # In writing, the story is what matters most, so all that can wait goes below it.
    below = "stage" if table.snapshot.mode == "spoken" else "below"

    def shown(some: Iterable[Block], slot: str) -> Pieces:
        return {f"b-{b.id}": block(b, look, slot, tuple(placed.get(b.id, ()))) for b in some}

    hand = [each for each in view.blocks if each.id == "hand"]
    folded = [each for each in view.blocks if is_folded(each) and each.id != "hand"]
    pieces = heading(view)
    pieces |= shown((each for each in view.blocks if each not in (*hand, *folded)), "stage")
    if any(each.offer.required or each.offer.instant for each in placed.get("hand", ())):
        pieces |= shown(hand, "stage") | _moves(placed.get("", []), undo)
    else:
        pieces |= _moves(placed.get("", []), undo) | shown(hand, below)
    pieces["seats"] = Piece(below, "play.seats", (seats(table, view), look.seat))
    pieces |= shown(folded, below)
    if more := placed.get("more"):
        pieces["more"] = Piece(below, "play.more", (tuple(more),))
    return pieces


def _moves(offers: list[Open], undo: tuple[Open, ...]) -> Pieces:
    main = tuple(each for each in offers if each.offer.required and not each.offer.fields)
    others = sorted((e for e in offers if e not in main), key=lambda each: not each.offer.instant)
    pieces = {"moves": Piece("stage", "play.moves", (tuple(others),))}
    if main:
        pieces["main"] = Piece("stage", "play.moves", (main,))
    if undo:
        pieces["undo"] = Piece("stage", "story.undo", undo)
    return pieces


def is_own_step(look: Look, undo: tuple[Open, ...]) -> bool:
    step = look.table.step
    return bool(
        undo and step and look.seat in step.seats and undo[0].offer.about == str(step.number)
    )


def is_folded(block: Block) -> bool:
    return isinstance(block, Digest) or block.folded


def heading(view: View) -> Pieces:
    pieces = {}
    if view.title_card:
        pieces["title-card"] = Piece("stage", "play.title_card", (view.title_card,))
    pieces["heading"] = Piece("stage", "play.heading", (view.heading, view.guidance))
    if view.rules:
        pieces["rules"] = Piece("stage", "play.rules", (view.rules,))
    return pieces


def block(shown: Block, look: Look, slot: str, offers: tuple[Open, ...] = ()) -> Piece:
    if isinstance(shown, Digest):
        return Piece(slot, "blocks.digest", (shown, look.links.to("story", f"show={shown.id}")))
    return Piece(slot, f"blocks.{type(shown).__name__.lower()}", (shown, offers))


def seats(table: Table, view: View) -> tuple[tuple[str, Badge, bool, bool], ...]:
    """Give each seat's name and badge, whether it is awaited, and whether it is away."""
    badges, awaited = {badge.seat: badge for badge in view.badges}, table.to_move
    return tuple(
        (p.name, badges.get(p.id) or Badge(p.id, ""), p.id in awaited, p.presence == "away")
        for p in table.seated
    )


def composer(look: Look, undo: tuple[Open, ...]) -> Pieces:
    """The part of the page that changes with every line written."""
    if look.seat is None:
        return {}
    table, player = look.table, look.table.player(look.seat)
    spoken = table.snapshot.mode == "spoken"
    pieces = {"composer": Piece("writing", "story.composer", (*look.offers("say"), spoken))}
    if undo:
        pieces["undo"] = Piece("writing", "story.undo", undo)
    if player.last_line:
        pieces["correct"] = Piece(
            "writing", "story.correct", (look.links.to("entry", "entry=mine"),)
        )
    if table.snapshot.mode == "post" and table.status != "lobby":
        pieces |= _recap(look, player.seen)
    return pieces


def _recap(look: Look, seen: int) -> Pieces:
    table = look.table
    passages = (table.board.passage(entry) for entry in table.recent if entry.id > seen)
    missed = [p for p in passages if p.style not in ("aside", "talk") and (p.text or p.words)]
    if not missed:
        return {}
    values = (tuple(missed[-_RECAPPED:]), look.links.to("story", f"after={seen}"))
    return {"recap": Piece("alerts", "story.recap", values)}


def curtain(look: Look) -> Pieces:
    """Let a device that holds several seats be passed from one to the next."""
    if look.held in ((), (look.seat,)):
        return {}
    table = look.table
    awaited = outlook.called_on(table)
    held = tuple(
        (table.circle.name(seat), look.links._replace(seat=seat).to(look.page), seat in awaited)
        for seat in look.held
        if seat != look.seat
    )
    hidden = table.game.about.hidden_hands and table.snapshot.status == "playing"
    if look.seat is None:
        # Before and after the game, little on the main page needs a particular seat.
        needed = look.page or table.snapshot.motions or table.snapshot.status == "playing"
        return {"curtain": Piece("alerts" if needed else "below", "play.curtain", (held, hidden))}
    values = (table.circle.name(look.seat), held, hidden, look.links._replace(seat=NOBODY).to())
    return {"curtain": Piece("alerts", "play.switcher", values)}
