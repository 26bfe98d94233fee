import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from server.app import ROUTES
from server.settings import Settings
from tests.live import demo_articles

DOCS = Path(__file__).parents[2] / "docs"
API, OPERATING = ((DOCS / name).read_text("utf-8") for name in ("api.md", "operating.md"))


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def shows(shown, real):
    """Whether all that the docs show is in the real reply; `…` stands for any text."""
    if isinstance(shown, dict):
        return all(shows(value, real[key]) for key, value in shown.items())
    if isinstance(shown, list):
        return all(shows(*pair) for pair in zip(shown, real, strict=True))
    return shown in ("…", real)


@pytest.fixture
def service(server, monkeypatch, tmp_path):
    service = server.new_user(service=True)
    monkeypatch.setenv("TIDINGS_URL", service.url)
    monkeypatch.setenv("TIDINGS_TOKEN", service.token)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    return service


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_shell_example_gives_the_answer_shown(service):
    (script,) = examples(API, "sh")
    output = subprocess.run(
        ["sh", "-ec", script], check=True, capture_output=True, text=True
    ).stdout

    answer = json.loads(output[output.index('{"status"') :])
    assert shows(json.loads(examples(API, "json")[0]), answer), answer
    assert len(service.get("/v1/articles?in=harbour")["items"]) == 1


@pytest.mark.parametrize(
    "example", examples(API, "python"), ids=["client", "bot", "chat", "library"]
)
def test_the_python_examples_run(service, example, capsys):
    service.add([{"text": "The port reopened at dawn."}])
    service.with_headers({"Tidings-User": "#newsroom"}).add(demo_articles(1))
    exec(example, {})
    assert capsys.readouterr().out.strip()


def test_every_route_is_listed():
    listed = set(re.findall(r"`((?:GET|POST|PATCH|DELETE) /\S+)`", API))
    assert listed == {f"{route.method} {route.path}" for route in ROUTES}


def test_every_setting_is_listed_and_the_example_is_valid(tmp_path):
    for name in Settings.model_fields.keys() - {"home", "background"}:
        assert f"| `{name}` |" in OPERATING
    assert Settings(home=tmp_path, **tomllib.loads(examples(OPERATING, "toml")[0])).workers == 4
