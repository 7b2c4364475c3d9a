"""The README's moving picture: a draw in Shade that turns out to be Death, on a real table."""

import io

from PIL import Image

from tests.browser.steps import catches_up
from tests.support.browser import live
from tests.support.positions import with_characters
from tests.support.staging import reach, stage

_FRAME_MS = 50
_SEEK = """time => {
  window.moving ??= document.getAnimations().filter(each => each.playState !== 'finished');
  for (const each of moving) each.currentTime = time;
  const ends = moving.map(each => each.effect.getComputedTiming().endTime);
  if (time < Math.max(0, ...ends.filter(Number.isFinite))) return true;
  window.moving = null;
}"""


class _Camera:
    """Steps through a page's animations by hand, since a screenshot takes longer than a frame."""

    def __init__(self, page):
        self._page, self.frames, self.durations = page, [], []
        session = page.context.new_cdp_session(page)
        session.send("Animation.enable")
        session.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def film(self, then_hold):
        for time in range(0, 10_000, _FRAME_MS):
            moving = self._page.evaluate(_SEEK, time)
            self.frames.append(Image.open(io.BytesIO(self._page.screenshot())))
            self.durations.append(_FRAME_MS if moving else then_hold)
            if not moving:
                return


def _drawing_death(server, devices):
    """Deal again until the card is Death, since a server's draws cannot be chosen."""
    game = reach("shade", 5, lambda game: game.state.stage == 3 and game.offers("s1", "draw"))
    with_characters(game)
    while True:
        table = stage(server, game)
        screen = {"viewport": {"width": 360, "height": 700}, "device_scale_factor": 1.5}
        page = devices.new(table[0], reduced_motion="no-preference", **screen)
        camera = _Camera(page)
        camera.film(2000)
        live(page, table[0].do("draw", card=["3"])["revision"])
        if page.locator("[data-showing] .dark").count():
            return table, page, camera
        page.close()


def save(server, devices, path):
    table, page, camera = _drawing_death(server, devices)
    camera.film(1800)
    catches_up(page)
    camera.film(1500)
    dying = table.seat(table[0].look()["waiting_for"][0])
    live(page, dying.do("bring-in")["revision"])
    camera.film(1500)
    live(page, dying.do("end-scene")["revision"])
    camera.film(2000)
    catches_up(page)
    camera.film(3000)
    first, *rest = camera.frames
    first.save(path, save_all=True, append_images=rest, duration=camera.durations, quality=85)
