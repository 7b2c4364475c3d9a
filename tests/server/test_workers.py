import asyncio
import time
from contextlib import closing
from functools import partial

import pytest

from gloaming.server.workers import Workers, WorkersBusy
from gloaming.workers import Job, WorkerFailed

FOREVER = Job(partial(time.sleep, 600), 600)


@pytest.fixture
def workers():
    with closing(Workers(queue=2)) as workers:
        yield workers


async def running_worker(workers):
    while workers._worker is None:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return workers._worker


def test_jobs_asked_for_together_each_get_their_own_result_and_free_their_place(workers):
    async def both():
        return await asyncio.gather(*(workers.run(Job(partial(bytes, n), 60)) for n in (1, 2)))

    assert asyncio.run(both()) == asyncio.run(both()) == [bytes(1), bytes(2)]


def test_a_full_queue_refuses_and_closing_releases_those_who_wait(workers):
    async def crowd():
        waiting = [asyncio.create_task(workers.run(FOREVER)) for _ in range(2)]
        await running_worker(workers)
        with pytest.raises(WorkersBusy):
            await workers.run(FOREVER)
        workers.close()
        return [type(each) for each in await asyncio.gather(*waiting, return_exceptions=True)]

    assert asyncio.run(crowd()) == [WorkersBusy, WorkersBusy]


def test_the_queue_outlives_its_worker(workers):
    async def crash_and_go_on():
        doomed = asyncio.create_task(workers.run(FOREVER))
        (await running_worker(workers)).kill()
        with pytest.raises(WorkerFailed):
            await doomed
        return await workers.run(Job(partial(bytes, 3), 60))

    assert asyncio.run(crash_and_go_on()) == bytes(3)
