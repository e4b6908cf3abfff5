"""Fetch files from S3, or from any other store that PyArrow knows."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from starhouse.errors import StarhouseError
from starhouse.stores.addresses import Address

SCHEMES = ("s3", "s3a", "gs", "gcs", "abfs", "abfss", "hdfs", "viewfs")
CHUNK_BYTES = 16 * 2**20  # each read is a request


@dataclass(frozen=True)
class StoredFile:
    name: str  # its path below the address, or its own name if the address is its own
    size: int
    address: Address
    store: Any
    key: str

    def fetch(self, path: Path) -> None:
        with (
            _reading(self.address),
            self.store.open_input_stream(self.key, compression=None) as content,
            path.open("wb") as copy,
        ):
            shutil.copyfileobj(content, copy, CHUNK_BYTES)
        if path.stat().st_size != self.size:
            raise StarhouseError(
                f"{self.name} at {self.address} was cut off, or changed as it was read. Try again."
            )


def files_at(uri: str) -> list[StoredFile]:
    from pyarrow import fs

    address = Address(uri)
    if address.scheme not in SCHEMES:
        raise StarhouseError(
            f"Starhouse cannot read {address.scheme}://. It reads paths, postgresql:// and "
            "buckets such as s3://. Export or download the reviews, and give the file."
        )
    with _reading(address):
        # s3a is Hadoop's name for S3.
        spelled = re.sub("^s3a:", "s3:", address.with_secrets).replace(" ", "%20")
        store, root = fs.FileSystem.from_uri(spelled)
        top = store.get_file_info(root)
        if top.type == fs.FileType.NotFound:
            raise StarhouseError(f"There is no file or folder at {address}. Check the address.")
        listed = (
            [top] if top.is_file else store.get_file_info(fs.FileSelector(root, recursive=True))
        )
    folder = PurePosixPath(root).parent if top.is_file else root
    return [
        StoredFile(
            str(PurePosixPath(file.path).relative_to(folder)), file.size, address, store, file.path
        )
        for file in sorted(listed, key=lambda file: file.path)
        if file.is_file
    ]


@contextmanager
def _reading(address: Address) -> Iterator[None]:
    import pyarrow as pa

    try:
        yield
    except (pa.ArrowException, OSError) as error:
        raise StarhouseError(f"{address} could not be read: {address.scrub(error)}") from None
