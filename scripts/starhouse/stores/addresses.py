"""The address of a database or a bucket, with its secrets kept apart from its text."""

import re
from typing import Self
from urllib.parse import quote, unquote

# People do not escape passwords, so one runs to the last @ before any settings.
LOGIN = re.compile(r"(?<=://)([^:/]*):(?!\d+(?:/[^@?]*)?\?\w+=)(.*?)@(?=[^@?]*(?:\?\w+=.*)?$)")
SECRET_SETTING = re.compile(
    r"\b([\w-]*(?:password|pwd|secret|token|signature|credential)|sig)\s*=\s*('[^']*'|[^&\s]*)&?",
    re.IGNORECASE,
)


def without_secrets(text: str) -> str:
    # A database's user is worth remembering. A bucket's key id is useless without its secret.
    text = LOGIN.sub(r"\1@" if "postgres" in text.partition("://")[0] else "", text)
    return SECRET_SETTING.sub("", text).rstrip("?& ")


class Address(str):
    """A URI that is safe to print and to store. Only `with_secrets` holds what was left out."""

    with_secrets: str

    def __new__(cls, text: str) -> Self:
        if isinstance(text, cls):
            return text
        # As SQLAlchemy and JDBC spell it.
        text = re.sub(r"^(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://", "postgresql://", text.strip())
        address = super().__new__(cls, without_secrets(text))
        address.with_secrets = LOGIN.sub(_escaped, text)
        return address

    @property
    def scheme(self) -> str:
        return self.partition("://")[0].lower()

    def scrub(self, message: object) -> str:
        """A library's message on one line, without any secret that it quotes."""
        text = str(message).replace(self.with_secrets, self)
        for pattern in (LOGIN, SECRET_SETTING):
            for _, secret in pattern.findall(self.with_secrets):
                for spelling in filter(None, (secret, unquote(secret))):
                    text = re.sub(rf"(?<!\w){re.escape(spelling)}(?!\w)", "***", text)
        return " ".join(re.sub(r"^\w+: \[libpq\]", "", text).split())


def _escaped(login: re.Match[str]) -> str:
    user, password = (quote(unquote(part), safe="") for part in login.groups())
    return f"{user}:{password}@"
