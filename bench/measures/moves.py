"""How many moves one core can serve, and what each costs."""

from contextlib import AsyncExitStack
from typing import NamedTuple

from bench.load import Tally, flat_out
from bench.ours import Gloaming
from bench.ours.versions import RELEASE
from bench.peer import Peer
from bench.plan import LONG, MIDDLING, MOVES_A_ROUND, SHORT, Plan
from bench.processes import Server
from bench.report import KB, Figure, Section, milliseconds, progress
from bench.rig import Rig
from bench.table import Product, Tables, attended


class _SetUp(NamedTuple):
    product: Product
    lines: int


async def measure_mix(rig: Rig, plan: Plan) -> Section:
    products = (
        Gloaming(mixed=True),
        Gloaming(mixed=True, version=RELEASE),
        Gloaming(mixed=True, languages=("en", "es", "nb")),
        Gloaming(mixed=True, allocator="malloc"),
    )
    tallies = await _take_turns(rig, plan, *(_SetUp(each, MIDDLING) for each in products))
    ours, release, polyglot, with_malloc = tallies.values()
    headlines = [
        Figure(
            "Real mix, durable moves/s on one core, against the release",
            ours.moves_a_second / release.moves_a_second,
            "x",
            must=2,
            aim=4,
            more_is_better=True,
        ),
        Figure(
            "Bytes a seat a move, real mix",
            ours.bytes_a_seat / KB,
            " KB",
            must=2,
            aim=1,
            released=release.bytes_a_seat / KB,
        ),
    ]
    method = f"""
        Half of the moves add a line, and half lay a card, or begin or end a scene. {_rounds(plan)}
    """
    dearer = {
        "three languages at a table against one": polyglot,
        "PYTHONMALLOC=malloc against the default": with_malloc,
    }
    figures = [
        Figure(f"Time a move, {name}", each.cpu_a_move / ours.cpu_a_move, "x")
        for name, each in dearer.items()
    ]
    return Section("The real mix", method, _rows(tallies), headlines, figures)


async def measure_lines(rig: Rig, plan: Plan) -> Section:
    short = (Gloaming(), Gloaming(version=RELEASE), Peer(), Peer(story_apart=True))
    tallies = await _take_turns(
        rig,
        plan,
        *(_SetUp(each, SHORT) for each in short),
        _SetUp(Gloaming(), MIDDLING),
        _SetUp(Peer(), MIDDLING),
        _SetUp(Gloaming(), LONG),
    )
    ours, release, peer, _, middling, peer_middling, long = tallies.values()
    headline = Figure(
        f"Lines at {SHORT}, against the peer in memory",
        ours.moves_a_second / peer.moves_a_second,
        "x",
        must=0.6,
        aim=1,
        released=release.moves_a_second / peer.moves_a_second,
        more_is_better=True,
    )
    longer = f"{LONG:,} lines against {SHORT}"
    figures = [
        Figure(
            f"Lines at {MIDDLING}, against the peer in memory",
            middling.moves_a_second / peer_middling.moves_a_second,
            "x",
            must=2,
            aim=5,
            more_is_better=True,
        ),
        Figure(f"Time a move, {longer}", ours.moves_a_second / long.moves_a_second, "x", 1.2, 1),
        Figure(f"Bytes a move, {longer}", long.bytes_a_seat / ours.bytes_a_seat, "x", 1.2, 1),
    ]
    method = f"Every move adds 200 characters. {_rounds(plan)}"
    return Section("Lines", method, _rows(tallies), [headline], figures)


async def _take_turns(rig: Rig, plan: Plan, *set_ups: _SetUp) -> dict[_SetUp, Tally]:
    """Play a round of each in turn, so that a drift in the machine's speed falls on all alike."""
    size, rounds = plan.tables_a_round, plan.warm_rounds + plan.rounds
    tallies = {each: Tally() for each in set_ups}
    served: dict[_SetUp, tuple[Server, Tables]] = {}
    async with AsyncExitStack() as stack:
        for each in set_ups:
            progress(f"Setting up {each.product.name}, at {each.lines:,} lines")
            # A short story is outgrown in one round, so each round needs tables of its own.
            casts = rounds if each.lines == SHORT else 1
            start = each.lines - rounds // casts * MOVES_A_ROUND // 2
            serving = each.product.serving(rig, [start] * size * casts)
            served[each] = await stack.enter_async_context(serving)
            if casts == 1:
                await stack.enter_async_context(attended(served[each][1]))

        for number in range(rounds):
            progress(f"Round {number + 1} of {rounds}")
            for each, (server, tables) in served.items():
                tally = tallies[each] if number >= plan.warm_rounds else Tally()
                newcomers = tables[number * size :][:size] if each.lines == SHORT else ()
                async with attended(newcomers):
                    with tally.counting(newcomers or tables, server):
                        await flat_out(newcomers or tables, MOVES_A_ROUND, tally)
    return tallies


def _rounds(plan: Plan) -> str:
    return f"""
        In a round, {plan.tables_a_round} tables each make {MOVES_A_ROUND} moves as fast as they
        can. The set-ups take turns, for {plan.rounds} counted rounds after {plan.warm_rounds} to
        warm up.
    """


def _rows(tallies: dict[_SetUp, Tally]) -> list[dict[str, str]]:
    return [
        {
            "Set-up": product.name,
            "Lines": f"{min(tally.story_lengths):,} to {max(tally.story_lengths):,}",
            "Moves/s": f"{tally.moves_a_second:,.0f}",
            "Server CPU a move": milliseconds(tally.cpu_a_move),
            "Bytes a seat a move": f"{tally.bytes_a_seat:,.0f}",
            "Uncompressed": f"{tally.text_a_seat:,.0f}",
            "Server busy": f"{tally.server_cpu / tally.seconds:.0%}",
            "Generator busy": f"{tally.generator_cpu / tally.seconds:.0%}",
        }
        for (product, _), tally in tallies.items()
    ]
