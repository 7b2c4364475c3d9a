"""What a view says about the table makes sense: its seats exist, and its counts are in range."""

from collections import Counter

from gloaming.kit import Register, View, Zone
from gloaming.table.model.table import Table
from gloaming.testing.faults import require


def check_layout(table: Table, view: View) -> None:
    for tie in view.ties:
        for seat in (tie.source, tie.target):
            require(seat in table.circle.seats, f"A tie ends at “{seat}”, which is not seated.")
    _check_zones(table, [block for block in view.blocks if isinstance(block, Zone)])
    for block in (*view.blocks, *table.rules.appendix):
        if isinstance(block, Register):
            _check_items(table, block)
            fault = f"“{block.id}” shares the keys of “{block.shares}”, which is not shown."
            require(block.shares in ("", *(each.id for each in view.blocks)), fault)
    if progress := view.progress:
        fault = f"Progress is at step {progress.step} of {progress.steps}."
        require(0 <= progress.step <= progress.steps, fault)
    for badge in view.badges:
        left, whole = badge.lights
        require(0 <= left <= whole, f"{badge.seat} has {left} of {whole} lights.")


def _check_zones(table: Table, zones: list[Zone]) -> None:
    places = Counter((zone.role, zone.seat) for zone in zones)
    for zone in zones:
        what = f"The zone “{zone.id}”"
        if zone.role in ("laid", "open-hand"):
            fault = f"{what} lies at “{zone.seat}”, which is not seated."
            require(zone.seat in table.circle.seats, fault)
            fault = f"{what} shares its role and seat with another, so a page would show only one."
            require(places[zone.role, zone.seat] == 1, fault)
        else:
            require(zone.seat is None, f"{what} has a seat, so it must be `laid` or `open-hand`.")


def _check_items(table: Table, register: Register) -> None:
    keys = Counter(item.key for item in register.items if item.key)
    # A part may still be credited to someone who has left.
    seats = {None, *(player.id for player in table.snapshot.players)}
    for item in register.items:
        what = f"An item of “{register.id}”"
        require(item.seat in seats, f"{what} names “{item.seat}”, which is no seat.")
        require(keys[item.key] <= 1, f"{what} shares the key “{item.key}” with another.")
