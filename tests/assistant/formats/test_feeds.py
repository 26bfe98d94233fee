import dataclasses
import json
import re
from base64 import urlsafe_b64encode
from html import escape
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.formats.feeds import parse_feed
from assistant.formats.links import feed_links
from assistant.formats.opml import Subscription, parse_opml, write_opml
from assistant.formats.secrets import secrets_of
from assistant.formats.teasers import completes
from server.fetching.client import Download
from server.fetching.contents import articles_in

URL = "https://blog.example/feed"
WHOLE = "The ferry strike ended on Friday."


def rss(*items):
    fields = ("".join(f"<{k}>{escape(v)}</{k}>" for k, v in item.items()) for item in items)
    return (
        '<rss version="2.0"><channel><title>Blog</title><link>https://blog.example/</link>'
        + "".join(f"<item>{item}</item>" for item in fields)
        + "</channel></rss>"
    )


def atom(entries):
    return f'<feed xmlns="http://www.w3.org/2005/Atom">{entries}</feed>'


def item(**fields):
    usual = {"title": "Strike ends", "link": "/strike", "description": WHOLE}
    (only,) = parse_feed(rss(usual | fields), URL).items
    return only


@pytest.mark.parametrize(
    ("description", "text"),
    [
        (f"{WHOLE} The union said that [&#8230;]", f"{WHOLE} The union said that…"),
        (f"{WHOLE} The union said th", f"{WHOLE} The union said th…"),
        (f"{WHOLE} The union... <a href='/s'>Read more</a>", f"{WHOLE} The union…"),
        (f"<p>{WHOLE}</p><a href='/s'>Continue reading...</a>", WHOLE),
        (f"<p>{WHOLE}</p><p>The post Strike ends appeared first on Blog.</p>", WHOLE),
        (f"<figure><figcaption>Crews at work. Photo: staff</figcaption></figure>{WHOLE}", WHOLE),
        (f"<p>{WHOLE}</p><script>track()</script><iframe src=", WHOLE),
        (f"<p>{WHOLE}</p><p>Sponsored by:</p><ul><li>Acme: we sell anvils.</li></ul>", WHOLE),
        ("Boats will sail again from Monday", "Boats will sail again from Monday"),
    ],
)
def test_a_teaser_loses_its_trimmings_and_its_cut_is_marked(description, text):
    found = item(description=description)
    assert (found.article.text, found.teaser) == (text, True)


@pytest.mark.parametrize(
    "description",
    ["", "<img src='a.png'>", "The union said that the", "The union said...", "Strike ends"],
)
def test_an_item_with_no_whole_sentence_is_its_headline(description):
    article = item(description=description).article
    assert (article.text, article.headline_only) == ("Strike ends", True)


def test_a_whole_article_is_no_teaser():
    assert not item(description=f"<p>{WHOLE}</p>" * 30).teaser


@pytest.mark.parametrize(
    "fields",
    [
        {"title": "[Sponsor] Acme"},
        {"title": "Sponsored: Acme"},
        {"title": "Acme (Sponsored)"},
        {"category": "Sponsored"},
        {"title": "[Paid content] Acme"},
        {"description": "My thanks to Acme for sponsoring this week."},
    ],
)
def test_a_sponsors_post_is_skipped(fields):
    feed = parse_feed(rss({"title": "Acme", "description": WHOLE} | fields), URL)
    assert (feed.items, str(feed.skipped[0])) == ((), "item 1: a sponsor's post")


@pytest.mark.parametrize(
    "title",
    [
        "Sponsor drops club after scandal",
        "Sponsor: club broke its word",
        "Anzeige: Kapitän soll betrunken gewesen sein",
        "Advertisement - or news? Watchdog rules",
        "Sponsored walk raises £4,000",
        "Paid content: regulator fines network",
        "Sponsored Content: Regulator Fines Network",
        "Advertorial - watchdog bans it",
        "Partner content",
    ],
)
def test_news_about_a_sponsor_is_kept(title):
    assert item(title=title, category="Paid content").article.text == WHOLE


@pytest.mark.parametrize(
    "opening",
    [
        "Advertisement",
        "Sponsored by Acme Anvils",
        "This newsletter is brought to you by Acme.",
        "Our thanks to Acme for sponsoring the lifeboat.",
        "Good morning.</p><p>Our sponsors:</p><p>Acme sells anvils.",
    ],
)
def test_news_that_follows_an_advert_is_kept(opening):
    assert WHOLE in item(description=f"<p>{opening}</p><p>{WHOLE}</p>").article.text


