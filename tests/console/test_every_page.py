"""Every page that the console has, in a browser."""

from playwright.sync_api import expect

from tests.support.browser import check_fit, faults_on_a_small_phone
from tests.support.console_walk import Walk

UNLABELLED = """() => [...document.querySelectorAll("input:not([type=hidden]), select, textarea, button, a")]
    .filter(each => !(each.labels?.length || each.ariaLabel || each.matches("a, button") && each.textContent.trim()))
    .map(each => each.outerHTML)"""


def test_each_fits_the_screen_and_a_finger_names_its_controls_and_shows_markup_as_text(open_site, browse):
    site = open_site("extras: [team]\npasses: {ten: {name: Ten classes, credits: 10, price: 160}}\n")
    walk, page, client = Walk(site), browse(site), site.client()
    site.play("cal> sauna??\ndee> massage today 11am\ndee> y\nwait 2 hours\nstaff mark dee absent\nstaff grant ana ten")
    unfit = {}
    for route, rule in walk.routes:
        path = walk.path_of(rule)
        if route.method != "GET" or not client.get(path).data.startswith(b"<!doctype"):
            continue
        page.goto(path)
        assert page.evaluate(UNLABELLED) == [], path
        expect(page.locator("img[src=x]"), path).to_have_count(0)
        if faults := faults_on_a_small_phone(page):
            unfit[path] = faults
        check_fit(page, route.view.__name__)
    assert not unfit
