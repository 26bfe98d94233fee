import json

import pytest
from typer.testing import CliRunner

from tui.cli import app


class Tidings:
    """Runs commands in this process, as one user of the shared server."""

    def __init__(self, api):
        self.environment = {"TIDINGS_URL": api.url, "TIDINGS_TOKEN": api.token}

    def __call__(self, *arguments, code=0, stdin=None):
        result = CliRunner().invoke(
            app, list(map(str, arguments)), stdin, self.environment, catch_exceptions=False
        )
        assert result.exit_code == code, result.output
        return result

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json").stdout)

    def rows(self, *arguments):
        return [line.split("\t") for line in self(*arguments).stdout.splitlines()]


@pytest.fixture
def tidings(user):
    return Tidings(user)


@pytest.fixture
def owner(server):
    return Tidings(server.owner)
