"""Every screen of the gallery is accessible, and every table fits with everyone in view.

It is seen in the longest language, or in the one that `GALLERY_LANGUAGE` names.
"""

import os
from pathlib import Path

import pytest

from gloaming.installed import installed_languages
from scripts import messages
from tests.browser import gallery
from tests.browser.layout import FAULTS
from tests.support.languages import open_tables_in

NARROW = {"width": 320, "height": 740}
"""A desktop at 400% zoom, and a 640 px phone on its side at 200%."""
HELD = {
    "small phone": (360, 640),
    "tall phone": (390, 844),
    "phone on its side": (640, 360),
    "tablet": (820, 1180),
    "tablet on its side": (1024, 768),
    "laptop": (1280, 720),
}
WATCHED = {"small TV": (960, 540), "TV": (1920, 1080)}
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

_VIOLATIONS = """async only => {
  const options = only ? {runOnly: only} : {rules: {'target-size': {enabled: true}}};
  const {violations} = await axe.run({...options, resultTypes: ['violations']});
  return violations.map(v => `${v.id}: ${v.nodes[0].html.slice(0, 120)}`);
}"""
_CRAMPED = """() => {
  const found = document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : [];
  for (const control of document.querySelectorAll('a, button, summary, select, textarea, input')) {
    const box = (control.closest('label.tick') ?? control).getBoundingClientRect();
    const small = box.width && Math.min(box.width, box.height) < 43.5;
    const spills = control.matches('a, button') && control.scrollWidth > control.clientWidth + 1;
    if (spills && control.clientWidth && control.matches('.tabs a, .bar *, .dock .row *')) {
      found.push(`spills: ${control.outerHTML.slice(0, 80)}`);
    }
    if (small && control.checkVisibility()) found.push(`small: ${control.outerHTML.slice(0, 80)}`);
  }
  return found;
}"""
# Longer words are the gallery's own awkward names, which have to break somewhere.
_BROKEN_WORDS = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = new Set(), range = new Range();
  const isClipped = each =>
    each && (getComputedStyle(each).clipPath !== 'none' || isClipped(each.parentElement));
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!parent.checkVisibility()) continue;
    for (const {0: word, index} of text.data.matchAll(/(?<!\S)\p{L}{2,14}(?=[.,]?(\s|$))/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(box => Math.round(box.top / 4)));
      if (lines.size > 1 && !isClipped(parent)) found.add(`breaks: ${word}`);
    }
  }
  return [...found];
}"""
_UNFOLD = "for (const each of document.querySelectorAll('main details')) each.open = true"


def layout_faults(page, sizes):
    for size, (width, height) in sizes.items():
        page.set_viewport_size({"width": width, "height": height})
        yield from (f"{size}: {fault}" for fault in page.evaluate(FAULTS))
    page.set_viewport_size(NARROW)


def access_faults(page):
    page.evaluate(_UNFOLD)
    yield from page.evaluate(_VIOLATIONS, None)
    page.emulate_media(color_scheme="light")
    yield from page.evaluate(_VIOLATIONS, ["color-contrast", "link-in-text-block"])
    yield from page.evaluate(_CRAMPED)
    yield from page.evaluate(_BROKEN_WORDS)
    page.emulate_media(color_scheme="dark")


def longest_language():
    return max(messages.SOURCE.glob("locale/*.po"), key=lambda path: path.stat().st_size).stem


@pytest.mark.parametrize("part", gallery.PARTS)
def test_every_screen_fits_and_passes_axe_in_both_themes(server, devices, monkeypatch, part):
    language = os.environ.get("GALLERY_LANGUAGE") or longest_language()
    open_tables_in(installed_languages()[language], monkeypatch)
    page, faults, tables = devices.new(viewport=NARROW), [], 0
    page.context.add_init_script(path=AXE)
    for name in gallery.visit(server, page, part, language=language):
        if page.locator("body.table").count():
            tables += 1
            sizes = WATCHED if name.endswith("screen") else HELD
            faults += (f"{name}, {fault}" for fault in layout_faults(page, sizes))
        faults += (f"{name}, {fault}" for fault in access_faults(page))
    assert tables > 3
    assert not faults, "\n".join(faults)
