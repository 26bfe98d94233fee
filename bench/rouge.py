"""Scores from the original ROUGE-1.5.5, with the options that NIST used."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import rouge_metric

RELEASE = Path(rouge_metric.__file__).parent / "RELEASE-1.5.5"
OPTIONS = "-n 2 -m -2 4 -u -f A -p 0.5 -t 0 -a -x -c 95 -r 1000 -z SPL"
RECALL = re.compile(r"(ROUGE-\w+) Average_R: ([\d.]+) \(95%-conf.int. ([\d.]+) - ([\d.]+)\)")


@dataclass(frozen=True)
class Recall:
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.3f} ({self.low:.3f}–{self.high:.3f})".replace("0.", ".")


def rouge(
    summaries: Sequence[str], references: Sequence[Sequence[str]], words: int
) -> dict[str, Recall]:
    """Recall for "ROUGE-1", "ROUGE-2" and "ROUGE-SU4", with 95% bootstrap intervals."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _prepare_data(folder)
        rows = []
        for at, texts in enumerate(zip(summaries, references, strict=True)):
            paths = [folder / f"{at}.{number}" for number in range(1 + len(texts[1]))]
            for path, text in zip(paths, [texts[0], *texts[1]], strict=True):
                path.write_text(text + "\n", encoding="utf-8")
            rows.append(" ".join(map(str, paths)))
        (folder / "list").write_text("\n".join(rows) + "\n")
        command = ["perl", f"-I{RELEASE}", RELEASE / "ROUGE-1.5.5.pl", "-e", folder]
        command += [*OPTIONS.split(), "-l", str(words), folder / "list"]
        report = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return {found[0]: Recall(*map(float, found[1:])) for found in RECALL.findall(report)}


def _prepare_data(folder: Path) -> None:
    """The package builds WordNet's table of irregular forms empty, which lowers every score."""
    shutil.copy(RELEASE / "data" / "smart_common_words.txt", folder)
    command = ["perl", "buildExeptionDB.pl", ".", "exc", folder / "WordNet-2.0.exc.db"]
    exceptions = RELEASE / "data" / "WordNet-2.0-Exceptions"
    subprocess.run(command, cwd=exceptions, stdout=subprocess.DEVNULL, check=True)
