import pytest

from tests.support import pig


@pytest.fixture
def parlour(serve):
    return serve({"pig": pig.RULESET}).start(pig.RULESET)
