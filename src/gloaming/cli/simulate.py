"""`gloaming simulate`: stand-ins play a game many times, through the real rules."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Annotated, Any

import typer

from gloaming.cli.arguments import game_named
from gloaming.kit import Mode, Option, counted
from gloaming.table.model.options import spelling
from gloaming.table.model.refusal import Refusal
from gloaming.testing.rehearsal import Rehearsal

Tally = Counter[tuple[str, str]]
"""How often each thing happened in one game, by its kind and any detail of it."""

_OVERALL = "Each game"


def simulate(
    game: Annotated[str, typer.Argument(help="The game to play.")],
    players: Annotated[
        int | None, typer.Option(help="How many play.", show_default="the game's best")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.", min=1)] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    mode: Annotated[Mode, typer.Option(help="How the table plays.")] = "spoken",
    option: Annotated[
        list[str] | None,
        typer.Option(help="A lobby option. Repeat it for several.", metavar="NAME=VALUE"),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each game's journal as one line of JSON.")
    ] = False,
) -> None:
    """Let stand-ins play a game many times, and sum up what happened."""
    rules = game_named(game)
    about = rules.about
    players = about.best if players is None else players
    if not about.fewest <= players <= about.most:
        message = f"{about.title} seats {about.fewest} to {about.most}, not {players}."
        raise typer.BadParameter(message, param_hint="--players")
    options = _settings(option or (), rules.options(players, mode))
    seeds, tallies = Random(str(seed)), []
    for _ in range(games):
        try:
            table = Rehearsal(
                game, players, seeds.getrandbits(64), mode=mode, options=options, first=None
            )
        except Refusal as refusal:
            raise typer.BadParameter(refusal.message) from None
        start = table.table.revision
        table.run()
        if as_json:
            typer.echo(json.dumps({"entries": table.entries()}))
        else:
            tallies.append(_tally(table, moves=table.table.revision - start))
    if not as_json:
        chosen = (f"{name}={spelling(value)}" for name, value in table.table.options.items())
        heading = f"{about.title}: {counted(games, 'game')}, {players} players, {mode}"
        typer.echo(", ".join([heading, f"seed {seed}", *chosen]))
        typer.echo("\n".join(_summary(tallies)))


def _settings(pairs: Iterable[str], known: Sequence[Option]) -> dict[str, object]:
    """Read options as they are typed. The table refuses what is left unread, with the cause."""
    spelt = {(each.name, spelling(value)): value for each in known for value, _ in each.choices}
    settings: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"“{pair}” is not NAME=VALUE.", param_hint="--option")
        settings[name] = spelt.get((name, value), value)
    return settings


def _tally(game: Rehearsal, moves: int) -> Tally:
    own = {event.kind() for event in game.table.game.events}
    entries = [entry for entry in game.entries() if entry["kind"] in own]
    acted = Counter(entry["seat"] for entry in entries)
    shares = [acted[seat] for seat in game.table.circle.seats]
    tally = Tally()
    tally[_OVERALL, "moves"] = moves
    tally[_OVERALL, "scenes"] = len(game.entries("scene-ended"))
    tally[_OVERALL, "entries by the busiest player"] = max(shares)
    tally[_OVERALL, "entries by the quietest player"] = min(shares)
    for entry in entries:
        tally.update((entry["kind"], detail) for detail in ("", *_details(entry["data"])))
    return tally


def _details(data: Mapping[str, Any]) -> Iterator[str]:
    """Pick out what sorts an entry into a few groups: its `type`, and each flag that is set."""
    for name, value in data.items():
        if value is True:
            yield name
        elif name == "type":
            yield str(value)


def _summary(tallies: Sequence[Tally]) -> Iterator[str]:
    def row(label: str, key: tuple[str, str]) -> str:
        counts = [tally[key] for tally in tallies]
        share = fmean(map(bool, counts))
        return f"{label:34}{fmean(counts):8.2f}{min(counts):8}{max(counts):8}{share:10.1%}"

    yield f"\n{_OVERALL:34}{'mean':>8}{'least':>8}{'most':>8}{'of games':>10}"
    yield from (row(f"  {key[1]}", key) for key in tallies[0] if key[0] == _OVERALL)
    yield "\nJournal entries"
    for kind, detail in sorted({key for tally in tallies for key in tally if key[0] != _OVERALL}):
        yield row(f"    {detail}" if detail else f"  {kind}", (kind, detail))
