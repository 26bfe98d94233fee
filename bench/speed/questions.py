"""Questions and summaries, beside sumy."""

import subprocess
from collections.abc import Sequence
from statistics import median, quantiles

from assistant.articles import Article
from bench.peers import provide_punkt, sumy_summary
from bench.speed.site import BIN, Site, as_json, ms, report
from bench.timing import timed
from bench.topics import Task

WARM_UP = 4  # topics that only load the code of each side


def sumy_seconds(method: str, task: Task) -> float:
    return timed(sumy_summary, method, [article.text for article in task.articles], 100)[1]


def over_http(site: Site, topics: Sequence[Task]) -> tuple[float, float]:
    """Returns the median time of a topic's first question, and of one whose parses are cached."""
    rows = []
    for task in topics:
        first, second = site.new_user(), site.new_user()
        asked = [timed(user.ask, task.title)[1] for user in (first, second)]
        for _ in range(2):
            first.ask(task.title)
        second.ask(task.title)
        again = timed(second.ask, task.title)[1]
        rows.append(
            [*asked, again, sumy_seconds("sum-basic", task), sumy_seconds("lex-rank", task)]
        )
    columns = list(zip(*rows[WARM_UP:], strict=True))
    cold, warm, again, sumbasic, lexrank = map(median, columns)
    p95 = quantiles(columns[1], n=20)[-1]
    report("sumy on a topic's ten articles", f"SumBasic {ms(sumbasic)}, LexRank {ms(lexrank)}")
    ratios = f"{sumbasic / warm:.1f}× SumBasic, {lexrank / warm:.1f}× LexRank"
    report("A question, parses cached", f"{ms(warm)}: {ratios}; p95 {p95 / warm:.1f}× the median")
    report("The same question a third time", f"{ms(again)}: {sumbasic / again:.1f}× SumBasic")
    report("The first question on a topic", f"{ms(cold)}: {lexrank / cold:.1f}× LexRank")
    return cold, warm


def summarize_seconds(site: Site, articles: Sequence[Article]) -> float:
    return timed(site.owner().post, "/v1/summarize", articles=list(map(as_json, articles)))[1]


def summaries(site: Site, unseen: Sequence[Task]) -> None:
    """`unseen` are topics that the server has never met."""
    rows = [(summarize_seconds(site, t.articles), sumy_seconds("lex-rank", t)) for t in unseen[:24]]
    ours, lexrank = map(median, zip(*rows[WARM_UP:], strict=True))
    report("`/v1/summarize`, ten new articles", f"{ms(ours)}: {lexrank / ours:.1f}× LexRank")
    hundred = summarize_seconds(site, [a for task in unseen[24:34] for a in task.articles])
    report("100 articles", f"{ms(hundred)}: {hundred / ours:.1f}× the time of ten")
    words = "\n\n".join(a.text for task in unseen[34:] for a in task.articles).split(" ")
    short, long = (
        summarize_seconds(site, [Article(" ".join(part))])
        for part in (words[:5000], words[5000:55_000])
    )
    report("One article of 50,000 words", f"{ms(long)}: {long / short:.1f}× the time of 5,000")


def commands(site: Site, topics: Sequence[Task]) -> None:
    provide_punkt()
    rows = []
    for task in topics[:10]:
        path = site.home.parent / "topic.txt"
        path.write_text("\n\n".join(article.text for article in task.articles), encoding="utf-8")
        command = [BIN / "sumy", "sum-basic", "--length=5", f"--file={path}"]
        peer = timed(subprocess.run, command, capture_output=True, check=True)[1]
        rows.append((site.command("ask", task.title), peer))
    ours, peer = map(median, zip(*rows, strict=True))
    report(
        "`tidings ask`, the whole process", f"{ms(ours)}: {peer / ours:.1f}× `sumy` ({ms(peer)})"
    )


def cold_start(site: Site, topics: Sequence[Task]) -> None:
    seconds = []
    for task in topics[-3:]:
        site.command("stop")
        seconds.append(site.command("ask", task.title))
    report("First answer after a cold start", f"{median(seconds):.1f} s")
