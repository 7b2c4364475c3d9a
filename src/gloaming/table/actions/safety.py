"""The pause, the X-card, and lines and veils. Nothing here is told who is acting."""

from collections.abc import Iterable, Iterator
from itertools import count

from gloaming import limits
from gloaming.kit import Card, Choice, DeckCard, Move, Offer, Pick, Register, Seat, Text, Zone
from gloaming.kit.offers import EntryField
from gloaming.table.actions import run_game
from gloaming.table.actions.base import Action, Anonymous, Question, pick_seat
from gloaming.table.actions.joining import name_is_free
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.refusal import Illegal, TooOften
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import digest
from gloaming.table.model.validation import name_key

_PAUSE = (Offer("pause", "Pause", lasting=True),)
_FOR_GOOD = "This pauses the table and erases it for good. Nobody is told who did it."


def pause(draft: Draft, move: Move) -> None:
    if not draft.table.snapshot.paused:
        draft.update(paused=True)
        draft.evolve(paused_at=draft.table.env.now())
        draft.record(events.Paused())


def resumable_at(table: Table) -> float:
    return table.paused_at + table.env.pause_seconds


def _resuming(table: Table) -> Iterator[Offer]:
    if table.snapshot.paused and table.env.now() >= resumable_at(table):
        # Named for its pause, so that a late tap cannot lift the next one.
        yield Offer("resume", "Everyone is ready: resume", about=str(table.snapshot.pauses))


def _resume(draft: Draft, move: Move) -> None:
    draft.update(paused=False, pauses=draft.table.snapshot.pauses + 1)
    draft.record(events.Resumed())


