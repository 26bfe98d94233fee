import json

from assistant.readers import read
from bench.pages import scores

PARAGRAPHS = [
    "The council voted on Tuesday to close the harbour bridge until May, after divers found "
    "cracks in two of its piers.",
    "Repairs will cost four million euros, and ferries will run every ten minutes meanwhile.",
    "Traders on the north bank said that they feared for their shops, and asked for help.",
]
PAGE = """<!doctype html><html><head><title>Bridge closes | Harbour Post</title>
<meta property="og:site_name" content="Harbour Post">
<meta property="article:published_time" content="2026-03-03T09:15:00+01:00">
<link rel="canonical" href="https://post.example/bridge"></head><body>
<nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<div class="consent-box"><p>We and our partners store data on your device.</p></div>
<article class="tag-credit-unions"><h1>Bridge closes</h1><p>{}</p>
<figure><img src="a.jpg"><figcaption>Crews at work. Photo: staff</figcaption></figure>
<p>{}</p><p>Sign up for our newsletter</p><p><a href="/other">Ten bridges to see</a></p>
<div class="newsletter"><p>All the news of the harbour, every morning.</p></div>
<p>{}</p><h3>Most popular</h3></article><footer>© 2019 Harbour Post</footer></body></html>"""


def test_a_page_gives_its_article_alone_and_the_same_each_time():
    page = PAGE.format(*PARAGRAPHS).encode()
    (article,) = {next(read("/saved/bridge.html", page)) for _ in range(10)}
    assert article.text.split("\n\n") == PARAGRAPHS
    assert (article.title, article.outlet) == ("Bridge closes", "Harbour Post")
    assert (article.date, article.url) == (
        "2026-03-03T09:15:00+01:00",
        "https://post.example/bridge",
    )


def test_words_of_a_sentence_stay_whatever_their_class_but_hover_cards_go():
    marked = PARAGRAPHS[0].replace(
        "council",
        '<a class="related-link" href="/c">council</a><span class="hover-card">See more</span>',
    )
    (article,) = read("a.html", PAGE.format(marked, *PARAGRAPHS[1:]).encode())
    assert article.text.startswith(PARAGRAPHS[0])


def test_a_copyright_line_dates_nothing():
    page = f"<html><body><p>{PARAGRAPHS[0]}</p><footer>© 2019 Harbour Post</footer></body></html>"
    assert next(read("a.html", page.encode())).date is None


def test_a_charset_named_only_in_meta():
    page = '<html><head><meta charset="windows-1252"></head><body><p>The café’s owner paid £40</p>'
    assert next(read("a.html", page.encode("cp1252"))).text == "The café’s owner paid £40"


def test_an_unclosed_iframe_loses_only_what_follows_it():
    page = f"<html><body><article><p>{PARAGRAPHS[0]}</p><iframe " + "a b " * 1000
    assert next(read("a.html", page.encode())).text == PARAGRAPHS[0]


def test_a_page_that_is_all_script_says_so():
    (skipped,) = read("a.html", b"<html><body><script>load()</script></body></html>")
    assert "no article" in skipped.reason


def test_the_sample_pages_match_their_gold_text(shared):
    folder = shared / "data/files/pages"
    gold = json.loads((folder / "gold.json").read_text("utf-8"))
    pairs = [(next(read(n, (folder / n).read_bytes())).text, gold[n]["text"]) for n in gold]
    assert scores(pairs, length=4)[2] > 0.975
