"""Questions drawn from the templates of `phrasings.txt`, with real topics, filler and typos."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from string import ascii_lowercase

from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from bench.data import read_jsonl
from bench.labels import FOLDER, is_held_out
from sessions.conversation.acts import Act, Role, Tagged

FEWEST_DRAWS, DRAWS_A_CHOICE, DRAWS_A_SLOT = 12, 3, 18
PLAIN_DRAWS = 130  # of the plainest wordings, which must work with any topic
TOPIC_DRAWS = 300  # of a template that is all subject, since anything at all may be
WHOLE_QUESTION = r"(?i)(?!\w+ about)(wh|how|is|was|were|did|has|will)[^(\[{]*"
TYPOS_A_LETTER = 0.008
OPEN = r"(?i)^(what|how) .*\b(say|said|think|mean|react|respond|affect|feel)"
ASKS = r"\(?(wh|how|is|any|did|do |i\b)"

Sections = dict[str, list[list[str]]]  # by name, the families; each is a list of templates


def phrasings(data: Path, seed: int) -> Iterator[tuple[Tagged, str]]:
    """Each with what of it a measurement holds out: its "family", its "template" or nothing."""
    sections = _sections()
    slots = {name: [t for own in sections.pop(name) for t in own] for name in _slots(sections)}
    slots |= _real_words(data) | _written_questions()
    slots["{topic}"] += ["{name}"] * 100 + ["{phrase}"] * 200 + ["{name} {phrase}"] * 80
    slots["{topic}"] += ["({phrase}/{name}) (of/in/in/to/for/and/on/at) ({phrase}/{name})"] * 100
    for name, families in sections.items():
        is_exact = name == "lookalike"
        act = Act.TOPIC if is_exact else Act(name)
        for family in families:
            for at, template in enumerate(family):
                rng = Random(f"{seed} {at} {template}")  # so an edit leaves the others as they were
                for _ in range(_draws(template, name)):
                    marked = _wrapped(f"[{template}]" if is_exact else template, act, rng)
                    if (one := _typed(_filled(marked, slots, rng), act, is_exact, rng)).words:
                        yield one, _held_out(family, template)


def _draws(template: str, section: str) -> int:
    if section in ("topic", "fact", "question") and re.fullmatch(r"\[(\{\w+\} ?)+\]", template):
        return TOPIC_DRAWS
    if re.fullmatch(r"[\w ]*\{x\}[\w ]*", template):
        return PLAIN_DRAWS
    return FEWEST_DRAWS + DRAWS_A_CHOICE * template.count("/") + DRAWS_A_SLOT * template.count("{")


def _held_out(family: list[str], template: str) -> str:
    return "family" if is_held_out("|".join(family)) else "template" * is_held_out(template)


def _sections() -> Sections:
    sections: Sections = defaultdict(list)
    for file in ("phrasings.txt", "messages.txt"):
        for section in re.split(r"(?m)^# ", (FOLDER / file).read_text("utf-8"))[1:]:
            name, *lines = filter(None, section.splitlines())
            sections[name] += [[template.strip() for template in line.split("|")] for line in lines]
    return sections


def _slots(sections: Sections) -> list[str]:
    return [name for name in sections if name.startswith("{")]


def _written_questions() -> dict[str, list[str]]:
    asked = [q for row in read_jsonl(FOLDER / "questions.jsonl") for q in row["questions"]]
    asked = [q for q in asked if re.fullmatch(WHOLE_QUESTION, q)]
    return {
        "{question}": [q for q in asked if not re.search(OPEN, q)],
        "{open}": [q for q in asked if re.search(OPEN, q)],
    }


def _real_words(data: Path) -> dict[str, list[str]]:
    """From articles' openings: names, verbs, and runs of content words."""
    reuters = [r for r in read_jsonl(data / "news/reuters21578.jsonl") if r["date"] < "1987-03-14"]
    rows = reuters[::3] + read_jsonl(data / "news/allsides.jsonl")
    text = ". ".join(row["text"][:250].rpartition(" ")[0] for row in rows)
    stop = "|".join(sorted(ENGLISH_STOP_WORDS))
    runs = re.split(rf"(?i)[^a-z -]|\b(?:{stop}|\w+ed|\w+day|news|latest|update)\b", text)
    phrases = [run.strip(" -") for run in runs if len(run) > 6 and 0 < len(run.split()) < 5]
    found = {
        "{name}": re.findall(r"(?<=[a-z] )[A-Z][A-Za-z]+(?: [A-Z][a-z]+){0,2}", text),
        "{verb}": re.findall(rf"\b(?:will|would) (?!(?:{stop})\b)([a-z]+)", text),
        "{verbing}": re.findall(r"\b(?:is|was|are|were) ([a-z]+ing)\b", text),
        "{verbed}": re.findall(r"\b(?:was|were|been) ([a-z]+ed)\b", text),
        "{phrase}": phrases,
        "{headline}": [phrase for phrase in phrases if phrase.count(" ") > 1],
    }
    return {slot: sorted(set(filter(None, words))) for slot, words in found.items()}


def _wrapped(template: str, act: Act, rng: Random) -> str:
    if act is Act.CHAT:
        return template
    template += " {exact}" * (rng.random() < 0.04)  # rules take it out, unless it passes for filler
    is_bare = template.startswith(("[", "{x"))
    if not (is_bare or re.match(ASKS, template)) and rng.random() < 0.12:
        template = "<{polite}> " + template
    # A bare topic after "and" is an aside.
    before = "{correcting}" if is_bare and act is Act.TOPIC else "{before}"
    for chance in (0.22, 0.03):
        if rng.random() < chance:
            template = f"<{before}(//,)> {template}"
    return template + "(//,) <{after}>" * (rng.random() < 0.15)


def _filled(template: str, slots: dict[str, list[str]], rng: Random) -> str:
    def choose(found: re.Match[str]) -> str:
        return rng.choice(slots[found[0]] if found[1] is None else found[1].split("/"))

    while (filled := re.sub(r"\(([^()]*)\)|\{\w+\}", choose, template)) != template:
        template = filled
    return template


def _typed(marked: str, act: Act, keeps_case: bool, rng: Random) -> Tagged:
    words, roles, role = [], [], Role.COMMAND
    lowers = not keeps_case and rng.random() < 0.6
    for token in marked.split():
        role = Role.SUBJECT if "[" in token else Role.FILLER if "<" in token else role
        if re.search(r"\w", word := re.sub(r"[\[\]<>]", "", token)):
            words.append(_mistyped(word.lower() if lowers else word, rng))
            roles.append(role)
        role = Role.COMMAND if "]" in token or ">" in token else role
    if words:
        words[-1] = words[-1].rstrip("?.,!")
        if not lowers and rng.random() < 0.4:
            words[0] = words[0][0].upper() + words[0][1:]
    return Tagged(act, 1, tuple(words), tuple(roles))


def _mistyped(word: str, rng: Random) -> str:
    if "'" in word and rng.random() < 0.5:
        return word.replace("'", "")
    if len(word) < 4 or not word.isalpha() or rng.random() > TYPOS_A_LETTER * len(word):
        return word
    at = rng.randrange(1, len(word) - 1)
    first, second = word[at : at + 2]
    slips = (
        second + first,
        second,
        first,
        first * 2 + second,
        rng.choice(ascii_lowercase) + second,
    )
    return word[:at] + rng.choice(slips) + word[at + 2 :]
