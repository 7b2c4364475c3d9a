"""Every offer is accepted with any values in bounds, and anything else is refused.

Each move's change is thrown away, so the game itself does not move.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain
from random import Random

from gloaming.i18n import encode_json
from gloaming.kit import Move, Offer, Pick, Seat, Text
from gloaming.table.actions import run_game
from gloaming.table.engine.advance import advance, amend
from gloaming.table.engine.moves import Submission
from gloaming.table.engine.offers import game_offers
from gloaming.table.model.change import Change
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.table import Table
from gloaming.testing.faults import Nonconformance, require
from gloaming.testing.players import any_values, typed
from gloaming.testing.states import check_event, check_state

Values = dict[str, object]


def check_forms(table: Table, seat: Seat) -> None:
    """Check that a seat's offers can be told apart, shown and filled in."""
    offered = game_offers(table, seat)
    keys = Counter(each.key for each in offered)
    places = {"", "more", *(block.id for block in table.rules.view(seat).blocks)}
    for key, _, offer in offered:
        require(keys[key] == 1, f"Two offers have the key {key}. Tell them apart with `about`.")
        require(offer.place in places, f"{key} is placed in “{offer.place}”, which is not shown.")
        for pick in (field for field in offer.fields if isinstance(field, Pick)):
            values = {choice.value for choice in pick.choices}
            require(len(values) == len(pick.choices), f"{key} repeats a choice for {pick.name}.")
            fillable = pick.min <= min(pick.max, len(values)) and values.issuperset(pick.suggested)
            require(fillable, f"{key} cannot be filled in from the choices for {pick.name}.")
            _check_presets(key, offer, pick)
    tapped = (_seats_to_tap(table, key, offer) for key, _, offer in offered)
    for target, count in Counter(chain.from_iterable(tapped)).items():
        require(count == 1, f"A tap on {target} would make two of {seat}’s offers.")


def _seats_to_tap(table: Table, key: str, offer: Offer) -> list[Seat]:
    if offer.at_seat:
        fits = offer.at_seat in table.circle.seats and not offer.fields
        require(fits, f"{key} has `at_seat`, which must be a seat, so it can have no fields.")
        return [offer.at_seat]
    if not offer.on_seats:
        return []
    match offer.fields:
        case (Pick(max=1, choices=choices),):
            seats = [choice.value for choice in choices]
            if set(seats) <= set(table.circle.seats):
                return seats
    raise Nonconformance(f"{key} is `on_seats`, so its only field must pick one seat.")


def _check_presets(key: str, offer: Offer, pick: Pick) -> None:
    others = {field.name: field for field in offer.fields if field is not pick}
    for name, value in (preset for choice in pick.choices for preset in choice.presets):
        require(name in others, f"{key} has a preset for “{name}”, which is no other field of it.")
        if isinstance(field := others[name], Pick):
            fault = f"{key} presets {name} to “{value}”, which is not a choice."
            require(any(choice.value == value for choice in field.choices), fault)


class Prober:
    """Tries offers. It remembers the bounds and choices that it has tried, to try each once."""

    def __init__(self) -> None:
        self._tried: set[str] = set()

    def probe(self, table: Table, cards: Counter[object], random: Random) -> None:
        before = encode_json(table.state)
        offered = {seat: game_offers(table, seat) for seat in table.circle.seats}
        keys = {each.key for mine in offered.values() for each in mine}
        seen: set[Offer] = set()
        for seat, mine in offered.items():
            for key, _, offer in mine:
                if offer not in seen:  # Everyone may have the same one.
                    seen.add(offer)
                    self._try_offer(table, seat, key, offer, cards, random)
            for key in sorted(keys - {each.key for each in mine}):
                _refuse(table, seat, key, {})
        for seat in table.awaited_by_game:
            for cover in table.rules.covers(seat):
                _cover(table, seat, cover, cards)
        require(encode_json(table.state) == before, "The rules changed a state in place.")

    def _try_offer(
        self,
        table: Table,
        seat: Seat,
        key: str,
        offer: Offer,
        cards: Counter[object],
        random: Random,
    ) -> None:
        usual = any_values(offer, random)
        _accept(table, seat, key, usual, cards)
        for change in _in_bounds(offer):
            if self._is_new(offer, change):
                _accept(table, seat, key, usual | change, cards)
        for change in _out_of_bounds(offer):
            if self._is_new(offer, change):
                _refuse(table, seat, key, usual | change)

    def _is_new(self, offer: Offer, change: Values) -> bool:
        count = len(self._tried)
        self._tried.add(f"{offer.action} {change}")
        return len(self._tried) > count


def _in_bounds(offer: Offer) -> Iterator[Values]:
    """Give each field at its least and its most, and each choice of a pick."""
    for field in offer.fields:
        if isinstance(field, Text):
            yield {field.name: typed(field, 0) if field.min else ""}
            yield {field.name: typed(field, field.max)}
        elif isinstance(field, Pick):
            values = [choice.value for choice in field.choices]
            yield {field.name: values[: field.min]}
            for start in range(len(values)):
                yield {field.name: (values[start:] + values[:start])[: field.max]}


def _out_of_bounds(offer: Offer) -> Iterator[Values]:
    yield {"no such field": ""}
    for field in offer.fields:
        if isinstance(field, Text):
            yield {field.name: "x" * (field.max + 1)}
            if field.min:
                yield {field.name: ""}
        elif isinstance(field, Pick):
            values = [choice.value for choice in field.choices]
            yield {field.name: ["no such choice"]}
            if field.min:
                yield {field.name: []}
            if len(values) > field.max:
                yield {field.name: values[: field.max + 1]}


def _accept(table: Table, seat: Seat, key: str, values: Values, cards: Counter[object]) -> None:
    try:
        change = advance(table, seat, Submission(key, values))
    except Exception as error:
        fault = f"{seat} was offered {key}, but with {_brief(values)} it failed: {error!r}."
        raise Nonconformance(fault) from error
    _check_outcome(change, cards)


def _cover(table: Table, seat: Seat, cover: Offer, cards: Counter[object]) -> None:
    require(not cover.fields, f"The cover {cover.action} has fields, which nobody could fill in.")
    move = Move(cover.action, cover.about)
    try:
        change, _ = amend(table, lambda draft: run_game.step(draft, seat, move))
    except Exception as error:
        raise Nonconformance(f"The cover {cover.action} for {seat} failed: {error!r}.") from error
    _check_outcome(change, cards)


def _check_outcome(change: Change, cards: Counter[object]) -> None:
    check_state(change.table, cards)
    for entry in change.entries:
        check_event(change.table, entry.event)


def _refuse(table: Table, seat: Seat, key: str, values: Values) -> None:
    snapshot = table.snapshot
    try:
        advance(table, seat, Submission(key, values))
    except Refusal:
        require(table.snapshot is snapshot, f"{key} was refused, but it changed the table.")
    else:
        raise Nonconformance(f"{seat} was not refused {key} with {_brief(values)}.")


def _brief(values: Mapping[str, object]) -> str:
    return f"{values!r:.200}"