@pytest.mark.parametrize(
    "text",
    [
        "Sponsored by two senators, the ferry safety bill passed on Monday.",
        "This week's summit is sponsored by the harbour board.",
        "The bill passed.\n\nIt was sponsored by:\n\nTwo senators from the islands.",
        "The campaign, called Read More, began on Monday.",
        "Pupils did well. Read more books, the minister told their parents.",
        "The firm had not tested the lifeboats on two of its three ships since 2023, and its crews "
        "had never been drilled in how to lower them, according to the inspectors",
        "Gov. Ames says that the U.S. will pay for the new ferry",
        "Die Gewerkschaft kündigt für die Fähren auf der Ostsee neue Streiks an",
        "বন্দর সোমবার বন্ধ করা হয়েছে। চৌদ্দ জন আহত হয়েছেন।",
        "Նավահանգիստը փակ է։ Տասնչորս մարդ վիրավորվել է։",
        "ወደቡ ሰኞ ተዘጋ። አስራ አራት ሰዎች ቆስለዋል።",
        "Le port est fermé. « Personne n’est mort. »",
        "Der Hafen ist zu. „Niemand ist tot.“",
        "港は閉鎖された。「死者はいない。」",
    ],
)
def test_a_description_that_is_whole_stays_whole(text):
    assert item(description=text).article.text == text


@pytest.mark.parametrize(
    ("fields", "cited"),
    [
        ({"guid": "https://blog.example/linked/1"}, "https://blog.example/linked/1"),
        ({"description": f"<blockquote>{WHOLE}</blockquote> Good."}, "https://blog.example/"),
        ({}, "https://paper.example/strike"),
    ],
)
def test_a_comment_is_cited_to_the_blog_and_never_takes_the_papers_address(fields, cited):
    found = item(link="https://paper.example/strike", **fields)
    article = found.article
    assert (article.outlet, article.url, found.teaser) == ("Blog", cited, False)
    assert (article.address or article.url) != "https://paper.example/strike"


def test_a_link_in_a_redirector_gives_the_real_address():
    article = item(
        link="https://alerts.example/url?sa=t&url=https%3A//paper.example/a&ct=1"
    ).article
    assert (article.url, article.outlet) == ("https://paper.example/a", "paper.example")


@pytest.mark.parametrize("link", ["/day#{}", "/status", "javascript:go({})"])
def test_items_that_share_a_page_or_an_id_stay_apart(link):
    items = (
        {"guid": "same", "link": link.format(n), "description": f"Note {n}."} for n in range(11)
    )
    found = parse_feed(rss(*({"title": "Note"} | fields for fields in items)), URL).items
    assert (
        len({i.key for i in found})
        == len({i.article.address or i.article.url for i in found})
        == 11
    )
    assert not any(i.teaser or i.article.url.startswith("javascript") for i in found)


def test_a_bumped_date_changes_nothing():
    first, bumped = (item(pubDate=f"{day} Mar 2026 09:15:00 CEST") for day in (3, 4))
    assert first.article.date == "2026-03-03T09:15:00+02:00"
    assert (first.key, first.digest) == (bumped.key, bumped.digest)


def test_an_unclear_date_leaves_an_item_undated():
    assert item(pubDate="01/02/2026").article.date is None


def test_a_title_is_shown_as_written():
    title = "[Reuters] <script> & [/"
    assert item(title=title).article.title == title


SECRET_FEED = "https://me:hunter@blog.example/private/swordfish/feed?key=opensesame"


@pytest.mark.parametrize("home", ["", ".", "feed", "#", "/private/swordfish/feed", SECRET_FEED])
@pytest.mark.parametrize(
    "link", ["#a", "?p=1", "story", "./story", "../story", ".", "/s?id=1&key=opensesame", ""]
)
def test_a_feeds_own_address_reaches_none_of_its_articles(home, link):
    entry = {"title": "A", "link": link, "description": f"<blockquote>{WHOLE}</blockquote>"}
    feed = rss(entry).replace("https://blog.example/", escape(home)).replace("Blog", "")
    (found,) = parse_feed(feed, SECRET_FEED).items
    assert found.article.outlet == "blog.example"
    assert not re.search("hunter|private|swordfish|feed|opensesame", repr(found.article))


