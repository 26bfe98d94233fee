import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.formats import read

TEXT = "The mill reopened, at last."


def entries(name, text, **options):
    return list(read(name, text.encode(), **options))


def texts(name, text):
    return [getattr(entry, "text", None) or str(entry) for entry in entries(name, text)]


def test_fields_go_by_their_usual_names():
    record = {
        "Headline": "Mill",
        "description": "Only a summary.",
        "body": TEXT,
        "publishedAt": "2026-03-04T09:15:00Z",
        "link": "https://post.example/mill",
        "source": {"id": None, "name": "Harbour Post"},
        "lang": "en-GB",
    }
    (a,) = entries("a.json", json.dumps(record))
    assert (a.text, a.title, a.date) == (TEXT, "Mill", "2026-03-04T09:15:00+00:00")
    assert (a.url, a.address, a.outlet, a.language) == (record["link"], "", "Harbour Post", "en")


@pytest.mark.parametrize(
    "value",
    [
        {"status": "ok", "description": "An export.", "articles": [{"content": TEXT}]},
        {"response": {"results": [{"fields": {"bodyText": TEXT}}]}},
        {"a1": {"text": TEXT}},
        {"text": TEXT, "comments": [{"text": "First!"}]},
        [{"content": {"rendered": f"<p>{TEXT}</p>"}}],
        [{"paragraphs": [TEXT]}],
        [{"text": f"\x1b[32m{TEXT}\x1b[0m\ud83d\0"}],
    ],
)
def test_json_as_programs_write_it(value):
    assert texts("a.json", json.dumps(value, indent=2)) == [TEXT]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "-"])
@pytest.mark.parametrize("indent", [None, 2])
def test_objects_in_a_row_are_read_under_any_name(name, indent):
    assert texts(name, f"{json.dumps({'text': TEXT}, indent=indent)}\n" * 2) == [TEXT, TEXT]


def test_markup_that_is_not_a_page_stays_as_written():
    text = "He said [the mayor] lied about <script> and a < b."
    assert texts("a.jsonl", json.dumps({"text": text})) == [text]


def test_a_bad_line_is_named_and_the_others_are_kept():
    good = json.dumps({"text": TEXT})
    lines = ['{"text": "cut', good, "", "// note", "[1]", '{"title": "x"}', '{"text": null}', good]
    assert texts("a.jsonl", "\n".join(lines)) == [
        "line 1: not valid JSON (unterminated string starting at column 10)",
        TEXT,
        "line 5: not a JSON object",
        "line 6: no field named text, body or content",
        "line 7: there is no text",
        TEXT,
    ]


def test_placeholders_and_flags_are_not_values():
    table = "published,date,url,source,text\nTRUE,2026-03-04,N/A,https://www.post.example/a,Fine.\n"
    article, skipped = entries("a.csv", f"{table},,,,NaN")
    assert (article.date, article.url, article.outlet) == ("2026-03-04", "", "post.example")
    assert str(skipped) == "row 3: there is no text"


def test_a_json_file_of_one_article_keeps_its_address_when_edited():
    (before,), (after,) = (entries("/a.json", json.dumps({"text": t})) for t in ("Nine.", "Ten."))
    assert before.address == after.address


def test_a_record_keeps_its_address_when_the_file_is_reordered():
    rows = ["7,n/a,First.", ",n/a,Second.", ",n/a,Third."]
    before, after = (
        {a.text: a.address for a in entries("/a.csv", "\n".join(["id,url,text", *order]))}
        for order in (rows, rows[::-1])
    )
    assert before == after
    assert before["First."] == "/a.csv#7"
    assert len(set(before.values())) == 3


@pytest.mark.parametrize(
    "table",
    [
        f"Title;Body\nMill;{TEXT}\n;\n;\n",
        f"sep=;\ntitle;text\nMill;{TEXT}\n",
        f'Weekly export,,\n,,\n,Headline ,Article Text\n0,Mill,"{TEXT}"\n',
        f'"title", "text"\n"{"Mill " * 12}", "{TEXT}"\n\x1a',
        f"title\ttext\t\t\nMill\t{TEXT}\n",
        f"title|content\ntitle|content\nMill|{TEXT}",
        f"text\n{TEXT}\n",
        f"```csv\ntitle;text\nMill;{TEXT}\n```\n",
    ],
)
def test_tables_as_spreadsheets_save_them(table):
    assert texts("a.csv", table) == [TEXT]


