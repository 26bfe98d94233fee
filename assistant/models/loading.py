"""The models that a process keeps, and the version that names their weights."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from assistant.models.encoder import Encoder
from assistant.models.network import WEIGHTS
from assistant.models.pair_model import Tower
from assistant.models.parser import Parser

BEFORE_THE_ENGINE = ("acts", "leaving", "threads", "importance")  # a turn stores what they decided


@dataclass(frozen=True)
class Models:
    encoder: Encoder
    parser: Parser

    @classmethod
    def load(
        cls, encoder_folder: Path | None = None, parsers: Mapping[str, str] | None = None
    ) -> "Models":
        """`parsers` names a Stanza model or folder for each language."""
        return cls(Encoder(encoder_folder), Parser(parsers or {}))

    @cached_property
    def version(self) -> str:
        """Changes with any learned weights, so that a replay can tell why an answer differs."""
        digest = hashlib.sha256(f"{self.encoder.version} {self.parser.version}".encode())
        towers = (tower.file for tower in Tower if tower is not Tower.TOPICS)
        for path in sorted([*WEIGHTS.glob("*.npz"), *towers]):
            if not path.stem.startswith(BEFORE_THE_ENGINE):
                digest.update(path.read_bytes())
        return digest.hexdigest()[:12]