def _x_card(draft: Draft, move: Move) -> None:
    """What every strike shares: the hourly cap, the pause, and the erasing."""
    hour = int(draft.table.env.now() // 3600)
    counted_hour, strikes = draft.table.snapshot.strikes
    strikes = strikes if counted_hour == hour else 0
    if strikes >= limits.STRIKES_AN_HOUR:
        message = f"A table can strike {strikes} things an hour. You can still pause."
        raise TooOften("too-many-strikes", message)
    draft.update(strikes=(hour, strikes + 1))
    if draft.table.snapshot.paused:  # It gets a pause of its own, which an earlier tap cannot lift.
        draft.update(pauses=draft.table.snapshot.pauses + 1)
        draft.evolve(paused_at=draft.table.env.now())
    pause(draft, move)
    draft.record(events.Struck())
    draft.new_edition()
    draft.erases = True


def _striking(table: Table) -> Iterator[Offer]:
    yield Offer(
        "strike", "Strike these words", (EntryField("entry"),), hint=_FOR_GOOD, lasting=True
    )


def _strike(draft: Draft, move: Move) -> None:
    entry, texts = draft.named, draft.table.texts
    if entry is None:
        raise Illegal("no-such-entry", "There is no such entry in this story.")
    if entry.struck:
        return
    if entry.text is None:
        raise Illegal("no-words", "That entry holds no player’s words, so there is none to strike.")
    _x_card(draft, move)
    # A name may have been written down twice, and must not survive as its twin.
    twins = [other for other, text in texts.items() if entry.id in texts and text == entry.text]
    draft.retexted.update(dict.fromkeys([entry.id, *twins]))
    draft.evolve(texts={key: text for key, text in texts.items() if key not in draft.retexted})


def _cards_seen(table: Table) -> Iterator[Card]:
    for block in table.rules.view(None).blocks:
        if isinstance(block, Zone):
            yield from block.cards
        elif isinstance(block, Register):
            yield from (card for item in block.items for card in item.cards)
    for entry in table.recent:
        yield from table.rules.passage(entry).cards


def _striking_card(table: Table) -> Iterator[Offer]:
    if table.state is None or not table.deck.cards:
        return
    seen = {card.index: card for card in _cards_seen(table) if card.index is not None}
    choices = tuple(
        Choice(
            str(index), card.top or card.bottom, card.but(look="plain", caption="", turning=False)
        )
        for index, card in sorted(seen.items())
        if not table.deck.cards[index].struck
    )
    if choices:
        card = Pick("card", choices, "Which card")
        yield Offer("strike-card", "Strike a card", (card,), hint=_FOR_GOOD, lasting=True)


def _strike_card(draft: Draft, move: Move) -> None:
    _x_card(draft, move)
    index, table = int(move.one("card")), draft.table
    cards = [*table.deck.cards]
    cards[index] = DeckCard(pile=cards[index].pile, struck=True)
    draft.evolve(deck=table.deck.but(cards=tuple(cards)))
    if table.snapshot.status == "playing":
        run_game.intervene(draft, lambda ctx: table.game.replace_card(table.state, index, ctx))
    draft.seal()


def _striking_name(table: Table) -> Iterator[Offer]:
    who = pick_seat(table, table.circle.names)
    yield Offer("strike-name", "Strike a player’s name", (who,), hint=_FOR_GOOD, lasting=True)


def _strike_name(draft: Draft, move: Move) -> None:
    _x_card(draft, move)
    # The same name may also be at the door, or on a seat that its owner had before.
    snapshot, struck = draft.table.snapshot, name_key(draft.table.player(move.one("seat")).name)
    others = (m for m in snapshot.motions if not (m.knock and name_key(m.knock.name) == struck))
    draft.update(motions=tuple(others))
    for player in snapshot.players:
        if name_key(player.name) == struck:
            draft.update_player(player.id, name=_plain_name(draft.table, player.id))


def _plain_name(table: Table, seat: Seat) -> str:
    names = (f"Player {number}" for number in count(int(seat[1:])))
    return next(name for name in names if name_is_free(table, name, besides=seat))


def sorted_limits(texts: Iterable[str]) -> tuple[str, ...]:
    """Keep them sorted, since the order of arrival could tell whose is whose."""
    return tuple(sorted(set(texts), key=lambda text: (text.casefold(), text)))


def _limit(kind: str, field: str, prompt: str) -> Anonymous:
    def offers(table: Table) -> Iterator[Offer]:
        if len(getattr(table.snapshot, field)) < limits.LIMITS_OF_A_KIND:
            text = Text("text", prompt, max=limits.LIMIT_TEXT)
            yield Offer(f"add-{kind}", f"Add a {kind}", (text,), lasting=True)

    def perform(draft: Draft, move: Move) -> None:
        listed = getattr(draft.table.snapshot, field)
        if move._texts["text"] not in listed:
            draft.update(**{field: sorted_limits((*listed, move._texts["text"]))})
            draft.record(events.LimitsChanged())

    return Anonymous(offers, perform)


def _limits(table: Table) -> dict[str, str]:
    return {digest(text)[:8]: text for text in (*table.snapshot.lines, *table.snapshot.veils)}


def _lifting(table: Table, seat: Seat) -> Iterator[Offer]:
    if seat in table.present and (known := _limits(table)):
        which = Pick("limit", tuple(Choice(key, text) for key, text in known.items()), "Which")
        yield Offer("lift", "Ask to remove a line or a veil", (which,), lasting=True)


def _is_lifted(table: Table, motion: Motion) -> str | None:
    text = _limits(table).get(motion.about)
    return text and f"Remove “{text}” from the lines and veils?"


def _lift(draft: Draft, motion: Motion) -> None:
    snapshot, lifted = draft.table.snapshot, _limits(draft.table)[motion.about]
    draft.update(
        lines=tuple(text for text in snapshot.lines if text != lifted),
        veils=tuple(text for text in snapshot.veils if text != lifted),
    )
    draft.record(events.LimitsChanged())
    draft.erases = True


ACTIONS: dict[str, Action | Anonymous] = {
    "pause": Anonymous(lambda table: _PAUSE, pause),
    "resume": Anonymous(_resuming, _resume),
    "strike": Anonymous(_striking, _strike),
    "strike-card": Anonymous(_striking_card, _strike_card),
    "strike-name": Anonymous(_striking_name, _strike_name),
    "add-line": _limit("line", "lines", "What must not be in the story at all"),
    "add-veil": _limit("veil", "veils", "What may happen, but only out of sight"),
    "lift": Action(_lifting, lambda d, seat, m: d.propose("lift", seat, about=m.one("limit"))),
}
# One person's limit is not for a majority to overrule.
QUESTIONS = {"lift": Question(_is_lifted, _lift, unanimous=True)}