@pytest.mark.parametrize(
    "table", ['id\ttext\n1\t"No," she said.\n', 'id,text\n1,"\\"No,\\" she said."\n']
)
def test_other_ways_of_quoting(table):
    assert texts("a.csv", table) == ['"No," she said.']


@given(
    st.lists(st.text('ab ,;"\t\n\\', max_size=12).map("x{}.".format), min_size=1, max_size=4),
    st.sampled_from(",;\t|"),
)
def test_what_the_csv_module_writes_is_read_back(cells, delimiter):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("id", "text"), *enumerate(cells)])
    assert texts("a.csv", table.getvalue()) == cells


def test_a_broken_row_is_named_and_never_read_short():
    assert texts("a.csv", f'id,text\n1,"{TEXT}"\n2,{TEXT}\n3,Fine.\n4,"Never closed\n') == [
        TEXT,
        "row 3: 3 cells under 2 headings; put text that holds ',' in quotes",
        "Fine.",
        "row 5: a quotation mark is not closed or not doubled (unexpected end of data)",
    ]


def test_a_table_with_no_text_column_shows_its_first_row():
    assert "“title,Inhalt”" in texts("a.csv", "title,Inhalt\nMill,Die Mühle.\n")[0]


@pytest.mark.parametrize(
    ("other", "day"), [("13/02/2024", "2024-02-01"), ("2/13/2024", "2024-01-02")]
)
def test_a_later_row_settles_the_order_of_day_and_month(other, day):
    table = "date,text\n" + "01/02/2024,One.\n" * 2000 + f"{other},Two.\n"
    assert [a.date for a in entries("a.csv", table)] == [day] * 2000 + ["2024-02-13"]


def test_an_ambiguous_date_is_refused_until_the_user_says():
    table = "date,text\n01/02/2024,One.\n"
    (reason,) = texts("a.csv", table)
    assert reason.startswith("row 2: the date “01/02/2024” can be read in two ways")
    assert entries("a.csv", table, date_order="dmy")[0].date == "2024-02-01"


def test_dates_in_both_orders_settle_nothing():
    table = "date,text\n01/02/2024,One.\n13/02/2024,Two.\n02/13/2024,Three.\n"
    assert "two ways" in texts("a.csv", table)[0]


def test_a_dateline_that_stands_apart_is_kept():
    [article] = entries("wire.jsonl", json.dumps({"text": TEXT, "dateline": "OSLO, March 4"}))
    assert article.dateline == "OSLO, March 4"


@pytest.mark.parametrize("url", ["-", "unknown", "N.A.", "see above", "Link", "0", "http://"])
def test_a_url_that_is_no_address_is_no_url(url):
    rows = f"url,permalink,text\n{url},,One.\n{url},https://post.example/2,Two.\n"
    assert [a.url for a in entries("-", rows)] == ["", "https://post.example/2"]


LINK = "https://post.example/mill"
ITEM = {"title": "Mill", "link": LINK, "description": TEXT}
ABOUT = {"title": "Harbour Post", "description": "News of the harbour since 1997."}


@pytest.mark.parametrize(
    "export",
    [
        {"items": [{"title": "Mill", "summary": {"content": TEXT}, "canonical": [{"href": LINK}]}]},
        {"items": [{"title": "Mill", "content": {"content": TEXT}, "alternate": [{"href": LINK}]}]},
        {"rss": {"channel": ABOUT | {"item": [ITEM], "image": ABOUT}}},
        {"rss": {"channel": ABOUT | {"item": ITEM}}},
        {"rss": {"channel": [ABOUT | {"item": [{name: [v] for name, v in ITEM.items()}]}]}},
        {"status": "ok", "feed": ABOUT, "items": [ITEM]},
        {
            "feed": {
                "entry": [
                    {"title": {"$t": "Mill"}, "content": {"$t": TEXT}, "link": [{"href": LINK}]}
                ]
            }
        },
        ABOUT | {"kept": [ITEM]},
        [{"title": "Mill", "url": LINK, "text": TEXT, "items": [{"text": "A caption."}]}],
        ITEM | {"related": [{"title": "Quay", "description": "The quay shut."}]},
        {"article": {"title": "Mill", "url": LINK, "text": TEXT}},
        [ITEM | {"content": "The mill reopened after the owners had found a buy… [+2829 chars]"}],
        [ITEM | {"content": "The mill reopened after the owners had found a buy... [2829 chars]"}],
        [ITEM | {"content": "The mill reopened after the owners had..."}],
        [ITEM | {"content": "ONLY IN PAID PLANS"}],
    ],
)
def test_exports_of_feed_readers_and_news_apis(export):
    (article,) = entries("a.json", json.dumps(export))
    assert (article.title, article.url, article.text) == ("Mill", LINK, TEXT)


