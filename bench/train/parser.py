"""Train the compact English Stanza tagger and parser that ship in the package."""

import argparse
import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from stanza.models import parser, tagger
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.common.vocab import VOCAB_PREFIX_SIZE
from stanza.resources.common import get_md5

from bench.treebanks import DEPS, FEATS, FORM, ID, LEMMA, MISC, read_treebank

SEED = 1234
PACKAGE = "tidings"
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
VECTOR_SIZE = 128
LONGEST_SENTENCE = 60
TAGGER = """--hidden_dim 128 --num_layers 2 --char_hidden_dim 48 --char_emb_dim 32
    --deep_biaff_hidden_dim 96 --word_emb_dim 48 --transformed_dim 96 --batch_size 64 --dropout 0.35
    --max_steps 5000 --eval_interval 250 --fix_eval_interval --no_second_optim"""
PARSER = """--hidden_dim 160 --num_layers 3 --no_char --no_ufeats --deep_biaff_hidden_dim 96
    --word_emb_dim 32 --tag_emb_dim 32 --transformed_dim 128 --dropout 0.25 --word_dropout 0.2
    --optim adam --beta2 0.95 --weight_decay 0 --no_second_optim --no_plateau --no_checkpoint
    --no_distance --no_linearization --batch_size 1000 --eval_interval 500"""
FIRST_STAGE = (0.003, 6000)  # learning rate, steps
LATER_STAGES = ((0.001, 2500), (0.0003, 1000))


def write_corpus(sources: list[Path], target: Path) -> None:
    """Lemmas become lower-cased forms and features go, so that no further model is needed."""
    with target.open("w", encoding="utf-8") as corpus:
        for source in sources:
            for rows in read_treebank(source):
                if int(rows[-1][ID]) > LONGEST_SENTENCE:
                    continue
                for row in rows:
                    row[LEMMA] = row[FORM].lower()
                    row[FEATS] = row[DEPS] = row[MISC] = "_"
                corpus.write("".join("\t".join(row) + "\n" for row in rows) + "\n")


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


def train_parser(work: Path, rate: float, steps: int, *more: str) -> None:
    torch.set_num_threads(1)
    schedule = ["--lr", str(rate), "--max_steps", str(steps), *more]
    parser.main(shared_options(work, "parser.pt") + PARSER.split() + schedule)


def retag(work: Path) -> None:
    """Put the tagger's tags in place of the annotators', so that the parser learns its mistakes."""
    for corpus in (str(work / "train.conllu"), str(work / "dev.conllu")):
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
        write_corpus(sources, args.work / f"{part}.conllu")
    write_word_vectors(args.work / "vectors.pt")
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        tagging = pool.submit(train_tagger, args.work)
        pool.submit(train_parser, args.work, *FIRST_STAGE).result()
        tagging.result()
    retag(args.work)
    for stage in LATER_STAGES:
        train_parser(args.work, *stage, "--continue_from", str(args.work / "parser.pt"))
    ship(args.work, args.out)


if __name__ == "__main__":
    main()
