"""Score the parser on a treebank: attachment on the annotators' tokens, our own tokens, speed."""

import time
from statistics import mean

from assistant.lang.languages import ENGLISH
from assistant.models.parser import SHIPPED
from assistant.models.stanza_model import StanzaModel
from assistant.models.tokens import Span, token_spans
from assistant.models.trees import Tree
from bench.data import options
from bench.treebanks import read_trees


def spans_of(tree: Tree) -> list[Span]:
    return [(word.start, word.end) for word in tree.words]


def token_f1(gold: list[Tree]) -> float:
    pairs = [(set(spans_of(tree)), set(token_spans(tree.text, ENGLISH))) for tree in gold]
    return 2 * sum(len(a & b) for a, b in pairs) / sum(len(a) + len(b) for a, b in pairs)


def main() -> None:
    command = options(__doc__)
    command.add_argument("--treebank", default="pud-test")
    command.add_argument("--model", default=str(SHIPPED), help="a Stanza package or folder")
    args = command.parse_args()
    gold = list(read_trees(args.data / "treebanks" / f"{args.treebank}.conllu"))
    model = StanzaModel(args.model, ENGLISH)
    started = time.process_time()
    parsed = [model.parse(tree.text, spans_of(tree)) for tree in gold]
    seconds = time.process_time() - started
    pairs = [
        pair
        for ours, theirs in zip(parsed, gold, strict=True)
        for pair in zip(ours.words, theirs.words, strict=True)
    ]
    print(f"Tokens F1  {token_f1(gold):.2%}")
    print(f"UPOS       {mean(a.upos == b.upos for a, b in pairs):.2%}")
    print(f"UAS        {mean(a.head == b.head for a, b in pairs):.2%}")
    print(f"LAS        {mean((a.head, a.role) == (b.head, b.role) for a, b in pairs):.2%}")
    print(f"{1000 * seconds / len(gold):.2f} ms a sentence of {len(pairs) / len(gold):.0f} tokens")


if __name__ == "__main__":
    main()
