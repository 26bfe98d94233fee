"""Stanza's tagger and parser, called without the documents and batches of its pipeline."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch
from stanza.models.common.chuliu_edmonds import chuliu_edmonds
from stanza.models.common.vocab import PAD_ID, ROOT_ID, VOCAB_PREFIX_SIZE

from assistant.models.quick_layers import quicken
from assistant.models.stanza_loading import StanzaNetwork, load_networks
from assistant.models.tokens import Span, plain
from assistant.models.trees import Tree, Word

OPTIONAL_INPUTS = ("word_mask", "wordchars", "wordchars_mask", "word_orig_idx", "wordlens")

Arc = tuple[int, str, int, float]  # the last four fields of a Word


class StanzaModel:
    def __init__(self, source: str, language: str) -> None:
        torch.set_num_threads(1)
        self._tagger, self._parser = load_networks(source, language)
        quicken(self._tagger.model)
        quicken(self._parser.model)

    def parse(self, text: str, spans: Sequence[Span]) -> Tree:
        """One sentence a call: in a batch, rounding would depend on the neighbours."""
        forms = [plain(text[start:end]) for start, end in spans]
        with torch.inference_mode():
            tags = self._tag(forms)
            arcs = self._attach(forms, tags)
        columns = zip(forms, spans, tags["upos"], tags["xpos"], arcs, strict=True)
        words = (
            Word(index, form.lower(), start, end, upos, xpos, *arc)
            for index, (form, (start, end), upos, xpos, arc) in enumerate(columns)
        )
        return Tree(text, tuple(words))

    def _tag(self, forms: list[str]) -> dict[str, list[str]]:
        model = self._tagger.model
        _, columns = model(tags=None, **word_inputs(self._tagger, forms, []))
        return {
            name: model.vocab[name].unmap(column[0].tolist())
            for name, column in zip(model.tag_names, columns, strict=True)
        }

    def _attach(self, forms: list[str], tags: dict[str, list[str]]) -> Iterable[Arc]:
        model = self._parser.model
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
        relations = labels[0].numpy()[words, heads].argmax(1) + VOCAB_PREFIX_SIZE
        arcs[words, heads] = -np.inf
        return zip(
            (heads - 1).tolist(),
            vocab["deprel"].unmap(relations.tolist()),
            (arcs[1:].argmax(1) - 1).tolist(),
            np.exp(arcs[1:].max(1)).tolist(),
            strict=True,
        )


def best_tree(scores: Any) -> Any:
    """Heads, under the likeliest root. The slow search for a tree is seldom needed."""
    scores = scores.astype(np.float64)
    root = scores[1:, 0].argmax() + 1
    scores[:, 0] = scores[root] = -np.inf
    scores[0, 0] = scores[root, 0] = 0
    reached = heads = scores.argmax(1)
    for _ in range(len(heads).bit_length()):
        reached = reached[reached]
    return chuliu_edmonds(scores) if reached.any() else heads


def word_inputs(network: StanzaNetwork, forms: list[str], root: list[int]) -> dict[str, Any]:
    """What both networks read. The parser wants a `root` symbol before the words."""
    lower = [form.lower() for form in forms]
    vectors = network.pretrain.vocab.map(lower) if network.pretrain else [PAD_ID] * len(forms)
    inputs = dict.fromkeys(OPTIONAL_INPUTS)
    if hasattr(network.model, "charmodel"):
        letters = [network.model.vocab["char"].map(form) for form in forms]
        inputs |= spelling_inputs([root, *letters] if root else letters)
    return inputs | {
        "word": torch.from_numpy(np.array([root + network.model.vocab["word"].map(forms)])),
        "pretrained": torch.from_numpy(np.array([root + vectors])),
        "sentlens": [len(root) + len(forms)],
        "text": [forms],
    }


def spelling_inputs(spellings: list[list[int]]) -> dict[str, Any]:
    order = sorted(range(len(spellings)), key=lambda word: -len(spellings[word]))
    lengths = [len(spellings[word]) for word in order]
    padded = [spellings[word] + [PAD_ID] * (lengths[0] - len(spellings[word])) for word in order]
    letters = torch.from_numpy(np.array(padded))
    return {"wordchars": letters, "word_orig_idx": order, "wordlens": lengths}


def after_root(ids: list[Any]) -> Any:
    """A batch of one sentence. A tag of several features has a list of ids."""
    rows = np.array([[ids[0], *ids]])
    rows[0, 0] = ROOT_ID
    return torch.from_numpy(rows)
