import pytest

from tui.client.feeds import is_address


@pytest.mark.parametrize("source", ["https://a.example", "a.example", "a.example:81/feed.xml"])
def test_addresses(source):
    assert is_address(source)


@pytest.mark.parametrize("source", ["feeds.opml", "feeds.xml", "./a.example", "lists/feeds.txt"])
def test_paths(source):
    assert not is_address(source)
