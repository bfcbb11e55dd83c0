"""Fixtures of the Python package's tests. CMakeLists.txt here gives their environment."""

import os

import pytest
from harness import Programs

# These are for Python alone: the programs have the sanitizers built in.
SANITIZER = {
    name: os.environ[name] for name in ("LD_PRELOAD", "ASAN_OPTIONS") if name in os.environ
}
for name in SANITIZER:
    del os.environ[name]


@pytest.fixture
def python_environment():
    """What another Python needs in order to load the libraries."""
    return SANITIZER


@pytest.fixture
def programs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("ORBYARD_PASSWORD", raising=False)
    started = Programs(tmp_path)
    yield started
    started.close()


@pytest.fixture
def hall(tmp_path):
    """A map of open floor, 60 by 20, with one wall cell at column 10, row 10."""
    cells = [["-" if (x, y) == (10, 10) else "_" for x in range(60)] for y in range(20)]
    path = tmp_path / "hall.csv"
    path.write_text("".join(",".join(row) + "\n" for row in cells))
    return path