def test_the_whole_sentences_of_a_cut_text_follow_its_description():
    record = ITEM | {"content": "Work began at six. The owners had found a buy… [+2829 chars]"}
    assert texts("a.json", json.dumps(record)) == [
        f"{TEXT}\n\nWork began at six. The owners had found a buy…"
    ]


@pytest.mark.parametrize(
    ("written", "read_as"),
    [
        ("Ames &amp; Roy&#8217;s mill, at ?a=1&copy=2.", "Ames & Roy’s mill, at ?a=1&copy=2."),
        ("<EM>Acme</EM> <ACM> said a < b.", "Acme <ACM> said a < b."),
        ("<b>It</b> shut.\nIt was sold to\nAcme.", "It shut.\n\nIt was sold to Acme."),
        ("<h2>Mill</h2><ul><li>It shut.</li></ul>", "Mill\n\nIt shut."),
        ('<img src="a.png" alt="A mill">It shut.', "It shut."),
    ],
)
def test_markup_in_a_field(written, read_as):
    assert texts("a.jsonl", json.dumps({"text": written})) == [read_as]


@pytest.mark.parametrize(
    "table",
    [
        {"title": {"0": "Mill", "1": "Quay"}, "text": {"0": "It shut.", "1": "It opened."}},
        {"title": ["Mill", "Quay"], "n": [1, 2], "text": ["It shut.", "It opened."]},
        {"columns": ["title", "text"], "data": [["Mill", "It shut."], ["Quay", "It opened."]]},
        {"0": {"title": "Mill", "text": "It shut."}, "1": {"title": "Quay", "text": "It opened."}},
    ],
    ids=["columns", "lists", "split", "index"],
)
def test_a_data_frame_gives_an_article_a_row(table):
    found = [(a.title, a.text) for a in read("a.json", json.dumps(table).encode())]
    assert found == [("Mill", "It shut."), ("Quay", "It opened.")]


MORE = "Forty people will work there."


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize(
    ("wrapper", "link", "body"),
    [
        (("rss", "channel", "item"), ["https://post.example/a"], [TEXT]),
        (("rss", "channel", "item"), {"_text": "https://post.example/a"}, {"_cdata": TEXT}),
        (("all", "feed", "entry"), [{"$": {"href": "https://post.example/a"}}], [{"_": TEXT}]),
    ],
)
def test_a_feed_made_into_json_gives_its_items(count, wrapper, link, body):
    root, channel, name = wrapper
    items = [{"title": ["Mill"], "link": link, "description": body}] * count
    feed = {
        root: {channel: [{"title": ["Post"], "description": ["News since 1901."], name: items}]}
    }
    found = [(a.title, a.url, a.text) for a in entries("a.json", json.dumps(feed))]
    assert found == [("Mill", "https://post.example/a", TEXT)] * count


@pytest.mark.parametrize(
    "record",
    [
        {"abstract": TEXT, "lead_paragraph": MORE},
        {"abstract": f"{TEXT}\n\n{MORE}", "lead_paragraph": TEXT},
        {"standfirst": f"<p>{TEXT}</p>", "body": f"<p>{MORE}</p>"},
        {"introtext": TEXT, "fulltext": MORE},
        {"lead": TEXT, "text": f"{TEXT}\n\n{MORE}"},
        {"lead": "Ann Hill", "text": f"{TEXT}\n\n{MORE}"},
        {"title": "Mill opens", "content": f"<h1>Mill opens</h1><p>{TEXT}</p><p>{MORE}</p>"},
        {"title": "Mill opens", "text": f"MILL OPENS\n\n{TEXT}\n\n{MORE}"},
        {"title": TEXT, "text": f"{TEXT}\n\n{MORE}"},
        {"content": f"<h2></h2>{TEXT}\r\n\r\n{MORE}"},
    ],
)
def test_a_record_gives_its_lead_and_each_paragraph_once_and_its_headline_only_as_title(record):
    assert texts("a.json", json.dumps(record)) == [f"{TEXT}\n\n{MORE}"]
