import pytest

from tests.support import pig
from tests.support.tables import Laptop


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path / "pig.tablewright", pig.RULESET)
    yield laptop
    laptop.table.close()
