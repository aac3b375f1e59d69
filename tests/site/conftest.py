import os

import pytest

from tests.support import missing


@pytest.fixture(scope="session")
def site():
    return os.environ.get("ASCIIMAP_SITE") or missing("ASCIIMAP_SITE, a folder from .ci/site")
