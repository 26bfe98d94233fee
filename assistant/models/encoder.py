"""Sentence vectors, for finding articles and threading them."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from assistant.errors import ModelError
from assistant.models.runtime import session

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
PINNED_VERSION = "cb5c87937e5f"  # `Encoder.version` of that revision's files
NETWORK_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"
DIMENSIONS = 384
MAX_PIECES = 128
PIECES_A_WORD = 4
CACHED_VECTORS = 20_000

Vectors = NDArray[np.float32]
Loaded = TypeVar("Loaded")


class Encoder:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._vector = lru_cache(CACHED_VECTORS)(self._embed)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit row for each text."""
        return np.array([self._vector(text) for text in texts], np.float32).reshape(-1, DIMENSIONS)

    @cached_property
    def version(self) -> str:
        """Identifies the vectors: the same for the same files, wherever they lie."""
        if not self._folder:
            return PINNED_VERSION
        digest = hashlib.sha256()
        for name in (TOKENIZER_FILE, NETWORK_FILE):
            digest.update(locate(name, self._folder).read_bytes())
        return digest.hexdigest()[:12]

    def in_context(self, words: Sequence[str]) -> Vectors:
        """One row for each word of a short text: the mean state of its first pieces."""
        start, end = self._pieces("")
        pieces = [self._pieces(word)[1:-1][:PIECES_A_WORD] or [end] for word in words]
        states = self._states([start, *chain(*pieces), end])[1:-1]
        sizes = np.array([len(own) for own in pieces])
        return np.asarray(np.add.reduceat(states, sizes.cumsum() - sizes) / sizes[:, None], "f")

    def _embed(self, text: str) -> Vectors:
        pieces = self._pieces(text)
        vector: Vectors = self._states(pieces[:-1][: MAX_PIECES - 1] + pieces[-1:]).sum(axis=0)
        return vector / np.linalg.norm(vector)

    def _pieces(self, text: str) -> list[int]:
        encodable = text[: MAX_PIECES * 20].encode(errors="replace").decode()
        return list(self._tokenizer.encode(encodable).ids)

    def _states(self, pieces: list[int]) -> Vectors:
        # One text a call: int8 scales are set per batch, so neighbours would change a vector.
        ids = np.array([pieces], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states: Vectors = self._network.run(None, inputs)[0][0]
        return states

    @cached_property
    def _tokenizer(self) -> "CompiledTokenizer":
        from tokenizers import Tokenizer

        tokenizer = self._load(TOKENIZER_FILE, Tokenizer.from_file)
        tokenizer.padding = tokenizer.truncation = None
        return tokenizer.compile()

    @cached_property
    def _network(self) -> Any:
        return self._load(NETWORK_FILE, session)

    def _load(self, name: str, read: Callable[[str], Loaded]) -> Loaded:
        path = locate(name, self._folder)
        try:
            return read(str(path))
        except Exception as error:  # a clone without Git LFS, say; neither library is more precise
            raise ModelError(
                f"{path} is damaged. Replace it with {name} of {REPOSITORY} from huggingface.co."
            ) from error


def locate(name: str, folder: Path | None) -> Path:
    """One of the encoder's files: in `folder`, or else in the hub's cache, downloaded once."""
    if folder:
        if not (folder / name).is_file():
            raise ModelError(f"The encoder's folder {folder} has no {name} (from {REPOSITORY}).")
        return folder / name

    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
    from tqdm import tqdm

    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name, revision=REVISION), str):
        return Path(cached)
    # Else the hub is told of the user's tools. Its variable is read only as its client loads.
    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        # The hub's own bar hides down a pipe, which is how a server's progress reaches the user.
        return Path(
            hf_hub_download(REPOSITORY, name, revision=REVISION, token=False, tqdm_class=tqdm)
        )
    except Exception as error:  # the hub's client raises its HTTP library's errors as well
        raise ModelError(
            f"Could not download {name} of {REPOSITORY} from huggingface.co ({error}). "
            "Connect once, or set TIDINGS_ENCODER to a folder that holds it."
        ) from error
