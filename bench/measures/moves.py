"""How many moves one core can serve, and what each costs."""

from bench.load import Tally, flat_out
from bench.ours import Gloaming
from bench.peer import Peer
from bench.plan import LONG, MIDDLING, MOVES_A_ROUND, SHORT, Plan
from bench.report import KB, Figure, Section, progress
from bench.rig import Rig
from bench.table import Product, attended

_LINES, _MIX = Gloaming(), Gloaming(mixed=True)
_MEMORY, _FILES = Peer(), Peer(files=True)
_RUNS: tuple[tuple[Product, int], ...] = (
    (_LINES, SHORT),
    (_LINES, MIDDLING),
    (_LINES, LONG),
    (_MIX, MIDDLING),
    (_MEMORY, SHORT),
    (_MEMORY, MIDDLING),
    (Peer(patches=True), SHORT),  # With a long story it stalls until its sockets time out.
    (_FILES, SHORT),
    (Peer(story_apart=True), SHORT),
)


async def measure(rig: Rig, plan: Plan) -> Section:
    tallies = {run: await play(rig, plan, *run) for run in _RUNS}
    method = f"""
        In a round, {plan.tables_a_round} tables each make {MOVES_A_ROUND} moves as fast as they
        can; {plan.rounds} rounds are counted, after {plan.warm_rounds} to warm up. A move is done
        when all five sockets have it. In "lines" every move adds 200 characters, as all of the
        peer's do; in the "real mix" half of the moves lay cards, or begin or end scenes. The peer
        runs in production mode with undo off and an empty move log, and never syncs a disk. It
        sends whole states, as it does by default: its patches are smaller but slower.
    """
    details = [_row(product, tally) for (product, _), tally in tallies.items()]
    return Section("Moves", method, _figures(tallies), details)


async def play(rig: Rig, plan: Plan, product: Product, lines: int) -> Tally:
    """Play in rounds, with stories that pass through `lines` as they are measured."""
    progress(f"Moves: {product.name}, {lines:,} lines")
    rounds, size = plan.warm_rounds + plan.rounds, plan.tables_a_round
    # A short story is outgrown in one round, so each round needs tables of its own.
    casts = rounds if lines < rounds * MOVES_A_ROUND else 1
    start = lines - rounds // casts * MOVES_A_ROUND // 2

    counted = Tally()
    async with product.serving(rig, [start] * size * casts) as (server, tables):
        for number in range(rounds):
            cast = tables[number % casts * size :][:size]
            tally = counted if number >= plan.warm_rounds else Tally()
            async with attended(cast):
                with tally.counting(server, cast):
                    await flat_out(cast, MOVES_A_ROUND, tally)
    return counted


def _figures(tallies: dict[tuple[Product, int], Tally]) -> list[Figure]:
    def rate(lines: int, product: Product) -> float:
        return tallies[product, lines].moves_a_second

    short, long, files = tallies[_LINES, SHORT], tallies[_LINES, LONG], rate(SHORT, _FILES)
    longer = f"{LONG:,} lines against {SHORT}"
    return [
        Figure(
            f"Durable moves/s on one core, {MIDDLING} lines, against the peer in memory",
            rate(MIDDLING, _LINES) / rate(MIDDLING, _MEMORY),
            "x",
            must=2,
            aim=5,
            more_is_better=True,
        ),
        Figure(
            f"The same at {SHORT} lines, against its file store (the aim is its figure in memory)",
            short.moves_a_second / files,
            "x",
            must=1,
            aim=rate(SHORT, _MEMORY) / files,
            more_is_better=True,
        ),
        Figure(f"Time per move, {longer}", short.moves_a_second / long.moves_a_second, "x", 1.2, 1),
        Figure(f"Server CPU per move, {longer}", long.cpu_a_move / short.cpu_a_move, "x", 1.2, 1),
        Figure(f"Bytes per move, {longer}", long.bytes_a_seat / short.bytes_a_seat, "x", 1.2, 1),
        *(
            Figure(f"Bytes per seat per move, mean, {name}", tally.bytes_a_seat / KB, " KB", 4, 1)
            for name, tally in (
                ("lines", tallies[_LINES, MIDDLING]),
                ("real mix", tallies[_MIX, MIDDLING]),
            )
        ),
    ]


def _row(product: Product, tally: Tally) -> dict[str, str]:
    return {
        "Set-up": product.name,
        "Lines": f"{min(tally.story_lengths):,} to {max(tally.story_lengths):,}",
        "Moves/s": f"{tally.moves_a_second:,.0f}",
        "Server CPU per move": f"{tally.cpu_a_move * 1000:.2f} ms",
        "Bytes per seat per move": f"{tally.bytes_a_seat:,.0f}",
        "Server busy": f"{tally.server_cpu / tally.seconds:.0%}",
        "Generator busy": f"{tally.generator_cpu / tally.seconds:.0%}",
    }
