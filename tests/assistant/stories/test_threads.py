import re

import numpy as np

from assistant.stories.thread_features import Comparison
from assistant.stories.threads import elect, join_as_paper


def test_the_papers_rule_makes_its_figure_3_from_its_tables_4_and_5(shared):
    [paper] = [path.read_text("utf-8") for path in (shared / "papers").glob("000_*.txt")]
    rows = re.findall(r"^\d+((?:\t\d\.\d\d){12})$", paper, re.MULTILINE)
    cosines = np.hstack(np.split(np.array([row.split() for row in rows], float), 2))
    figure = paper[paper.index("Model\tPartition") : paper.index("Figure 3: ")]
    partition = [re.findall(r"\d+", row) for row in re.findall(r"\t\d+\. (.*)", figure)]

    stories = ["1"]
    for at in range(1, len(cosines)):
        comparison = Comparison(cosines[at, :at], np.ones(at, bool), *np.zeros((3, at)))
        stories += join_as_paper(comparison, stories) or [str(at + 1)]

    found = {story: [] for story in stories}
    for number, story in enumerate(stories, 1):
        found[story].append(str(number))
    assert len(stories) == 24
    assert list(found.values()) == list(filter(None, partition))


def test_one_stray_article_does_not_draw_an_arrival_into_its_story():
    assert elect(np.array([0.7, 0.1, 0.1]), ["a", "a", "a"]) == {}


def test_of_two_likely_stories_the_better_supported_comes_first():
    chances = elect(np.array([0.95, 0.9, 0.9]), ["splinter", "main", "main"])
    assert list(chances) == ["main", "splinter"]
