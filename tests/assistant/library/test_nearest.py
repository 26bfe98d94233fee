from assistant.library import Library, Scope, remove, searching


def nearest(library, text, limit=3, **scope):
    with searching(library, Scope(**scope)) as searcher:
        numbers = searcher.nearest(library.encoder.encode([text])[0], limit)
        loaded = {found.number: found for found in searcher.load(numbers, "en")}
        return [searcher.opening(loaded[number]).id for number in numbers]


def test_the_nearest_are_of_the_scope_and_the_same_whatever_is_cached(desk, fillers):
    desk.add(*fillers)
    before = nearest(desk.library, "a stringed instrument is sold")
    assert "violin auction" in [entry.title for entry in desk.entries(before)]

    [own] = desk.add("A cello was sold at auction on Monday for a record sum.", owner="ann")
    assert nearest(desk.library, "a stringed instrument is sold") == before
    assert own in nearest(desk.library, "a stringed instrument is sold", owners=("", "ann"))

    remove(desk.library, Scope(articles=(before[0],)))
    fresh = Library(desk.library.path, desk.library.encoder)
    after = nearest(desk.library, "a stringed instrument is sold")
    assert after == nearest(fresh, "a stringed instrument is sold")
    assert after[:2] == before[1:]
    fresh.close()
