"""The one place where anything worked out for a table is kept from one revision to the next."""

from collections.abc import Callable, Hashable
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Memo:
    """Keeps the latest value under each name, with the version of whatever it was made from.

    Nothing has to be invalidated, and it can be cleared at any time: it only saves work.
    """

    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def get(
        self,
        name: Hashable,
        version: object,
        make: Callable[P, T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Give the kept value if it is of this version. Otherwise call `make`, and keep that."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != version:
            return self.keep(name, version, make(*args, **kwargs))
        value: T = kept[1]
        return value

    def peek(self, name: Hashable, version: object) -> Any:
        """Give the kept value if it is of this version, or else `None`."""
        kept = self._kept.get(name)
        return kept[1] if kept and kept[0] == version else None

    def keep(self, name: Hashable, version: object, value: T) -> T:
        self._kept[name] = version, value
        return value

    def clear(self) -> None:
        self._kept.clear()
