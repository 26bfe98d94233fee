"""Whether a narrow question gets an answer to itself, rather than its topic's general summary."""

import re

from assistant import Article, summarize
from bench.data import options, read_jsonl
from bench.topics import read_tasks

WORDS = 60
# A TAC 2009 topic, a question, and a pattern that any answer to it must hold.
ON_TOPICS = [
    ("D0902A", "what are pharmacists doing?", r"pharmacists.*refus|refus.*pharmacists"),
    ("D0905A", "what about birds?", r"\bbirds?\b|\bbats\b"),
    ("D0909B", "what about the bank robbery?", r"robbery|heist|raid"),
    ("D0910B", "what is Norway's role?", r"Norw.*(?:broker|mediat|envoy|facilitat)"),
    ("D0911C", "why is he wanted in the US?", r"sanctions|Yugoslavia"),
    ("D0912C", "how did her son die?", r"killed"),
    ("D0917C", "how many cardinals will vote?", r"\b11[57]\b"),
    ("D0918D", "how old was she?", r"\b85"),
    ("D0919D", "where will the wedding be held?", r"Windsor"),
    ("D0927E", "who will fill in for him?", r"Gibson|Vargas"),
    ("D0932F", "how much is the fee?", r"cents?\b"),
    ("D0937G", "how is the victim doing?", r"stable|condition|recover"),
    ("D0941H", "how long did the journey take?", r"seven.year"),
    ("D0943H", "what did the families say?", r"famil|relatives"),
]
# Words in the title of a Wikinews report of 4,500 to 10,000 words, a question, and a pattern.
ON_REPORTS = [
    ("talks about Minetest", "when did development start?", r"2010"),
    ("closest black hole known", "how massive is it?", r"(?:solar|Sun).*mass|mass.*(?:solar|Sun)"),
    ("Neanderthals 'knew", "what were the tools used for?", r"leather|hides?\b|skins?\b"),
    ("Dorsa Derakhshani", "why was she banned?", r"hijab|headscarf"),
    ("birth of potential exoplanet", "which telescope was used?", r"Very Large Telescope|VLT"),
    ("Faithless Hijabi", "when was the organisation founded?", r"2018"),
]


def main() -> None:
    data = options(__doc__).parse_args().data
    topics = {task.topic: task.articles for task in read_tasks(data, "tac2009") if not task.read}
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
