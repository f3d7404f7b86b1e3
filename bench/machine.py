"""What a run's figures depend on, other than the code."""

import os
import platform
import statistics
import time

from bench.servers import scratch_folder


def describe() -> str:
    return (
        f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}, {_flush_seconds() * 1000:.1f} ms to flush a write to disk"
    )


def _flush_seconds() -> float:
    """SQLite's one writer waits this long at every commit."""
    readings = []
    with scratch_folder() as folder, (folder / "file").open("wb", buffering=0) as file:
        for _ in range(100):
            began = time.perf_counter()
            file.write(bytes(16_384))
            os.fsync(file.fileno())
            readings.append(time.perf_counter() - began)
    return statistics.median(readings)
