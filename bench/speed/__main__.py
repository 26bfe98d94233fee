"""Time Tidings and its peers side by side, and print the ratios."""

from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import mcl
from bench.data import options
from bench.retrieval import FIRST_DAY, reuters
from bench.speed import questions
from bench.speed.chores import chores
from bench.speed.corpus import other_years, untuned_topics
from bench.speed.crowd import crowd
from bench.speed.site import Site, report

PARTS = ("questions", "crowd", "large", "mcl")


def measure(site: Site, data: Path, parts: list[str], crowd_seconds: float) -> None:
    tasks, archive = untuned_topics(data), reuters(data)
    topics = [task for task in tasks if not task.read]
    titles = [task.title for task in topics]
    print("| Work | Measured |\n|---|---|")
    site.add(article for task in topics for article in task.articles)
    rate = len(archive) / site.add(archive)
    report("Adding Reuters articles", f"{rate:.0f} a second")
    cold, warm = questions.over_http(site, topics)
    if "questions" in parts:
        questions.summaries(site, [task for task in tasks if task.read])
        questions.commands(site, topics)
        chores(site, titles, str(FIRST_DAY + timedelta(7)))
        questions.cold_start(site, topics)
    more = other_years(archive)
    if "crowd" in parts:
        crowd(site, titles, more, crowd_seconds)
    if "large" in parts:
        rest = list(more)
        site.add(rest[: -len(archive)])
        large_rate = len(archive) / site.add(rest[-len(archive) :])
        report(
            "**At 190,000 articles:** adding",
            f"{large_rate:.0f} a second ({large_rate / rate:.0%})",
        )
        site.command("stop")  # so that a first question is one again
        site.command("ask", "the weather")
        first, cached = questions.over_http(site, topics)
        slower = f"{first / cold:.1f}× the time at first, {cached / warm:.1f}× cached"
        report("Answers; memory", f"{slower}; {site.megabytes():.0f} MB")
        chores(site, titles, str(FIRST_DAY - timedelta(9 * 550 - 7)))
        questions.cold_start(site, topics)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=f"any of {PARTS}")
    parser.add_argument("--crowd-seconds", type=float, default=300)
    args = parser.parse_args()
    if "mcl" in args.parts:
        mcl.compare(args.data)
    if set(args.parts) - {"mcl"}:
        with TemporaryDirectory() as folder:
            site = Site(Path(folder) / "home")
            try:
                measure(site, args.data, args.parts, args.crowd_seconds)
            finally:
                site.command("stop")


main()
