"""Interests, and control of what counts as seen."""

from typing import Annotated

from typer import Argument, BadParameter, Option, Typer

from server.wire.memory import Forget, Mute, MuteKind, NewMute, ReadMark, Watch
from server.wire.text import counted
from tui.client import Client
from tui.commands import options
from tui.commands.output import confirm, interactive, show, show_done, show_json, show_result
from tui.commands.tables import Columns, show_list
from tui.display.wording import erased_turns, matches

app = Typer(rich_markup_mode=None)

Topic = Annotated[list[str] | None, Argument(metavar="TOPIC")]
Remove = Annotated[bool, Option("--remove", help="Take it off the list instead.")]

WATCH_COLUMNS: Columns[Watch] = {"Id": lambda watch: watch.id, "Topic": lambda watch: watch.topic}
REFINEMENTS: Columns[Watch] = {
    "Also": lambda watch: "; ".join(watch.also),
    "Not": lambda watch: "; ".join(watch.excluded),
}
MUTE_COLUMNS: Columns[Mute] = {
    "Id": lambda mute: mute.id,
    "Kind": lambda mute: mute.kind,
    "Value": lambda mute: mute.value,
}


@app.command()
def watch(
    topic: Topic = None,
    also: Annotated[
        list[str] | None, Option(metavar="TOPIC", help="This counts too; repeatable.")
    ] = None,
    excluded: Annotated[
        list[str] | None, Option("--not", metavar="TOPIC", help="This does not; repeatable.")
    ] = None,
    preview: Annotated[bool, Option("--preview", help="Only show what it matches.")] = False,
    remove: Remove = False,
    as_json: options.AsJson = False,
) -> None:
    """Put a topic first in every briefing; or list those.

    \b
    Examples:
      tidings watch "battery recall"
      tidings watch strikes --also "wage talks" --not "air strikes" --preview
      tidings watch --remove "battery recall"
    """
    if (also or excluded or preview) and (remove or not topic):
        raise BadParameter("--also, --not and --preview go with a TOPIC to watch")
    memory, name = Client().memory, " ".join(topic or [])
    if remove:
        show_done(memory.unwatch(name), f"No longer watching {name}.", as_json)
    elif not topic:
        watches = memory.watches()
        is_refined = any(each.also or each.excluded for each in watches)
        columns = {**WATCH_COLUMNS, **REFINEMENTS} if is_refined else WATCH_COLUMNS
        show_list(watches, columns, as_json, "You watch no topics.")
    else:
        checked = memory.watch(name, also or (), excluded or (), preview)
        show_result(checked, f"{'A preview of' if preview else 'Watching'} {name}.", as_json)
        for line in () if as_json else matches(checked):
            show(line)


@app.command()
def mute(
    topic: Topic = None,
    story: Annotated[str, Option(metavar="ID", help="Mute a story.", show_default=False)] = "",
    outlet: Annotated[str, Option(metavar="NAME", help="Mute an outlet.", show_default=False)] = "",
    remove: Remove = False,
    as_json: options.AsJson = False,
) -> None:
    """Mute a topic, story or outlet; or list those.

    \b
    Examples:
      tidings mute football
      tidings mute --outlet "Fable Wire"
      tidings mute --remove football
    """
    kinds: dict[MuteKind, str] = {"topic": " ".join(topic or []), "story": story, "outlet": outlet}
    named = [NewMute(kind=kind, value=value) for kind, value in kinds.items() if value]
    if len(named) > 1 or (remove and not named):
        raise BadParameter("give one of TOPIC, --story and --outlet")
    memory = Client().memory
    if not named:
        show_list(memory.mutes(), MUTE_COLUMNS, as_json, "Nothing is muted.")
    elif remove:
        show_done(memory.unmute(named[0].value), f"Unmuted {named[0].value}.", as_json)
    else:
        show_result(memory.mute(named[0]), f"Muted the {named[0].kind} {named[0].value}.", as_json)


@app.command()
def read(
    articles: Annotated[list[str] | None, Argument(metavar="ARTICLE", help="Ids.")] = None,
    stories: Annotated[
        list[str] | None, Option("--story", metavar="ID", help="A whole story; repeatable.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="The whole backlog.")] = False,
    undo: Annotated[
        bool,
        Option("--undo", help="Make them unread; with --all, take back the last `read --all`."),
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Mark articles, stories or the whole backlog as read.

    \b
    Examples:
      tidings read --story ID
      tidings read --all
      tidings read --undo --story ID
    """
    if not (articles or stories or everything):
        raise BadParameter("give an article's id, --story or --all")
    mark = ReadMark(
        articles=articles or [], stories=stories or [], everything=everything, undo=undo
    )
    done = Client().memory.mark_read(mark)
    show_done(
        done, f"Marked {counted(done.count, 'article')} as {'unread' if undo else 'read'}.", as_json
    )


@app.command()
def undo(as_json: options.AsJson = False) -> None:
    """Undo the last turn, so that its news is unseen again.

    \b
    Example:
      tidings undo
    """
    show_done(Client().memory.undo(), "Undone: its news is unseen again.", as_json)


@app.command()
def forget(
    topic: Topic = None,
    everything: Annotated[bool, Option("--all", help="All of your history.")] = False,
    preview: Annotated[bool, Option("--preview", help="Only list the turns.")] = False,
    yes: options.Yes = False,
    as_json: options.AsJson = False,
) -> None:
    """Erase your turns on a topic, or all of them, from disk.

    At a terminal it lists them, and asks first.

    \b
    Examples:
      tidings forget "ferry strike"
      tidings forget --all --yes
    """
    if bool(topic) == everything:
        raise BadParameter("give either a TOPIC or --all")
    what = Forget(topic=" ".join(topic)) if topic else Forget(everything=True)
    memory = Client().memory
    if preview or (interactive() and not yes):
        listed = memory.forget(what.model_copy(update={"preview": True}))
        if preview and as_json:
            show_json(listed)
        else:
            show("\n".join([*erased_turns(listed), listed.notice]))
    if not preview:
        confirm("Erase for good?", yes)
        show_done(memory.forget(what), "Erased.", as_json)
