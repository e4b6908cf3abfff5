import gzip
import io
import tarfile

import openpyxl
import pytest

from loading import as_tar, as_workbook, as_zip, write_files
from starhouse.errors import StarhouseError
from starhouse.intake import unpacking
from starhouse.intake.files import find_files

TABLE = "business,date,stars\nA,2024-01-01,5\n"


def prepare(folder, files, paths=("data",), encoding=None, keeps_gzip=False):
    write_files(folder / "data", files)
    unpacker = unpacking.Unpacker(write_files(folder / "scratch", {}), keeps_gzip)
    found = sorted(find_files([folder / path for path in paths]))
    return {each.name: each for name, path in found for each in unpacker.open(name, path, encoding)}


def content(entry):
    return entry.path.read_text(encoding="utf-8")


def with_other_stars(data):
    """Gzipped, and then damaged in a way that only the checksum shows."""
    return gzip.compress(data, compresslevel=0).replace(b",5\n", b",1\n")


def test_clean_files_are_read_where_they_are(tmp_path):
    entries = prepare(tmp_path, {"a.csv": TABLE, "in/b.csv": "é\r\n", "~$a.xlsx": "x"})
    assert {name: str(entry.path) for name, entry in entries.items()} == {
        name: str(tmp_path / "data" / name) for name in ("a.csv", "in/b.csv")
    }


def test_files_are_named_apart_and_read_once(tmp_path):
    files = {"jan/a.csv": TABLE, "feb/a.csv": TABLE}
    paths = ["data/jan", "data/feb/a.csv", "data/feb/../jan/a.csv"]
    assert list(prepare(tmp_path, files, paths)) == ["feb/a.csv", "jan/a.csv"]


def test_a_link_back_to_the_folder_is_not_followed(tmp_path):
    (write_files(tmp_path / "data", {}) / "again").symlink_to(tmp_path / "data")
    assert list(prepare(tmp_path, {"a.csv": TABLE})) == ["a.csv"]


def test_nothing_unpacks_outside_its_folder_and_input_is_unchanged(tmp_path):
    links = io.BytesIO()
    with tarfile.open(fileobj=links, mode="w") as archive:
        link = tarfile.TarInfo("link.csv")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "data" / "a.zip")
        archive.addfile(link)
    members = {"../escaped.csv": TABLE, str(tmp_path / "absolute.csv"): TABLE}
    files = {"a.zip": as_zip(members), "b.tar": as_tar(members), "c.tar": links.getvalue()}

    entries = prepare(tmp_path, files)
    assert entries.pop("c.tar") == unpacking.Unpacked("c.tar")
    assert [content(entry) for entry in entries.values()] == [TABLE] * 4
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "scratch"]
    assert {path.name: path.read_bytes() for path in (tmp_path / "data").iterdir()} == files


def test_an_encoding_can_be_named(tmp_path):
    entries = prepare(tmp_path, {"a.csv": "Świetna".encode("cp1250")}, encoding="cp1250")
    assert content(entries["a.csv"]) == "Świetna"


@pytest.mark.parametrize("start", ["Café,", "\ufeffcafé,", "Señor,“très” bon 😀\n" * 500])
def test_a_stray_windows_byte_leaves_the_rest_utf8(tmp_path, start):
    entry = prepare(tmp_path, {"a.csv": start.encode() + b"it\x92s fine\n"})["a.csv"]
    assert content(entry) == start + "it’s fine\n"


@pytest.mark.parametrize("text", ["a,„Spaß“\n", "a,“CAFÉ”\n", "Café,très bon,“PÅ”\n"])
def test_windows_text_that_is_partly_valid_utf8_stays_windows(tmp_path, text):
    assert content(prepare(tmp_path, {"a.csv": text.encode("cp1252")})["a.csv"]) == text


def test_gzipped_utf8_can_be_left_for_spark(tmp_path):
    plain = {"a.csv.gz": TABLE.encode(), "b.csv.gz": b"caf\xe9,a\n", "c.gz": as_tar({"c": TABLE})}
    entries = prepare(
        tmp_path, {name: gzip.compress(plain[name]) for name in plain}, keeps_gzip=True
    )
    assert [entry.path.parent.name for entry in entries.values()] == ["data", "scratch", "scratch"]


def test_a_stray_control_character_does_not_hide_a_file(tmp_path):
    assert content(prepare(tmp_path, {"a.csv": "a,b\0\n"})["a.csv"]) == "a,b\0\n"


def test_whole_numbers_in_a_sheet_stay_whole_unless_rounded(tmp_path):
    workbook = as_workbook({"S": [[85283, 4.5, 1.234567890123456e17]]})
    entries = prepare(tmp_path, {"a.xlsx": workbook})
    assert content(entries["a.xlsx/S"]) == "85283,4.5,1.23456789012346E+17\n"


def test_a_byte_outside_the_encoding_is_left_for_staging_to_reject(tmp_path):
    entries = prepare(tmp_path, {"a.csv": b"a\r\nit\x92s\n"}, encoding="utf-8")
    assert entries["a.csv"].path.read_bytes() == b"a\nit\x92s\n"


def test_a_distant_cell_is_refused_but_distant_formatting_is_not(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "near"
    workbook.active["XFD1048576"].number_format = "0.00"
    workbook.save(write_files(tmp_path / "data", {}) / "a.xlsx")
    assert content(prepare(tmp_path, {})["a.xlsx/Sheet"]) == "near\n"

    workbook.active["XFD2"] = workbook.active["B900000"] = "far"
    workbook.save(tmp_path / "data" / "a.xlsx")
    with pytest.raises(StarhouseError, match=r"a\.xlsx reaches to XFD900000"):
        prepare(tmp_path, {})


def nested(layers):
    return as_zip({"a": nested(layers - 1)}) if layers else TABLE


@pytest.mark.parametrize(
    ("files", "path", "message"),
    [
        ({}, "nowhere", "no file or folder at"),
        ({}, "data", "no files in"),
        ({"a.csv": ""}, "data/a.csv", "a.csv is empty"),
        ({"a.zip": as_zip({"a.csv": TABLE})[:-30]}, "data", "a.zip is cut off"),
        ({"a.gz": gzip.compress(TABLE.encode())[:-9]}, "data", "a.gz is cut off"),
        ({"a.bz2": b"BZh91AY&SY" + bytes(50)}, "data", "a.bz2 is cut off"),
        ({"a.tar": as_tar({"a.csv": TABLE * 99})[:999]}, "data", "a.tar is cut off"),
        ({"a.tgz": with_other_stars(as_tar({"a.csv": TABLE}))}, "data", "a.tgz is cut off, dam"),
        ({"a.gz": with_other_stars(TABLE.encode())}, "data", "a.gz is cut off, damaged"),
        ({"a.xlsx": as_zip({"xl/workbook.xml": "<"})}, "data", "a.xlsx is cut off"),
        ({"a.zip": nested(6)}, "data", "inside 5 other archives"),
        ({"a.zip": as_zip({"a.csv": "a" * 2_000_000})}, "data", "more than 100 times its size"),
        ({"a.xlsx": as_zip({"xl/workbook.xml": " " * 2_000_000})}, "data", "100 times its size"),
        ({"a.zip": as_zip({str(n): TABLE for n in range(11)})}, "data", "more than 10 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusal(tmp_path, monkeypatch, files, path, message):
    monkeypatch.setattr(unpacking, "FREE_BYTES", 100_000)
    monkeypatch.setattr(unpacking, "MOST_MEMBERS", 10)
    with pytest.raises(StarhouseError, match=message):
        prepare(tmp_path, files, [path])
