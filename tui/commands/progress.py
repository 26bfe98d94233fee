"""A progress bar on stderr, if a person is there to see it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[str, float], None]]:
    """Gives a function of a label and the share done. Until that is called, the bar pulses."""
    if not sys.stderr.isatty():
        yield lambda _label, _share: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = BarColumn(20), TaskProgressColumn(), TimeElapsedColumn()
    text = TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    with Progress(*columns, text, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda label, share: bar.update(task, description=label, completed=share, total=1)
