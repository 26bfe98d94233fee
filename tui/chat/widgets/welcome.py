"""What the chat says before the first question."""

from textual.content import Content
from textual.widgets import Static

EMPTY_LIBRARY = """\
[b]Your library is empty.[/b] Give Tidings some news to read:

  [@click=screen.suggest('/follow ')]/follow URL[/]   a feed, a site, or an OPML list
  [@click=screen.suggest('/add ')]/add PATH[/]     files, a folder, or a web page
  [@click=screen.submit('/demo')]/demo[/]         or try it first, on fictional stories"""

INVITATION = """\
[b]What would you like to know?[/b] Name a topic, or ask a question.
[$foreground-muted]Every sentence has a source, and you are never told anything twice.[/]

[@click=screen.submit('/brief')]/brief[/] tells what is new, \
[@click=screen.submit('overview')]overview[/] what is in here, \
and [@click=screen.help]/help[/] the rest."""


class Welcome(Static):
    def __init__(self) -> None:
        super().__init__(Content.from_markup(INVITATION), classes="note")

    def suit(self, library_is_empty: bool) -> None:
        self.update(Content.from_markup(EMPTY_LIBRARY if library_is_empty else INVITATION))
