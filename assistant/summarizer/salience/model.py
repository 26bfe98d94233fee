"""Salience is the chance that a person's summary would hold a word or a word pair."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from assistant.models.lexicon import Table, load_table
from assistant.models.network import Floats, Network, load_network


@dataclass(frozen=True)
class SalienceModel:
    words: Network  # the chances of being in a summary, and in its first sentence
    pairs: Network
    priors: Table  # how much more often summaries use a word or a pair than articles do

    @classmethod
    def shipped(cls) -> "SalienceModel":
        words, pairs = load_network("word_salience"), load_network("pair_salience")
        return cls(words, pairs, load_table("ngram_priors"))


def chances(network: Network, features: Floats) -> Floats:
    """A row for each of the network's outputs."""
    return np.asarray(expit(network(features).T).clip(min=1e-6))
