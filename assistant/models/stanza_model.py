"""Stanza's tagger and parser, called without the documents and batches of its pipeline."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import stanza
import torch
from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root
from stanza.models.common.vocab import PAD_ID, ROOT_ID, VOCAB_PREFIX_SIZE

from assistant.errors import ModelError
from assistant.models.tokens import Span
from assistant.models.trees import Tree, Word

# The treebanks have few typographic marks.
PLAIN = {"``": '"', "''": '"', "“": '"', "”": '"', "‘": "'", "—": "--", "–": "-", "…": "..."}


class StanzaModel:
    def __init__(self, source: str, language: str) -> None:
        torch.set_num_threads(1)
        processors = load_pipeline(source, language).processors
        self._tagger, self._parser = processors["pos"], processors["depparse"]
        for processor in (self._tagger, self._parser):
            processor.trainer.model.float().eval()

    def parse(self, text: str, spans: Sequence[Span]) -> Tree:
        """One sentence a call: in a batch, rounding would depend on the neighbours."""
        forms = [text[start:end].replace("’", "'") for start, end in spans]
        forms = [PLAIN.get(form, form) for form in forms]
        with torch.inference_mode():
            tags = self._tag(forms)
            arcs = self._attach(forms, tags)
        columns = zip(forms, spans, tags["upos"], tags["xpos"], arcs, strict=True)
        words = (
            Word(index, form.lower(), *span, upos, xpos, *arc)
            for index, (form, span, upos, xpos, arc) in enumerate(columns)
        )
        return Tree(text, tuple(words))

    def _tag(self, forms: list[str]) -> dict[str, list[str]]:
        model = self._tagger.trainer.model
        _, columns = model(tags=None, **word_inputs(self._tagger, forms, []))
        return {
            name: model.vocab[name].unmap(column[0].tolist())
            for name, column in zip(model.tag_names, columns, strict=True)
        }

    def _attach(self, forms: list[str], tags: dict[str, list[str]]) -> list[tuple[int, str, float]]:
        """Each word's head, relation and their probability."""
        model = self._parser.trainer.model
        vocab = model.vocab
        arcs, labels, *_ = model.forward_scores(
            **word_inputs(self._parser, forms, [ROOT_ID]),
            upos=after_root(vocab["upos"].map(tags["upos"])),
            xpos=after_root(vocab["xpos"].map(tags["xpos"])),
            ufeats=after_root(vocab["feats"].map(tags["feats"])),
            lemma=after_root(vocab["lemma"].map([form.lower() for form in forms])),
            head=torch.zeros(1, len(forms)),
            deprel=None,
        )
        arcs = arcs[0].log_softmax(1).numpy()
        words, heads = np.arange(1, len(forms) + 1), best_tree(arcs)[1:]
        labels = torch.from_numpy(labels[0].numpy()[words, heads]).softmax(1).numpy()
        relations = vocab["deprel"].unmap(labels.argmax(1) + VOCAB_PREFIX_SIZE)
        confidences = np.exp(arcs[words, heads]) * labels.max(1)
        return list(zip((heads - 1).tolist(), relations, confidences.tolist(), strict=True))


def load_pipeline(source: str, language: str) -> Any:
    """`source` is a folder as `stanza.download` makes them, or a package in Stanza's own folder."""
    folder = Path(source).expanduser()
    where = {"dir": str(folder)} if folder.is_dir() else {"package": source}
    try:
        # Stanza builds optimizers even to predict, and torch imports its compiler for them: 1 s.
        with patch("stanza.models.common.utils.get_split_optimizer", return_value={}):
            pipeline = stanza.Pipeline(
                language,
                processors="tokenize,pos,depparse",
                tokenize_pretokenized=True,
                depparse_pretagged=True,
                download_method=None,
                use_gpu=False,
                logging_level="ERROR",
                **where,
            )
    except Exception as error:  # Stanza's own, the file system's and torch's share no base
        raise ModelError(
            f'Could not load the Stanza model "{source}" for the language "{language}": {error}'
        ) from error
    return pipeline


def best_tree(scores: Any) -> Any:
    """Each word's head. The search for a spanning tree is slow, and seldom needed."""
    heads = scores.argmax(1)
    heads[0] = 0
    reached = heads
    for _ in range(len(heads).bit_length()):
        reached = reached[reached]
    is_tree = not reached.any() and np.count_nonzero(heads[1:] == 0) == 1
    return heads if is_tree else chuliu_edmonds_one_root(scores)


def word_inputs(processor: Any, forms: list[str], root: list[int]) -> dict[str, Any]:
    """What both networks read. The parser wants a `root` symbol before the words."""
    vocab = processor.vocab
    lower = [form.lower() for form in forms]
    vectors = processor.pretrain.vocab.map(lower) if processor.pretrain else [PAD_ID] * len(forms)
    spellings = [[symbol] for symbol in root] + [vocab["char"].map(form) for form in forms]
    order = sorted(range(len(spellings)), key=lambda word: -len(spellings[word]))
    characters = np.full((len(order), len(spellings[order[0]])), PAD_ID)
    for row, word in zip(characters, order, strict=True):
        row[: len(spellings[word])] = spellings[word]
    return {
        "word": torch.tensor([root + vocab["word"].map(forms)]),
        "pretrained": torch.tensor([root + vectors]),
        "wordchars": torch.from_numpy(characters),
        "word_orig_idx": order,
        "wordlens": [len(spellings[word]) for word in order],
        "sentlens": [len(order)],
        "text": [forms],
        "word_mask": None,
        "wordchars_mask": None,
    }


def after_root(ids: list[Any]) -> Any:
    """A batch of one sentence. A tag of several features has a list of ids."""
    return torch.from_numpy(np.array([[np.full_like(ids[0], ROOT_ID), *ids]]))
