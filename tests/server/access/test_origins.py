from contextlib import nullcontext

import pytest

from server.access.origins import Origins
from server.errors import ForbiddenError
from server.settings import Settings


@pytest.mark.parametrize(
    ("listens", "host", "origin", "allowed"),
    [
        ("127.0.0.1", "localhost:80", None, True),
        ("127.0.0.1", "[::1]:80", "http://[::1]:80", True),
        ("127.0.0.1", "NEWS.example", "https://news.example", True),
        ("127.0.0.1", "127.0.0.1:80", "https://news.example", True),
        ("127.0.0.1", "127.0.0.1:80", "http://127.0.0.1:81", False),
        ("127.0.0.1", "127.0.0.1:80", "null", False),
        ("127.0.0.1", "127.0.0.1.other.example", None, False),
        ("127.0.0.1", "192.0.2.7", None, False),
        ("127.0.0.1", "[", None, False),
        ("127.0.0.1", "", None, False),
        ("0.0.0.0", "192.0.2.7:80", None, True),
        ("0.0.0.0", "other.example", None, False),
    ],
)
def test_hosts_and_origins(tmp_path, listens, host, origin, allowed):
    origins = Origins(Settings(home=tmp_path, host=listens, allowed_hosts=["news.example"]))
    with nullcontext() if allowed else pytest.raises(ForbiddenError):
        origins.check(host, origin)
