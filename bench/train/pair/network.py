"""The pair model in torch: a six-layer BERT."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import gelu, scaled_dot_product_attention

from assistant.models.pair_model import MOST_PIECES, ZONES, Tower

BASE, REVISION = "cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"
PIECES, WIDTH, ATTENTION_HEADS, LAYERS = 30_522, 384, 12, 6
# Some neurons of the last two go, to keep the whole model under 45 MB.
INNER = {Tower.SENTENCES: 1_536, Tower.TOPICS: 1_536, Tower.ANSWERS: 1_152, Tower.PROSE: 1_088}
EPSILON = 1e-12
# Our names for the base model's.
PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "mix": "attention.output.dense",
    "mixed_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "norm": "output.LayerNorm",
}


class Layer(nn.Module):
    def __init__(self, inner: int) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.widen, self.narrow = nn.Linear(WIDTH, inner), nn.Linear(inner, WIDTH)
        self.mixed_norm, self.norm = nn.LayerNorm(WIDTH, EPSILON), nn.LayerNorm(WIDTH, EPSILON)

    def forward(self, wanted: Tensor, states: Tensor, present: Tensor) -> Tensor:
        inputs = self.query(wanted), self.key(states), self.value(states)
        by_head = (x.unflatten(2, (ATTENTION_HEADS, -1)).transpose(1, 2) for x in inputs)
        heard = scaled_dot_product_attention(*by_head, present[:, None, None])
        mixed = self.mixed_norm(wanted + self.mix(heard.transpose(1, 2).flatten(2)))
        return self.norm(mixed + self.narrow(gelu(self.widen(mixed))))


class PairNetwork(nn.Module):
    def __init__(self, tower: Tower) -> None:
        super().__init__()
        self.tower = tower
        self.pieces = nn.Embedding(PIECES, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(2 * MOST_PIECES + 1, WIDTH).requires_grad_(False)
        self.kinds, self.norm = nn.Embedding(4, WIDTH), nn.LayerNorm(WIDTH, EPSILON)
        # The mask's own zone and its neighbours' start out distinct, so that attention finds them.
        spread = torch.tensor([0, *(0.04 / (1 + abs(at - 4) / 2) for at in range(len(ZONES) + 1))])
        self.zones = nn.Embedding.from_pretrained(
            torch.randn(len(spread), WIDTH) * spread[:, None], False, 0
        )
        self.layers = nn.ModuleList(Layer(INNER[tower]) for _ in range(LAYERS))
        self.heads = nn.ModuleDict({h.name: nn.Linear(WIDTH, len(h.value)) for h in tower.value})

    def of_kinds(self, kinds: Tensor) -> Tensor:
        return self.kinds(kinds % 4) + self.zones(kinds // 4)

    def forward(self, pieces: Tensor, kinds: Tensor) -> Tensor:
        """The logits of every head, side by side, for each piece that is read. 0 is padding."""
        positions = self.positions.weight[: pieces.shape[1]]
        states = self.norm(self.pieces(pieces) + self.of_kinds(kinds) + positions)
        for layer in self.layers:
            wanted = states[:, :1] if self.reads_first_only(layer) else states
            states = layer(wanted, states, pieces > 0)
        return torch.cat([head(states) for head in self.heads.values()], dim=2)

    def reads_first_only(self, layer: Layer) -> bool:
        return layer is self.layers[-1] and self.tower is not Tower.PROSE


def pretrained(tower: Tower) -> PairNetwork:
    base = load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION))
    network = PairNetwork(tower)
    own = network.state_dict()
    own["pieces.weight"] = base["bert.embeddings.word_embeddings.weight"]
    positions = base["bert.embeddings.position_embeddings.weight"]
    own["positions.weight"] = positions[: network.positions.num_embeddings]
    own["kinds.weight"] = base["bert.embeddings.token_type_embeddings.weight"].repeat(2, 1)
    for kind in ("weight", "bias"):
        own[f"norm.{kind}"] = base[f"bert.embeddings.LayerNorm.{kind}"]
        for at in range(LAYERS):
            for ours, theirs in PARTS.items():
                own[f"layers.{at}.{ours}.{kind}"] = base[f"bert.encoder.layer.{at}.{theirs}.{kind}"]
    for at in range(LAYERS):
        _prune(own, f"layers.{at}", INNER[tower])
    network.load_state_dict(own)
    return network


def _prune(weights: dict[str, Tensor], layer: str, neurons: int) -> None:
    """By magnitude."""
    widen, bias, narrow = (f"{layer}.{p}" for p in ("widen.weight", "widen.bias", "narrow.weight"))
    strength = weights[widen].norm(dim=1) * weights[narrow].norm(dim=0)
    kept = strength.topk(neurons).indices.sort().values
    weights[widen], weights[bias] = weights[widen][kept], weights[bias][kept]
    weights[narrow] = weights[narrow][:, kept]
