"""Time a Python process, and watch its memory."""

import contextlib
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import psutil

SAMPLE_SECONDS = 0.1


def measure(label: str, *arguments: str | Path, **options: Any) -> float:
    """Run Python, print its seconds and the peak memory of all its processes, return the former."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, **options)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        with contextlib.suppress(psutil.TimeoutExpired):
            process.wait(SAMPLE_SECONDS)
    if process.returncode:
        sys.exit(f"{label} failed")
    seconds = time.perf_counter() - started
    print(f"{label:<24}{seconds:8.2f} s{peak / 1e9:8.2f} GB", flush=True)
    return seconds
