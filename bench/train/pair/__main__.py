"""Train the pair model: on public sets first, then on our own labels."""

import random
from pathlib import Path

import torch

from assistant.models.loading import Models
from assistant.models.pair_model import Head, Tower
from bench.data import options
from bench.labels import editors, subjects
from bench.train.pair import answers, own, prose, public, series, stories
from bench.train.pair.export import save
from bench.train.pair.fitting import Example, batched, descend, fit
from bench.train.pair.network import PairNetwork, pretrained

SEED = 7
THREADS = 2
RATES = (1e-4, 8e-5, 5e-5)  # of each pass over our own labels
TOPIC_RATES = (8e-5, 6e-5, 5e-5, 4e-5, 5e-5, 4e-5)
ANSWER_RATES = (1e-4, 8e-5, 5e-5)
PROSE_RATES = (2e-4, 1.6e-4, 1.2e-4, 7e-5, 1.2e-4, 6e-5)


def on_public_sets(data: Path) -> PairNetwork:
    torch.manual_seed(SEED)
    network, chance = pretrained(Tower.SENTENCES), random.Random(SEED)
    fit(network, [*public.entailment(data, chance), *public.news_pairs(data)], 1e-4, SEED)
    return network


def on_own_labels(network: PairNetwork, data: Path, number: int) -> None:
    """Each pass draws its own share of the larger sources, and its own wrong answers."""
    chance = random.Random(SEED + number)
    sources = (
        (own.real_pairs(data), 3_000),
        (own.written_pairs(), 8_000),
        (public.news_pairs(data, strictly=True), 3_000),
    )
    examples = [example for source, n in sources for example in chance.sample(list(source), n)]
    examples += [*own.swaps(chance), *own.near_copies(chance), *own.contrasts(data, chance)]
    examples += own.as_changes(examples)
    examples += [*stories.examples(data, chance), *series.examples(data, chance)]
    fit(network, examples, RATES[number], SEED + number)


def on_topics(network: PairNetwork, data: Path, number: int) -> None:
    chance = random.Random(SEED + number)
    encoder, real = Models.load().encoder, [*subjects.real(data, False, chance)]
    judgements = [*real, *subjects.written(False, chance)]
    judgements += [
        *subjects.unrelated(real, encoder, chance),
        *editors.coded(data, encoder, chance),
    ]
    examples = [
        Example(Head.SUBJECT, one.topic, one.head, ("suits" if one.suits else "other",))
        for one in judgements
    ]
    fit(network, examples, TOPIC_RATES[number], SEED + number)


def on_answers(network: PairNetwork, data: Path, number: int) -> None:
    """The first pass is on questions that were written from their answers, the rest on chats."""
    chance = random.Random(SEED + number)
    source = answers.in_chats if number else answers.on_articles
    fit(network, list(source(data, chance)), ANSWER_RATES[number], SEED + number)


def on_prose(network: PairNetwork, data: Path, number: int) -> None:
    chance = random.Random(SEED + number)
    descend(network, batched(prose.rows(data, chance), chance), prose.loss, PROSE_RATES[number])


def main() -> None:
    data = options(__doc__).parse_args().data
    torch.set_num_threads(THREADS)
    network = on_public_sets(data)
    for number in range(len(RATES)):
        on_own_labels(network, data, number)
    save(network)
    for_topics = PairNetwork(Tower.TOPICS)
    for_topics.load_state_dict(network.state_dict(), strict=False)  # all but the heads
    for number in range(len(TOPIC_RATES)):
        on_topics(for_topics, data, number)
    save(for_topics)
    torch.manual_seed(SEED)
    for_answers = pretrained(Tower.ANSWERS)
    for number in range(len(ANSWER_RATES)):
        on_answers(for_answers, data, number)
    save(for_answers)
    torch.manual_seed(SEED)
    for_prose = pretrained(Tower.PROSE)
    for number in range(len(PROSE_RATES)):
        on_prose(for_prose, data, number)
    save(for_prose)


if __name__ == "__main__":
    main()
