import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from server.app import ROUTES
from server.routing import Access
from tests.live import demo_articles

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
# These would fetch addresses that the fuzzer made up, or end the server.
NOT_FUZZED = {"/v1/feeds", "/v1/feeds/opml", "/v1/articles/fetch", "/v1/stop"}
FUZZED = [route for route in ROUTES if route.method != "POST" or route.path not in NOT_FUZZED]


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_dict(server.owner.get("/openapi.json"))


@pytest.fixture(scope="module")
def fuzzer(server):
    user = server.new_user()
    user.add(demo_articles(1))
    return user


def test_the_document_is_valid_and_describes_every_route(schema):
    schema.validate()
    document = schema.raw_schema
    operations = [op for path in document["paths"].values() for op in path.values()]

    assert document["openapi"] == "3.1.0"
    assert len({operation["operationId"] for operation in operations}) == len(ROUTES)
    assert all(operation["summary"] for operation in operations)


@pytest.mark.parametrize("route", FUZZED, ids=lambda route: f"{route.method} {route.path}")
def test_no_request_gets_a_fault_or_an_undocumented_reply(server, schema, fuzzer, route):
    operation = schema[route.path][route.method]
    token = server.token if route.access is Access.OWNER else fuzzer.token

    @settings(
        max_examples=int(os.environ.get("FUZZ_EXAMPLES", "8")),
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy())
    def fuzz(case):
        case.headers.pop("Tidings-User", None)  # from this user it would only ever get 403
        case.headers["Authorization"] = f"Bearer {token}"
        case.call_and_validate(base_url=server.url, checks=CHECKS)

    fuzz()