@pytest.mark.parametrize("path", ["/private/swordfish/atom.xml", "/Swordfish/feed", "/swordfish"])
@pytest.mark.parametrize(
    "feed",
    [
        '<entry xml:base="{}/"><title>A</title><link href="a"/></entry>',
        '<link href="{0}/"/><entry xml:base="{0}/"><title>A</title><link href="a"/></entry>',
        '<link href="{}/"/><entry><title>A</title><link href="a"/></entry>',
        '<link href="{}/index.html"/><entry><title>A</title><link href="#a"/></entry>',
        '<entry><title>A</title><link href="{0}/a"/><summary>It is at {0}x.</summary></entry>',
        '<entry><title>A</title><link href="/a?key=swordfish"/></entry>',
        '<link href="{0}/"/><entry><title>A</title><link href="{0}/a"/></entry>',
        '<link href="/u/swordfish/"/><entry><title>A</title><link href="/r/swordfish/a"/></entry>',
        '<entry><title>A</title><link href="/swordfish-12.html"/></entry>',
        '<entry><title>A</title><link href="/?url=https%3A//blog.example%2Fswordfish"/></entry>',
        '<entry><title>Swordfish prices rise</title><link href="{0}/a"/></entry>',
    ],
)
def test_nor_does_a_word_in_its_path(feed, path):
    folder = "https://blog.example" + re.match("(?i).*swordfish", path)[0]
    (found,) = parse_feed(atom(feed.format(folder)), f"https://blog.example{path}").items
    assert "swordfish" not in found.article.url.lower()
    assert found.article.url.startswith("https://blog.example/")


@pytest.mark.parametrize(
    ("folder", "head"),
    [
        ("world-news", ""),
        ("de/blog", ""),
        ("t/1234", ""),
        ("actualites", "<title>Toutes les actualités</title>"),
        ("~aroe/anvil", "<title>A. Roe’s anvil</title>"),
        ("goatsandsoda/posts", "<title>Goats and Soda</title>"),
    ],
)
def test_a_public_folder_stays_in_its_articles_links(folder, head):
    link = f"https://blog.example/{folder}/a"
    feed = atom(f'{head}<entry><title>A</title><link href="{link}"/></entry>')
    assert parse_feed(feed, f"https://blog.example/{folder}/rss.xml").items[0].article.url == link


@pytest.mark.parametrize("secret", ["swordfish", "apple", "green-river", "ab-cd-ef", "Open+Sesame"])
def test_a_word_stays_secret_though_the_home_the_links_and_the_text_hold_it(secret):
    folder = f"https://blog.example/members/{secret}"
    entry = {"title": "A", "link": f"{folder}/a", "description": f"{WHOLE} It is at {folder}/rss."}
    feed = rss(entry).replace("https://blog.example/<", f"{folder}/<")
    (found,) = parse_feed(feed, f"{folder}/rss", '<a href="/members/">Join</a>').items
    assert secret not in repr(found.article)
    assert found.article.text.startswith(WHOLE)


KEY = "Zq81+mv/Xw63tR=="
SPELLINGS = [
    KEY,
    KEY.upper(),
    quote(KEY, safe=""),
    quote(quote(KEY, safe="")),
    "Zq81-mv_Xw63tR",
    urlsafe_b64encode(f"u={KEY}".encode()).decode(),
]


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(
    "fields",
    [
        {"link": "/a?s={}"},
        {"link": "/a#{}"},
        {"link": "/r/x{}y/a"},
        {"link": "https://paper.example/in?to=/a%3Fk%3D{}"},
        {"title": "News for {}"},
        {"source": "{}", "link": "https://paper.example/a"},
        {"description": f"{WHOLE} Your pass ({{}}) is private."},
        {"description": f"{WHOLE} Write to {{}}@in.example, or open app://blog.example/{{}}."},
        {"description": f"{WHOLE}您的密钥是{{}}请保密。"},
    ],
    ids=str,
)
def test_a_key_goes_from_every_field_in_every_spelling(fields, spelling):
    entry = {"title": "A", "description": WHOLE} | {
        k: v.replace("{}", spelling) for k, v in fields.items()
    }
    (found,) = parse_feed(rss(entry), f"{URL}?sig={quote(KEY, safe='')}").items
    assert spelling[-10:-4].lower() not in repr(found.article).lower()
    assert found.article.text.startswith(WHOLE)


