import random
from contextlib import suppress
from urllib.parse import unquote, urlsplit

import pytest

from starhouse.cli import main
from starhouse.stores.addresses import Address


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("postgres://ann:hunter2@db:5432/shop", "postgresql://ann@db:5432/shop"),
        ("postgresql+psycopg2://ann:hunter2@db/shop", "postgresql://ann@db/shop"),
        ("postgresql://ann@corp:hunter2@db/shop", "postgresql://ann@corp@db/shop"),
        ("postgresql://db/shop?password=hunter2&user=ann", "postgresql://db/shop?user=ann"),
        ("postgresql://db:5432/shop?user=a@b&sslpassword=hunter2", "postgresql://db:5432/shop?user=a@b"),
        ("jdbc:postgresql://db:5432/shop?password=hunter2@x", "postgresql://db:5432/shop"),
        ("s3://KEY:hunter2/+x@bucket/reviews?region=eu-west-1", "s3://bucket/reviews?region=eu-west-1"),
        ("s3://bucket/2024-03-05T10:00/ann@corp.csv", "s3://bucket/2024-03-05T10:00/ann@corp.csv"),
        ("abfs://box@account.example/reviews?sv=1&sig=hunter2", "abfs://box@account.example/reviews?sv=1"),
    ],
)  # fmt: skip
def test_an_address_shows_all_but_its_secret(typed, shown):
    address = Address(typed)
    assert (address, Address(address).with_secrets) == (shown, address.with_secrets)
    assert "hunter2" not in repr(address) + address.scrub(f"{address.with_secrets} is refused")
    assert ("hunter2" in address.with_secrets) == ("hunter2" in typed)


def test_a_password_needs_no_escaping():
    generator = random.Random(0)
    for _ in range(500):
        password = "".join(generator.choices("aZ9@:/?#&= é[+", k=generator.randint(1, 12)))
        address = Address(f"postgresql://ann:x{password}@db:5432/shop?sslmode=require")
        assert address == "postgresql://ann@db:5432/shop?sslmode=require", password
        assert unquote(urlsplit(address.with_secrets).password) == f"x{password}"


@pytest.mark.parametrize(
    "arguments",
    [
        ["inspect", "mysql://ann:hunter2@db/shop"],
        ["inspect", "host=db user=ann password=hunter2"],
        ["sql", "select 1", "postgresql://ann:hunter2@db/shop"],
    ],
)
def test_a_refusal_repeats_no_password(arguments, capsys):
    with suppress(SystemExit):
        main(arguments)
    message = capsys.readouterr().err
    assert "://" in message and "hunter2" not in message
