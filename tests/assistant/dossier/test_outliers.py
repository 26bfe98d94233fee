import pytest

from assistant.dossier.outliers import without_outliers
from assistant.facts.series import Series
from tests.assistant.facts.test_series import mention


@pytest.mark.parametrize(
    ("told", "kept"),
    [
        ([500, 900, 2000, 33], [500, 900, 2000]),
        ([5, 90, 9000, 100, 300], [5, 90, 100, 300]),
        ([70, 300, 600, 10_059], [70, 300, 600, 10_059]),
        ([900, 30], [900, 30]),
        (["dozens", 40], [40]),
    ],
)
def test_a_count_that_fits_neither_what_came_before_nor_after_is_dropped(told, kept):
    series = Series.of(mention(figure, day) for day, figure in enumerate(told, 1))
    assert [value.figure.value for value in without_outliers(series).values] == kept
