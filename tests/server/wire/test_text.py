import pytest

from server.wire.text import is_web_address


@pytest.mark.parametrize("url", ["", "javascript:alert(1)", "file:///report.pdf", "--flag"])
def test_only_web_addresses_are_opened(url):
    assert not is_web_address(url)
