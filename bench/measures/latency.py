"""How long a move takes to reach all five screens, on a server that is busy but not full."""

from bench.load import Tally, flat_out, paced
from bench.ours import Gloaming
from bench.plan import MIDDLING, Plan
from bench.report import Figure, Section, progress
from bench.rig import Rig
from bench.table import Product, attended

_PLAIN, _SLOW = Gloaming(mixed=True), Gloaming(mixed=True, slow_disk=True)


async def measure(rig: Rig, plan: Plan) -> Section:
    plain, slow = await _play(rig, plan, _PLAIN), await _play(rig, plan, _SLOW)
    load = f"{plan.live_tables} tables at {plan.moves_a_second} moves/s"
    figures = [
        Figure(
            f"From a move to all five screens, p99, {load}", plain.wait(99) * 1000, " ms", 50, 15
        ),
        Figure("The same with 10 ms added to each commit", slow.wait(99) * 1000, " ms", 100, 50),
    ]
    method = f"""
        {load} for {plan.live_seconds} s, with stories of {MIDDLING} lines. Moves fall due at
        random (a Poisson process) whether or not the server is keeping up, and each is timed from
        when it was due until its answer and all five frames have arrived.
    """
    return Section("Latency", method, figures, [_row(_PLAIN, plain), _row(_SLOW, slow)])


async def _play(rig: Rig, plan: Plan, product: Product) -> Tally:
    progress(f"Latency: {product.name}")
    tally, stories = Tally(), [MIDDLING] * plan.live_tables
    async with product.serving(rig, stories) as (server, tables), attended(tables):
        await flat_out(tables, 2, Tally())  # To warm up.
        with tally.counting(server, tables):
            await paced(tables, plan.moves_a_second, plan.live_seconds, tally)
    return tally


def _row(product: Product, tally: Tally) -> dict[str, str]:
    percentiles = {"Median": 50, "p90": 90, "p99": 99, "Worst": 100}
    return {
        "Set-up": product.name,
        "Moves": f"{tally.moves:,}",
        **{name: f"{tally.wait(each) * 1000:.1f} ms" for name, each in percentiles.items()},
        "Server busy": f"{tally.server_cpu / tally.seconds:.0%}",
        "Generator busy": f"{tally.generator_cpu / tally.seconds:.0%}",
    }
