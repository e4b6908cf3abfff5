"""The demo, read from a real PostgreSQL and a real S3 server, is staged as its files are."""

import duckdb
import pytest

import servers
from comparing import differences
from starhouse.cli import main
from starhouse.stores.addresses import Address
from support import DEMO_DATA, starhouse

FILES = {"reviews": "review", "businesses": "business", "users": "user"}
LOGIN = f"{servers.USER}:{servers.PASSWORD}"
# The server ends its own session in the middle of the rows.
BREAKS_OFF = """
create view breaks_off as
select reviews.*, case when copy = 30 then pg_terminate_backend(pg_backend_pid()) end as is_ended
from generate_series(1, 40) as copy, lateral (select * from reviews where copy > 0 offset 0) reviews
"""


def assert_stages_the_demo(demo, folder, *arguments):
    path = folder / "starhouse.duckdb"
    select = ["--select", "staging", "int_build_record"]
    built = starhouse("build", *arguments, "--warehouse", path, "--verbose", *select)
    assert built.returncode == 0, built.stderr
    assert "wo#rd" not in built.stdout + built.stderr
    with duckdb.connect(path, read_only=True) as connection:
        for table in ("staging.stg_reviews", "staging.stg_users"):
            query = f"from {table}"
            assert differences(demo.sql(query), connection.sql(query))[:2] == []
        query = "select business_id, name, city, latitude from staging.stg_businesses"
        assert differences(demo.sql(query), connection.sql(query))[:2] == []
        connection.execute(f"export database '{folder}/as_text'")
    for file in (folder / "as_text").iterdir():
        assert b"s3:cr" not in file.read_bytes() and b"s3%3Acr" not in file.read_bytes()


def refusal(capsys, *arguments):
    assert main(["inspect", *arguments]) == 1
    printed = "".join(capsys.readouterr())
    assert "wo#rd" not in printed and "hunter2" not in printed
    return printed


@pytest.mark.postgresql
def test_postgresql(demo, tmp_path, capsys, monkeypatch):
    from adbc_driver_postgresql import dbapi

    monkeypatch.delenv("PGPASSWORD", raising=False)
    with servers.postgresql() as port:
        place = f"{servers.HOST}:{port}/postgres"
        uri = f"postgresql://{LOGIN}@{place}"
        login = Address(uri).with_secrets
        with dbapi.connect(login, autocommit=True) as connection, connection.cursor() as cursor:
            for table, file in FILES.items():
                rows = duckdb.read_json(DEMO_DATA / f"{file}.json.gz")
                flat = [
                    n
                    for n, kind in zip(rows.columns, rows.types, strict=True)
                    if kind.id != "struct"
                ]
                cursor.adbc_ingest(table, rows.select(*flat).to_arrow_table())
            cursor.execute("alter table reviews alter stars type numeric(2, 1)")
            cursor.execute(
                "alter table reviews alter date type timestamptz using (date || 'Z')::timestamptz"
            )
            cursor.execute(BREAKS_OFF)
        tables = [word for table in FILES for word in ("--table", table)]
        assert_stages_the_demo(demo, tmp_path, uri, *tables)

        assert "could not be read" in refusal(capsys, uri, "--table", "breaks_off")
        assert "It has: breaks_off, businesses" in refusal(capsys, uri)
        wrong = f"postgresql://{servers.USER}:hunter2@{place}"
        assert "authentication failed" in refusal(capsys, wrong, *tables)
        assert "set PGPASSWORD" in refusal(capsys, str(Address(uri)), *tables)
        monkeypatch.setenv("PGPASSWORD", servers.PASSWORD)
        assert main(["inspect", str(Address(uri)), *tables]) == 0


@pytest.mark.s3
def test_s3(demo, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with servers.s3("exports") as (endpoint, store):
        for name in ("AWS_ENDPOINT_URL", "AWS_ENDPOINT_URL_S3"):
            monkeypatch.setenv(name, endpoint)
        for file in DEMO_DATA.glob("*.gz"):
            with store.open_output_stream(f"exports/the demo/{file.name}", None) as copy:
                copy.write(file.read_bytes())
        assert_stages_the_demo(demo, tmp_path, f"s3://{LOGIN}@exports/the demo/")

        assert "ACCESS_DENIED" in refusal(capsys, f"s3://{servers.USER}:hunter2@exports/the demo")
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", servers.USER)
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", servers.PASSWORD)
        assert "no file or folder" in refusal(capsys, "s3://exports/absent")
        assert main(["inspect", "s3a://exports/the demo/review.json.gz"]) == 0
