import mailbox
import re
from email.message import EmailMessage
from html import escape

import pytest

from assistant.formats import is_archive, read

TEXT = "The café’s ferry returned on Monday, after its bow door was replaced at the yard in Ostrey."


def letter(text=TEXT, html=None, subject="Fähre zurück", **options):
    message = EmailMessage()
    message["From"] = "Harbour Post <news@post.example>"
    message["To"] = "jo@home.example"
    message["Subject"] = subject
    message["Date"] = "Mon, 02 Mar 2026 10:00:00 +0100"
    message.set_content(text, **options)
    if html:
        message.add_alternative(html, "html")
    return message


def texts(name, data):
    return [getattr(entry, "text", None) or str(entry) for entry in read(name, data)]


@pytest.mark.parametrize("name", ["a.eml", "a.txt", "-", "1772445600.M1P2.mail.example:2,S"])
@pytest.mark.parametrize("cte", ["quoted-printable", "base64", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "windows-1252"])
def test_a_newsletter_has_its_subject_date_and_sender(name, cte, charset):
    (article,) = read(name, letter(cte=cte, charset=charset).as_bytes())
    assert (article.text, article.title) == (TEXT, "Fähre zurück")
    assert (article.date, article.outlet) == ("2026-03-02T10:00:00+01:00", "Harbour Post")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_message_that_an_editor_saved_again(encoding, line_end):
    saved = letter(cte="8bit").as_bytes().decode().replace("\n", line_end).encode(encoding)
    assert texts("a.txt", saved) == [TEXT]


def test_the_html_part_is_read_without_what_is_hidden_or_the_recipients_own():
    html = (
        "<div style='display:none'>Today: ferries</div><p><a href='/v'>View online</a></p>"
        f"<table><tr><td><img src=a></td><td><p>{TEXT}</p></td></tr></table>"
        "<p>Sent to JO@home.example.</p><p>You can <a href='/u'>unsubscribe</a> at any time.</p>"
    )
    assert texts("a.eml", letter("Open this in a browser.", html).as_bytes()) == [TEXT]


def test_plain_text_is_unwrapped_and_loses_its_links_and_signature():
    text = "It sailed <https://post.example/r?u=jo> at \nNoon.\n\n-- \nHarbour Post, Quay Street"
    message = letter(text, params={"format": "flowed"})
    assert texts("a.eml", message.as_bytes()) == ["It sailed at Noon."]


def test_a_forwarded_message_is_read_and_another_attachment_is_named():
    message = letter("")
    message.add_attachment(letter())
    message.add_attachment(b"%PDF-", "application", "pdf", filename="report.pdf")
    message.add_attachment(b"PNG", "image", "png", filename="logo.png")
    assert texts("a.eml", message.as_bytes()) == [
        TEXT,
        "the attachment report.pdf was not read; save it and add it",
    ]


def test_an_mbox_is_read_a_message_at_a_time(tmp_path):
    box = mailbox.mbox(tmp_path / "Inbox")
    for text in (TEXT, "", "It shut.\n\nFrom Monday at 10:00 it sails again."):
        box.add(letter(text))
    box.close()
    with (tmp_path / "Inbox").open("rb") as file:
        assert is_archive("Inbox", file)
        first, empty, last = read("Inbox", file)
    assert first == next(read("a.eml", letter().as_bytes()))
    assert str(empty) == "message 2: there is no text"
    assert last.text == "It shut.\n\nFrom Monday at 10:00 it sails again."


@pytest.mark.parametrize(
    "text",
    ["From: Jo Ames\nSubject: Ferries\n\nIt sails.", "From Monday on\nNote: it sails.\n\nIt does."],
)
def test_a_memo_is_no_mail(text):
    assert texts("a.txt", text.encode()) == [text]


def test_news_that_sounds_like_small_print_is_kept_in_the_body():
    news = ["Acme fined over unsubscribe trick", "The update warns you of fraud in your browser."]
    body = "\n\n".join([TEXT] * 3 + news + [TEXT] * 6)
    assert texts("a.eml", letter(f"{body}\n\nUnsubscribe here").as_bytes()) == [body]


@pytest.mark.parametrize("sender", ["Harbour Post <news@post.example>", "Harbour Post"])
@pytest.mark.parametrize(
    "line",
    [
        "Sent:\tMonday, March 2, 2026 7:30 PM",
        "Sent:\t02 March 2026 19:30",
        "Sent:\tMontag, 2. März 2026 19:30",
        "Sent: Mon, Mar 2, 2026 at 7:30 PM",
    ],
)
def test_mail_that_is_saved_as_text_keeps_its_date(sender, line):
    saved = f"From:\t{sender}\r\n{line}\r\nTo:\tJo\r\nSubject:\tFerry\r\n\r\n{TEXT}\r\n"
    (article,) = read("a.txt", saved.encode())
    assert (article.title, article.date, article.text) == ("Ferry", "2026-03-02T19:30:00", TEXT)