def test_a_secret_that_is_a_word_goes_from_addresses_and_stays_in_the_news():
    news = "Swordfish and/or tuna are dearer, and swordfish/tuna boats profit."
    text = f"{news} See blog.example/swordfish/me, or write to swordfish@blog.example."
    feed = rss({"title": "Swordfish prices rise", "description": text})
    article = parse_feed(feed, "https://blog.example/swordfish/rss").items[0].article
    assert article.title == "Swordfish prices rise"
    assert article.text == f"{news} See [private], or write to [private]."


def test_pages_start_where_they_did_once_a_key_is_gone():
    pages = ["Your key is 7f3a9c2e41b8d0 today. ", "The second page."]
    given = Article("".join(pages), page_starts=(0, len(pages[0])))
    left = secrets_of(f"{URL}?key=7f3a9c2e41b8d0").out_of(given)
    assert left.text[left.page_starts[1] :] == pages[1] != left.text


def test_a_folder_that_is_called_private_is_no_site():
    folder = "https://blog.example/private/swordfish"
    feed = atom(f'<link href="{folder}/"/><entry><title>A</title><link href="{folder}/a"/></entry>')
    assert parse_feed(feed, f"{folder}/feed").items[0].article.url == "https://blog.example/"


def test_a_teaser_whose_link_is_withheld_is_still_completed():
    folder = "https://blog.example/swordfish"
    teasers = ({"title": n, "link": f"{folder}/{n}", "description": WHOLE} for n in "ab")
    items = parse_feed(rss(*teasers), f"{folder}/feed").items
    assert [(i.teaser, i.page) for i in items] == [(True, f"{folder}/a"), (True, f"{folder}/b")]


@pytest.mark.parametrize(
    "feed",
    [
        "<title>News for 7f3a9c2e41b8</title><entry><title>A</title></entry>",
        '<entry><title>A</title><link href="https://blog.example/7f3a9c2e41b8/a"/></entry>',
        '<entry xml:base="/7f3a9c2e41b8/"><title>A</title><link href="a"/></entry>',
    ],
)
def test_nor_does_a_token_that_the_publisher_repeats(feed):
    (found,) = parse_feed(atom(feed), "https://blog.example/7f3a9c2e41b8/atom.xml").items
    assert "7f3a" not in repr(found.article)


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("2026/strike", "https://blog.example/news/2026/strike"),
        ("../strike", "https://blog.example/strike"),
        ("/strike?id=4", "https://blog.example/strike?id=4"),
        ("/?option=com_news&id=4", "https://blog.example/?option=com_news&id=4"),
        ("//www.blog.example/strike", "https://www.blog.example/strike"),
    ],
)
def test_a_relative_link_starts_from_the_sites_home(link, address):
    feed = rss({"title": "A", "link": link}).replace("example/<", "example/news/<")
    assert parse_feed(feed, f"{SECRET_FEED}&option=com_news").items[0].article.url == address


@pytest.mark.parametrize(
    ("base", "folder"), [(SECRET_FEED, ""), ("https://blog.example/news/", "news/")]
)
def test_a_declared_base_is_used_unless_it_is_the_feeds_own_address(base, folder):
    feed = atom(f'<entry xml:base="{base}"><title>A</title><link href="a"/></entry>')
    assert parse_feed(feed, SECRET_FEED).items[0].article.url == f"https://blog.example/{folder}a"


@pytest.mark.parametrize(
    "body", [rss({"title": "A", "description": WHOLE}), json.dumps([{"text": WHOLE, "id": 1}])]
)
def test_a_feed_or_an_export_that_is_added_as_a_file_is_not_cited_by_its_secret_address(body):
    fields = dict.fromkeys(field.name for field in dataclasses.fields(Download))
    known = {"url": SECRET_FEED, "body": body.encode(), "charset": "", "media_type": ""}
    (article,) = articles_in(None, Download(**fields | known))
    assert article.url == "https://blog.example/"


def test_an_items_key_and_digest_are_those_that_earlier_releases_stored():
    feed = rss({"title": "Strike ends", "link": "strike", "description": WHOLE})
    (found,) = parse_feed(feed, SECRET_FEED).items
    assert (found.key, found.digest) == ("5015548543bb64ce", "95204dc3ad949a9f")


def entry(title, text, day=None, link="/ferry"):
    updated = f"<updated>2026-03-0{day}T10:00:00Z</updated>" if day else ""
    return (
        f'<entry><id>1</id><title>{title}</title><link href="{link}"/>{updated}'
        f"<summary>{text}</summary></entry>"
    )


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("title", ["Ferry fire", "Ferry fire: toll rises"])
def test_of_two_entries_with_one_id_the_later_is_kept(order, title):
    first = entry("Ferry fire", "The ferry fire injured nine people.", 1)
    later = entry(title, "The ferry fire injured 14 people.", 2)
    (found,) = parse_feed(atom("".join([first, later][::order])), URL).items
    assert found == parse_feed(atom(later), URL).items[0]


