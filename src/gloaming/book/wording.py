"""The few words that are the book's own, kept together so that every form says the same."""

from gloaming.table.model.passage import Passage

NOTE = "Content note"
HELP = "If this story touches your own life, findahelpline.com lists people to talk to."
PLAYERS = "The players"
CONTENTS = "Contents"
PROLOGUE = "Prologue"
CAST = "The cast"
COLOPHON = "Made at the table with Gloaming. The story belongs to its players."


def subtitle(title: str, game: str, finished: bool) -> str:
    played = "A story" if title == game else f"A story of {game}"
    return played if finished else f"{played}, still being told"


def running_title(title: str) -> str:
    """Fit a title, which may come from a sheet's cell, to the one line at the head of a page."""
    line = " ".join(title.split())
    return line if len(line) <= 60 else f"{line[:59].rstrip()}…"


def ending(finished: bool) -> str:
    return "The end" if finished else "The story so far ends here"


def cue(passage: Passage) -> tuple[str, str]:
    """Introduce a player's line as a script would: by a name, a direction, or both.

    >>> cue(Passage(1, "thought", words="Not again.", author="Ana", speaker="Mara"))
    ('Mara', 'thinking')
    """
    who = passage.speaker or passage.author
    match passage.style:
        case "speech":
            return who, ""
        case "thought":
            return who, "thinking"
        case "manifestation":
            return who, "haunting"
        case "secret":
            return (passage.speaker, "a secret") if passage.speaker else ("A secret", "")
        case "record":
            return "As played", ""
        case _:
            return "", ""


def signature(passage: Passage) -> str:
    """Name the player who wrote a line, unless its cue or the referee's sentence already has."""
    if passage.style in ("event", "entrance") or passage.author == cue(passage)[0]:
        return ""
    return passage.author


def split_caption(caption: str) -> tuple[str, str]:
    """Part a caption's two halves, so that each can have a line.

    >>> split_caption("Ana · dialogue"), split_caption("Lost after childhood")
    (('Ana', 'dialogue'), ('Lost after childhood', ''))
    """
    first, dot, second = caption.rpartition(" · ")
    return (first, second) if dot else (caption, "")


def split_heading(title: str) -> tuple[str, str]:
    """Part a chapter's number from its name, so that each can have its own type.

    >>> split_heading("Act two: Earlier life"), split_heading("Epilogues")
    (('Act two', 'Earlier life'), ('', 'Epilogues'))
    """
    number, colon, name = title.partition(": ")
    return (number, name) if colon else ("", title)