@pytest.mark.parametrize("name", ["a.mhtml", "a.mht", "a.txt", "-"])
@pytest.mark.parametrize("cte", ["quoted-printable", "base64"])
def test_a_page_saved_as_one_file_is_read_as_the_page(name, cte):
    html = (
        "<html><head><title>Ferry back</title></head><body><nav><a href='/'>Home</a></nav>"
        f"<article><h1>Ferry back</h1><p>{TEXT}</p></article></body></html>"
    )
    saved, url = EmailMessage(), "https://post.example/ferry"
    saved["From"], saved["Date"] = "<Saved by Blink>", "Mon, 09 Mar 2026 10:00:00 GMT"
    saved.set_content(html, "html", cte=cte, headers=[f"Content-Location: {url}"])
    saved.add_related("<p>Buy an anvil from Acme today.</p>", "html")
    (article,) = read(name, saved.as_bytes())
    assert (article.title, article.text, article.url) == ("Ferry back", TEXT, url)
    assert (article.date, article.outlet) == (None, "post.example")


COPIED = [
    "---------- Forwarded message ---------\nFrom: Echo <news@echo.example>\n"
    "Date: Sun, Mar 1, 2026 at 7:00 AM\nSubject: Ferry back\nTo: <jo@firm.example>",
    "________________\nFrom: Echo [mailto:news@echo.example]\nSent: 01 March 2026 07:00\n"
    "To: Al <al@firm.example>;\n Jo <jo@firm.example>\nSubject: Ferry back",
    "-------- Weitergeleitete Nachricht --------\nVon: Echo <news@echo.example>\n"
    "Betreff: Ferry back\nDatum: 1. März 2026 um 07:00\nAn: jo@firm.example",
]


@pytest.mark.parametrize("headers", COPIED, ids=["gmail", "outlook", "german"])
@pytest.mark.parametrize("form", ["plain", "quoted", "html"])
def test_a_message_forwarded_in_the_body_has_its_own_headers_and_no_readers_address(headers, form):
    inner = f"{headers}\n\n{TEXT}\n\nThis came to jo@firm.example."
    text = "FYI\n\n" + (re.sub("(?m)^", "> ", inner) if form == "quoted" else inner)
    html = re.sub(r"\w+@[\w.]+", r"<a href=a>\g<0></a>", escape(text)).replace("\n", "<br>")
    message = letter(text, html if form == "html" else None, "Fwd: Ferry back")
    (article,) = read("a.eml", message.as_bytes())
    assert (article.text, article.title, article.outlet) == (TEXT, "Ferry back", "Echo")
    assert article.date == "2026-03-01T07:00:00"


def test_a_forwarders_own_words_are_an_article_apart_and_a_printed_mail_stays_in_its_report():
    note = "We should tell the board of this before Friday, " * 3 + "I think."
    text = f"{note}\n\n{COPIED[1]}\n\n{TEXT}"
    assert texts("a.eml", letter(text, subject="FW: Ferry").as_bytes()) == [note, TEXT]
    assert texts("a.eml", letter(text).as_bytes()) == [text]


def test_the_whole_foot_goes_and_a_readers_address_goes_from_a_long_paragraph():
    foot = [
        "Our mailing address is:",
        *("Harbour Post", "1 Quay Street", "Ostrey", "OS1 2AB", "Norland"),
        "Want to change how you receive these emails?",
        "You can update your preferences.",
    ]
    long = f"{TEXT} " * 5 + "We wrote to {} about it."
    text = "\n\n".join([long.format("jo@home.example"), *foot])
    assert texts("a.eml", letter(text).as_bytes()) == [long.format("[private]")]


@pytest.mark.parametrize(
    "line",
    [
        "View this post on the web at https://post.example/p/ferry",
        "Read online: https://post.example/p/ferry",
        "Having trouble viewing this email? Click here.",
        "Im Browser ansehen",
    ],
)
def test_a_pointer_to_the_copy_on_the_web_is_small_print(line):
    mail = f"From: Echo <news@echo.example>\nSubject: Ferry\n\n{line}\n\n{TEXT}\n"
    assert next(read("a.eml", mail.encode())).text == TEXT
