import re

import pytest

from assistant.compression.mending import without

MENDED = [
    ("[However], eBay kept the fee.", "eBay kept the fee."),
    ('[But] "nothing is lost," he said.', '"Nothing is lost," he said.'),
    ("[But] 40 people left.", "40 people left."),
    ("It was an [enormous] wave.", "It was a wave."),
    ("It was an [enormous] union.", "It was a union."),
    ("It was a [big] hour.", "It was an hour."),
    ("It was a [big] 80-seat bus.", "It was an 80-seat bus."),
    ("It was a [big] FBI raid.", "It was an FBI raid."),
    ("It was an [enormous] NATO base.", "It was a NATO base."),
    ("It was an [enormous] U.S. base.", "It was a U.S. base."),
    ("Vitamin A [also] aids sight.", "Vitamin A aids sight."),
    ("Reyes, [45], [a nurse], won the race.", "Reyes won the race."),
    ("Reyes, [45], a nurse, won the race.", "Reyes, a nurse, won the race."),
    ("Ana Reyes, a nurse, [who lives here], won.", "Ana Reyes, a nurse, won."),
    ("When they met Reyes, [45], they left.", "When they met Reyes, they left."),
    ("They found Reyes, [45], the police said.", "They found Reyes, the police said."),
    ("They met Reyes, [45], and her son.", "They met Reyes and her son."),
    ("The ships — [all new] — have sailed.", "The ships have sailed."),
    ("He left, and [on Monday], she came.", "He left, and she came."),
    ("They met Reyes, [a nurse]; she left.", "They met Reyes; she left."),
    ('He called it "a disgrace," [citing costs].', 'He called it "a disgrace."'),
    ('He left the firm, [calling it "a disgrace."]', "He left the firm."),
    ('The plan, [dubbed "Ark,"] failed.', "The plan failed."),
    ('The plan called "Ark," [which was new], has failed.', 'The plan called "Ark" has failed.'),
    ("It began at noon [(11:00 GMT)]. It ended.", "It began at noon. It ended."),
    ("They flew to the U.S. [on Monday].", "They flew to the U.S."),
    ("They sold the firm, [based in the U.S.]", "They sold the firm."),
]


@pytest.mark.parametrize(("marked", "mended"), MENDED)
def test_punctuation_capital_and_article_are_mended(models, marked, mended):
    [tree] = models.parser.parse([re.sub(r"[][]", "", marked)])
    spans = []
    for earlier, cut in enumerate(re.finditer(r"\[.*?]", marked)):
        start, end = cut.start() - 2 * earlier, cut.end() - 2 * earlier - 2
        inside = [word.index for word in tree.words if start <= word.start < end]
        spans.append(range(inside[0], inside[-1] + 1))
    assert without(tree, spans, "en") == mended
