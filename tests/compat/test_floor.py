"""Holds the CSS, as it is served, and the scripts to the oldest browsers that must work."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from gloaming.book import as_html
from gloaming.web.assets import STATIC, Assets
from tests.book.stories import book_of
from tests.compat.css_features import css_uses, selector_uses
from tests.compat.floor import ENHANCEMENTS, ROOT, Use, above_the_floor, entry, lacking


def js_uses(*projects: Path) -> list[Use]:
    # A machine with no Node of its own has one beside Python.
    path = os.pathsep.join((os.environ["PATH"], sysconfig.get_path("scripts")))
    command = [shutil.which("node", path=path), Path(__file__).with_name("js_features.mjs")]
    uses = []
    for found in json.loads(subprocess.check_output([*command, *projects])):
        uses += selector_uses(found.get("selector", ""), found["where"])
        uses += [Use(name, found["where"]) for name in found.get("names", ()) if entry(name)][:1]
    return uses


def require_the_floor(uses: list[Use]) -> None:
    assert uses
    if failing := above_the_floor(uses):
        lines = (f"{feature}: {detail}" for feature, detail in failing.items())
        advice = "Do without these, put them in @supports, or list them in floor.ENHANCEMENTS:"
        pytest.fail("\n".join((advice, *lines)), pytrace=False)


def test_the_sites_stylesheet() -> None:
    sheets = (data for name, data in Assets().files.items() if name.endswith(".css"))
    require_the_floor(css_uses(b"".join(sheets).decode()))


def test_the_books_stylesheet() -> None:
    require_the_floor(css_uses(as_html(book_of()).split("<style>")[1].split("</style>")[0]))


def test_the_scripts() -> None:
    require_the_floor(js_uses(ROOT / "tsconfig.json", STATIC / "worker" / "tsconfig.json"))


def test_every_enhancement_is_above_the_floor() -> None:
    assert [name for name in ENHANCEMENTS if not lacking(Use(name, ""))] == []


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        ("a { color: color-mix(in srgb, red, blue) }", "types.color.color-mix"),
        ("a { --x: var(--y, light-dark(red, blue)) }", "types.color.light-dark"),
        ("a { color: rgb(from red r g b) }", "types.color.rgb.relative_syntax"),
        ("a { top: calc(sin(1deg) * 1px) }", "types.sin"),
        ("a { top: 1lh }", "types.length.lh"),
        ("a { b { top: 0 } }", "selectors.nesting"),
        ("a { @media print { top: 0 } }", "selectors.nesting"),
        ("a:not(:popover-open) { top: 0 }", "selectors.popover-open"),
        ("a:nth-child(2 of .b) { top: 0 }", "selectors.nth-child.of_syntax"),
        ("a { field-sizing: content }", "properties.field-sizing"),
        ("a { backdrop-filter: blur(1px) }", "properties.backdrop-filter"),
        ("a { grid-template: subgrid / 1fr }", "properties.grid-template-rows.subgrid"),
        ("@media (width < 9em) { a { top: 0 } }", "at-rules.media.range_syntax"),
        ("@media (scripting: none) { a { top: 0 } }", "at-rules.media.scripting"),
        ("@starting-style { a { top: 0 } }", "at-rules.starting-style"),
        ("@supports not (top: 0) { a { top: 1lh } }", "types.length.lh"),
    ],
)
def test_planted_css_is_found(css: str, feature: str) -> None:
    assert f"css.{feature}" in above_the_floor(css_uses(css))


@pytest.mark.parametrize(
    "css",
    [
        "@supports (top: 1lh) { a { top: 1lh } }",
        "a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }",
        "a:has(b) { height: 100dvh; content: 'color-mix()'; text-wrap: balance }",
        "@container (width < 9em) { a { top: 1cqw } }",
    ],
)
def test_guarded_prefixed_listed_and_old_css_passes(css: str) -> None:
    assert above_the_floor(css_uses(css)) == {}


def test_planted_javascript_is_found(tmp_path: Path) -> None:
    planted = {
        "document.querySelector('p')?.showPopover();": "api.HTMLElement.showPopover",
        "document.body.setHTMLUnsafe('');": "api.Element.setHTMLUnsafe",
        "URL.canParse('');": "api.URL.canParse_static",
        "requestIdleCallback(() => {});": "api.Window.requestIdleCallback",
        "new CompressionStream('gzip');": "api.CompressionStream.CompressionStream",
        "const { userActivation } = navigator;": "api.Navigator.userActivation",
        "document.addEventListener('scrollend', () => {});": "api.Document.scrollend_event",
        "fetch('', { priority: 'low' });": "api.fetch.options_parameter.priority",
        "Object.groupBy([], String);": "javascript.builtins.Object.groupBy",
        "''.isWellFormed();": "javascript.builtins.String.isWellFormed",
        "/(?<=a)b/.test('');": "javascript.regular_expressions.lookbehind_assertion",
        "class A { static {} }": "javascript.classes.static.initialization_blocks",
        "document.body.matches(':popover-open');": "css.selectors.popover-open",
    }
    old = "export const own = { showPopover: async () => await [1].at(0) }; own.showPopover();"
    (tmp_path / "planted.js").write_text("\n".join((*planted, old)))
    options = {"allowJs": True, "strict": True, "lib": ["esnext", "dom"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
    found = above_the_floor(js_uses(tmp_path / "tsconfig.json"))
    assert {feature: detail.split()[-1] for feature, detail in found.items()} == {
        feature: f"planted.js:{line}" for line, feature in enumerate(planted.values(), 1)
    }
