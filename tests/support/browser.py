"""The system's Chromium.

With SCREENSHOTS set to a folder, the tests leave pictures there. With PAGE_DELAY set to a number of milliseconds, each
response comes that late and scripts run slowly, which shows up a test that does not wait for a page.
"""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

SMALL_PHONE = {"width": 320, "height": 640}
PHONE = {"width": 390, "height": 800}
DESKTOP = {"width": 1280, "height": 800}

# The first is the same engine with no browser around it, and takes less time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# What Chromium spends on its own window, and on a new frame for each page, was half the cost of these tests.
_UNUSED_FEATURES = [
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("RenderDocument", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, which has these.
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PaintHolding"),
    *("AimEnabled", "PreconnectToSearch", "DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"),
]

_PATIENCE = 90_000  # Milliseconds. Only a test that fails waits this long, so it allows for a very busy machine.

expect.set_options(timeout=_PATIENCE)


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None) or pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        flags = [*_OFFLINE_FLAGS, f"--disable-features={','.join(_UNUSED_FEATURES)}"]
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


@contextmanager
def watched_page(browser, url, viewport=DESKTOP):
    """A page that says yes to every "are you sure?", and fails on a script's error or on anything that is blocked."""
    context, errors = browser.new_context(base_url=url, viewport=viewport), []

    def note(message):
        # Chromium also logs a page that rightly refuses something.
        is_refusal = "status of 4" in message.text and "/static/" not in message.location["url"]
        if message.type == "error" and not is_refusal:
            errors.append(message.text)

    context.set_default_timeout(_PATIENCE)
    context.on("console", note)
    if delay := os.environ.get("PAGE_DELAY"):
        context.on("page", lambda page: _slow_down(page, int(delay)))
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("dialog", lambda dialog: dialog.accept())
    yield context.new_page()
    context.close()
    assert not errors


def _slow_down(page, milliseconds):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.setCacheDisabled", {"cacheDisabled": True})
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", unlimited | {"latency": milliseconds})
    session.send("Emulation.setCPUThrottlingRate", {"rate": 2})


def click_through(control):
    """Clicks what leads to another page, and waits for that page's styles and scripts, which a bare click does not."""
    with control.page.expect_navigation():
        control.click()


def press_through(page, key="Enter"):
    """The same, for a key."""
    with page.expect_navigation():
        page.keyboard.press(key)


def check_fit(page, name, also="true"):
    """Fails if the page is wider than a phone, or than a desktop. `also` is a script that must hold at each size."""
    sizes = {"phone": PHONE, "desktop": DESKTOP}
    for device, size in sorted(sizes.items(), key=lambda each: each[1] == page.viewport_size):  # Its own size last.
        page.set_viewport_size(size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{device}.png", full_page=True)
        expect(page.locator("html"), name).to_have_js_property("scrollWidth", size["width"])
        assert page.evaluate(also), name


_TOO_SMALL = """() => [...document.querySelectorAll("a[href], button, summary, select, textarea, input")]
    .filter(each => each.checkVisibility() && !each.closest("svg"))
    .filter(each => {
        // A link within a sentence is as high as its line. A box is pressed by its label.
        const isInASentence = getComputedStyle(each).display === "inline" && [...each.parentNode.childNodes]
            .some(node => node.nodeType === Node.TEXT_NODE && /\\w\\w/.test(node.data));
        const pressed = each.matches("[type=checkbox], [type=radio]") && each.labels[0] || each;
        const { width, height } = pressed.getBoundingClientRect();
        return !isInASentence && Math.min(width, height) < 43.5;
    })
    .map(each => each.outerHTML.slice(0, 200))"""


def faults_on_a_small_phone(page):
    """The controls that are under 44 px for a finger, and the page's width if it is wider than the screen."""
    page.set_viewport_size(SMALL_PHONE)
    width = page.evaluate("document.documentElement.scrollWidth")
    return page.evaluate(_TOO_SMALL) + [f"{width} px wide"] * (width > SMALL_PHONE["width"])
