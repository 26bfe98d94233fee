import json
from dataclasses import replace
from pathlib import Path

import pytest

import sessions
from assistant.answers import Method
from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.library import Scope, prune
from sessions import session_list
from sessions.controls import read_marks
from sessions.controls.forgetting import forget
from sessions.controls.retention import erase_uncited
from sessions.replay.playback import Verdict, looks_the_same, replay
from sessions.replay.recordings import export, from_json, notice_of, to_json

FLOOD = "Marrow Valley flood"
EXAMPLES = sorted((Path(sessions.__file__).parent / "examples").glob("*.json"))


@pytest.fixture
async def session(home):
    """It quotes another session, and has a briefing, a read article and a turn with no match."""
    earlier = await home.ask(FLOOD, conversation="earlier")
    await home.do(read_marks.mark_read, [earlier.filings[0].id])
    home.add_day(2)
    for query in (FLOOD, "lunar cheese", "briefing"):
        turn = await home.ask(query)
    return turn.session


async def take_in(user, recording):
    await user.history.take_in(recording)


async def as_file(home, session):
    return json.loads(json.dumps(to_json(await home.do(export, session, with_context=True))))


async def verdicts(home, content):
    return [played.verdict for played in await replay(home.runner, from_json(content), check=True)]


async def test_a_check_passes_after_growth_more_questions_and_a_prune(home, session):
    home.add_day(3)
    await home.ask(FLOOD, conversation="later")
    prune(home.library, Scope(), "2027-01-01")
    await erase_uncited(home.histories, home.runner, home.runner)
    before = home.on_disk()
    assert await verdicts(home, await as_file(home, session)) == [Verdict.SAME] * 3
    assert home.on_disk() == before


async def test_an_export_checks_and_imports_in_an_empty_home(home, session, empty_home):
    recording = from_json(await as_file(home, session))
    assert "other sessions" in notice_of(recording)
    for _ in range(2):
        await empty_home.do(take_in, recording)
        assert len(await empty_home.turns_of(session)) == 3
    empty_home.restart()
    assert await verdicts(empty_home, await as_file(empty_home, session)) == [Verdict.SAME] * 3
    empty_home.add_day(2)
    answer = await empty_home.ask(FLOOD)
    assert not {line.text for line in answer.lines} & {x.text for x in recording.turns[0].lines}


async def test_an_export_holds_nothing_of_other_sessions_unless_asked(home, session):
    recording = await home.do(export, session)

    assert recording.facts == ()
    assert "--with-context" in notice_of(recording)
    assert (await verdicts(home, to_json(recording)))[:2] == [Verdict.FORGOTTEN, Verdict.SAME]


async def test_an_export_holds_no_path(empty_home):
    note = Article("The dye works closed on Monday.", address="/home/ann/deals/dye.txt")
    empty_home.add(replace(note, collection="deals"))
    content = await as_file(empty_home, (await empty_home.ask("dye works")).session)

    assert "deals" not in json.dumps(content)
    assert await verdicts(empty_home, content) == [Verdict.SAME]


async def test_a_changed_answer_or_model_is_reported(home, session):
    content = await as_file(home, session)
    content["turns"][0]["parts"][0]["summary"]["lines"][0]["text"] = "Nothing happened."
    content["turns"][2]["model"] = "older"
    assert await verdicts(home, content) == [Verdict.DIFFERENT, Verdict.SAME, Verdict.OTHER_MODEL]


async def test_a_turn_whose_memory_was_erased_is_reported(home, session):
    [earlier] = [s.id for s in await home.do(session_list.search) if s.id != session]
    await home.do(session_list.delete, earlier)
    assert (await verdicts(home, await as_file(home, session)))[0] is Verdict.FORGOTTEN


async def test_a_briefing_that_forget_cut_is_reported(home):
    briefing = await home.brief()
    await home.do(forget, briefing.parts[-1].title)
    assert await verdicts(home, await as_file(home, briefing.session)) == [Verdict.FORGOTTEN]


async def test_what_if_shows_another_length_or_method(home, session):
    recording = await home.do(export, session, with_context=True)
    shorter = (await replay(home.runner, recording, words=25))[0]
    assert shorter.verdict is Verdict.DIFFERENT
    assert 0 < len(shorter.recomputed.text.split()) <= 25
    paper = (await replay(home.runner, recording, method=Method.PAPER))[0]
    assert paper.recomputed.text not in ("", paper.turn.text)


async def test_a_replay_shows_what_arrived_between_turns(home):
    turn = await home.ask(FLOOD)
    arrivals = home.add_day(2)
    await home.ask("any update?")
    played = await replay(home.runner, await home.do(export, turn.session))
    assert set() < {filing.id for filing, _ in played[1].arrived} <= set(arrivals)


async def test_an_import_cannot_fetch_another_users_article(home):
    [secret] = home.add(Article("The dye works will close in secret."), owner="bob")
    turn = await home.ask(FLOOD)
    content = await as_file(home, turn.session)
    content["turns"][0]["parts"][0]["given"]["filings"][0]["id"] = secret
    await home.do(take_in, from_json(content), user="eve")
    assert secret not in (await home.do(export, turn.session, user="eve")).articles


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content.clear(), "not a session"),
        (lambda content: content.update(tidings_session=2), "newer"),
        (lambda content: content["turns"][0].pop("taken"), "damaged at turns.0.taken"),
        (lambda content: content["turns"][0].update(asked="never"), "damaged"),
        (lambda content: content["turns"][0].update(parts=[]), "incomplete"),
        (lambda content: content["session"].update(id="../../elsewhere"), "malformed"),
    ],
)
async def test_a_damaged_or_newer_file_is_refused(home, damage, message):
    content = await as_file(home, (await home.ask("lunar cheese")).session)
    damage(content)
    with pytest.raises(BadInputError, match=message):
        from_json(content)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
async def test_the_recorded_examples_still_come_out_the_same(empty_home, path):
    """After a change that is meant to alter answers: `python -m bench.record_examples`."""
    recording = from_json(json.loads(path.read_text(encoding="utf-8")))
    for played in await replay(empty_home.runner, recording, check=True):
        assert played.recomputed.text == played.turn.text
        assert looks_the_same(played.turn, played.recomputed)
