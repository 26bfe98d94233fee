from importlib import import_module
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from server.wire.launch import VERSION
from tui.chat import slash
from tui.cli import COMMANDS, MODULES, app


@pytest.mark.parametrize("module", COMMANDS)
def test_every_command_is_listed_and_has_an_example(module):
    commands = typer.main.get_group(import_module(f"tui.commands.{module}").app).commands
    assert set(commands) == set(COMMANDS[module])
    for name, command in commands.items():
        for words in [[name, each] for each in getattr(command, "commands", ())] or [[name]]:
            shown = CliRunner().invoke(app, [*words, "--help"]).stdout
            assert "Example" in shown
            assert "--home" in shown


def test_a_misspelt_command_gets_a_suggestion():
    assert "Did you mean 'brief'" in CliRunner().invoke(app, ["breif"]).stderr


def test_shell_completion():
    asked = {"_TIDINGS_COMPLETE": "complete_bash", "COMP_WORDS": "tidings ask --pe"}
    result = CliRunner().invoke(app, env=asked | {"COMP_CWORD": "2"}, prog_name="tidings")
    assert result.stdout.split() == ["--peek"]


def test_version():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"tidings {VERSION}\n"


def test_the_manual_names_every_command():
    manual = (Path(__file__).parents[2] / "docs" / "use.md").read_text("utf-8")
    names = [*MODULES, *(command.name for command in (*slash.COMMANDS, *slash.DEMO_COMMANDS))]
    assert [n for n in names if f"`{n}" not in manual and f"`tidings {n}" not in manual] == []