@pytest.mark.parametrize("link", ["/ferry", "/wheat"])
def test_different_articles_with_one_id_are_both_kept(link):
    fire = entry("Ferry fire", "The ferry fire injured nine people.", 1)
    wheat = entry("Wheat climbs", "Wheat prices climbed after a frost.", 2, link)
    found = parse_feed(atom(fire + wheat), URL).items
    assert (
        len({i.key for i in found}) == len({i.article.address or i.article.url for i in found}) == 2
    )


def extended(elements, declared='xmlns:media="http://search.yahoo.com/mrss/"'):
    feed = rss({"title": "Strike ends"}).replace("</item>", f"{elements}</item>")
    return parse_feed(feed.replace("<rss", f"<rss {declared}"), URL).items[0].article


CAPTION = "The mayor opens the new terminal in front of a cheering crowd in June 2019."


@pytest.mark.parametrize("prefix", ["media", "m"])
@pytest.mark.parametrize(
    "elements",
    [
        "{story}<{m}:content><{m}:description>{caption}</{m}:description></{m}:content>",
        "<{m}:description type='html'><![CDATA[<b>{caption}</b>]]></{m}:description>{story}",
        "<{m}:group><{m}:text>{caption}</{m}:text><{m}:description/></{m}:group>{story}",
    ],
)
def test_a_pictures_caption_is_not_the_story(prefix, elements):
    elements = elements.format(
        m=prefix, caption=CAPTION, story=f"<description>{WHOLE}</description>"
    )
    assert extended(elements, f'xmlns:{prefix}="http://search.yahoo.com/mrss/"').text == WHOLE


@pytest.mark.parametrize(("medium", "text"), [("image", "Strike ends"), ("video", WHOLE)])
def test_only_a_recordings_description_stands_in_for_the_items(medium, text):
    media = f"<media:content medium='{medium}'/><media:description>{WHOLE}</media:description>"
    assert extended(media).text == text


@pytest.mark.parametrize(
    "name", ["x:full-text", "x:content", "x:fulltext", "fulltext", "full_text", "x:body"]
)
def test_the_full_text_that_an_extension_carries(name):
    full = f"<![CDATA[<p>{WHOLE}</p><p>{CAPTION}</p>]]>"
    elements = f"<description>{WHOLE}</description><{name}>{full}</{name}>"
    assert extended(elements, 'xmlns:x="http://x.example/"').text == f"{WHOLE}\n\n{CAPTION}"


@pytest.mark.parametrize(("declared", "taken"), [("pt-BR", "pt"), ("en-US", "")])
def test_a_short_item_takes_its_feeds_language_unless_that_is_the_default(declared, taken):
    feed = rss({"title": "Greve termina"}).replace(
        "<item>", f"<language>{declared}</language><item>"
    )
    assert parse_feed(feed, URL).items[0].article.language == taken


def test_a_json_feed():
    entry = {"id": 7, "url": "/7", "content_text": "A < b.", "date_published": "2026-03-04"}
    (found,) = parse_feed(json.dumps({"title": "Blog", "items": [entry, None]}), URL).items
    assert found.article == Article("A < b.", "", "2026-03-04", "https://blog.example/7", "Blog")


def test_a_body_that_names_a_file_does_not_open_it(tmp_path):
    (tmp_path / "feed.xml").write_text(rss({"title": "Secret"}))
    with pytest.raises(BadInputError, match="not an RSS"):
        parse_feed(str(tmp_path / "feed.xml"))


def test_entities_neither_swell_a_feed_nor_read_a_file(tmp_path):
    (tmp_path / "secret").write_text("Secret.")
    body = rss({"title": "A", "description": "X"}).replace("X", "&x;")
    with pytest.raises(BadInputError, match="entity"):
        parse_feed(f'<!DOCTYPE rss [\n<!ENTITY x "{"a" * 1000}">\n]>{body}')
    outside = f'<!DOCTYPE rss [\n<!ENTITY x SYSTEM "{(tmp_path / "secret").as_uri()}">\n]>'
    assert "Secret" not in repr(parse_feed(outside + body))


