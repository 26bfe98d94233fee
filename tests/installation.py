"""The built wheel, outside the checkout. Run by `make wheel-check`, not with the other tests."""

import ast
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = {"assistant", "sessions", "server", "tui"}


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def test_the_wheel_runs_the_demo_and_answers_a_question(tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    folder = tmp_path / "venv"
    venv.create(folder)
    python, tidings = folder / "bin" / "python", folder / "bin" / "tidings"
    [wheel] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel)
    # The dependencies are borrowed; their folder's link to the checkout is not followed.
    [installed] = folder.glob("lib/*/site-packages")
    (installed / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert str(folder) in run(python, "-c", "import assistant; print(assistant)", cwd=tmp_path)

    assert "[1]" in run(tidings, "demo", cwd=tmp_path, stdin=subprocess.DEVNULL)
    (tmp_path / "news.txt").write_text("The ferry strike ended on Friday.")
    home = ("--home", tmp_path / "home")
    try:
        run(tidings, *home, "add", "news.txt", cwd=tmp_path)
        assert "strike ended" in run(tidings, *home, "ask", "ferry strike", cwd=tmp_path)
    finally:
        run(tidings, *home, "stop", cwd=tmp_path)


def test_the_declared_dependencies_are_the_ones_imported():
    def normal(name):
        return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")

    modules = set()
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module.split(".")[0])
    providers = packages_distributions()
    imported = {normal(providers[m][0]) for m in modules - PACKAGES - sys.stdlib_module_names}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = set(map(normal, project["dependencies"] + project["optional-dependencies"]["mcp"]))
    # One comes with pydantic, and the other is only bounded for onnx's sake.
    assert imported - {"pydantic-core"} == declared - {"ml-dtypes"}
