from server.access.users import OWNER, Users


def test_revoking_a_service_revokes_its_readers_after_a_restart_too(tmp_path):
    users = Users(tmp_path)
    bot, ann = (users.authenticate(users.add(name, service=True)) for name in ("bot", "ann"))
    ids = [OWNER, ann.id, ann.reader("bob").id, bot.id, bot.reader("ann").id]

    users.revoke("bot")

    assert len(set(ids)) == len(ids)
    assert [Users(tmp_path).is_active(id) for id in ids] == [True, True, True, False, False]
    assert Users(tmp_path).owner_token == users.owner_token
