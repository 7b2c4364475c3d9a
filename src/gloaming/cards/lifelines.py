"""Draws `Lifelines`: each life as a line through the stages, thinning with every loss."""

from gloaming.cards.lettering import QUIET, drawing, fitted, label, size_for
from gloaming.kit import Lifeline, Lifelines, Stretch

_WIDTH, _MARGIN = 330, 6
_NAME_SIZE, _TEXT_SIZE = 15, 12
_LINE = 14


def draw_lifelines(picture: Lifelines) -> str:
    column = (_WIDTH - 2 * _MARGIN) / len(picture.stages)
    size = size_for(" ".join(picture.stages), column * 1.2, 11)
    headings = [fitted(stage, column * 1.2 / size, most=2) for stage in picture.stages]
    y = 13.0 * max(map(len, headings)) + 4
    svg = "".join(
        label(line, _MARGIN + (place + 0.5) * column, y - 7 + 13 * n, size, more=QUIET)
        for place, lines in enumerate(headings)
        for n, line in enumerate(lines, start=1 - len(lines))
    )
    for life in picture.lives:
        drawn, y = _life(life, y, column)
        svg += drawn
    return drawing(svg, _WIDTH, y)


def _life(life: Lifeline, y: float, column: float) -> tuple[str, float]:
    """Draw down from `y`, and say how far that went."""
    svg = f'<path d="M0 {y:g}H{_WIDTH}" stroke="currentColor" stroke-opacity=".2"/>'
    y += 4
    for text, size, more in ((life.name, _NAME_SIZE, ""), (life.text, _TEXT_SIZE, QUIET)):
        for line in fitted(text, _WIDTH / size, most=2):
            y += size + 3
            svg += label(line, _MARGIN, y, size, "start", more)

    # Labels are wider than a stage, so they go under and over the line by turns.
    words = [each.end or each.loss for each in life.stretches]
    y += 12 + _LINE * any(words[1::2])
    stages = round((_WIDTH - 2 * _MARGIN) / column)
    stops = "".join(f"M{_MARGIN + n * column:g} {y - 3:g}v6" for n in range(stages + 1))
    svg += f'<path d="{stops}" stroke="currentColor" stroke-opacity=".35"/>'
    for place, stretch in enumerate(life.stretches):
        left = _MARGIN + place * column
        svg += _stretch(stretch, left, left + column, y)
        svg += _words(stretch, left + column, y + (-9 if place % 2 else _LINE + 4), column)
    if life.lingers and len(life.stretches) < stages:
        dots = f"M{_MARGIN + len(life.stretches) * column + 10:g} {y:g}H{_WIDTH - _MARGIN}"
        svg += (
            f'<path d="{dots}" stroke="currentColor" stroke-width="2" stroke-dasharray=".1 6" '
            'stroke-linecap="round"/>'
        )
    return svg, y + 12 + _LINE * any(words[::2])


def _stretch(stretch: Stretch, left: float, right: float, y: float) -> str:
    if not stretch.weight:
        return ""
    svg = (
        f'<path class="accent" d="M{left:g} {y:g}H{right - 5 * bool(stretch.end):g}" '
        f'stroke="currentColor" stroke-width="{stretch.weight * 1.2:g}"/>'
    )
    if stretch.end:
        return f'{svg}<circle cx="{right:g}" cy="{y:g}" r="5" fill="none" stroke="currentColor"/>'
    return svg + f'<circle cx="{right:g}" cy="{y:g}" r="3"/>' * bool(stretch.loss)


def _words(stretch: Stretch, x: float, y: float, column: float) -> str:
    """Each ends at its mark, but for the first, and an end that is too long: none follows that."""
    first, words = x < _MARGIN + 1.5 * column, stretch.end or stretch.loss
    left = _MARGIN if first else x - 1.9 * column

    def up_to(right: float) -> list[str]:
        return fitted(words, (right - left) / _TEXT_SIZE * 1.1, 1)

    before = up_to(left + 1.35 * column if first else x)
    lines = up_to(_WIDTH - _MARGIN) if stretch.end else before
    x, anchor = (left, "start") if first or lines != before else (x + 4, "end")
    more = "" if stretch.end else ' text-decoration="line-through" fill-opacity=".8"'
    return "".join(label(line, x, y, _TEXT_SIZE, anchor, more) for line in lines)
