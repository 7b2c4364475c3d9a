"""The figures, as Markdown."""

import sys
from collections.abc import Iterable, Sequence
from typing import NamedTuple

KB = 1000


class Figure(NamedTuple):
    name: str
    measured: float
    unit: str
    must: float | None = None
    aim: float | None = None
    more_is_better: bool = False

    def reaches(self, target: float) -> bool:
        return self.measured >= target if self.more_is_better else self.measured <= target

    @property
    def verdict(self) -> str:
        if self.must is not None and not self.reaches(self.must):
            return "**falls short**"
        if self.aim is not None and self.reaches(self.aim):
            return "meets the aim"
        return "" if self.must is None else "reached"


class Section(NamedTuple):
    title: str
    method: str
    figures: Sequence[Figure]
    details: Sequence[dict[str, str]]
    """The rows of a table, each by the headings of its columns."""


def progress(doing: str) -> None:
    print(f"{doing}…", file=sys.stderr)


def markdown(setting: str, sections: Sequence[Section]) -> str:
    parts = [setting, _table([_row(figure) for each in sections for figure in each.figures])]
    for section in sections:
        parts += [f"### {section.title}", " ".join(section.method.split()), _table(section.details)]
    return "\n\n".join(parts)


def _row(figure: Figure) -> dict[str, str]:
    def target(value: float | None) -> str:
        return "" if value is None else f"{round(value, 2):g}{figure.unit}"

    return {
        "Figure": figure.name,
        "Measured": f"{figure.measured:.{2 if figure.measured < 10 else 1}f}{figure.unit}",
        "Must reach": target(figure.must),
        "Aim": target(figure.aim),
        "Verdict": figure.verdict,
    }


def _table(rows: Sequence[dict[str, str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    head = [line(rows[0]), line("---" for _ in rows[0])]
    return "\n".join([*head, *(line(row.values()) for row in rows)])
