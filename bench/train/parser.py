"""Train the compact English Stanza tagger and parser that ship in the package."""

import argparse
import json
import multiprocessing
import random
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from stanza.models import parser, tagger
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.common.utils import set_random_seed
from stanza.models.common.vocab import VOCAB_PREFIX_SIZE
from stanza.models.depparse.data import DataLoader, InfiniteBatch
from stanza.models.depparse.trainer import Trainer as ParserTrainer
from stanza.models.pos.data import Dataset
from stanza.models.pos.trainer import Trainer as TaggerTrainer
from stanza.resources.common import get_md5
from stanza.utils.conll import CoNLL

from bench.treebanks import DEPS, FEATS, FORM, LEMMA, MISC, XPOS, Rows, read_treebank

SEED = 1234
PACKAGE = "tidings"
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
VECTOR_SIZE = 128
LONGEST_SENTENCE = 60
TAGGER = """--hidden_dim 128 --num_layers 2 --char_hidden_dim 48 --char_emb_dim 32
    --deep_biaff_hidden_dim 96 --word_emb_dim 48 --transformed_dim 96 --batch_size 64 --dropout 0.35
    --max_steps 3000 --eval_interval 250 --fix_eval_interval --no_second_optim"""
PARSER = """--hidden_dim 160 --num_layers 3 --no_char --no_ufeats --deep_biaff_hidden_dim 96
    --word_emb_dim 32 --tag_emb_dim 32 --transformed_dim 128 --dropout 0.25 --word_dropout 0.2
    --optim adam --beta2 0.95 --weight_decay 0 --no_second_optim --no_plateau --no_checkpoint
    --no_distance --no_linearization --batch_size 1000 --eval_interval 500
    --lr 0.003 --max_steps 4000"""
FINISHING_RATE = 0.0015
FINISHING_SENTENCES = 48  # in a batch of the tagger's
FINISHING_EPOCHS = 4  # of the parser's


def read_corpus(sources: list[Path]) -> list[Rows]:
    """Lemmas become lower-cased forms and features go, so that no further model is needed."""
    corpus = [rows for source in sources for rows in read_treebank(source)]
    for row in chain.from_iterable(corpus):
        row[LEMMA] = row[FORM].lower()
        row[FEATS] = row[DEPS] = row[MISC] = "_"
    return [rows for rows in corpus if len(rows) <= LONGEST_SENTENCE]


def conllu(corpus: list[Rows]) -> str:
    return "".join("".join("\t".join(row) + "\n" for row in rows) + "\n" for rows in corpus)


def with_other_past_tenses(corpus: list[Rows]) -> list[Rows]:
    """Copies of the sentences in the past tense, with verbs drawn at random.

    The treebanks have "closed" and "reopened" mostly as participles; in news they are main verbs.
    """
    rows = chain.from_iterable(corpus)
    verbs = sorted({row[LEMMA] for row in rows if row[XPOS] in ("VBD", "VBN") and is_regular(row)})
    copies = []
    for sentence in deepcopy(corpus):
        if past := [row for row in sentence if row[XPOS] == "VBD" and is_regular(row)]:
            for row in past:
                row[FORM] = row[LEMMA] = random.choice(verbs)
            copies.append(sentence)
    return copies


def is_regular(row: list[str]) -> bool:
    return row[FORM].endswith("ed") and row[FORM].islower()


def write_word_vectors(target: Path) -> None:
    """The principal components of the encoder's whole-word embeddings."""
    table = load_file(hf_hub_download(ENCODER, "model.safetensors"))
    pieces = Path(hf_hub_download(ENCODER, "vocab.txt")).read_text(encoding="utf-8").splitlines()
    whole = [row for row, piece in enumerate(pieces) if not piece.startswith(("##", "[unused"))]
    vectors = table["embeddings.word_embeddings.weight"][whole]
    vectors -= vectors.mean(axis=0)
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][:VECTOR_SIZE].T
    vectors = np.vstack([np.zeros((VOCAB_PREFIX_SIZE, VECTOR_SIZE)), vectors / vectors.std()])
    vocab = PretrainedWordVocab([pieces[row] for row in whole], lower=True)
    Pretrain(vocab=vocab, emb=torch.tensor(vectors).half().float()).save(str(target))


def shared_options(work: Path, name: str) -> list[str]:
    return [
        *("--train_file", str(work / "train.conllu"), "--eval_file", str(work / "dev.conllu")),
        *("--wordvec_pretrain_file", str(work / "vectors.pt"), "--save_dir", str(work)),
        *("--save_name", name, "--lang", "en", "--shorthand", "en_tidings"),
        *("--seed", str(SEED), "--log_step", "500"),
    ]


