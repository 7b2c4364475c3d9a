"""Before the game: laying a table, choosing its options, ordering the seats, starting."""

from collections.abc import Iterator, Mapping

from gloaming.kit import Choice, Deck, Move, Offer, Pick, Seat, Setting, counted, listed
from gloaming.table.actions import run_game
from gloaming.table.actions.base import Action, pick_seat
from gloaming.table.actions.safety import sorted_limits
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.environment import Environment
from gloaming.table.model.refusal import Conflict, Illegal
from gloaming.table.model.registry import default_deck, find_game
from gloaming.table.model.snapshot import MODES, Snapshot
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import new_code

_CHANCE = "chance"


def create_table(env: Environment, name: str, mode: str, options: Mapping[str, object]) -> Table:
    game = find_game(name)
    known_mode = next((each for each in MODES if each == mode), None)
    if known_mode is None:
        raise Illegal("unknown-mode", f"The mode must be {listed(MODES, 'or')}.")
    lines, veils = sorted_limits(game.about.lines), sorted_limits(game.about.veils)
    deck = default_deck(game)
    table = Table(
        env, game, new_code(), 0, Snapshot(name, known_mode, lines=lines, veils=veils), deck
    )
    chosen = {name: _setting(table, name, value) for name, value in options.items()}
    table = Table(env, game, table.code, 0, table.snapshot.but(options=chosen), deck)
    if cause := game.obstacle(table.expected, table.options, deck):
        raise Illegal("impossible-options", cause)
    return table


def _setting(table: Table, name: str, value: object) -> Setting:
    option = next((option for option in table.choosable if option.name == name), None)
    if option is None:
        known = listed(option.name for option in table.choosable) or "none"
        raise Illegal("unknown-option", f"There is no option “{name[:40]}”. This game has {known}.")
    allowed = [each for each, _ in option.choices]
    for each in allowed:
        if each == value and type(each) is type(value):
            return each
    numbers = sorted(each for each in allowed if type(each) is int)
    if len(numbers) > 2 and numbers[-1] - numbers[0] + 1 == len(allowed):
        wanted = f"a whole number from {numbers[0]} to {numbers[-1]}"
    else:
        wanted = listed(map(spelling, allowed), "or")
    raise Illegal("impossible-options", f"The option “{name}” must be {wanted}.")


def spelling(setting: Setting) -> str:
    """Write a setting as a form's value."""
    return str(setting).lower() if isinstance(setting, bool) else str(setting)


def obstacle(table: Table) -> str | None:
    """Say why the game cannot start yet."""
    missing = table.game.about.fewest - len(table.seated)
    if missing > 0:
        return f"The game needs {counted(missing, 'more player')}."
    return table.game.obstacle(len(table.seated), table.options, table.deck)


def _starting(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.status == "lobby" and not obstacle(table):
        yield Offer("start", "Start the game", required=True)


def start(draft: Draft, seat: Seat, move: Move) -> None:
    table = draft.table
    seats, first = table.circle.seats, table.snapshot.first
    players = tuple(player.but(played=player.seated) for player in table.snapshot.players)
    draft.update(status="playing", players=players, options=table.options, unsettled=False)
    draft.record(events.GameBegan(seats), seat)
    first = first if first in seats else table.env.random.choice(seats)
    run_game.intervene(draft, lambda ctx: table.game.setup(first, table.options, ctx))


def _choosing(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status != "lobby":
        return
    snapshot, current = table.snapshot, table.options
    modes = tuple(Choice(mode, label) for mode, label in MODES.items())
    firsts = (Choice(_CHANCE, "Leave it to chance"), *pick_seat(table, table.circle.seats).choices)
    first = snapshot.first if snapshot.first in table.circle.seats else _CHANCE
    fields = (
        Pick("mode", modes, "How we play", min=0, suggested=(snapshot.mode,)),
        *(
            Pick(
                option.name,
                tuple(Choice(spelling(value), label) for value, label in option.choices),
                option.label,
                min=0,
                suggested=(spelling(current[option.name]),),
            )
            for option in table.choosable
        ),
        Pick("first", firsts, table.game.about.first_seat, min=0, suggested=(first,)),
    )
    yield Offer("options", "Change the options", fields)


def _choose(draft: Draft, seat: Seat, move: Move) -> None:
    table = draft.table
    # What was left as it stood stays unchosen, and so follows the mode's defaults.
    changed = {
        option.name: value
        for option in table.choosable
        for value, _ in option.choices
        if spelling(value) == move.one(option.name) and value != table.options[option.name]
    }
    first = move.one("first") or table.snapshot.first
    draft.update(
        options={**table.snapshot.options, **changed},
        mode=move.one("mode") or table.snapshot.mode,
        first=None if first == _CHANCE else first,
    )


def _arranging(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.snapshot.status == "lobby" and len(table.seated) > 1:
        who = pick_seat(table, table.circle.seats[1:])
        yield Offer("move-up", "Move up one place", (who,), instant=True)


def _move_up(draft: Draft, seat: Seat, move: Move) -> None:
    seated = [*draft.table.seated]
    place = draft.table.circle.seats.index(move.one("seat"))
    seated.insert(place - 1, seated.pop(place))
    others = (player for player in draft.table.snapshot.players if not player.seated)
    draft.update(players=(*seated, *others))


def use_deck(draft: Draft, seat: Seat, deck: Deck) -> None:
    table = draft.table
    if table.snapshot.status != "lobby":
        raise Conflict("already-started", "The cards cannot be changed once the game has begun.")
    if cause := table.game.obstacle(table.expected, table.options, deck):
        raise Illegal("unusable-deck", cause)
    draft.evolve(deck=deck)
    draft.record(events.DeckChanged(), seat)
    draft.new_edition()


ACTIONS = {
    "start": Action(_starting, start),
    "options": Action(_choosing, _choose),
    "move-up": Action(_arranging, _move_up),
}
