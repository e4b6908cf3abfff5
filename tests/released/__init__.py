"""Warehouses that earlier releases wrote, which every later one must open and upgrade.

`0.1.0.tar.xz` holds the folder `reviews` (five of the demo's businesses, and two small CSV files),
and what Starhouse 0.1.0 made of it in /tmp/release, as `starhouse.duckdb` and `starhouse.spark`:

    starhouse build reviews --column text=Notiz
    starhouse build reviews --column text=Notiz --engine spark
"""

import tarfile
from pathlib import Path


def unpack(folder, *names, release="0.1.0"):
    with tarfile.open(Path(__file__).with_name(f"{release}.tar.xz")) as archive:
        members = (each for each in archive if each.name.split("/")[0] in names)
        archive.extractall(folder, members, filter="data")
    return folder / names[0]
