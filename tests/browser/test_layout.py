"""The table fits the screen, with everyone in view."""

import pytest

from gloaming.testing.rehearsal import Rehearsal
from tests.browser import gallery
from tests.support.staging import stage

HELD = {
    "small phone": (360, 640),
    "tall phone": (390, 844),
    "phone on its side": (640, 360),
    "tablet": (820, 1180),
    "tablet on its side": (1024, 768),
    "laptop": (1280, 720),
}
WATCHED = {"small TV": (960, 540), "TV": (1920, 1080)}

FAULTS = """() => {
  const all = selector => [...document.querySelectorAll(selector)];
  const box = each => each.getBoundingClientRect();
  const seen = each => {
    const {left, top, right, bottom} = box(each);
    const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
    const onTop = stack.find(each => each.id !== 'tap-guard');
    const within = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return right > left && within && each.closest('.seat, .dock, .bar').contains(onTop ?? null);
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const name = each => (each.closest('.seat') ?? each).textContent.trim().slice(0, 24);

  const {scrollWidth, scrollHeight} = document.documentElement;
  const written = document.querySelector('.in-scene') && innerWidth < 896;
  const found = scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  if (scrollHeight > innerHeight && !written) found.push('the page scrolls');

  const wanted = all('#pause button, .help > summary');
  if (!document.querySelector('[data-showing=large], [data-open]')) {
    const people = all('.person > :is(.avatar, .character, .player, .state:not(:empty))');
    wanted.push(...people);
    if (!written && (!document.body.dataset.drawer || innerWidth >= 896)) {
      wanted.push(...all('#moves :is(button, .button):not(.to-options)'));
    }
    const things = [...people, ...all('.laid > *, .open-hand li')];
    for (const [n, one] of things.entries()) {
      for (const other of things.slice(0, n)) {
        const apart = one.closest('.piece') !== other.closest('.piece');
        if (apart && overlap(box(one), box(other))) found.push(`${name(one)} is on ${name(other)}`);
      }
    }
  }
  found.push(...wanted.filter(each => !seen(each)).map(each => `${name(each)} is out of view`));

  const middle = document.querySelector('.screen .middle');
  if (middle && middle.scrollHeight > middle.clientHeight + 1) found.push('a TV would scroll');
  return [...new Set(found)];
}"""


@pytest.mark.parametrize("part", gallery.PARTS)
def test_no_table_scrolls_and_everyone_is_in_view(server, devices, part):
    page, faults = devices.new(), {}
    for name in gallery.visit(server, page, part):
        if not page.locator("body.table").count():
            continue
        for size, (width, height) in (WATCHED if name.endswith("screen") else HELD).items():
            page.set_viewport_size({"width": width, "height": height})
            faults[name, size] = page.evaluate(FAULTS)
    assert len(faults) > 20
    failing = [f"{screen}: {found}" for screen, found in faults.items() if found]
    assert not failing, "\n".join(failing)


@pytest.mark.parametrize("game", ["in-my-shadow", "shade"])
@pytest.mark.parametrize("players", range(3, 9))
def test_any_number_of_players_fit_round_a_small_phone(server, devices, game, players):
    seat = stage(server, gallery.renamed(Rehearsal(game, players)))[1]
    page = devices.new(seat, viewport={"width": 360, "height": 640})
    assert page.locator(".person").count() == players
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("height: 2000px", "the page scrolls"),
        ("translate: -60px", "is out of view"),
        ("--seat-height: 100%", "is on"),
    ],
)
def test_a_table_that_does_not_fit_is_noticed(server, devices, style, fault):
    page = devices.new(stage(server, Rehearsal("shade", 8))[0])
    page.locator(".ring").evaluate("(ring, style) => { ring.style.cssText = style }", style)
    assert fault in " ".join(page.evaluate(FAULTS))


def test_a_laptop_shows_open_hands_at_the_seats_and_a_phone_on_a_tap(server, devices):
    table = stage(server, Rehearsal("shade", 8))
    page = devices.new(table[0], viewport={"width": 1280, "height": 720})
    traits = page.locator("#seat-s2 .open-hand li:visible").all_text_contents()
    assert len(traits) == 5

    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator(".open-hand:visible").count() == 0
    page.get_by_role("link", name="Ben").click()
    assert page.get_by_role("dialog").locator(".upper").all_text_contents() == [*traits, "Death"]


def test_the_front_page_has_a_table_and_both_ways_in_on_its_first_screen(server, devices):
    page = devices.new(viewport={"width": 360, "height": 640})
    page.goto(server.url)
    for each in page.locator(".ways-in :is(a, input, button), .example .person").all():
        box = each.bounding_box()
        assert box["y"] + box["height"] <= 640
    assert page.locator(".example .person").count() == 5
