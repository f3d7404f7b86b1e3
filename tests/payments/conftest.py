import shutil
from contextlib import ExitStack

import pytest

from tests.support.shop import STUDIO, Shop
from tests.support.stripe import StripeStandIn
from tests.support.talking import Talk


@pytest.fixture(scope="session")
def stripe():
    with StripeStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def open_shop(stripe, tmp_path):
    """The studio of flows/chats/payments, on Wednesday 10 March 2027 at 09:30."""
    with ExitStack() as opened:

        def start(files=None, *, edit=("", ""), database=None, practice=False):
            folder = shutil.copytree(STUDIO, tmp_path / "studio", dirs_exist_ok=True)
            settings = (STUDIO / "business.yaml").read_text().replace("[en, es, fr, pt, de]", "[en, es]")
            assert edit[0] in settings
            for name, text in ({"business.yaml": settings.replace(*edit, 1)} | (files or {})).items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_text(text)
            shop = Shop(Talk(folder, database), None if practice else stripe)
            opened.callback(shop.stage.close)
            return shop

        yield start


@pytest.fixture
def shop(open_shop):
    return open_shop()
