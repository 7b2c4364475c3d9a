"""Before the game: choosing options and cards, ordering the seats, and starting."""

from collections.abc import Iterator, Mapping

from gloaming.i18n import _, ngettext, number_word
from gloaming.kit import Choice, Deck, Move, Offer, Pick, Seat
from gloaming.kit.about import WHO_GOES_FIRST
from gloaming.table.actions import run_game, sittings, timekeeping
from gloaming.table.actions.base import Action, pick_seat
from gloaming.table.model import events
from gloaming.table.model.days import day_at
from gloaming.table.model.draft import Draft
from gloaming.table.model.options import spelling
from gloaming.table.model.refusal import Conflict, Illegal, Refusal
from gloaming.table.model.snapshot import MODES, mode_named
from gloaming.table.model.table import Table

_CHANCE = "chance"


def obstacle(table: Table) -> str | None:
    """Say why the game cannot start yet."""
    missing = table.about.fewest - len(table.seated)
    if missing > 0:
        return ngettext(
            "The game needs {count} more player.",
            "The game needs {count} more players.",
            missing,
            count=number_word(missing),
        )
    return table.game.obstacle(len(table.seated), table.options, table.deck)


def _start_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.status == "lobby" and not obstacle(table):
        yield Offer("start", _("Start the game"), required=True)


def _why_not_start(table: Table) -> Refusal | None:
    return Conflict("cannot-start", obstacle(table) or "") if table.status == "lobby" else None


def start(draft: Draft, seat: Seat, move: Move) -> None:
    table = draft.table
    seats, first = table.circle.seats, table.snapshot.first
    players = tuple(player.but(played=player.seated) for player in table.snapshot.players)
    draft.update(status="playing", players=players, options=table.options, unsettled=False)
    draft.update(day=day_at(table.env.now()))
    draft.record(events.GameBegan(seats), seat)
    first = first if first in seats else table.env.random.choice(seats)
    run_game.intervene(draft, lambda ctx: table.game.setup(first, table.options, ctx))
    sittings.note_move(draft, seat)
    timekeeping.start_counting(draft)


def _first_seat_label(table: Table) -> str:
    label = table.about.first_seat
    return WHO_GOES_FIRST if label == WHO_GOES_FIRST else label


def _options_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status != "lobby":
        return
    snapshot, current = table.snapshot, table.options
    modes = tuple(Choice(mode, label) for mode, label in MODES.items())
    firsts = (
        Choice(_CHANCE, _("Leave it to chance")),
        *pick_seat(table, table.circle.seats).choices,
    )
    first = snapshot.first if snapshot.first in table.circle.seats else _CHANCE
    fields = (
        Pick("mode", modes, _("How we play"), min=0, suggested=(snapshot.mode,)),
        *(
            Pick(
                option.name,
                tuple(Choice(spelling(value), label) for value, label in option.choices),
                option.label,
                min=0,
                suggested=(spelling(current[option.name]),),
                featured=tuple(map(spelling, option.featured)),
            )
            for option in table.available_options
        ),
        Pick("first", firsts, _first_seat_label(table), min=0, suggested=(first,)),
    )
    yield Offer("options", _("Change the options"), fields)


def _set_options(draft: Draft, seat: Seat, move: Move) -> None:
    table = draft.table
    # What was left as it stood stays unchosen, and so follows the mode's defaults.
    changed = {
        option.name: value
        for option in table.available_options
        for value, _ in option.choices
        if spelling(value) == move.one(option.name) and value != table.options[option.name]
    }
    first = move.one("first") or table.snapshot.first
    draft.update(
        options={**table.snapshot.options, **changed},
        mode=mode_named(move.one("mode")) or table.snapshot.mode,
        first=None if first == _CHANCE else first,
    )


def _move_up_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status == "lobby" and len(table.seated) > 1:
        who = pick_seat(table, table.circle.seats[1:])
        yield Offer("move-up", _("Move up one place"), (who,), instant=True)


def _move_up(draft: Draft, seat: Seat, move: Move) -> None:
    seated = [*draft.table.seated]
    place = draft.table.circle.seats.index(move.one("seat"))
    seated.insert(place - 1, seated.pop(place))
    others = (player for player in draft.table.snapshot.players if not player.seated)
    draft.update(players=(*seated, *others))


def _unusable(table: Table) -> str | None:
    if len(table.seated) > table.about.most:
        return _(
            "These cards are for at most {most} players, and {count} are seated.",
            most=table.about.most,
            count=len(table.seated),
        )
    return table.game.obstacle(table.expected_players, table.options, table.deck)


def use_deck(
    draft: Draft, seat: Seat, deck: Deck, pictures: Mapping[str, bytes] | None = None
) -> None:
    """`pictures` are those that the deck's cards name, by id."""
    table = draft.table
    if table.snapshot.status != "lobby":
        raise Conflict("already-started", _("The cards cannot be changed once the game has begun."))
    draft.update_table(deck=deck)
    if cause := _unusable(draft.table):
        raise Illegal("unusable-deck", cause)
    draft.pictures = pictures or {}
    draft.record(events.DeckChanged(), seat)
    draft.new_edition()


ACTIONS = {
    "start": Action(_start_offers, start, may_be_required=True, why_not=_why_not_start),
    "options": Action(_options_offers, _set_options),
    "move-up": Action(_move_up_offers, _move_up),
}
