"""Count how often each English word has a capital where it need not, which marks a name."""

from collections import Counter

import numpy as np

from assistant.lang.languages import ENGLISH
from assistant.lang.sentences import split_paragraphs
from assistant.models.lexicon import save_table
from assistant.novelty.tokens import tokenize
from bench.data import options, read_jsonl
from bench.topics import TRAINING_SETS, read_tasks
from bench.train.lexicon import as_table

FEWEST_USES = 2


def main() -> None:
    data = options(__doc__).parse_args().data
    texts = [a.text for name in TRAINING_SETS for t in read_tasks(data, name) for a in t.articles]
    for article in read_jsonl(data / "roles" / "newsdiscourse-train.jsonl"):
        texts += [sentence["text"] for sentence in article["sentences"]]
    texts += [row["text"] for row in read_jsonl(data / "news" / "reuters21578.jsonl")[::3]]
    uses, capitals = Counter[str](), Counter[str]()
    for text in texts:
        for paragraph in split_paragraphs(text):
            for part in text[slice(*paragraph)].split("."):
                for token in tokenize(part, ENGLISH)[2:]:
                    uses[token.term] += 1
                    capitals[token.term] += token.capital
    # A word that is not listed counts as a name, so only the others need a row.
    shares = {
        term: np.array([capitals[term] / count])
        for term, count in uses.items()
        if count >= FEWEST_USES and capitals[term] < 0.9 * count
    }
    save_table("word_capitals", as_table(shares, np.ones(1)))


if __name__ == "__main__":
    main()
