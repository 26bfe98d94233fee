"""How often a text gives its place, against the countries that Reuters filed it under."""

from dataclasses import replace

from assistant.articles import Filing
from assistant.lang.documents import analyze
from assistant.stories.places import scene_of
from bench.data import options, read_jsonl
from bench.threads import wire

LABELS = {
    "United States": "usa",
    "United Kingdom": "uk",
    "United Arab Emirates": "uae",
    "Germany": "west-germany",
    "Russia": "ussr",
}


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--split", choices=("train", "test"), default="test")
    given = parser.parse_args()
    articles, rows = wire(given.data), read_jsonl(given.data / "news" / "reuters21578-labels.jsonl")
    filed = {r["id"]: r["places"] for r in rows if r["split"] == given.split and r["places"]}
    right = {}
    for id in filed.keys() & articles.keys():
        if place := scene_of(analyze(replace(articles[id], dateline=""), Filing(""))):
            label = LABELS.get(place.country, place.country.lower().replace(" ", "-"))
            right[id] = label in filed[id]
    for name, ids in (
        ("all", [*filed]),
        ("not of the US alone", [id for id in filed if filed[id] != ["usa"]]),
    ):
        placed = [right[id] for id in ids if id in right]
        found, precision = len(placed) / len(ids), sum(placed) / len(placed)
        print(f"{name} ({len(ids)}): {found:.1%} placed, {precision:.1%} of them rightly")


if __name__ == "__main__":
    main()
