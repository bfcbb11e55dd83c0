"""Makes the static site from the compiled engine, the page's sources and the game's files.

Every file but index.html has a hash of its contents in its name, so a browser may keep it for ever.
"""

import argparse
import gzip
import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "client/web/page"
ASSETS = ROOT / "assets"
ICON = ASSETS / "icons/hicolor/128x128/apps/orbyard.png"


class Site:
    """The site's files, which are written together once all are made."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def put(self, name: str, data: bytes) -> None:
        self.files[name] = data
        packed = gzip.compress(data, mtime=0)
        if len(packed) < 0.95 * len(data):
            self.files[f"{name}.gz"] = packed

    def add(self, name: str, data: bytes) -> str:
        """Returns the name with its hash."""
        path = Path(name)
        hashed = f"{path.stem}-{hashlib.sha256(data).hexdigest()[:10]}{path.suffix}"
        self.put(hashed, data)
        return hashed

    def add_pack(self, name: str, files: dict[Path, bytes]) -> dict[str, object]:
        """Returns its description, as page/files.ts reads it."""
        data = b"".join(files.values())
        listed = [[f"/share/{path.relative_to(ROOT)}", len(files[path])] for path in files]
        return {"url": self.add(name, data), "size": len(data), "files": listed}

    def sent_size(self, name: object) -> int:
        return len(self.files.get(f"{name}.gz", self.files[str(name)]))

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, data in self.files.items():
            (folder / name).write_bytes(data)


def read_all(paths: Iterable[Path]) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in sorted(paths) if path.is_file()}


def with_palette(picture: bytes, cache: Path) -> bytes:
    """A sheet of sprites is a quarter of the size in 256 colours, and looks the same in play."""
    cached = cache / f"{hashlib.sha256(picture).hexdigest()}.png"
    if not cached.exists():
        cache.mkdir(exist_ok=True)
        command = ["pngquant", "--speed=3", "--strip", "-"]
        made = subprocess.run(command, input=picture, stdout=subprocess.PIPE, check=True)
        cached.write_bytes(made.stdout)
    return min(cached.read_bytes(), picture, key=len)


def first_files(cache: Path) -> dict[Path, bytes]:
    """Returns all that the game needs before it can be played."""
    folders = [ASSETS / "backdrop", ASSETS / "sprites", ASSETS / "tiles", ROOT / "maps"]
    files = read_all(path for folder in folders for path in folder.rglob("*"))
    modes = ROOT / "modes"
    files |= read_all(path for path in modes.rglob("*") if path.parent != modes / "editor")
    for path in (ASSETS / "sprites").glob("*.png"):
        files[path] = with_palette(files[path], cache)
    return files


def licences(libraries: Path, fonts_notice: Path) -> bytes:
    notices = {path.parts[-3]: path for path in sorted(libraries.glob("*/debian/copyright"))}
    notices["Emscripten"] = Path("/usr/share/doc/emscripten/copyright")
    notices["Play"] = fonts_notice
    return b"\n\n".join(
        f"===== {name} =====\n\n".encode() + path.read_bytes() for name, path in notices.items()
    )


def script(engine: Path, listing: dict[str, object]) -> bytes:
    command = ["esbuild", str(PAGE / "main.ts"), "--bundle", "--minify", "--target=es2020"]
    command += [f"--define:SITE={json.dumps(listing)}", "--log-level=warning"]
    page = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return engine.read_bytes() + b"\n" + page


def fill(name: str, **names: str) -> bytes:
    return Template((PAGE / name).read_text()).substitute(names).encode()


def make_site(engine: Path, fonts: Path, libraries: Path, cache: Path) -> Site:
    site = Site()
    wasm = engine.with_suffix(".wasm").read_bytes()
    program = {"url": site.add("orbyard.wasm", wasm), "size": len(wasm)}
    files = first_files(cache)
    first = site.add_pack("game.data", files)
    later = [site.add_pack("sounds.data", read_all(ASSETS.glob("sounds/*.ogg")))]
    later += [site.add_pack(path.name, read_all([path])) for path in sorted(ASSETS.glob("music/*"))]
    transferred = site.sent_size(program["url"]) + site.sent_size(first["url"])
    listing = {"program": program, "first": first, "later": later, "transferred": transferred}

    style = fill(
        "page.css",
        regular=site.add("play.ttf", (fonts / "Play-Regular.ttf").read_bytes()),
        bold=site.add("play-bold.ttf", (fonts / "Play-Bold.ttf").read_bytes()),
    )
    notices = licences(libraries, Path("/usr/share/doc/fonts-play/copyright"))
    index = fill(
        "index.html",
        icon=site.add("icon.png", ICON.read_bytes()),
        logo=site.add("logo.png", files[ASSETS / "sprites/logo.png"]),
        style=site.add("page.css", style),
        script=site.add("page.js", script(engine, listing)),
        licences=site.add("licences.txt", notices),
    )
    site.put("server.json", b"{}\n")  # An Orbyard server answers with its own.
    site.put("index.html", index)
    return site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("engine", "fonts", "libraries", "cache", "site"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    given = parser.parse_args()
    make_site(given.engine, given.fonts, given.libraries, given.cache).write(given.site)


if __name__ == "__main__":
    main()
