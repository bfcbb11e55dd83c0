"""Fixtures of the end-to-end tests. ORBYARD_BIN names the programs' folder."""

import shutil

import pytest
from harness import BIN, ROOT, Programs


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Starts programs away from the user's settings, screen and speakers, and ends them."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(tmp_path.parent / "shaders"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "ORBYARD_PASSWORD"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("AGONES_SDK_HTTP_PORT", raising=False)
    started = Programs(tmp_path)
    yield started
    started.close()


@pytest.fixture
def display(programs, monkeypatch):
    """An X server of the test's own, which DISPLAY names for every program started later."""
    options = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    number = programs.launch(["Xvfb", *options]).wait_for(r"(?m)^(\d+)\n")[1]
    monkeypatch.setenv("DISPLAY", f":{number}")
    return f":{number}"


@pytest.fixture
def without_page(programs):
    """A folder of the programs, whose data has no page even if this build has one."""
    folder, data = programs.folder / "bin", programs.folder / "share" / "orbyard"
    folder.mkdir()
    data.mkdir(parents=True)
    for program in (*BIN.glob("orbyard"), BIN / "orbyard-server"):
        shutil.copy(program, folder)
    for name in ("assets", "maps", "modes"):
        (data / name).symlink_to(ROOT / name)
    return folder


@pytest.fixture
def with_page(without_page):
    """The same folder, with a stand-in for the page."""
    page = without_page.parent / "share" / "orbyard" / "web" / "index.html"
    page.parent.mkdir()
    page.write_text("<!doctype html><title>Orbyard</title>")
    return without_page
