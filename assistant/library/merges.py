"""Stories that turn out to be one. Every id that a story has had goes on naming it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assistant.library.database import Connection, Library, each, listed, reading
from assistant.library.scope import COMMON, Scope
from assistant.stories.threads import Chances, shows_one_event

MOST_MOVED = 500  # articles; two stories larger than this stay apart
SLIGHT_BELOW = 1 / 3  # of the other's articles
NEVER = "~"  # sorts after every stamp

VISIBLE = f"merges.shelf IN {each('owners')}"
STATES = ("state = 'live'", "state != 'live'")  # each has an index by story


@dataclass(frozen=True, slots=True)
class _Merge:
    successor: str
    arrived: str
    is_slight: bool


def merge(db: Connection, chances: Chances, owner: str, arrived: str) -> str:
    """Those that an owner's arrival shows to be one. Returns the story that it joins.

    The smaller move into the largest, so that no article is moved often.
    """
    best, *others = chances
    if not others:
        return best
    sizes = {story: _size(db, story, owner) for story in chances}
    stories = [best] + [
        story
        for story in others
        if shows_one_event(min(chances[best], chances[story]), min(sizes[best], sizes[story]))
    ]
    fixed = [s for s in stories if sizes[s] > MOST_MOVED or not _may_move(db, s, owner)]
    kept = fixed[0] if fixed else max(stories, key=sizes.__getitem__)
    for story in stories:
        if story != kept and story not in fixed:
            is_slight = sizes[story] < SLIGHT_BELOW * sizes[kept]
            _move(db, story, _Merge(kept, arrived, is_slight), owner)
    return kept


def former_ids(library: Library, stories: Sequence[str], scope: Scope) -> dict[str, str]:
    """Every other id that those stories have had, each with the one that was asked about."""
    with reading(library) as db:
        asked = dict(zip(resolved(db, stories, scope.owners), stories, strict=True))
        rows = db.execute(
            f"SELECT story, current FROM merges WHERE current IN {each('ids')} AND {VISIBLE}",
            {"ids": listed(asked), "owners": listed(scope.owners)},
        )
        ids = {story: asked[current] for story, current in rows} | asked
    return {id: story for id, story in ids.items() if id != story}


def story_named(library: Library, id: str, scope: Scope) -> str:
    """The id that the story has now, or had at the scope's `arrived_by`."""
    with reading(library) as db:
        if scope.arrived_by:
            return resolved_at(db, id, scope.owners, scope.arrived_by)
        return resolved(db, [id], scope.owners)[0]


def resolved(db: Connection, ids: Iterable[str], owners: Sequence[str]) -> list[str]:
    rows = db.execute(
        "SELECT coalesce(current, value) FROM json_each(:ids) "
        f"LEFT JOIN merges ON story = value AND {VISIBLE} ORDER BY key",
        {"ids": listed(ids), "owners": listed(owners)},
    )
    return [id for (id,) in rows]


def resolved_at(db: Connection, id: str, owners: Sequence[str], arrived: str) -> str:
    family = _family(db, resolved(db, [id], owners)[0], owners)
    return [story for story, since in _path(family, id).items() if since <= arrived][-1]


def muted_from(
    db: Connection, mutes: Sequence[tuple[str, str]], owners: Sequence[str]
) -> dict[str, str]:
    """For each part of the muted stories, the arrival from which its articles are muted."""
    starts: dict[str, str] = {}
    stories = resolved(db, (id for id, _ in mutes), owners)
    for story, (id, watermark) in zip(stories, mutes, strict=True):
        family = _family(db, story, owners)
        for part in (story, *family):
            start = _reached(family, id, part, watermark)
            starts[part] = min(start, starts.get(part, NEVER))
    return starts


def _reached(family: dict[str, _Merge], muted: str, part: str, watermark: str) -> str:
    """A mute reaches a part that joins later only from then on, and never one that dwarfed it."""
    own, other = _path(family, muted), _path(family, part)
    shared = next(story for story in own if story in other)
    steps = (family[story] for story in own if story not in other)
    if any(step.is_slight and step.arrived > watermark for step in steps):
        return NEVER
    met = max(own[shared], other[shared])
    return met if met > watermark else ""


def _family(db: Connection, current: str, owners: Sequence[str]) -> dict[str, _Merge]:
    rows = db.execute(
        "SELECT story, successor, arrived, is_slight FROM merges "
        f"WHERE current = :id AND {VISIBLE}",
        {"id": current, "owners": listed(owners)},
    )
    return {story: _Merge(*rest) for story, *rest in rows}


def _path(family: dict[str, _Merge], story: str) -> dict[str, str]:
    """The story and its successors, each with the arrival since which it has held the first."""
    path = {story: ""}
    while step := family.get(story):
        story = step.successor
        path[story] = step.arrived
    return path


def _size(db: Connection, story: str, owner: str) -> int:
    """Counted only as far as it matters."""
    (size,) = db.execute(
        "SELECT count(*) FROM (SELECT 1 FROM articles INDEXED BY articles_by_story "
        "WHERE story = ? AND state = 'live' AND shelf IN (?, ?) LIMIT ?)",
        (story, COMMON, owner, int(MOST_MOVED / SLIGHT_BELOW) + 1),
    ).fetchone()
    return int(size)


def _may_move(db: Connection, story: str, owner: str) -> bool:
    """A private article moves nothing that anyone else can see."""
    query = "SELECT 1 FROM articles WHERE story = ? AND +shelf != ? AND {} LIMIT 1"
    others = (db.execute(query.format(state), (story, owner)).fetchone() for state in STATES)
    return owner == COMMON or not any(others)


def _move(db: Connection, story: str, to: _Merge, owner: str) -> None:
    values = story, to.successor, to.arrived
    for state in STATES:
        db.execute(
            "UPDATE articles SET story = ?2, former = json_patch(former, json_object(?1, ?3)) "
            f"WHERE story = ?1 AND {state}",
            values,
        )
    db.execute("UPDATE merges SET current = ?2 WHERE current = ?1", values[:2])
    db.execute("INSERT INTO merges VALUES (?1, ?2, ?2, ?3, ?4, ?5)", (*values, owner, to.is_slight))
