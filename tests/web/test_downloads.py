import asyncio
from contextlib import closing
from functools import partial

import pytest

from gloaming.book import as_html, as_json, as_markdown, printables_pdf
from gloaming.kit import FormSheet
from gloaming.server.workers import Workers, WorkersBusy
from gloaming.web.downloads import book_bytes
from gloaming.workers import Job
from tests.book.stories import ABOUT, book_of, narrated, pages_of


@pytest.fixture
def workers():
    with closing(Workers()) as workers:
        yield workers


def test_short_books_of_text_need_no_worker(workers):
    workers.close()
    book = book_of()
    assert asyncio.run(book_bytes(workers, book, "md")) == as_markdown(book).encode()
    assert asyncio.run(book_bytes(workers, book, "html")) == as_html(book).encode()
    assert asyncio.run(book_bytes(workers, book, "json")) == as_json(book)


def test_a_long_book_is_made_by_a_worker(workers):
    book = narrated(*["Rain on the roof. " * 20] * 400)
    assert asyncio.run(book_bytes(workers, book, "md")) == as_markdown(book).encode()
    workers.close()
    with pytest.raises(WorkersBusy):
        asyncio.run(book_bytes(workers, book, "md"))


def test_a_book_and_printables_can_be_asked_for_together(workers):
    async def both():
        form = FormSheet("Cast sheet", ("Card", "Name"), ("Jack",))
        return await asyncio.gather(
            book_bytes(workers, book_of(), "pdf", "letter"),
            workers.run(Job(partial(printables_pdf, "Lanterns", ABOUT, [form], "a4"), 120)),
        )

    book, sheets = asyncio.run(both())
    assert "The Dark Light" in pages_of(book)[0]
    assert "Cast sheet" in pages_of(sheets)[0]