def train_tagger(work: Path) -> None:
    torch.set_num_threads(1)
    tagger.main(shared_options(work, "tagger.pt") + TAGGER.split())


def train_parser(work: Path) -> None:
    torch.set_num_threads(1)
    parser.main(shared_options(work, "parser.pt") + PARSER.split())


def anneal(trainer: Any, optimizers: dict[str, Any], batches: Iterable[Any], steps: int) -> None:
    """Train on at a rate that falls to zero, for which Stanza's commands have no option."""
    for step, batch in enumerate(islice(batches, steps)):
        for optimizer in optimizers.values():
            optimizer.param_groups[0]["lr"] = FINISHING_RATE * (1 - step / steps)
        trainer.update(batch)


def finish_tagger(work: Path) -> None:
    set_random_seed(SEED)
    vectors, path = Pretrain(str(work / "vectors.pt")), str(work / "tagger.pt")
    trainer = TaggerTrainer(pretrain=vectors, model_file=path, device="cpu")
    corpus = list(read_treebank(work / "train.conllu"))
    corpus += with_other_past_tenses(corpus) + with_other_past_tenses(corpus)
    data = Dataset(CoNLL.conll2doc(input_str=conllu(corpus)), trainer.args, vectors, trainer.vocab)
    batches = data.to_loader(batch_size=FINISHING_SENTENCES, shuffle=True)
    anneal(trainer, trainer.optimizers, batches, len(batches))
    trainer.save(path)


def finish_parser(work: Path) -> None:
    set_random_seed(SEED)
    vectors, path = Pretrain(str(work / "vectors.pt")), str(work / "parser.pt")
    trainer = ParserTrainer.load(path, vectors, device="cpu")
    corpus = CoNLL.conll2doc(str(work / "train.conllu"))
    epoch = DataLoader(corpus, trainer.args["batch_size"], trainer.args, vectors, trainer.vocab)
    epoch.reshuffle()
    batches = iter(InfiniteBatch(epoch).next_batch, None)
    anneal(trainer, trainer.optimizer, batches, FINISHING_EPOCHS * len(epoch))
    trainer.save(path)


def retag(work: Path) -> None:
    """Put the tagger's tags in place of the annotators', so that the parser learns its mistakes."""
    corpus = str(work / "train.conllu")
    files = ["--eval_file", corpus, "--output_file", corpus, "--no_gold_labels"]
    tagger.main([*shared_options(work, "tagger.pt"), "--mode", "predict", *files])


def shrink(path: Path) -> dict[str, Any]:
    """A saved model in half precision, without this machine's paths."""
    saved = torch.load(path, weights_only=True)
    if "emb" in saved:
        return saved | {"emb": saved["emb"].half()}
    return saved | {
        "model": {key: weights.half() for key, weights in saved["model"].items()},
        "config": {
            key: None if str(path.parent) in str(value) else value
            for key, value in saved["config"].items()
        },
    }


def ship(work: Path, target: Path) -> None:
    """Lay the models out as `stanza.download` does, so that they load like any other."""
    index: dict[str, Any] = {"lang_name": "English", "tokenize": {PACKAGE: {}}}
    for processor, name in (("pretrain", "vectors"), ("pos", "tagger"), ("depparse", "parser")):
        path = target / "en" / processor / f"{PACKAGE}.pt"
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.save(shrink(work / f"{name}.pt"), path)
        needs = [] if processor == "pretrain" else [{"model": "pretrain", "package": PACKAGE}]
        index[processor] = {PACKAGE: {"md5": get_md5(path), "dependencies": needs}}
    index["packages"] = {"default": dict.fromkeys(("tokenize", "pos", "depparse"), PACKAGE)}
    (target / "resources.json").write_text(json.dumps({"en": index}, indent=2) + "\n")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--work", type=Path, default=Path(".bench/parser"))
    options.add_argument("--out", type=Path, default=Path("assistant/weights/parser"))
    args = options.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    for part in ("train", "dev"):
        sources = [args.data / "treebanks" / f"{name}-{part}.conllu" for name in ("ewt", "gum")]
        (args.work / f"{part}.conllu").write_text(conllu(read_corpus(sources)), encoding="utf-8")
    write_word_vectors(args.work / "vectors.pt")
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        for training in [pool.submit(train, args.work) for train in (train_tagger, train_parser)]:
            training.result()
    torch.set_num_threads(1)
    finish_tagger(args.work)
    retag(args.work)
    finish_parser(args.work)
    ship(args.work, args.out)


if __name__ == "__main__":
    main()
