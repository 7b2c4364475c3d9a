"""A story as a book, in four forms, and a game's cards and sheets on paper.

`bind` makes a `Book`, and each `as_*` function writes one out. A server asks a `Press` instead,
which does the same in another process.
"""

from gloaming.book.binding import Book, as_json, bind
from gloaming.book.markdown import as_markdown
from gloaming.book.pdf import Paper, as_pdf, printables_pdf
from gloaming.book.press import Form, Press, PressBusy, PressJammed
from gloaming.book.webpage import HTML_POLICY, as_html

__all__ = [
    "HTML_POLICY", "Book", "Form", "Paper", "Press", "PressBusy", "PressJammed",
    "as_html", "as_json", "as_markdown", "as_pdf", "bind", "printables_pdf",
]  # fmt: skip
