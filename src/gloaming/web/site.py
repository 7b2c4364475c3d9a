"""Everything that one server is made of, put together in one place."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from gloaming.installed import installed_languages
from gloaming.notices.delivery import Delivery
from gloaming.notices.dispatcher import Dispatcher
from gloaming.notices.push import Pusher
from gloaming.server import files
from gloaming.server.cleanup import run_cleanup
from gloaming.server.pacing import Pacer
from gloaming.server.stand_ins import StandIns
from gloaming.server.tables import Tables
from gloaming.server.turns import LoopShares
from gloaming.server.workers import Workers
from gloaming.store.store import Store
from gloaming.web.assets import Assets
from gloaming.web.live.broadcast import Broadcaster
from gloaming.web.metrics import Metrics
from gloaming.web.rate_limits import RateLimits
from gloaming.web.rendering import Renderer
from gloaming.web.reread_menus import RecentMenus
from gloaming.web.screens.pieces import forget_names
from gloaming.web.settings import Settings
from gloaming.web.shelf import fill_shelf
from gloaming.workers import Job


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings.database)
        self.tables = Tables(self.store, settings.env)
        self.stand_ins = StandIns(self.tables)
        self.pusher = Pusher(self.store, settings.notice_contact)
        delivery = Delivery(self.tables, self.pusher, settings.notice_hosts, settings.public_url)
        self._delivery = delivery
        self.dispatcher = Dispatcher(self.tables, delivery)
        self.workers = Workers(Job(files.warm_up))
        self.reread_menus = RecentMenus()
        self.rate_limits = RateLimits(settings.rate_limits)
        self.shelf = fill_shelf(settings.decks)
        self.assets = Assets()
        self.renderers = {
            language: Renderer(settings, self.assets.version, language)
            for language in installed_languages().values()
        }
        self.tables.cache.on_idle.append(self._free_memory)
        self.loop_shares = LoopShares()
        self.broadcaster = Broadcaster(self.loop_shares)
        self.metrics = Metrics(self.tables, self.broadcaster)

    def move_to(self, public_url: str) -> None:
        """Give out another address from now on, as when a tunnel has been opened again."""
        self.settings = replace(self.settings, public_url=public_url)
        self._delivery.site_url = public_url

    def _free_memory(self) -> None:
        for renderer in self.renderers.values():
            renderer.forget()
        forget_names()
        self.rate_limits.forget_full()

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        jobs = [self.tables.cache.poll(), run_cleanup(self.tables, self.settings.keep_days)]
        jobs += [Pacer(self.tables).run(), self.loop_shares.forget_idle()]
        if not self.store.embedded:
            jobs.append(self.tables.cache.listen())
        tasks = [asyncio.create_task(job) for job in jobs]
        self.dispatcher.start()
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.stand_ins.close()
            await self.dispatcher.close()
            await self.tables.close()
            self.workers.close()
            self.store.close()
