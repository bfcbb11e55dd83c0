#!/usr/bin/env python3
"""Regenerates the art, the maps and the sound from their source in assets/src."""

import argparse
import importlib
import sys
from pathlib import Path

ASSETS = Path(__file__).resolve().parent
PARTS = ("yard", "sprites", "icon", "audio")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parts: list[str] = parser.parse_args().parts or list(PARTS)
    for part in parts:
        if part not in PARTS:
            parser.error(f"'{part}' is not one of: {', '.join(PARTS)}")

    sys.path.insert(0, str(ASSETS / "src"))
    for part in parts:
        print(f"Generating {part}", flush=True)
        importlib.import_module(part).generate(ASSETS.parent)


if __name__ == "__main__":
    main()
