"""Whether a narrow question gets an answer to itself, rather than its topic's general summary."""

import re

from assistant import Article, summarize
from bench.data import options, read_jsonl
from bench.topics import read_tasks

WORDS = 60
# A DUC 2006 topic, a question, and a pattern that any answer to it must hold.
ON_TOPICS = [
    ("D0614E", "what did the Supreme Court rule?", r"Court.*rul|rul.*Court"),
    ("D0617H", "how many people died?", r"217"),
    ("D0617H", "what did the families say?", r"famil|relatives"),
    ("D0622D", "what are the symptoms?", r"fever|headache|flu-like"),
    ("D0624F", "how was he killed?", r"stab"),
    ("D0626H", "who was behind it?", r"bin Laden"),
    ("D0631D", "what caused the crash?", r"\btire|\btyre|metal strip"),
    ("D0631D", "what about compensation?", r"compensat"),
    ("D0636I", "how long did the strike last?", r"54.day|\bweeks|two.month"),
    ("D0638B", "what did it find on Europa?", r"ocean|water|\bice"),
    ("D0640D", "did other countries help?", r"Brit|Norw"),
    ("D0642F", "what about oil?", r"\boil\b"),
    ("D0647B", "how did his mother die?", r"drown|sank|capsiz|shipwreck"),
    ("D0649D", "what share of the vote did he win?", r"5[23](?:\.\d+)? percent"),
]
# Words in the title of a Wikinews report of 3,000 to 20,000 words, a question, and a pattern.
ON_REPORTS = [
    ("DRM and DMCA", "who asked for the takedown?", r"RIAA|Recording Industry"),
    ("DRM and DMCA", "what is youtube-dl?", r"download"),
    ("Living with HIV", "did they get their medicine?", r"medic|ART\b"),
    ("Candidate Wayne Tseng", "what about homelessness?", r"homeless"),
    ("away from CentOS", "what alternatives are there?", r"Rocky|Oracle|fork|Ubuntu|Debian"),
    ("harm aversion observed", "which part of the brain is involved?", r"cingulate|ACC"),
]


def main() -> None:
    data = options(__doc__).parse_args().data
    topics = {task.topic: task.articles for task in read_tasks(data, "duc2006")}
    reports = read_jsonl(data / "news" / "wikinews.jsonl")
    cases = [(topics[topic], *rest) for topic, *rest in ON_TOPICS]
    for title, *rest in ON_REPORTS:
        report = max(
            (row for row in reports if title in row["title"]), key=lambda r: len(r["text"])
        )
        cases.append(([Article(report["text"], report["title"], report["date"])], *rest))
    answered = general = 0
    for articles, question, pattern in cases:
        if not any(re.search(pattern, article.text) for article in articles):
            raise ValueError(f"The articles hold no answer to {question!r}.")
        answer = summarize(articles, question, words=WORDS).text
        answered += (hit := bool(re.search(pattern, answer)))
        general += bool(re.search(pattern, summarize(articles, words=WORDS).text))
        print(f"{'yes' if hit else 'NO '} {question} {answer}")
    print(f"Answered: {answered} of {len(cases)}; by the general summary: {general}")


if __name__ == "__main__":
    main()
