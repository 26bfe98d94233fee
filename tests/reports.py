"""One invented report, in each format."""

import io

import docx
import pypdf
from docx.shared import Pt
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

TITLE = "Island Ferry Review"
CAPTION = "Table 1: Traffic by route (thousands)"
HEADER = [["Route", "Passengers", "", "Cars", ""], ["", "2024", "2025", "2024", "2025"]]
ROWS = [
    ["Keldwick", "410", "455", "88", "91"],
    ["Orrin", "120", "98", "", "14"],
    ["Port Ellery", "730", "702", "150", "163"],
]
FOUND = "The island ferries cancelled one sailing in nine last year, twice as many as in 2020."
ADVICE = ["Order two new ships before the end of 2027", "Publish the cancellations every month"]
PARTS = [
    (1, "Foreword"),
    "Many islanders wrote to me during this inquiry, and I thank them all.",
    (1, "Main messages"),
    FOUND,
    "Old ships caused most of the failures.",
    (1, "1 The fleet"),
    "The average ferry is now 29 years old. Engineers waited eleven weeks for spare gearboxes.",
    (2, "1.1 Crews"),
    "A fifth of the deckhands resigned during the winter.",
    (1, "2 Norway"),
    "Norway replaced forty diesel ferries with electric ones. Oslo paid half of the bill.",
    (1, "3 Harbours"),
    "Storms closed the northern pier on 31 days. Dredging at Keldwick cost 4 million pounds.",
    CAPTION,
    HEADER + ROWS,
    (1, "4 What ministers should do"),
    *ADVICE,
]
HEADINGS = [part for part in PARTS if isinstance(part, tuple)]


def markdown():
    def written(part):
        if isinstance(part, tuple):
            return f"{'#' * (part[0] + 1)} {part[1]}"
        if isinstance(part, list):
            first, *rest = (f"| {' | '.join(row)} |" for row in part)
            return "\n".join([first, "|---" * 5 + "|", *rest])
        return f"- {part}" if part in ADVICE else part

    return "\n\n".join([f"# {TITLE}", *map(written, PARTS)]).encode()


def page(heading="<h{n}>{text}</h{n}>", top=2):
    head = (
        "<tr><th rowspan=2>Route<th colspan=2>Passengers<th colspan=2>Cars"
        "<tr><th>2024<th>2025<th>2024<th>2025"
    )

    def written(part):
        if isinstance(part, tuple):
            return heading.format(n=part[0] + top - 1, text=part[1])
        if isinstance(part, list):
            rows = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in ROWS)
            return f"<table><caption>{CAPTION}</caption>{head}{rows}</table>"
        return f"<ul><li>{part}</ul>" if part in ADVICE else f"<p>{part}</p>" * (part != CAPTION)

    body = "".join(map(written, PARTS))
    return f"<html><body><article><h1>{TITLE}</h1>{body}</article></body></html>".encode()


def word(styled=True):
    document = docx.Document()
    document.add_heading(TITLE, 0)
    for part in PARTS:
        if isinstance(part, tuple) and styled:
            document.add_heading(part[1], part[0])
        elif isinstance(part, tuple):
            run = document.add_paragraph().add_run(part[1])
            run.bold, run.font.size = True, Pt(15 - 2 * part[0])
        elif isinstance(part, list):
            table = document.add_table(len(part), 5)
            for one, other in (((0, 0), (1, 0)), ((0, 1), (0, 2)), ((0, 3), (0, 4))):
                table.cell(*one).merge(table.cell(*other))
            for row, texts in enumerate(part):
                for column, text in enumerate(texts):
                    if text:
                        table.cell(row, column).text = text
        else:
            document.add_paragraph(part, "Caption" if part == CAPTION else None)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def printed(larger=3):
    """With a contents page and a running head."""
    contents = [(f"{text} ........ 2", 72, 11, "F") for _, text in HEADINGS]
    pages = [[[(TITLE, 72, 22, "B")], [("Contents", 72, 11, "B")], *([c] for c in contents)], []]
    for part in PARTS:
        if part == (1, "3 Harbours"):
            pages.append([])
        if isinstance(part, tuple):
            pages[-1].append([(part[1], 72, 11 + larger // part[0], "B")])
        elif isinstance(part, list):
            for row in part:
                font = "B" if row in HEADER else "F"
                pages[-1].append([(t, 72 + 90 * at, 11, font) for at, t in enumerate(row) if t])
        else:
            pages[-1] += [[(part, 72, 11, "F")], []]
    return pdf([[[(f"Ferries | {n}", 72, 8, "F")], [], *lines] for n, lines in enumerate(pages, 1)])


def pdf(pages):
    """A page is a list of lines, and a line a list of (text, left, font size, "F" or "B")."""

    def names(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    def font(name):
        kind = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": name}
        return names(**{key: NameObject(value) for key, value in kind.items()})

    writer = pypdf.PdfWriter()
    for lines in pages:
        content = DecodedStreamObject()
        shown = (
            f"BT /{face} {size} Tf {left} {800 - 20 * row} Td ({text}) Tj ET\n"
            for row, line in enumerate(lines)
            for text, left, size, face in line
        )
        content.set_data("".join(shown).encode())
        sheet = writer.add_blank_page(595, 842)
        fonts = names(F=font("/Helvetica"), B=font("/Helvetica-Bold"))
        sheet[NameObject("/Resources")] = names(Font=fonts)
        sheet.replace_contents(content)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


FILES = {
    "review.md": markdown,
    "review.html": page,
    "chapters-as-h1.html": lambda: page(top=1),
    "bold.html": lambda: page("<p><b>{text}</b></p>"),
    "review.docx": word,
    "bold.docx": lambda: word(styled=False),
    "review.pdf": printed,
    "bold.pdf": lambda: printed(larger=0),
}
