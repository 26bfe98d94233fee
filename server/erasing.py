"""Erasing all that a revoked user left."""

from assistant import library
from assistant.library import Scope
from server.access.users import Account, account_of
from server.calls import Call


async def erase_account(call: Call, account: Account) -> None:
    """A service's readers go with it. The record goes last, so that a failure can be made good."""
    services = call.services
    for feed in await services.feeds.followed_in(account.id):
        await services.feeds.unfollow(feed)
    await services.histories.remove(lambda user: account_of(user) == account.id)
    owners = await call.background.on_library(library.list_owners)
    if own := tuple(owner for owner in owners if account_of(owner) == account.id):
        await call.background.on_library(library.remove, Scope(own))
    await call.erase_uncited()
    await call.background.on_library(library.erase, [])  # its feeds' addresses leave the log
    services.users.delete(account)
