"""Asks the same question five times in a row, and compares that with one long answer.

Prints the answers too, since only reading them shows what was told twice.
"""

import asyncio

from assistant.models.loading import Models
from bench.data import options
from bench.home import temporary_home, transcript
from bench.rouge import rouge
from bench.topics import Task, read_tasks
from sessions.requests import MIN_WORDS

TOPICS = 20
TIMES = 5


async def answers(task: Task, models: Models) -> tuple[str, str]:
    """The five answers joined, and another user's one answer of their total length."""
    with temporary_home(models) as home:
        home.add(*task.articles)
        question = {"details": task.narrative}
        turns = [await home.ask(task.title, question=question) for _ in range(TIMES)]
        print(*map(transcript, turns), sep="")
        joined = " ".join(turn.text for turn in turns)
        words = max(len(joined.split()), MIN_WORDS)
        return joined, (await home.ask(task.title, "bob", {**question, "words": words})).text


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--set", default="tac2010")
    arguments, models = parser.parse_args(), Models.load()
    tasks = [task for task in read_tasks(arguments.data, arguments.set) if not task.read][:TOPICS]
    results = zip(*(asyncio.run(answers(task, models)) for task in tasks), strict=True)
    references = [task.references for task in tasks]
    for name, texts in zip(("five answers", "one answer"), results, strict=True):
        score = rouge(texts, references, TIMES * 100)["ROUGE-2"]
        words = sum(len(text.split()) for text in texts) / len(texts)
        print(f"{name}: ROUGE-2 {score.mean:.4f} in {words:.0f} words")


if __name__ == "__main__":
    main()
