"""Stanza's tagger and parser, read from the files that `stanza.download` lays out.

Stanza's pipeline builds optimizers even to predict, and torch imports its compiler for them, which
takes a second. So the two networks are loaded without it.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from stanza.models.common.foundation_cache import FoundationCache
from stanza.models.depparse.model import GraphParser
from stanza.models.depparse.trainer import Trainer as ParserTrainer
from stanza.models.pos.trainer import Trainer as TaggerTrainer
from stanza.models.pos.vocab import MultiVocab
from stanza.pipeline.core import Pipeline, build_default_config
from stanza.resources import common as resources

from assistant.errors import ModelError

DIRECTIONS = ("forward", "backward")


@dataclass(frozen=True)
class StanzaNetwork:
    model: Any
    pretrain: Any  # its word vectors, if it has any


def load_networks(source: str, language: str) -> list[StanzaNetwork]:
    """The tagger and the parser. `source` is a folder, or a package in Stanza's own folder."""
    cache, networks = FoundationCache(local_files_only=True), []
    try:
        paths = _paths(source, language)
        for name, load in (("pos", _load_tagger), ("depparse", _load_parser)):
            own = Pipeline.filter_config(name, paths)
            pretrain = cache.load_pretrain(own.get("pretrain_path"))
            charlms = {f"charlm_{way}_file": own.get(f"{way}_charlm_path") for way in DIRECTIONS}
            model = load(own["model_path"], pretrain, charlms, cache)
            networks.append(StanzaNetwork(model.float().eval(), pretrain))  # ours is in float16
    except Exception as error:  # Stanza's own, the file system's and torch's share no base
        raise ModelError(
            f'Could not load the Stanza model "{source}" for the language "{language}": {error}'
        ) from error
    return networks


def _paths(source: str, language: str) -> Any:
    folder, package = Path(source).expanduser(), "default"
    if not folder.is_dir():
        folder, package = Path(resources.DEFAULT_MODEL_DIR), source.lower()
    index = resources.load_resources_json(folder)
    language = index.get(language, {}).get("alias", language)
    if language not in index:
        raise LookupError(f"{folder} has no such language")
    wanted = resources.maintain_processor_list(
        index, language, None, {"pos": package, "depparse": package}
    )
    if len(wanted) < 2:
        raise LookupError(f"{folder} has no such tagger and parser")
    wanted = resources.add_dependencies(index, language, wanted)
    return build_default_config(index, language, folder, wanted)


def _load_tagger(path: str, pretrain: Any, charlms: dict[str, str], cache: Any) -> Any:
    trainer = TaggerTrainer.__new__(TaggerTrainer)  # `load` is all of `__init__` but the optimizers
    trainer.load(path, pretrain, charlms, cache)
    return trainer.model


def _load_parser(path: str, pretrain: Any, charlms: dict[str, str], cache: Any) -> Any:
    saved = torch.load(path, "cpu", weights_only=True)
    config = saved["config"] | charlms
    if config.get("bert_model"):  # beside a transformer, the second is not worth saving
        return ParserTrainer.load_checkpoint(path, saved, pretrain, charlms, cache).model
    vectors = pretrain.emb if config["pretrain"] and pretrain is not None else None
    parser = GraphParser(config, MultiVocab.load_state_dict(saved["vocab"]), vectors, cache)
    parser.load_params(saved["model"])
    return parser
