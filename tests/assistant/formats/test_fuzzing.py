"""Spoilt and swollen files, read under a cap on time and memory.

For a longer run: python tests/assistant/formats/test_fuzzing.py SEED ROUNDS
"""

import io
import json
import random
import re
import resource
import subprocess
import sys
import zipfile

import docx
import openpyxl

from assistant.articles import Article, Filing
from assistant.formats import read
from assistant.lang.documents import analyze
from assistant.lang.quotes import balance_quotes, quoting

TEXT = "OSLO (AP) - “It sank,” Dr. Roy said.Nine died. 港は閉鎖された。 هل سيفتح غدا؟"
HTML = (
    "<style>.a { display: none }</style><article><h1>Ferry</h1><time datetime='2026-03-04'>9:15"
    f"</time><p>{TEXT}<s>40</s> 10<sup>6</sup><br><q class=a>a</q></p><div class=gallery><b>1/2</b>"
    "</div><table><tr><td>a<td>b</table><h2><a rel=next href='/a?page=2'>2</a></h2></article>"
)
MAIL = (
    "From: =?utf-8?q?Post?= <a@post.example>\nTo: jo@home.example\nSubject: Ferry\n"
    "Date: Mon, 02 Mar 2026 10:00:00 +0100\nContent-Type: multipart/mixed; boundary=b\n\n"
    f"--b\nContent-Type: text/html; charset=utf-8\n\n{HTML}\n--b\nContent-Type: message/rfc822\n\n"
    f"Content-Type: text/plain; format=flowed\n\n{TEXT}\n--b--\n"
)
RECORD = {"title": "A", "content": HTML, "summary": TEXT, "date": "1/13/26", "url": "http://a.b/"}
TEXTS = {
    "a.txt": f"Ferry\n\n4 March 2026\n\n{TEXT}\n",
    "nexis.txt": f"A\nPost\nMarch 4, 2026\nCopyright\nBody\n{TEXT}\nEnd of Document",
    "lexis.txt": f"1 of 2 DOCUMENTS\nPost\nMarch 4, 2026\nA\nLENGTH: 9 words\n{TEXT}\n",
    "factiva.txt": f"A\n9 words\n4 March 2026\nPost\nP\n(c) P\n{TEXT}\n"
    "Document POST0020260304em3400",
    "a.md": f"---\ntitle: A\ndate: 2026-03-04\n---\n# A\n\n*{TEXT}* [a](b)[^1]\n\n| a |\n|---|\n",
    "a.html": f"<html><head><meta charset=utf-8><title>A</title></head><body>{HTML}</body></html>",
    "a.json": json.dumps({"channel": {"item": [RECORD]}}),
    "a.jsonl": f"{json.dumps(RECORD)}\n" * 2,
    "a.csv": f'date,url,text\n令和8年3月4日,http://a.b/,"{TEXT}"\n1/2/26,,b\n',
    "a.sgm": f"<DOC id='AP19980612.1'><HEADLINE>A</HEADLINE><TEXT><P>{TEXT}</P></TEXT></DOC>",
    "a.rss": '<rss version="2.0"><channel><link>http://a.b/</link>'
    + f"<item><guid>1</guid><link>a?u=http://c.d/</link><description><![CDATA[{HTML}]]>"
    "</description><pubDate>4 Mar 2026</pubDate><media:description>A</media:description></item>"
    * 2
    + "</channel></rss>",
    "feed.json": json.dumps({"version": "https://jsonfeed.org/version/1", "items": [RECORD]}),
    "a.eml": MAIL,
    "a.mbox": f"From a@post.example Mon Mar  2 10:00:00 2026\n{MAIL}" * 2,
}
NOISE = [*"([{<>\"'&|,.:;/\\\n\r\t\0 1aA²。»\u2028\ufffe", "⟦9⟧", "&#0;", "\\ud83d", "//[", "null"]
SECONDS_A_FILE = 20
MEMORY = 2 * 2**30


def office_files():
    document, book = docx.Document(), openpyxl.Workbook()
    document.add_paragraph(TEXT).add_run("6").font.superscript = True
    document.add_table(1, 2).rows[0].cells[0].text = TEXT
    book.active.append(["date", "text"])
    book.active.append([46085, TEXT])
    for name, saved, part in (
        ("a.docx", document, "word/document.xml"),
        ("a.xlsx", book, "xl/worksheets/sheet1.xml"),
    ):
        saved.save(file := io.BytesIO())
        with zipfile.ZipFile(file) as archive:
            yield name, ({name: archive.read(name) for name in archive.namelist()}, part)


def spoilt(text, dice):
    pieces = re.findall(r"<[^<>]*>|\w+|.", text, re.DOTALL)
    for _ in range(dice.randint(1, 4)):
        start = dice.randrange(len(pieces) + 1)
        end = start + dice.randint(0, 4)
        stretch = dice.choice(
            [pieces[start:end], [dice.choice(NOISE)], dice.choices(pieces or " ")]
        )
        pieces[start:end] = ["".join(stretch)[:200] * dice.choice([0, 1, 1, 1, 2, 500])]
    return "".join(pieces).encode()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def check(name, data):
    # The kernel ends the process once it has worked for that long.
    deadline = int(resource.getrusage(resource.RUSAGE_SELF).ru_utime) + SECONDS_A_FILE
    resource.setrlimit(resource.RLIMIT_CPU, (deadline, resource.RLIM_INFINITY))
    entries = list(read(name, data))
    assert entries, data
    for entry in entries:
        if isinstance(entry, Article):
            "".join((entry.text, entry.title, entry.outlet, entry.url)).encode()
            sentences = analyze(entry, Filing("0")).sentences
            assert all(map(balance_quotes, (s.text for s in sentences), quoting(sentences))), data
        else:  # the libraries of the zipped formats refuse bad XML by raising
            is_crash = "damaged (" in entry.reason and name in TEXTS
            assert not is_crash and "MemoryError" not in entry.reason, (entry, data[:3000])


def fuzz(seed, rounds):
    dice, office = random.Random(seed), dict(office_files())
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    check("a.jsonl", json.dumps({"(" * 400_000: 1, "text": TEXT}).encode())
    for _ in range(rounds):
        for name, text in TEXTS.items():
            check(name, spoilt(text, dice))
        for name, (parts, part) in office.items():
            check(name, zipped(parts | {part: spoilt(parts[part].decode(), dice)}))


def test_no_file_trips_a_reader_or_keeps_it_busy():
    run = subprocess.run([sys.executable, __file__, "1", "30"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-5000:]


if __name__ == "__main__":
    fuzz(*map(int, sys.argv[1:]))
