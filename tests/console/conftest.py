from contextlib import ExitStack

import pytest

from tests.support.browser import DESKTOP, chromium, watched_page
from tests.support.console import Site
from tests.support.talking import Talk


@pytest.fixture
def open_site(workspace):
    """Opens the console of the test studio, or of `folder`, on Wednesday 10 March 2027 at 09:30."""
    with ExitStack() as opened:

        def start(settings="", files=None, *, folder=None, database=None, **options):
            site = Site(Talk(folder or workspace(settings, files), database, **options))
            opened.callback(site.stage.close)
            return site

        yield start


@pytest.fixture
def site(open_site):
    return open_site()


@pytest.fixture
def site_on_each_database(each_database, open_site, database):
    return open_site(database=database)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def browse(browser, open_site):
    """Gives a page of a real browser, signed in to a site."""
    with ExitStack() as opened:

        def sign_in(site, role="owner", viewport=DESKTOP):
            page = opened.enter_context(watched_page(browser, opened.enter_context(site.served()), viewport))
            page.request.post(site.link(role), max_redirects=0)
            return page

        yield sign_in
