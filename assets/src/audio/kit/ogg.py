"""Writing Ogg Vorbis, through oggenc from vorbis-tools."""

import subprocess
from pathlib import Path

import numpy as np

from .signal import RATE, Signal


def write_ogg(path: Path, signal: Signal, quality: float) -> None:
    samples = np.round(np.atleast_2d(signal).T * 32767).astype("<i2")
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["--raw", f"--raw-rate={RATE}", f"--raw-chan={samples.shape[1]}"]
    # The serial number is otherwise random, and every run would change every file.
    command = ["oggenc", "--quiet", *raw, "--serial=1", f"--quality={quality}", f"--output={path}"]
    subprocess.run([*command, "-"], input=samples.tobytes(), check=True)
