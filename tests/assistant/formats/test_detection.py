import gzip
import io
import json
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.articles import MAX_ARTICLE_CHARACTERS, Article
from assistant.formats import Skipped, is_archive, read
from assistant.formats.detection import read_file
from assistant.formats.files import File

TEXT = "The café’s owner paid £40 on Friday, and said that the ferry strike was over."
RECORD = json.dumps({"text": TEXT}, ensure_ascii=False)
FILES = {
    "a.txt": f"{TEXT}\n",
    "a.md": f"{TEXT}\n",
    "a.html": f"<html><body><article><p>{TEXT}</p></article></body></html>",
    "a.json": f"[{RECORD}]",
    "a.jsonl": f"{RECORD}\n",
    "a.csv": f'title,text\nPaid,"{TEXT}"\n',
    "a.sgm": f"<DOC>\n<TEXT>\n{TEXT}\n</TEXT>\n</DOC>\n",
    "a.rss": f'<rss version="2.0"><channel><item><description>{TEXT}</description></item>'
    "</channel></rss>",
}


def texts(name, data):
    return [getattr(entry, "text", entry) for entry in read(name, data)]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_format_in_every_usual_encoding(name, encoding, line_end):
    assert texts(name, FILES[name].replace("\n", line_end).encode(encoding)) == [TEXT]


@pytest.mark.parametrize("name", FILES)
def test_line_ends_of_old_macs(name):
    assert texts(name, FILES[name].replace("\n", "\r").encode()) == [TEXT]


@pytest.mark.parametrize("name", FILES)
def test_the_format_is_told_without_a_name_and_through_gzip(name):
    data = FILES[name].encode()
    assert texts("-", data) == texts(f"{name.upper()}.gz", gzip.compress(data)) == [TEXT]


def test_an_accent_far_into_an_archive_decides_its_encoding():
    rows = "text\n" + "The mill reopened.\n" * 12_000 + TEXT
    for encoding in ("utf-8", "cp1252"):
        assert texts("a.csv", rows.encode(encoding))[-1] == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_after_megabytes_of_ascii(encoding):
    rows = "text\n" + f"{'The mill reopened. ' * 1000}\n" * 120 + TEXT
    assert texts("a.csv", rows.encode(encoding))[-1] == TEXT


def test_a_row_in_another_encoding_is_named_and_spoils_no_other():
    rows = f"text\n{TEXT}\n".encode() + "The café shut.\n".encode("cp1252") + TEXT.encode()
    first, skipped, last = texts("a.csv", rows)
    assert first == last == TEXT
    assert str(skipped).startswith("row 3: a byte after “The caf” is not in the encoding")


@pytest.mark.parametrize(
    ("text", "label", "codec"),
    [
        ("髙橋市長は①を選んだ。", "shift_jis", "cp932"),
        ("똠방각하가 왔다.", "euc-kr", "cp949"),
        ("“İzmir’de grev” başladı.", "iso-8859-9", "cp1254"),
        ("“ท่าเรือปิด” แล้ว.", "tis-620", "cp874"),
        ("朱镕基说€5。", "gb2312", "gb18030"),
        ("Saved again as UTF-8: 髙橋.", "shift_jis", "utf-8"),
        ("Saved again on Windows: the café’s £40.", "utf-8", "cp1252"),
        ("Паром вернулся.", "iso-8859-1", "utf-16"),
    ],
)
def test_a_named_encoding_is_read_as_browsers_read_it(text, label, codec):
    page = f'<html><head><meta charset="{label}"></head><body><p>{text}</p>'
    feed = f'<?xml version="1.0" encoding="{label}"?>{FILES["a.rss"].replace(TEXT, text)}'
    (fetched,) = read_file(File("a.txt", io.BytesIO(text.encode(codec)), charset=label))
    assert texts("a.html", page.encode(codec)) == texts("a.rss", feed.encode(codec)) == [text]
    assert fetched.text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("He paid £40.", "cp1252"),
        ("The firm lost £3bn last year.", "cp1252"),
        ("£40", "cp1252"),
        ("Peña and José won.", "cp1252"),
        ("The ferry to Tromsø sank.", "cp1252"),
        ("Wałęsa said no.", "cp1250"),
        ("Tickets cost €40.", "cp1252"),
        (TEXT, "mac-roman"),
        ("Rząd ogłosił w piątek, że strajk w Łodzi się skończył.", "iso8859-2"),
        ("Правительство объявило, что забастовка закончилась.", "cp1251"),
        ("政府は金曜日にストライキが終わったと発表した。", "shift_jis"),
        ("政府周五宣布罢工已经结束，港口重新开放。", "gbk"),
    ],
)
def test_one_sentence_that_is_not_unicode(text, encoding):
    assert texts("a.txt", text.encode(encoding)) == [text]


@pytest.mark.parametrize("charset", ["ISO-8859-1", "windows-1252", "no-such", "base64", "a\0"])
def test_a_header_s_charset_is_read_as_a_browser_reads_it(charset):
    (article,) = read_file(File("a.txt", io.BytesIO(TEXT.encode("cp1252")), charset=charset))
    assert article.text == TEXT


def test_a_path_is_an_address_and_standard_input_has_none():
    (filed,), (piped,) = read("C:\\news\\a.txt", TEXT.encode()), read("-", TEXT.encode())
    assert (filed.address, filed.outlet, filed.date) == ("C:\\news\\a.txt", "a.txt", None)
    assert (piped.address, piped.outlet) == ("", "")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b" ... \n", "no text"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
        ("style.css", b"body { color: red }", "does not read .css"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(100), "save it as .docx"),
        ("a.pdf", b"%PDF-1.4\n1 0 obj", "damaged"),
        ("a.docx", b"PK\x03\x04 broken", "damaged"),
        ("a.opml", b"<opml><body/></opml>", "tidings follow"),
        ("a.csv", b"title,text\n", "no articles"),
        ("a.jsonl.gz", gzip.compress(RECORD.encode())[:30], "damaged"),
        ("a.txt.gz", gzip.compress(b"a " * 6_000_000), "decompressed file is over the limit"),
        ("a.txt", b"a " * (MAX_ARTICLE_CHARACTERS // 2 + 1), "limit of 2,000,000 characters"),
        ("a.html", b"<html>" + b"a " * 5_000_001, "limit of 10 MB"),
        ("a.jsonl", b'{"text": "' + b"a" * 12_000_000, "a line is over the limit"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, data, cause):
    (skipped,) = read(name, data)
    assert cause in skipped.reason


@given(st.sampled_from(sorted(FILES)), st.integers(0, 120), st.binary(max_size=20))
def test_a_spoilt_file_never_trips_a_reader(name, at, noise):
    data = FILES[name].encode()
    entries = list(read(name, data[:at] + noise + data[at + len(noise) :]))
    assert entries
    assert not any("damaged" in entry.reason for entry in entries if isinstance(entry, Skipped))


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.sgm"])
def test_an_archive_ten_times_the_size_takes_no_more_memory(name):
    def peak(copies):
        stream = io.BytesIO(FILES[name].replace(TEXT, TEXT * 50).encode() * copies)
        assert is_archive("-", stream)
        tracemalloc.start()
        assert sum(isinstance(entry, Article) for entry in read("-", stream)) == copies
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(600) * 1.5 > peak(6000)


def test_the_heavy_parsers_load_only_for_their_own_formats():
    code = (
        "import sys; from assistant.formats import read; list(read('a.jsonl', b'{}'));"
        "print({'trafilatura', 'pypdf', 'docx', 'openpyxl', 'dateparser'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
