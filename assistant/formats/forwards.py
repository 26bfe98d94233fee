"""A message that is forwarded in the body of another, under a copy of its headers."""

import re
from dataclasses import dataclass

# As mail programs label them, in their commoner languages.
LABELS = {
    "from": "from von de da van från fra od от 差出人 发件人 寄件者",
    "date": "date sent datum gesendet envoyé fecha enviado enviada data inviato verzonden skickat "
    "дата отправлено 日付 送信日時 日期 发送时间",
    "subject": "subject betreff objet asunto assunto oggetto onderwerp ämne emne тема 件名 主题",
    "to": "to an à para a aan till til do кому 宛先 收件人 cc bcc kopie reply-to",
    "": "importance attachments",
}
FIELDS = {label: field for field, labels in LABELS.items() for label in labels.split()}
HEADER = re.compile(rf"(?i)[>* \t]{{0,20}}({'|'.join(FIELDS)})(?: el| em)?\s?[:：]\*?\s*(.*)")
PREFIX = re.compile(r"(?i)\[?(?:fwd?|wg|tr|rv|enc|i|vs|doorst|re|aw|転送|转发) ?[:：]")
MARKER = re.compile(r"(?i)[\W_]*(?:begin )?forwarded message[\W_]*")
RULE = re.compile(r"[>\s]*(?:[-_]{2}.*|.{0,50}:)")  # the marker, in any language
QUOTING = re.compile(r"(?m)^> ?")
DEEPEST_LINE = 500  # at which they may start
MOST_LINES = 40  # of the headers


@dataclass(frozen=True, slots=True)
class Forward:
    note: str  # what its forwarder wrote above it
    headers: dict[str, str]
    text: str


def is_header(line: str) -> bool:
    return bool(HEADER.match(line))


def forward_in(text: str, subject: str) -> Forward | None:
    """News may print a mail with its headers too, so the subject or a marker must say so."""
    lines = text.split("\n", DEEPEST_LINE)
    above = 0  # the last line that is not blank
    for start, line in enumerate(lines[: DEEPEST_LINE - MOST_LINES]):
        found = HEADER.match(line)
        is_announced = found and (PREFIX.match(subject) or MARKER.fullmatch(lines[above][:80]))
        if found and is_announced and FIELDS.get(found[1].lower()) == "from":
            headers, length = _headers(lines[start : start + MOST_LINES])
            if len(headers) >= 3:
                body = "\n".join(lines[start + length :])
                note = lines[: above if RULE.fullmatch(lines[above]) else start]
                is_quoted = line.startswith(">")
                return Forward(
                    "\n".join(note), headers, QUOTING.sub("", body) if is_quoted else body
                )
        above = start if line.strip("> ") else above
    return None


def _headers(lines: list[str]) -> tuple[dict[str, str], int]:
    """With the number of lines that they take."""
    headers: dict[str, str] = {}
    field, length = "", 0
    for number, line in enumerate(lines, 1):
        found = HEADER.match(line)
        if not line.strip("> \t"):
            continue
        is_wrapped = number == length + 1 and any(map(is_header, lines[number : number + 1]))
        if found and ((name := FIELDS.get(found[1].lower(), "")) == "to" or name not in headers):
            field, value = name, found[2]
        elif is_wrapped or (
            field == "to" and "@" in line and len(line.split()) < 2 + 4 * line.count("@")
        ):
            value = line.strip("> \t")
        else:
            break
        headers[field], length = f"{headers.get(field, '')} {value}".strip(), number
    return headers, length
