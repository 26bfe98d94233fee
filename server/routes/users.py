"""Who holds a token."""

import asyncio

from server.calls import Call
from server.erasing import erase_account
from server.paging import page_of
from server.routing import Access, Routes
from server.wire.base import Done, Page, Paging
from server.wire.operating import NewUser, User, UserWithToken

routes = Routes()


@routes.post("/v1/users", access=Access.OWNER)
async def add_user(call: Call, body: NewUser) -> UserWithToken:
    """Add a user or a service, who starts empty even under a revoked user's name."""
    return _with_token(call, body.name, call.services.users.add(body.name, body.service))


@routes.post("/v1/users/{name}/token", access=Access.OWNER)
async def renew_token(call: Call, name: str) -> UserWithToken:
    """Give a user a new token in place of their present or revoked one. Their status shows it."""
    return _with_token(call, name, call.services.users.renew(name))


@routes.get("/v1/users", access=Access.OWNER)
async def list_users(call: Call, query: Paging) -> Page[User]:
    """The users and services."""
    return page_of(list(call.services.users.accounts.values()), query, User.model_validate)


@routes.delete("/v1/users/{name}", access=Access.OWNER)
async def revoke_user(call: Call, name: str) -> Done:
    """Revoke a user's token. Their history and articles stay, until they are erased."""
    call.services.users.revoke(name)
    return Done()


@routes.delete("/v1/users/{name}/data", access=Access.OWNER)
async def erase_user(call: Call, name: str) -> Done:
    """Erase the history, articles and feeds of each revoked user who had this name."""
    accounts = call.services.users.revoked(name)
    for account in accounts:
        await asyncio.shield(erase_account(call, account))
    return Done(count=len(accounts))


def _with_token(call: Call, name: str, token: str) -> UserWithToken:
    account = call.services.users.accounts[name]
    return UserWithToken(**dict(User.model_validate(account)), token=token)
