import pytest

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.lang.quotes import balance_quotes, quoting, read_quotes
from assistant.lang.words import subject_terms, terms


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("the U.S. protests", "US protest"),
        ("U.N. cafés", "UN cafe"),
        ("5,000 homes", "5000 home"),
        ("the mayor's plan", "The Mayor’s plans"),
        ("won't open", "will not open"),
    ],
)
def test_spellings_of_the_same_words_have_the_same_terms(one, other):
    assert terms(one) == terms(other) != []


def test_names_that_look_like_stop_words_are_terms():
    assert len(terms("The WHO warned the US")) == 3
    assert len(terms("AT&T")) == 1
    assert len(terms("Those who warned us")) == 1


def test_words_that_frame_a_request_are_not_its_subject():
    assert subject_terms("Describe the latest news regarding ferries") == ("ferri",)


@pytest.mark.parametrize(
    ("text", "balanced"),
    [
        ('It is over," Ames said.', '"It is over," Ames said.'),
        ("Ames said: “It is over.", "Ames said: “It is over.”"),
        ('Ames called it "over".', 'Ames called it "over".'),
        ("Elle a dit : « C’est fini.", "Elle a dit : « C’est fini.»"),
        ("Es ist vorbei“, sagte sie.", "„Es ist vorbei“, sagte sie."),
        ('A 12" pipe burst.', 'A 12" pipe burst.'),
    ],
)
def test_part_of_a_long_quotation_gets_both_its_marks(text, balanced):
    assert balance_quotes(text, read_quotes(text)) == balanced


@pytest.mark.parametrize(
    "text",
    [
        "Le port reste fermé. « Personne n’est mort », a déclaré la maire. La police enquête.",
        "La maire a dit : « Personne n’est mort. » La police enquête.",
        "维尔港关闭。市长说：“没有人死亡。”警方已经展开调查。",
        '维尔港关闭。市长说"没有人死亡"。警方已经展开调查。',
        "市長は「死者はいない」と述べた。警察が調べている。",
        "Sie sagte: „Niemand ist tot.“ Die Polizei ermittelt.",
        "Sie nannte es »ein Wunder«. Die Polizei ermittelt.",
        "Hon sade: ”Ingen dog.” Polisen utreder.",
        "وقال العمدة: «لم يمت أحد». وبدأت الشرطة التحقيق.",
        'דובר צה"ל מסר כי הנמל נסגר. המשטרה חוקרת.',
    ],
)
def test_the_reporters_words_get_no_quotation_marks(text):
    sentences = analyze(Article(text), Filing("0")).sentences
    shown = list(map(balance_quotes, (s.text for s in sentences), quoting(sentences)))
    assert shown == [sentence.text for sentence in sentences]
    assert not set(shown[-1]) & set('"“”«»')


def test_a_raised_figure_is_not_part_of_the_one_before_it():
    assert "106" not in terms("10⁶ litres")
    assert terms("4½ hours") == terms("4 1/2 hours")
