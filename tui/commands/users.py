"""Who holds a token."""

from typing import Annotated

from typer import Argument, Option, Typer

from server.wire.operating import NewUser, User
from tui.client import Client
from tui.commands import options
from tui.commands.output import confirm, remark, show_done, show_result
from tui.commands.tables import Columns, show_list
from tui.display.wording import local_time

app = Typer(rich_markup_mode=None)
users = Typer(rich_markup_mode=None, no_args_is_help=True)
app.add_typer(users, name="user", help="Add, list, renew, revoke and erase users.")

USER_COLUMNS: Columns[User] = {
    "Name": lambda user: user.name,
    "Kind": lambda user: "service" if user.service else "person",
    "Added": lambda user: local_time(user.created),
    "Token": lambda user: "revoked" if user.revoked else "valid",
}


@users.command("add")
def add_user(
    name: Annotated[str, Argument(metavar="NAME")],
    service: Annotated[
        bool, Option("--service", help="For a bot, which names its readers in Tidings-User.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Add a user, and print their token.

    \b
    Example:
      TIDINGS_TOKEN=$(tidings user add ada) tidings ask "ferry strike"
    """
    user = Client().operating.add_user(NewUser(name=name, service=service))
    show_result(user, user.token, as_json)
    remark(f"Added {name}. The token is shown only this once.")


@users.command()
def renew(name: Annotated[str, Argument(metavar="NAME")], as_json: options.AsJson = False) -> None:
    """Replace a user's token, and print the new one.

    They keep their history, and their `tidings status` shows when this was done.

    \b
    Example:
      tidings user renew ada
    """
    user = Client().operating.renew(name)
    show_result(user, user.token, as_json)
    remark(f"Replaced the token of {name}. The new one is shown only this once.")


@users.command("list")
def list_users(as_json: options.AsJson = False) -> None:
    """List the users.

    \b
    Example:
      tidings user list
    """
    show_list(Client().operating.users(), USER_COLUMNS, as_json, "No users but the owner.")


@users.command()
def revoke(name: Annotated[str, Argument(metavar="NAME")], as_json: options.AsJson = False) -> None:
    """Revoke a user's token.

    \b
    Example:
      tidings user revoke ada
    """
    show_done(Client().operating.revoke(name), f"Revoked the token of {name}.", as_json)


@users.command()
def erase(
    name: Annotated[str, Argument(metavar="NAME")],
    yes: options.Yes = False,
    as_json: options.AsJson = False,
) -> None:
    """Erase a revoked user's history, articles and feeds from disk.

    A later user of the same name, whose token is valid, loses nothing.

    \b
    Example:
      tidings user erase ada
    """
    confirm(f"Erase all that the revoked user {name} left?", yes)
    done = Client().operating.erase_user(name)
    show_done(done, f"Erased what the revoked user {name} left. Backups stay.", as_json)
