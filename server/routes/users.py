"""Who holds a token."""

from server.calls import Call
from server.paging import page_of
from server.routing import Access, Routes
from server.wire.base import Done, Page, Paging
from server.wire.operating import NewUser, User, UserWithToken

routes = Routes()


@routes.post("/v1/users", access=Access.OWNER)
async def add_user(call: Call, body: NewUser) -> UserWithToken:
    """Add a user or a service, or give a revoked one a new token."""
    users = call.services.users
    token = users.add(body.name, body.service)
    return UserWithToken(**dict(User.model_validate(users.accounts[body.name])), token=token)


@routes.get("/v1/users", access=Access.OWNER)
async def list_users(call: Call, query: Paging) -> Page[User]:
    """The users and services."""
    return page_of(list(call.services.users.accounts.values()), query, User.model_validate)


@routes.delete("/v1/users/{name}", access=Access.OWNER)
async def revoke_user(call: Call, name: str) -> Done:
    """Revoke a user's token. Their history and articles stay."""
    call.services.users.revoke(name)
    return Done()