@pytest.mark.parametrize(
    ("page", "taken"),
    [
        ("Ferry crews voted to accept the offer, and boats sail again on Monday morning.", True),
        ("Ferry crews voted to accept the offer. Subscribe now to continue reading.", False),
        ("We value your privacy. Our partners process personal data for many purposes.", False),
        ("Ferry crews voted.", False),
    ],
)
def test_a_page_replaces_a_teaser_only_if_it_is_the_article(page, taken):
    teaser = Article("Ferry crews voted to accept the latest offer.", "Harbour strike ends")
    assert completes(Article(page), teaser) is taken


def test_a_pages_feeds_come_before_its_comments():
    page = (
        '<link rel="alternate" type="application/rss+xml" href="/comments/feed">'
        '<link rel="alternate" type="application/atom+xml" href="main.xml">'
        '<link rel="alternate" type="application/rss+xml" href="file:///etc/feed">'
    )
    assert feed_links(page, "https://blog.example/en/") == [
        "https://blog.example/en/main.xml",
        "https://blog.example/comments/feed",
    ]


names = st.text("aé’<>\"' 語", min_size=1, max_size=8).map("a{}&b".format)


@given(st.lists(st.tuples(names, names | st.just("")), min_size=1, max_size=5))
def test_exported_opml_is_read_back(named):
    feeds = [Subscription(f"{URL}?a={n}&copy=1", *pair) for n, pair in enumerate(named)]
    assert set(parse_opml(write_opml(feeds))) == set(feeds)


@pytest.mark.parametrize(
    "media",
    [
        "<media:content url='/v/a' type='application/x-shockwave-flash'/>",
        "<media:content url='/a.mp4'/>",
        "<media:player url='/a'/>",
    ],
)
@pytest.mark.parametrize("body", ["", "<description>&lt;iframe src=a&gt;</description>"])
def test_a_recording_of_any_kind_is_told_by_its_description(media, body):
    group = f"<media:group>{media}<media:description>{WHOLE}</media:description></media:group>"
    assert extended(body + group).text == WHOLE


def test_a_secret_that_is_a_word_goes_where_it_is_named_as_a_key():
    text = "The key swordfish grounds are shut. Your access code is “{}”."
    feed = rss({"title": "Fishing", "description": text.format("swordfish")})
    (found,) = parse_feed(feed, "https://blog.example/swordfish/rss").items
    assert found.article.text == text.format("[private]")


@pytest.mark.parametrize(
    ("secret", "feed"),
    [
        ("access_token=Zk3mQ9xLw2Pq", URL),
        ("t=eyJhbGciOiJIUzI1NiJ9.eyJ1IjoxfQ.c2ln", URL),
        ("unlocked_article_code=1.Zk3m.Q9xLw2Pq", URL),
        ("email=ann%40firm.example", URL),
        ("sig=Zk3mQ9xLw2Pq", f"{URL}/u/Qw83kLm20PzX"),
    ],
)
def test_an_items_own_credential_is_fetched_and_never_shown(secret, feed):
    link = f"https://blog.example/strike?id=4&{secret}"
    entry = {"title": "Strike", "link": link, "description": f"{WHOLE} See {link} for more."}
    (found,) = parse_feed(rss(entry), feed).items
    assert (found.page, found.article.url) == (link, "https://blog.example/strike?id=4")
    assert found.article.text == f"{WHOLE} See {found.article.url} for more."


def test_what_only_looks_like_a_credential_stays():
    link = (
        "https://blog.example/bill?session=2025-2026-regular&author=ann-hill-roe&key=a81f03c2d9e4"
    )
    text = "Set API_TOKEN=your_token_here, as the guide at example.org/?gift=no says."
    found = item(link=link, description=text).article
    assert (found.url, found.text) == (link, text)


@pytest.mark.parametrize(
    ("text", "early", "late", "kept"),
    [
        ("The flood damaged {} trams at the depot.", "six", "eleven", 1),
        ("Police are looking into a burglary in {}.", "Mill Lane", "Station Road", 2),
    ],
)
def test_an_id_alone_joins_two_versions_of_an_entry_but_not_two_cases(text, early, late, kept):
    entries = "".join(
        f"<entry><id>tag:c,2026:7</id><title>Selby</title><updated>2026-03-04T{hour}:00:00Z"
        f"</updated><summary>{text.format(word)}</summary></entry>"
        for hour, word in (("15", late), ("09", early))
    )
    found = [each.article.text for each in parse_feed(atom(entries)).items]
    assert found == [text.format(late), text.format(early)][:kept]
