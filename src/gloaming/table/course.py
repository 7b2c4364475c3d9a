"""Decisions on the table's course: how it plays, going on with too few, ending, and after."""

from collections.abc import Iterator

from gloaming.kit import Choice, Move, Offer, Pick, Seat, spelled
from gloaming.table import events, play
from gloaming.table.actions import Action, Question
from gloaming.table.draft import Draft
from gloaming.table.snapshot import MODES, Motion, Player, Snapshot
from gloaming.table.table import Table
from gloaming.table.tokens import new_code


def _may_ask(table: Table, seat: Seat) -> bool:
    return table.snapshot.status == "playing" and seat in table.present


def _changing_mode(table: Table, seat: Seat) -> Iterator[Offer]:
    if _may_ask(table, seat):
        others = (Choice(mode, label) for mode, label in MODES.items() if mode != table.circle.mode)
        yield Offer("mode", "Play another way", (Pick("mode", tuple(others), "How"),), lasting=True)


def _new_mode(table: Table, motion: Motion) -> str | None:
    if table.snapshot.status != "playing" or table.snapshot.mode == motion.about:
        return None
    label = next(label for mode, label in MODES.items() if mode == motion.about)
    return f"From now on, play {label.lower()}?"


def _change_mode(draft: Draft, motion: Motion) -> None:
    draft.update(mode=motion.about, unsettled=True)
    draft.record(events.ModeChanged(draft.table.snapshot.mode))


def _too_few(table: Table, seat: Seat) -> Iterator[Offer]:
    deciding = any(motion.question in ("go-on", "end") for motion in table.snapshot.motions)
    if table.hold == "too-few" and seat in table.present and not deciding:
        count = len(table.seated)
        go_on = (Choice("go-on", f"Go on with {spelled(count)}"),) if count > 1 else ()
        way = Pick("way", (*go_on, Choice("end", "End the game here")))
        hint = "Or wait: whoever opens the invitation can join, or take over an empty seat."
        yield Offer("too-few", "What now?", (way,), required=True, hint=hint, instant=True)


def _going_on(table: Table, motion: Motion) -> str | None:
    count = len(table.seated)
    few = 1 < count < (table.snapshot.enough or table.game.about.fewest)
    return f"Go on with {spelled(count)}?" if few and table.snapshot.status == "playing" else None


def _ending(table: Table, seat: Seat) -> Iterator[Offer]:
    if _may_ask(table, seat):
        hint = "The story so far still becomes a book."
        yield Offer("end", "Ask to end the game", hint=hint, lasting=True)


def _is_ending(table: Table, motion: Motion) -> str | None:
    return "End the game here?" if table.snapshot.status == "playing" else None


def _end(draft: Draft, motion: Motion) -> None:
    draft.seal()
    play.finish(draft)


def _deleting(table: Table, seat: Seat) -> Iterator[Offer]:
    if seat in table.present:
        sure = Pick("sure", (Choice("yes", "Erase the story too, for everyone"),))
        hint = "This cannot be undone. Download the book first if you want it."
        yield Offer("delete", "Ask to delete this table", (sure,), hint=hint, lasting=True)


def _is_deleted(table: Table, motion: Motion) -> str:
    return "Delete this table and all its words, for good?"


def _delete(draft: Draft, motion: Motion) -> None:
    draft.deletes = draft.erases = True


def _again(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status == "finished" and not table.snapshot.sequel:
        yield Offer("again", "Play again with the same people", lasting=True)


def _play_again(draft: Draft, seat: Seat, move: Move) -> None:
    table, old = draft.table, draft.table.snapshot
    snapshot = Snapshot(
        old.game,
        old.mode,
        practice=old.practice,
        door_closed=old.practice,
        options=old.options,
        players=tuple(
            Player(
                p.id, p.name, p.holder, stand_in=p.stand_in, preferences=p.preferences, push=p.push
            )
            for p in table.seated
        ),
        lines=old.lines,
        veils=old.veils,
        webhook=old.webhook,
    )
    deck = table.deck.but(cards=tuple(card for card in table.deck.cards if not card.struck))
    draft.sequel = Table(table.house, table.game, new_code(), 0, snapshot, deck)
    draft.update(sequel=draft.sequel.code)
    draft.seal()  # The players have moved on, so this game must stay over.


ACTIONS = {
    "mode": Action(_changing_mode, lambda d, seat, m: d.propose("mode", seat, about=m.one("mode"))),
    "too-few": Action(_too_few, lambda draft, seat, move: draft.propose(move.one("way"), seat)),
    "end": Action(_ending, lambda draft, seat, _: draft.propose("end", seat)),
    "delete": Action(_deleting, lambda draft, seat, _: draft.propose("delete", seat)),
    "again": Action(_again, _play_again),
}
QUESTIONS = {
    "mode": Question(_new_mode, _change_mode),
    "go-on": Question(_going_on, lambda draft, _: draft.update(enough=len(draft.table.seated))),
    "end": Question(_is_ending, _end),
    "delete": Question(_is_deleted, _delete, final=True),
}
