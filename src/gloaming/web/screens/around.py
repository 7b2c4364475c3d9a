"""The pages around the game: the lobby, the end, safety, the table's affairs, a shared screen."""

from gloaming.kit import Block, Offer, Pick, Relations
from gloaming.table.engine import status
from gloaming.web.rendering import Piece
from gloaming.web.screens import play
from gloaming.web.screens.viewer import Pieces, Viewer


def _chosen(offer: Offer) -> tuple[tuple[str, str], ...]:
    """Read the present options off the form that would change them."""
    picks = (field for field in offer.fields if isinstance(field, Pick))
    return tuple((p.label, c.label) for p in picks for c in p.choices if c.value in p.suggested)


def lobby(viewer: Viewer) -> Pieces:
    table, about = viewer.table, viewer.table.game.about
    advice = status.view(table, viewer.seat).guidance
    options = viewer.anyones("options")
    names = tuple((player.id, player.name) for player in table.seated)
    deck = (viewer.links.to("cards"), len(table.deck.cards)) if table.game.deck_format else None
    limits = (table.snapshot.lines, table.snapshot.veils, viewer.links.to("safety"))
    return {
        "invitation": Piece(
            "stage", "lobby.invitation", (table.title, table.code, viewer.invitation)
        ),
        "order": Piece(
            "stage", "lobby.order", (names, viewer.anyones("move-up"), viewer.links.to("seat"))
        ),
        "options": Piece(
            "stage", "lobby.options", (_chosen(options[0].offer), advice, options, deck)
        ),
        "limits": Piece("stage", "lobby.limits", (*limits, viewer.offers("prefer"))),
        "introduction": Piece("stage", "lobby.introduction", (about.introduction,)),
        "main": Piece("stage", "play.moves", (viewer.anyones("start"),)),
    }


def ending(viewer: Viewer) -> Pieces:
    table = viewer.table
    view = status.view(table, viewer.seat)
    return {
        **play.heading(view),
        "book": Piece("stage", "story.book", (viewer.links.base, "Your book")),
        **{f"b-{block.id}": play.block(block, viewer, "stage") for block in view.blocks},
        "again": Piece("stage", "play.moves", (viewer.anyones("again"),)),
    }


def safety(viewer: Viewer) -> Pieces:
    table, snapshot = viewer.table, viewer.table.snapshot
    lately = {entry.id: entry.text for entry in table.recent if entry.text}
    words = tuple(sorted({**table.texts, **lately}.items(), reverse=True))
    strike = (words, *viewer.anyones("strike"), viewer.anyones("strike-card", "strike-name"))
    changes = (*viewer.anyones("add-line", "add-veil"), *viewer.offers("lift"))
    return {
        "x-card": Piece("stage", "safety.x_card", (*strike, viewer.links.to("story"))),
        "limits": Piece("stage", "safety.limits", (snapshot.lines, snapshot.veils, changes)),
        "open-door": Piece("stage", "safety.open_door", (viewer.offers("away", "leave", "end"),)),
    }


def affairs(viewer: Viewer) -> Pieces:
    table, to = viewer.table, viewer.links.to

    def section(title: str, actions: tuple[str, ...], *links: tuple[str, str]) -> Piece:
        return Piece("stage", "play.section", (title, viewer.offers(*actions), links))

    pieces = {
        "me": section(
            "My seat",
            ("prefer", "rename", "move-device", "away", "leave"),
            ("Tell me when it is my turn", to("notices")),
        ),
        "screens": section(
            "Screens",
            ("watch-link", "revoke-links"),
            ("Show the shared screen here", to("screen")),
            ("Add a player on this device", to("seat")),
        ),
        "decisions": section("Put to a vote", ("mode", "mark-away", "remove", "end", "delete")),
        "door": Piece(
            "stage", "lobby.door", (table.code, viewer.invitation, viewer.offers("door"))
        ),
    }
    return pieces if viewer.seat else {}


def _place(block: Block) -> str:
    return "pictures" if isinstance(block, Relations) else "stage"


def screen(viewer: Viewer) -> Pieces:
    """Only what is public, whoever is looking."""
    table = viewer.table
    if table.snapshot.status == "lobby":
        names = tuple(player.name for player in table.seated)
        values = (table.title, table.code, viewer.invitation, names)
        return {"invitation": Piece("stage", "lobby.poster", values)}
    view = status.view(table, None)
    blocks = [block for block in view.blocks if not play.is_folded(block)]
    shown = {f"b-{block.id}": play.block(block, viewer, _place(block)) for block in blocks}
    turned = (f"b-{block.id}" for block in blocks if play.has_just_turned(block))
    return {
        "ring": Piece("seating", "play.ring", (play.seats(table, view),)),
        **{name: shown[name] for name in turned},
        **play.heading(view.but(rules=())),
        **shown,
    }
