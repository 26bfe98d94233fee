"""Examples of sentences that answer a question, and of near ones that do not."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.lang.words import in_topic, terms
from assistant.models.pair_model import Head
from assistant.summarizer.query.answering import in_context
from bench import labels
from bench.data import read_jsonl
from bench.labels import Question, chats
from bench.labels.stories import stories
from bench.train.pair.fitting import Example

PUBLIC_SETS = ("newsqa", "squad2", "wikiqa", "trecqa")
MOST_WORDS = 60  # of a sentence; a longer one costs more than it teaches
WRONG_ANSWERS = 2
IN_CHATS = {"answers": 3, "partly": 1, "other": 6}  # of each class, for a question


def on_articles(data: Path, chance: random.Random) -> Iterator[Example]:
    """These labels do not tell a partial answer from none."""
    questions = [*_public(data), *labels.questions(data, False)]
    questions += labels.questions_elsewhere(data, False)
    questions += [asked for story in stories(data, False) for asked in story.questions]
    for asked in questions:
        for text in chance.sample(asked.answers, min(1, len(asked.answers))):
            yield Example(Head.ANSWER, asked.text, text, ("answers",))
        for text in _nearest(asked.text, asked.others, chance)[:WRONG_ANSWERS]:
            yield Example(Head.ANSWER, asked.text, text, ("partly", "other"))


def in_chats(data: Path, chance: random.Random) -> Iterator[Example]:
    for asked in chats.asked(data, held_out=False):
        question = in_topic(asked.request.query, asked.request.topic)
        for name, count in IN_CHATS.items():
            own = [
                in_context(asked.pool, row) for row, label in asked.labels.items() if label == name
            ]
            chance.shuffle(own)
            if name == "other":  # half are drawn for their words
                own[count // 2 :] = _nearest(asked.request.query, own[count // 2 :], chance)
            yield from (Example(Head.ANSWER, question, text, (name,)) for text in own[:count])


def _public(data: Path) -> Iterator[Question]:
    for name in PUBLIC_SETS:
        for row in read_jsonl(data / "questions" / f"{name}.jsonl"):
            if row["split"] == "train":
                short = [s for s in row["sentences"] if len(s["text"].split()) <= MOST_WORDS]
                right = [at for at, sentence in enumerate(short) if sentence["answers"]]
                yield Question.of(row["question"], [s["text"] for s in short], right)


def _nearest(question: str, texts: Sequence[str], chance: random.Random) -> list[str]:
    asked = set(terms(question))
    return sorted(texts, key=lambda text: -len(asked & set(terms(text))) - 1.5 * chance.random())
