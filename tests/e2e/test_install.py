"""What `cmake --install` and CPack make of this build."""

import gzip
import io
import re
import subprocess
import tarfile
from pathlib import Path

import pytest
from harness import BIN, ROOT

BUILD = BIN.parent
HAS_GAME = "ORBYARD_GRAPHICS:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()
HEADLESS = ["orbyard-bot", "orbyard-map", "orbyard-replay", "orbyard-server"]
PROGRAMS = HEADLESS + ["orbyard"] * HAS_GAME


def output_of(*command):
    result = subprocess.run(command, capture_output=True)
    assert result.returncode == 0, (result.stdout + result.stderr).decode()
    return result.stdout


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tree")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved elsewhere")


class Package:
    def __init__(self, path):
        self.name = output_of("dpkg-deb", "--field", path, "Package").decode().strip()
        self.depends = output_of("dpkg-deb", "--field", path, "Depends").decode()
        self.files = self._unpack("--fsys-tarfile", path)
        self.control = self._unpack("--ctrl-tarfile", path)

    @staticmethod
    def _unpack(part, path):
        with tarfile.open(fileobj=io.BytesIO(output_of("dpkg-deb", part, path))) as archive:
            for member in archive:
                holds_passwords = member.name == "./etc/orbyard/server.ini"
                assert (member.uid, bool(member.mode & 0o004)) == (0, not holds_passwords)
            return {
                member.name.removeprefix("./"): archive.extractfile(member).read()
                for member in archive
                if not member.isdir()
            }


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    quickly = ["-D", "CPACK_DEBIAN_COMPRESSION_TYPE=none"]
    for part in ("GAME", "DEV"):  # Finding what libraries a package needs takes seconds.
        quickly += ["-D", f"CPACK_DEBIAN_{part}_PACKAGE_SHLIBDEPS=OFF"]
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder, *quickly)
    return {package.name: package for package in map(Package, folder.glob("*.deb"))}


def test_a_moved_tree_plays_a_match(moved, programs, tmp_path):
    server = programs.launch(
        [moved / "bin/orbyard-server", "--bind", "127.0.0.1", "--port", 0, "--map", "reactor"]
    )
    address = server.wait_for(r"listening on (\S+)\n")[1]
    programs.launch([moved / "bin/orbyard-bot", address, "--name", "Visitor"])
    server.wait_for("'Visitor' joined")
    drawing = programs.launch([moved / "bin/orbyard-map", "render", "reactor", "map.png"])
    assert drawing.wait() == 0, drawing.stderr
    if HAS_GAME:
        watch = ["--spectate", "--size", "320x180", "--duration", 1, "--screenshot", "game.png"]
        game = programs.launch(
            [moved / "bin/orbyard", address, *watch], env={"SDL_VIDEODRIVER": "offscreen"}
        )
        assert game.wait() == 0, game.stderr
        assert (tmp_path / "game.png").exists()


def test_a_moved_tree_reads_its_own_data_and_links_to_nothing_outside(moved, programs):
    (moved / "share/orbyard/maps/added.csv").write_text("0_0,0_0,0_0\n" * 2)
    check = programs.launch([moved / "bin/orbyard-map", "check", "added", "--json"])
    assert check.wait() == 0, check.stderr
    assert '"floor":6' in check.stdout
    assert all(path.resolve(strict=True).is_relative_to(moved) for path in moved.rglob("*"))


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_man_page_lists_every_option(moved, program):
    page = gzip.decompress((moved / f"share/man/man6/{program}.6.gz").read_bytes()).decode()
    listed = re.findall(r"(?m)^\.TP\n.*?\\fB(--[a-z-]+)", page.replace("\\-", "-"))
    usage = output_of(moved / "bin" / program, "--help").decode()
    assert listed == re.findall(r"(?m)^  (?:-h, |    )(--[a-z-]+)", usage)
    assert "--version" in listed


def test_each_package_holds_its_part_and_no_file_is_in_two(packages):
    assert packages.keys() == {"orbyard-server", "orbyard-dev"} | ({"orbyard"} & {*PROGRAMS})
    every_file = [file for package in packages.values() for file in package.files]
    assert len(every_file) == len(set(every_file))
    for program in PROGRAMS:
        holder = packages["orbyard-server" if program in HEADLESS else "orbyard"]
        assert {f"usr/bin/{program}", f"usr/share/man/man6/{program}.6.gz"} <= holder.files.keys()
    development = {Path(file).name for file in packages["orbyard-dev"].files}
    assert {header.name for header in (ROOT / "include/orbyard").iterdir()} < development
    for name in ("bot", "env"):
        assert {
            f"liborbyard-{name}.so",
            f"orbyard-{name}.pc",
            f"{name}-targets.cmake",
        } < development


def test_the_server_package_needs_no_graphics(packages):
    depends = packages["orbyard-server"].depends
    assert "libenet" in depends
    assert not re.search("sdl|libgl|libegl|epoxy|font|x11", depends)


def test_the_service_reads_settings_that_upgrades_keep_and_is_not_enabled(packages):
    server = packages["orbyard-server"]
    example = output_of(BIN / "orbyard-server", "--example-config")
    assert server.files["etc/orbyard/server.ini"] == example
    assert server.control["conffiles"] == b"/etc/orbyard/server.ini\n"
    unit = "usr/lib/systemd/system/orbyard-server.service"
    assert [file for file in server.files if "systemd" in file] == [unit]
    assert b"/etc/orbyard/server.ini" in server.files[unit]


if HAS_GAME:

    def test_the_game_and_the_server_it_needs_hold_every_asset(packages):
        game, server = packages["orbyard"], packages["orbyard-server"]
        assert "orbyard-server (= " in game.depends
        for path in [*ROOT.glob("assets/*/**/*.*"), *ROOT.glob("maps/**/*.*")]:
            name = f"usr/share/orbyard/{path.relative_to(ROOT)}"
            is_source = path.is_relative_to(ROOT / "assets/src")
            assert (name in game.files or name in server.files) != is_source, name

    def test_the_desktop_entry_names_what_is_installed(packages):
        files = packages["orbyard"].files
        entry = files["usr/share/applications/orbyard.desktop"].decode()
        assert f"usr/bin/{re.search(r'(?m)^Exec=(.*)', entry)[1]}" in files
        icon = re.search(r"(?m)^Icon=(.*)", entry)[1]
        assert f"usr/share/icons/hicolor/48x48/apps/{icon}.png" in files
