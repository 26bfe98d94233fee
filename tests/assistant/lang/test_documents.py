import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze


def read(text, **fields):
    return analyze(Article(text, **fields), Filing("0"))


def prose(text, **fields):
    return [sentence.text for sentence in read(text, **fields).sentences if sentence.prose]


@pytest.mark.parametrize(
    "sentences",
    [
        ["“We will appeal.”", "The judge left."],
        ["Gov. Ames met Dr. Roy at No. 4 Elm Road."],
        ["He said no.", "The vote failed."],
        ["Sales fell in the U.S.", "The U.S. Senate met at 9 a.m. on Monday."],
        ['"Why?" he asked.', "Jane F. Ames took vitamin D.", "It helped."],
        ["Acme Inc. rose 2.5 percent on Jan. 4.", "Its rival fell."],
        ["Der Rat hat am 3. Oktober das Gesetz beschlossen.", "Die Opposition ist dagegen."],
        ["Le port est fermé.", "« Personne n’est mort. »", "« Pourquoi ? », a-t-il dit."],
        [
            "صرح د. خالد بأن الميناء أغلق.",
            "هل سيفتح غدا؟",
            "قال أ.د. سعيد إنه لا علم له به.",
            "انتهى.",
        ],
        ["प्रो. शर्मा ने कहा कि बंदरगाह बंद है।", "क्या यह कल खुलेगा?", "पुलिस जांच कर रही है।"],
        ["डॉ. शर्मा ने कहा कि बंदरगाह बंद है.", "पुलिस जांच कर रही है."],
        ["بندرگاہ بند کر دی گئی۔", "کیا یہ کل کھلے گی؟", "پولیس نے تحقیقات شروع کر دی ہیں۔"],
        ["Նավահանգիստը փակ է։", "Տասնչորս մարդ վիրավորվել է։"],
        ["ወደቡ ሰኞ ተዘጋ።", "ማን ቆሰለ፧"],
        ["ဆိပ်ကမ်း ပိတ်ထားသည်။", "လူ ၁၄ ဦး ဒဏ်ရာရသည်။"],
        ["កំពង់ផែត្រូវបានបិទ។", "មនុស្ស១៤នាក់រងរបួស។"],
        ["항구가 폐쇄됐다.", "부상자는 14명이다."],
        ["시장은 “부상자는 없다. 복구를 서두른다”고 말했다.", "경찰이 조사한다."],
        ["市長は「けが人はいない。復旧を急ぐ」と述べた。", "港（築百年。県営）は閉鎖された。"],
        [
            "「死者はいない。」と市長は述べた。",
            "被害は2.5億円だ．",
            "本当か?",
            "警察が調べている。",
        ],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    assert prose(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["The vote failed on Friday.", "Members left early."],
        ["The mill shut in 2024.", "A buyer was found."],
        ["Who won?", "Nobody knows."],
        ["He said: “We lost.”", "NATO’s envoy left."],
        ['He said: "We lost."', "The envoy left."],
        ["Die Wahl ist gescheitert.", "Ärzte streiken für mehr Geld und die Kliniken sind leer."],
        ["See example.org, Amazon.Com Inc, ASP.NET and Yahoo!Mail for more."],
        ["Dr.Roy of St.Louis met J.Ames at the U.S.Embassy and read notes.Final.txt there."],
    ],
)
def test_sentences_with_no_space_between_them(sentences):
    assert prose("".join(sentences)) == sentences


@pytest.mark.parametrize(
    "sentence",
    [
        "Reporting by the Harbour Post showed that the alarm had been off for a week.",
        "Sponsored by two senators, the ferry safety bill passed on Monday.",
        "Video by a passenger showed the ferry listing.",
        "Click fraud cost the firm two million euros.",
        "Contact tracing began at the school on Monday.",
        "Advertisement revenue fell by a third.",
        "Heavy rain contributed to this year's floods.",
        "The island can be reached at low tide.",
    ],
)
def test_news_that_opens_like_a_credit_is_prose(sentence):
    assert prose(f"The dam held.\n\n{sentence}") == ["The dam held.", sentence]


@pytest.mark.parametrize(
    "text",
    [
        "The ferry carried 212 passengers and 14 crew",
        "The inspectors called the ship “unsafe”",
        "Die Fähre ist am Montag vor der Küste evakuiert worden",
        "ท่าเรือปิดให้บริการเมื่อวันจันทร์หลังเกิดเพลิงไหม้",
    ],
)
def test_a_standfirst_without_a_full_stop_is_prose(text):
    assert prose(text) == [text]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_wrapped_lines_join_and_a_headline_stays_apart(newline):
    text = "Bridge to close\n\nThe council voted to close\nthe bridge until May."
    assert prose(text.replace("\n", newline)) == [
        "The council voted to close the bridge until May."
    ]


def test_a_headline_directly_above_the_text_stays_apart():
    text = "Bridge closes\nThe council voted to close the bridge until May."
    assert prose(text) == ["The council voted to close the bridge until May."]


@pytest.mark.parametrize(
    ("dateline", "place"),
    [
        ("PORT ELLIS _ ", "Port Ellis"),
        ("OSLO, Jan 9 (Reuter) - ", "Oslo"),
        ("TARN, New Caledonia (Reuters) - ", "Tarn"),
        ("MILLBROOK, Colo. (AP) -- ", "Millbrook"),
        ("LIMA, November 14 (Xinhua) -- ", "Lima"),
        ("Paris (AFP) - ", "Paris"),
        ("Salem, Ore. — ", "Salem"),
        ("NEW DELHI: ", "New Delhi"),
        ("KELBY ― ", "Kelby"),
        ("GARY | ", "Gary"),
        ("By Ann Roe, Science Editor OSLO (Reuters) - ", "Oslo"),
        ("Source: Wire| 2018-08-13 19:18:30|Editor: yan SAN JOSE, Aug. 13 (Wire) -- ", "San Jose"),
        ("(CNN) — ", ""),
        ("UPDATE: ", ""),
        ("", ""),
    ],
)
def test_a_dateline_gives_the_place_and_is_no_part_of_the_sentence(dateline, place):
    document = read(f"{dateline}The port reopened at dawn.")
    assert document.place == place
    assert [sentence.text for sentence in document.sentences] == ["The port reopened at dawn."]


def test_a_sentence_before_a_dateline_is_kept():
    assert prose("The port is open. OSLO (Reuters) - Ships sailed.")[0] == "The port is open."


def test_a_name_before_a_dash_is_no_dateline():
    assert prose("NASA — the space agency — lost a probe.") == [
        "NASA — the space agency — lost a probe."
    ]


def test_newswire_marks_are_mended():
    text = "&UR; ``Prices rose,'' Acme <ACM> told <Bolt Ltd> _ twice.\n Reuter\n\x03"
    assert prose(text) == ['"Prices rose," Acme told Bolt Ltd — twice.']


@pytest.mark.parametrize(
    "noise",
    [
        "<figcaption>Crews at work. Photo: staff</figcaption>",
        "Crews work on the dam. Photo: staff.",
        "Sign up for our newsletter.",
        "Continue reading the main story.",
        "The minister added that the...",
        "The minister added that the […]",
        "The minister added that the",
        "Totals rose...[301 302 303 304 305 306 307 308 309 310]",
        "<iframe src=x width=3.",
        pytest.param("a." * 200_000, id="unbroken data"),
        "Reporting by Jo Ames in Oslo; editing by Al Roy.",
        "Crews work on the dam. Photo by Jo Ames for the Post.",
        "Jo Ames contributed to this report.",
    ],
)
def test_what_surrounds_a_report_is_not_prose(noise):
    assert prose(f"The dam held.\n\n{noise}") == ["The dam held."]


def test_a_note_without_a_full_stop_is_prose():
    assert prose("the ferry strike ended on friday") == ["the ferry strike ended on friday"]


def test_a_row_of_a_table_is_not_prose_even_with_nothing_else():
    assert prose("Half-year profit 12 pence against 9 pence before") == []


def test_control_codes_go_and_markup_stays_as_written():
    assert prose("He said [the mayor] \x1b[31mlied\x1b[0m [/ <script>.") == [
        "He said [the mayor] lied [/ <script>."
    ]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Le conseil a voté la fermeture du pont jusqu'en mai.", "fr"),
        ("El consejo votó por cerrar el puente hasta el mes de mayo.", "es"),
        ("Совет решил, что мост будет закрыт до мая, и это не конец.", "ru"),
        ("市议会决定关闭大桥直到五月。", "zh"),
        ("iPhone 6s を発表", "ja"),
        ("Gempa mengguncang Jakarta, warga panik", "id"),
        ("Рада вирішила закрити міст до травня.", "uk"),
        ("Rio de Janeiro bans cars", "en"),
        ("Shr 45 cts vs 58 cts\n\nNet 1.1 mln vs 829,000", "en"),
        ("", "en"),
    ],
)
def test_the_language_is_told_from_the_text(text, language):
    assert read(text).language == language


@given(st.text(st.sampled_from("ab Z.?!\"“'\n\r\t-_(),:1é\x1b\ufeff"), max_size=200))
def test_sentences_are_ordered_spans_that_do_not_overlap(text):
    edges = [edge for sentence in read(text).sentences for edge in (sentence.start, sentence.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "el",
            "Η γέφυρα έκλεισε. Θα ανοίξει το 2027; Κανείς δεν ξέρει.",
            ["Η γέφυρα έκλεισε.", "Θα ανοίξει το 2027;", "Κανείς δεν ξέρει."],
        ),
        (
            "ja",
            "橋が閉鎖\n市は火曜日に橋を閉鎖した。修理には\n二週間かかる。",
            ["橋が閉鎖", "市は火曜日に橋を閉鎖した。", "修理には二週間かかる。"],
        ),
    ],
)
def test_a_scripts_own_question_mark_and_wrapping(language, text, expected):
    document = analyze(Article(text, language=language), Filing("a"))
    assert [sentence.text for sentence in document.sentences] == expected
