"""Remembers what has been rendered lately, up to a size and not a count: a piece may be large."""

from collections.abc import Callable, Hashable, Sized
from typing import Generic, TypeVar

Html = TypeVar("Html", bound=Sized)


class HtmlCache(Generic[Html]):
    """Calls `render` only for values that it has not met lately.

    Once its newer half is full, it drops the older. Whatever is used moves to the newer.
    """

    def __init__(self, render: Callable[..., Html], most_characters: int) -> None:
        self._render, self._half = render, most_characters // 2
        self._newer: dict[Hashable, Html] = {}
        self._older: dict[Hashable, Html] = {}
        self._size = 0

    def __call__(self, *values: Hashable) -> Html:
        html = self._newer.get(values)
        if html is None:
            html = self._older.pop(values, None) or self._render(*values)
            self._newer[values] = html
            self._size += len(html)
            if self._size > self._half:
                self._older, self._newer, self._size = self._newer, {}, 0
        return html

    def clear(self) -> None:
        self._older, self._newer, self._size = {}, {}, 0
