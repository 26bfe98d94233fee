"""What a blog's engine replaces before anyone reads it: WordPress's, Hugo's and Jekyll's tags."""

import re

TAG = re.compile(
    r"(?:(?P<square>\[)|\{\{[<%]\s?|\{%-?\s?)(?P<end>/\s?|end)?(?P<name>[a-z][\w-]{0,40}+)"
    r"(?(square)(?P<rest>[ =][^\[\]]{0,2000}+)?\](?!\()|[^{}]{0,2000}?(?:[>%]\}\}|%\}))"
    r"|`[^`\n]{1,500}+`|<(?:code|pre)\b[^<]{1,5000}+"  # where a writer shows such a tag
)
# "[sic]" and "[mean age=45]" are the writer's.
SETTING = re.compile(r"""\w=(?:["'“”″]|&#82|&quot;)""")
UNPAIRED = re.compile(r"gallery|playlist|(?:vc|et_pb|fusion)_\w+")
# Between these stands a picture, an address, code or what was struck out.
NOT_TEXT = frozenset(
    """audio caption comment del embed figure gallery highlight img s strike video wp_caption
    youtube""".split()
)


def without_shortcodes(text: str) -> str:
    """The words between two tags stay, and so does a caption that is a post's only text."""
    tags = [tag for tag in TAG.finditer(text) if tag["name"]]
    closed = {tag["name"] for tag in tags if tag["end"]}
    parts: list[str] = []
    opened: dict[str, int] = {}
    unseen: list[range] = []
    at = 0
    for tag in (tag for tag in tags if tag["name"] in closed or _is_code(tag)):
        parts.append(text[at : tag.start()])
        at = tag.end()
        if not tag["end"]:
            opened[tag["name"]] = len(parts)
        elif tag["name"] in NOT_TEXT and tag["name"] in opened:
            unseen.append(range(opened.pop(tag["name"]), len(parts)))
    parts.append(text[at:])
    left_out = {number for numbers in unseen for number in numbers}
    seen = "".join(part for number, part in enumerate(parts) if number not in left_out)
    return seen if re.sub(r"<[^<>]*+>", "", seen).strip() else "".join(parts)


def _is_code(tag: re.Match[str]) -> bool:
    return not tag["square"] or bool(
        SETTING.search(tag["rest"] or "") or UNPAIRED.fullmatch(tag["name"])
    )
