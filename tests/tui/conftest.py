import pytest

from tests.sites import rss, running_site
from tui import demo
from tui.client import Client


@pytest.fixture
def client(user):
    return Client.remote(user.url, user.token)


@pytest.fixture
def monday(client):
    """A client whose user has added the first day of the demo stories."""
    client.library.add(demo.news(1))
    return client


@pytest.fixture
def site():
    """It has a feed at /feed.xml, which only a server's owner may have fetched."""
    item = {"title": "Port reopens", "description": "The port reopened at dawn after the storm."}
    with running_site() as running:
        running.serve("/feed.xml", rss(item, title="Harbour [Post]"))
        yield running


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """The chat keeps its theme there, even when its server is elsewhere."""
    monkeypatch.setenv("TIDINGS_HOME", str(tmp_path_factory.mktemp("client")))
