"""Takes a name or a note out of the texts that mention it, in parts if they are many."""

from collections.abc import Container, Mapping
from itertools import islice

from gloaming.table.actions.pause import pause
from gloaming.table.actions.x_card.reach import count_if_older, within_reach
from gloaming.table.model.draft import Draft
from gloaming.table.model.mentions import Search
from gloaming.table.model.table import Table

_PART_CHARACTERS, _PART_ENTRIES = 200_000, 200


def rewrite(draft: Draft, texts: Mapping[int, str | None]) -> None:
    """Give entries new words, or none."""
    draft.new_texts.update(texts)
    kept = ((key, texts.get(key, text)) for key, text in draft.table.texts.items())
    draft.update_table(texts={key: text for key, text in kept if text is not None})


def next_part(table: Table, search: Search) -> list[int]:
    """Choose the latest mentions, as many as one commit should reword."""
    part, size = list[int](), 0
    for entry in islice(within_reach(table, search), _PART_ENTRIES):
        if size > _PART_CHARACTERS:
            break
        part.append(entry)
        size += search.mentions[entry]
    return part


def without_mentions(draft: Draft, besides: Container[int] = ()) -> dict[int, str | None]:
    """Give each text of this part as it is without the name, if that was asked for."""
    if (search := draft.search) is None:
        return {}
    texts = ((n, text) for n, text in search.part.items() if text and n not in besides)
    return {n: without for n, text in texts if (without := search.name.taken_out_of(text))}


def strike_a_part(draft: Draft, reworded: Mapping[int, str | None]) -> bool:
    """Reword this part alone, if there are more.

    The name goes last, so that a strike which is cut short can be made again.
    """
    search = draft.search
    if not search or all(each in search.part for each in within_reach(draft.before, search)):
        return False
    if not draft.table.snapshot.paused:
        pause(draft)
    count_if_older(draft, reworded)
    rewrite(draft, reworded)
    draft.new_edition()
    draft.erases = draft.unfinished = True
    return True
