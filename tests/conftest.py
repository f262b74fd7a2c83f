import gc
from uuid import uuid4

import pytest

pytest_plugins = ["tests.xvfb"]


def pytest_collection_modifyitems(items):
    """Begun late, a lengthy test would keep one core busy long after the others are done."""
    items.sort(key=lambda item: item.get_closest_marker("lengthy") is None)


def pytest_collection_finish():
    """Compiling makes so many small objects that the usual collections take a sixth of the run."""
    gc.freeze()
    gc.set_threshold(50_000, 5, 20)


@pytest.fixture(autouse=True)
def silence(monkeypatch):
    monkeypatch.setenv("MEEPLESMITH_SOUND", "off")


@pytest.fixture(autouse=True)
def own_saves(monkeypatch, tmp_path_factory):
    """No test meets another's saved game, or the user's."""
    for variable in ("XDG_DATA_HOME", "APPDATA", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path_factory.getbasetemp() / uuid4().hex))


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    """The tester's own high contrast or reduced motion changes no test."""
    monkeypatch.delenv("XDG_CURRENT_DESKTOP", raising=False)
