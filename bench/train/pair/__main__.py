"""Train the pair model: on public sets first, then on our own labels."""

import random
from pathlib import Path

import torch

from assistant.models.pair_model import NETWORK
from bench.data import options
from bench.train.pair import own, public
from bench.train.pair.export import as_onnx
from bench.train.pair.fitting import fit
from bench.train.pair.network import PairNetwork, pretrained

SEED = 7
THREADS = 2


def on_public_sets(data: Path) -> PairNetwork:
    torch.manual_seed(SEED)
    network, chance = pretrained(), random.Random(SEED)
    examples = [*public.entailment(data, chance), *public.news_pairs(data)]
    fit(network, [*examples, *public.questions(data, chance)], 1e-4, SEED)
    return network


def on_own_labels(network: PairNetwork, data: Path, rate: float, seed: int) -> None:
    """Each pass draws its own contrasts, wrong answers and share of the public news pairs."""
    chance, news = random.Random(seed), list(public.news_pairs(data))
    examples = [*own.pairs(data), *own.questions(data, chance), *own.contrasts(data, chance)]
    fit(network, [*examples, *chance.sample(news, len(news) // 2)], rate, seed)


def on_further_labels(network: PairNetwork, data: Path, seed: int) -> None:
    """With a third of the earlier examples, so that they are not forgotten."""
    chance = random.Random(seed)
    earlier = [*own.pairs(data), *own.questions(data, chance), *public.news_pairs(data)]
    examples = [*own.further_labels(data, chance), *chance.sample(earlier, len(earlier) // 3)]
    fit(network, examples, 7e-5, seed)


def on_everything(network: PairNetwork, data: Path, seed: int) -> None:
    chance = random.Random(seed)
    rest = [*own.further_labels(data, chance), *own.contrasts(data, chance)]
    examples = [*own.pairs(data), *chance.sample(rest, len(rest) // 2)]
    asked = list(own.questions(data, chance))
    examples += [*chance.sample(asked, len(asked) // 4), *public.news_pairs(data, strictly=True)]
    fit(network, examples, 6e-5, seed)


def on_close_paraphrases(network: PairNetwork, data: Path, seed: int) -> None:
    chance = random.Random(seed)
    earlier = [*own.pairs(data), *own.further_labels(data, chance), *own.questions(data, chance)]
    earlier += public.news_pairs(data, strictly=True)
    examples = [*own.close_paraphrases(), *chance.sample(earlier, len(earlier) // 4)]
    fit(network, examples, 5e-5, seed)


def main() -> None:
    data = options(__doc__).parse_args().data
    torch.set_num_threads(THREADS)
    network = on_public_sets(data)
    for number, rate in enumerate((1e-4, 7e-5), 1):
        on_own_labels(network, data, rate, SEED + number)
    on_further_labels(network, data, SEED + 3)
    on_everything(network, data, SEED + 4)
    on_close_paraphrases(network, data, SEED + 5)
    NETWORK.write_bytes(as_onnx(network))


if __name__ == "__main__":
    main()
