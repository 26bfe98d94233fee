from importlib import import_module

import pytest
import typer
from typer.testing import CliRunner

from tui.cli import COMMANDS, app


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
