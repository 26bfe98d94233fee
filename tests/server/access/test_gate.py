from contextlib import ExitStack

import pytest

from server.access.gate import MAX_BYTES_IN_HAND, Gate
from server.access.users import OWNER, User
from server.errors import RateError, TryLaterError
from server.problems import problem_response

ANN, BOB, CAT = (User(name, name) for name in ("ann", "bob", "cat"))


def visit(gate, user, body_bytes=0):
    with gate.admit(user) as hold:
        hold(body_bytes)


def test_each_user_and_each_reader_has_their_own_rate():
    gate, bot = Gate(requests_per_minute=2, queue=10), User("bot", "bot", is_service=True)
    for user in [ANN, bot.reader("ann"), bot.reader("bob")] * 2 + [User(OWNER, OWNER)] * 5:
        visit(gate, user)

    with pytest.raises(RateError) as refusal:
        visit(gate, bot.reader("ann"))

    response = problem_response(refusal.value)
    assert response.status == 429
    assert 0 < int(response.headers["Retry-After"]) <= 30


def test_the_queue_is_bounded_and_one_user_cannot_fill_it():
    gate = Gate(requests_per_minute=100, queue=4)
    with ExitStack() as in_hand:
        for user, refused in ((ANN, ANN), (BOB, CAT)):
            in_hand.enter_context(gate.admit(user))
            in_hand.enter_context(gate.admit(user))
            with pytest.raises(TryLaterError) as refusal:
                visit(gate, refused)
        assert gate.idle_seconds == 0

    response = problem_response(refusal.value)
    assert (response.status, response.headers["Retry-After"]) == (503, "1")
    assert gate.in_hand == 0


def test_uploads_take_no_room_from_questions():
    gate = Gate(requests_per_minute=100, queue=10)
    with gate.admit(ANN) as hold:
        hold(MAX_BYTES_IN_HAND)
        visit(gate, BOB, 100)
        with pytest.raises(TryLaterError):
            visit(gate, BOB, 2**21)
    visit(gate, BOB, 2**21)
