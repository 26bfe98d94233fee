import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.summarizer.subtopics.mcl import markov_clusters
from bench.mcl import adjusted_rand_index, debian_mcl, sentence_graph


def graph(size, links):
    weights = np.zeros((size, size), np.float32)
    for one, other, weight in links:
        weights[one, other] = weights[other, one] = weight
    return weights


def test_two_triangles_with_a_weak_link_are_two_clusters():
    links = [(0, 1, 1), (1, 2, 1), (0, 2, 1), (3, 4, 1), (4, 5, 1), (3, 5, 1), (2, 3, 0.2)]
    assert markov_clusters(graph(6, links)).tolist() == [0, 0, 0, 1, 1, 1]


def test_every_node_of_a_path_is_in_one_unbroken_cluster():
    clusters = markov_clusters(graph(5, [(at, at + 1, 1) for at in range(4)])).tolist()
    assert len(clusters) == 5
    assert clusters == sorted(clusters)


def test_unlinked_nodes_stand_alone():
    assert markov_clusters(graph(3, [])).tolist() == [0, 1, 2]


@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11), st.floats(0.01, 9)), max_size=30))
def test_clusters_partition_the_nodes_and_never_span_unlinked_parts(links):
    links = [link for link in links if (link[0] < 6) == (link[1] < 6)]
    clusters = markov_clusters(graph(12, links)).tolist()
    assert len(clusters) == 12
    assert list(dict.fromkeys(clusters)) == list(range(max(clusters) + 1))
    assert not set(clusters[:6]) & set(clusters[6:])


@pytest.mark.skipif(not shutil.which("mcl"), reason="needs the mcl program")
@pytest.mark.parametrize("nodes", [100, 400])
def test_agrees_with_the_reference_program_on_real_sentences(shared, nodes):
    weights = sentence_graph(shared / "data", nodes)
    assert adjusted_rand_index(markov_clusters(weights), debian_mcl(weights)[0]) >= 0.99
