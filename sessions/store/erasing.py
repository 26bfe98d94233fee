"""Every place in a session's files where a topic may stand."""

import re
from collections.abc import Collection
from dataclasses import replace

from assistant.answers import Fact
from sessions.mentions import Topic
from sessions.records import Session, Turn, new_id
from sessions.store.session_log import Imported, SessionLog

KEY = re.compile(r'"key": ?"([^"]*)"')


class Erasure:
    """Making one only reads the files."""

    def __init__(self, topic: Topic, logs: Collection[SessionLog]) -> None:
        self.topic = topic
        self.turns: set[str] = set()  # those that lose something that they showed
        self._facts: set[str] = set()  # the keys of what they lose
        self._changed: set[str] = set()  # all turns that are to be rewritten
        for turn in (turn for log in logs for turn in log.scan(topic.may_be_in)):
            if (left := topic.erased_from(turn)) != turn:
                self._changed.add(turn.id)
            if not left or len(left.parts) < len(turn.parts):
                self.turns.add(turn.id)
                self._facts |= {f.key for f in turn.facts if not left or f not in left.facts}
        for log in logs if self._facts else ():
            quoting = log.scan(lambda stored: not self._facts.isdisjoint(KEY.findall(stored)))
            self._changed |= {turn.id for turn in quoting if turn.quoted & self._facts}

    def touches(self, session: Session, peeked: Turn) -> bool:
        """Committing it would bring something of the topic back."""
        return (
            self.topic.erased_from(peeked) != peeked
            or bool(peeked.quoted & self._facts)
            or self.topic.named_in(session.conversation)
        )

    def apply(self, log: SessionLog) -> None:
        topic, had_turns = self.topic, bool(log.entries)
        if topic.named_in(log.session.title):
            log.session = replace(log.session, title="")
        if topic.named_in(log.session.conversation):
            log.session = replace(log.session, conversation=f"\0{new_id()}")  # which no key finds
        changed = {entry.file for entry in log.entries if entry.id in self._changed}
        for file in log.journal.numbers:
            if file in changed or (
                topic.may_be_in(log.journal.text(file)) and self._names(log.settings_in(file))
            ):
                log.rewrite(file, self._what_is_left)
        if had_turns and not log.entries:
            log.save(replace(log.session, forgotten=True))
        if (imported := log.imported()) != Imported():
            needed = {id for turn in log.read(log.entries) for id in turn.articles}
            articles = {
                id: article
                for id, article in imported.articles.items()
                if id in needed and not topic.named_in(article.title, article.text)
            }
            facts = (f for f in imported.facts if not (f.key in self._facts or topic.told_by(f)))
            log.save_imported(Imported(articles, tuple(facts)))

    def _names(self, session: Session) -> bool:
        return self.topic.named_in(session.title) or self.topic.named_in(session.conversation)

    def _what_is_left(self, turn: Turn) -> Turn | None:
        left = self.topic.erased_from(turn)
        return left and left.requoted(lambda key: None if key in self._facts else Fact("", key=key))
