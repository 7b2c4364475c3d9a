"""Playing cards, drawn as SVG. The suits are paths, so they need no font."""

_WIDTH, _HEIGHT = 100, 140
_PAPER, _BLACK, _RED = "#fffdf8", "#211d1a", "#a3301f"

# Each is about 20 units square, around the origin.
_SUITS = {
    "H": "M0 10C-3 5-10 1-10-4.5C-10-11-2-12 0-5C2-12 10-11 10-4.5C10 1 3 5 0 10Z",
    "D": "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11Z",
    "S": "M0-11C3-6 9.5-3 9.5 2C9.5 7 3 8 1 4Q1.2 8 4 10.5H-4Q-1.2 8-1 4"
    "C-3 8-9.5 7-9.5 2C-9.5-3-3-6 0-11Z",
    "C": "M-2.6-2A4.7 4.7 0 1 1 2.6-2A4.7 4.7 0 1 1 1 3.6Q1.2 8 4 10.5H-4"
    "Q-1.2 8-1 3.6A4.7 4.7 0 1 1-2.6-2Z",
}
_STAR = "M0-11Q1-1 11 0Q1 1 0 11Q-1 1-11 0Q-1-1 0-11Z"
_HEADWEAR = {
    "K": "M-14 6L-17-8L-8-1L0-12L8-1L17-8L14 6ZM-14 8H14V10.5H-14Z",
    "Q": "M-13 6L-17-5Q-11 2-8-8Q-3 2 0-11Q3 2 8-8Q11 2 17-5L13 6ZM-13 8H13V10.5H-13Z",
    "J": "M-13 6Q-16-4-2-4Q4-13 16-11Q11-5 5-3Q15-2 13 6ZM-13 8H13V10.5H-13Z",
}

# Where the pips lie: the heights of those in the two outer columns, then of those in the middle.
_PIPS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (32, 108)),
    "3": ((), (32, 70, 108)),
    "4": ((32, 108), ()),
    "5": ((32, 108), (70,)),
    "6": ((32, 70, 108), ()),
    "7": ((32, 70, 108), (51,)),
    "8": ((32, 70, 108), (51, 89)),
    "9": ((28, 56, 84, 112), (70,)),
    "10": ((28, 56, 84, 112), (42, 98)),
}


def draw_face(face: str) -> str:
    """Draw a card such as `10H` or `JOKER`, as a whole SVG document."""
    colour = _RED if face[-1] in "HD" else _BLACK
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'fill="{colour}" font-family="Libertinus Serif, Times New Roman, serif" '
        f'text-anchor="middle"><rect x=".75" y=".75" width="98.5" height="138.5" rx="8" '
        f'fill="{_PAPER}" stroke="#8d857b" stroke-width="1.2"/>'
        f"{_joker() if face == 'JOKER' else _suited(face[:-1], _SUITS[face[-1]])}</svg>"
    )


def _suited(rank: str, suit: str) -> str:
    corner = _text(rank, 13.5, 23, 19) + _shape(suit, 13.5, 33, 0.52)
    return f'{corner}<g transform="rotate(180 50 70)">{corner}</g>{_middle(rank, suit)}'


def _middle(rank: str, suit: str) -> str:
    if rank == "A":
        return _shape(suit, 50, 70, 2.2)
    if rank in _HEADWEAR:
        frame = '<rect x="25" y="17" width="50" height="106" rx="2" fill="none" stroke="#b9b0a3"/>'
        portrait = _shape(_HEADWEAR[rank], 50, 38, 1) + _text(rank, 50, 83, 38)
        return frame + portrait + _shape(suit, 50, 106, 0.85)
    outer, middle = _PIPS[rank]
    places = [(x, y) for x in (35, 65) for y in outer] + [(50, y) for y in middle]
    return "".join(_shape(suit, x, y, 0.85, upside_down=y > _HEIGHT / 2) for x, y in places)


def _joker() -> str:
    stars = _shape(_STAR, 50, 58, 2.6) + _shape(_STAR, 27, 31, 0.6) + _shape(_STAR, 74, 82, 0.6)
    return stars + _text("JOKER", 50, 118, 19)


def _shape(path: str, x: float, y: float, scale: float, *, upside_down: bool = False) -> str:
    signed = -scale if upside_down else scale
    return f'<path d="{path}" transform="translate({x} {y}) scale({signed})"/>'


def _text(text: str, x: float, y: float, size: int) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}">{text}</text>'
