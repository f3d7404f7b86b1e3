"""Every page that the console has, in a browser. With SCREENSHOTS set to a folder, it leaves pictures there."""

import os

from tests.support.browser import DESKTOP, PHONE
from tests.support.console_walk import Walk

UNLABELLED = """() => [...document.querySelectorAll("input:not([type=hidden]), select, textarea, button, a")]
    .filter(each => !(each.labels?.length || each.ariaLabel || each.matches("a, button") && each.textContent.trim()))
    .map(each => each.outerHTML)"""


def test_each_fits_the_screen_names_its_controls_and_shows_markup_as_text(site, browse):
    walk, page = Walk(site), browse(site)
    for route, rule in walk.routes:
        path = walk.path_of(rule)
        if route.method != "GET" or not page.request.get(path).body().startswith(b"<!doctype"):
            continue
        page.goto(path)
        assert page.evaluate(UNLABELLED) == [], path
        assert page.locator("img[src=x]").count() == 0, path
        for name, size in {"phone": PHONE, "desktop": DESKTOP}.items():
            page.set_viewport_size(size)
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{route.view.__name__}-{name}.png", full_page=True)
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], path
