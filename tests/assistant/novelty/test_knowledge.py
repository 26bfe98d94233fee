import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.answers import Fact
from assistant.novelty import Knowledge, Verdict
from assistant.novelty.knowledge import READ_WHOLE

MONDAY, TUESDAY, NEXT_MONDAY = "2026-03-02", "2026-03-03", "2026-03-09"


def table(rows):
    return [tuple(cell.strip() for cell in row.split("|")) for row in rows.strip().splitlines()]


REPEATS = table("""
    The fire killed nine people. | Nine people died in the blaze.
    The fire killed nine people. | The fire killed 9 people.
    The fire killed nine people. | The fire killed at least nine people, officials said on Tuesday.
    The fire killed nine people and destroyed a school. | The fire killed nine people.
    The fire killed twenty-three people. | 23 people were killed in the fire.
    The firm has 112 shops. | The firm has a hundred and twelve shops.
    The firm has 2,500 shops. | The firm has two thousand five hundred shops.
    The storm closed 24 roads. | The storm closed two dozen roads.
    The deal is worth $1.5 billion. | The deal is worth 1,500 million dollars.
    The deal is worth $500,000. | The deal is worth half a million dollars.
    The deal is worth £40m. | The deal is worth 40 million pounds.
    Prices rose 2.5 per cent. | Prices climbed 2-1/2%.
    The slick is ten miles long. | The slick is 16 km long.
    The flood displaced 4,132 residents. | The flood displaced more than 4,000 residents.
    The bridge closed on Monday. | The bridge was shut yesterday.
    The bridge closed on Monday. | The bridge closed on March 2.
    The bank won't raise rates. | The bank will not increase rates.
    The union plans to strike. | The union will strike.
    A court convicted Moreau of fraud. | Alice Moreau was found guilty of fraud by a court.
    The United Nations sent aid to the city. | The UN sent aid to the city.
    Police arrested the driver of the bus. | The bus driver was detained by police.
    The city sued the builder. | The builder was sued by the city.
    The mayor resigned over the scandal. | The mayor stepped down because of the scandal.
    Thirty people were injured in the crash. | The crash left 30 people hurt.
    The company will cut 300 jobs. | The firm plans to eliminate 300 jobs.
    The storm destroyed hundreds of homes. | Hundreds of houses were destroyed by the storm.
    A flood in the Aire Valley killed 12 people. | Twelve people died in the Aire Valley flood.
    The death toll from the Sumatra quake rose to 120. | The quake in Sumatra has killed 120 people.
    Acme bought Zenith for $2 billion. | Zenith was sold to Acme for $2 billion.
    Inflation rose to 3.4 percent in February. | February inflation climbed to 3.4%.
    The jury acquitted Harlow of fraud. | Harlow was found not guilty of fraud by the jury.
    Rovers sacked their manager, Tom Reyes. | Rovers fired manager Tom Reyes.
    The central bank cut rates to 3 percent. | The central bank lowered rates to 3%.
    Parliament passed the housing bill. | Parliament approved the housing bill.
    Steel workers at Norden went on strike. | Steel workers at Norden walked out.
    The ferry sinking killed 64 people. | The ferry sinking claimed 64 lives.
""")
UPDATES = table("""
    The fire killed nine people. | The fire killed twelve people.
    The fire killed nine people. | Twelve people died in the blaze.
    The fire killed at least nine people. | The fire killed at least 12 people.
    The fire killed nine people on Monday. | The death toll from the fire rose to 12 on Tuesday.
    The death toll stood at nine. | The death toll has risen to 12 from nine.
    The fire killed twelve people. | The fire killed nine people.
    Nine died and 30 were injured in the fire. | Nine died and 41 were injured in the fire.
    The fire killed 9 people and injured 12. | The fire killed 12 people and injured 9.
    The storm destroyed hundreds of homes. | The storm destroyed thousands of homes.
    The quake's cost was put at $800 million. | The quake's cost was put at $800 billion.
    The blast at the mill hurt 14 workers. | The number of workers hurt in the mill blast is 22.
    Officials confirmed 12 cases of measles in Dayton. | The number of measles cases rose to 30.
    Acme recalled 40,000 toasters. | Acme widened its toaster recall to 65,000 units.
    Thirty people were injured. | The number of injured rose to 45.
    The storm closed 12 schools. | The storm closed 30 schools.
    The repair will take six weeks. | The repair will take six months.
    At least 300 jobs will go. | At most 300 jobs will go.
    Voltara recalled 40,000 batteries on Monday. | Voltara has recalled 65,000 batteries.
    The bank will raise rates in May. | The bank will not raise rates in May.
    The bank won't raise rates in May. | The bank will raise rates in May.
    The bank will raise rates in May. | The bank will cut rates in May.
    The water is safe to drink. | The water is unsafe to drink.
    The council approved the plan. | The council rejected the plan.
    Nobody was hurt in the crash. | Three people were hurt in the crash.
    The bridge is open. | The bridge is closed.
    Nobody died. | Two people died.
    No arrests have been made. | Police have made two arrests.
    The bank will raise rates in May. | The bank will raise rates in June.
    The trial begins on 4 May. | The trial begins on 11 May.
    The bridge will reopen in May. | The bridge will not reopen until July.
    The vote will be held on Thursday. | The vote will be held on Friday.
    Police named the driver as John Smith. | Police named the driver as Peter Smith.
    Maria Lopez will lead the inquiry. | John Park will lead the inquiry.
    The summit will be held in Geneva. | The summit will be held in Vienna.
    A ferry sank off Lombok, leaving 64 dead. | The Lombok ferry disaster has claimed 120 lives.
    Seven people were seriously injured in the crash. | Ten were seriously injured in the crash.
    Okafor will attend the summit. | Okafor will no longer attend the summit.
    Okafor tested positive for the virus. | Okafor tested negative for the virus.
    The trial of Peter Harlow will start on 4 May. | The Peter Harlow trial was postponed to 9 June.
    The results will be announced on Friday. | The results will be announced on Sunday.
    Schools remain open. | Schools will close on Friday.
""")
NEWS = table("""
    The bank lent 800 million on Monday. | The bank lent 350 million on Tuesday.
    The bank lent 800 million today. | The bank lent 350 million today.
    The bank lent 800 million. | The bank lent 350 million.
    Shares fell on Monday. | Shares fell on Tuesday.
    Profit was $4 million in 2024. | Profit was $6 million in 2025.
    Sales rose 4% in the first quarter. | Sales rose 6% in the second quarter.
    The fire killed nine people. | The fire injured nine people.
    The fire killed nine people. | The fire injured twelve people.
    The fire killed nine people. | The fire killed two firefighters.
    The fire killed nine people. | The fire killed nine people and destroyed a school.
    The fire destroyed 40 homes. | The fire destroyed 12 cars.
    A bomb killed nine people in Basra. | A bomb killed four people in Mosul.
    The court fined the lawyer. | The court fined the lawyer $5,000.
    The vote will be held. | The vote will be held on Friday.
    Police arrested a suspect. | Police arrested Tom Reyes.
    Police arrested the driver of the bus. | Police charged the driver of the bus.
    France condemned the attack on the port. | Brazil condemned the attack on the port.
    Acme Foods sued Bolt over the patent. | Bolt sued Acme Foods over the patent.
    The storm forced the town to close its school. | The storm forced the town to close its airport.
    The flood displaced about 4,000 residents. | The flood displaced 4,132 residents.
    The fire killed nine people on Monday. | In 1998 a fire killed 23 people.
    The bridge was closed for repairs. | The bridge collapsed during repairs.
    The union called a strike over pay. | The union called off a strike over pay.
    Police seized a gun that went off inside a flat on Elm Road. | The weapon belonged to a cousin.
    The play opened in the 1960s. | The play opened in 1965.
    The crash injured about 180 people. | The crash injured nearly 200 people.
    Brent crude settled at $41 a barrel. | Brent crude settled at $43 a barrel.
    Thousands are without food. | Thousands of villagers have no food.
    "It is serious," Ana Roy of Orlen Oil said. | "We are sealing wells," Ana Roy of Orlen Oil said.
    She declined to answer. | Is technology the answer?
    The crews found a second body. | The crews found a third body.
    A storm cut power to 5,000 homes in the north. | A storm cut power to 8,000 homes in Chile.
    The flood destroyed 200 homes. | The army sent food to 500 homes.
    The earthquake killed 120 people. | The earthquake killed 30 people at a school in Padang.
    The earthquake killed 120 people. | Thirty of the people killed in the earthquake were tourists.
    The bus crash injured 40 people. | Six people were seriously injured in the bus crash.
    The bus crash killed 20 people. | Two more people died after the bus crash.
    Acme will cut 3,000 jobs. | Acme will cut 400 jobs in Wales.
    Acme's sales rose 4 percent. | Acme's profit rose 9 percent.
    The Greens won 12 seats in the election. | The Liberals won 40 seats in the election.
    Nurses want a pay rise of 8 percent. | Nurses were offered a pay rise of 3 percent.
    Dayton reported 12 new measles cases. | Dayton reported 30 new measles cases.
    Unemployment rose to 6 percent. | Youth unemployment rose to 14 percent.
""")
DEVELOPMENTS = table("""
    The union plans to strike. | The union went on strike.
    The plant will close. | The plant has shut.
    The plant may close. | The plant will close.
    Three hikers are missing on Mount Orrin. | The missing hikers were found alive on Mount Orrin.
    Twelve miners are trapped in the mine. | The twelve miners trapped in the mine have been freed.
    Gunmen are holding five hostages at the embassy. | Gunmen released five hostages at the embassy.
    Ferry crews are on strike over pay. | The ferry crews' strike over pay is over.
    Ferry crews are on strike over pay. | The strike by ferry crews over pay has ended.
    A wildfire is burning near Pine Ridge. | The wildfire near Pine Ridge has been contained.
    The storm cut power to 5,000 homes in Kent. | Power was restored to 5,000 homes in Kent.
    Acme is in talks to buy Zenith. | Acme has bought Zenith.
    Acme offered to buy Zenith for $2 billion. | Acme withdrew its $2 billion offer to buy Zenith.
    The two sides began peace talks in Geneva. | Peace talks in Geneva broke down.
    The recall covers toasters. | The recall covers toasters and kettles.
    The road is partly open. | The road is fully open.
    The court upheld the ban on fireworks. | The court struck down the ban on fireworks.
    Moreau was accused of fraud. | Moreau was cleared of fraud.
    The union is voting on the pay offer. | The union voted against the pay offer.
    The council voted for the plan. | The council voted against the plan.
    The tanker ran aground off Brittany. | The tanker was refloated off Brittany.
    The company built a factory in Lodz. | The company sold a factory in Lodz.
    Hundreds of ferry workers at Bluewater Lines are on strike over pay and pensions. | \
        Hundreds of ferry workers at Bluewater Lines have ended a strike over pay and pensions.
""")
SWAPS = table("""
    The pill will be sold in shops. | The pill will be sold online.
    Prosecutors charged Peter Harlow with fraud. | Peter Harlow was charged with bribery.
    Mia Chen won silver in the 200 metres. | Mia Chen won gold in the 200 metres.
    The central bank held interest rates. | The central bank cut interest rates.
    Police arrested the victim's brother in Dale. | Police arrested the victim's father in Dale.
    The tax on diesel will rise, the minister said. | The tax on petrol will rise.
    Doctors said the outbreak was caused by salmonella. | The outbreak was caused by listeria.
    Rovers have reached the semi-final of the cup. | Rovers have reached the final of the cup.
    Dayton has a suspected case of measles. | Dayton has a confirmed case of measles.
    Peter Harlow faces ten years in prison. | Peter Harlow got ten years in prison.
    The rebels have nearly taken the city of Goma. | The rebels have taken the city of Goma.
    Acme was close to a deal with the union. | Acme has a deal with the union.
    Okafor's party has a majority. | Okafor's party has lost its majority.
    The ferry that sank off Lombok killed 120 people. | The Lombok ferry sinking was deliberate.
    Zolva was linked to liver damage. | Zolva was linked to kidney damage, a study found.
    The volcano on Palma erupted. | The volcano on Palma erupted again.
""")
OUT_OF_DATE = table("""
    Parliament passed the housing bill. | Parliament is expected to pass the housing bill.
    Acme has bought Zenith. | Acme plans to buy Zenith.
    Hurricane Ida hit Florida on Tuesday, flooding towns. | Hurricane Ida is likely to hit Florida.
    The Lombok ferry disaster has claimed 120 lives. | A ferry sank off Lombok, leaving 64 dead.
    The Met Office has issued a red warning. | The Met Office has issued an amber warning.
""")
STILL_NEWS = table("""
    Acme has bought Zenith. | Acme plans to buy Zenith for $2 billion.
    Acme has bought Zenith. | Acme plans to buy Orlen.
    The bank raised rates. | The bank will raise rates in June.
    The union held a strike vote. | The union plans to strike.
    The earthquake killed 120 people. | The earthquake killed 30 people in Padang alone.
""")


def judge(seen, candidate, language="en"):
    facts = [fact if isinstance(fact, Fact) else Fact(fact, date=MONDAY) for fact in seen]
    later = candidate if isinstance(candidate, Fact) else Fact(candidate, date=TUESDAY)
    return Knowledge(facts, language).judge(later)


def misses(pairs, *right):
    return [pair for pair in pairs if judge(pair[:1], pair[1]).verdict not in right]


# These are measured sets. A miss is mended by better training data, never by a rule.
def test_known_facts_are_left_out_in_any_wording():
    assert len(missed := misses(REPEATS, Verdict.REPEATED, Verdict.RETOLD)) <= 4, missed


def test_another_event_quantity_or_period_is_new_and_updates_nothing():
    assert not misses(NEWS, Verdict.NEW, Verdict.UPDATE)
    assert len(missed := misses(NEWS, Verdict.NEW)) <= 6, missed


def test_what_came_next_is_shown_though_most_of_its_words_are_known():
    assert len(missed := misses(DEVELOPMENTS + SWAPS, Verdict.NEW, Verdict.UPDATE)) <= 1, missed


@given(value=st.integers(2, 10**6), place=st.integers(0, 2))
def test_a_new_value_is_never_left_out(value, place):
    wordings = ["killed {} people", "cost ${}", "closed {} roads"]
    seen = f"The storm in Kent {wordings[place].format(value * 3)}."
    assert judge([seen], f"The storm in Kent {wordings[place].format(value)}.").verdict.is_news


@pytest.mark.parametrize(
    ("seen", "candidate"),
    table("""
    The fire burned 500 acres of forest. | The fire burned 202 hectares of forest.
    The fire burned 500 acres of forest. | The fire burned 500 acres (200 hectares) of forest.
    The bridge will cost 40 million euros. | The bridge will cost 40 million euros ($43 million).
    Ten inches of snow fell on Dale. | 25 cm of snow fell on Dale.
    """),
)
def test_a_conversion_is_no_new_value(seen, candidate):
    assert not judge([seen], candidate).verdict.is_news


def test_a_later_figure_polarity_date_or_name_is_an_update():
    assert not misses(UPDATES, Verdict.UPDATE, Verdict.NEW, Verdict.DISAGREEMENT)
    assert len(missed := misses(UPDATES, Verdict.UPDATE)) <= 12, missed


@pytest.mark.parametrize(
    ("seen", "candidate", "verdict"),
    [
        ((TUESDAY, "A"), (MONDAY, "B"), Verdict.SUPERSEDED),
        ((MONDAY, "A"), (MONDAY, "B"), Verdict.DISAGREEMENT),
        ((f"{MONDAY}T08:00Z", "A"), (f"{MONDAY}T19:00Z", "B"), Verdict.DISAGREEMENT),
        ((f"{MONDAY}T23:50Z", "A"), (f"{TUESDAY}T00:10Z", "B"), Verdict.DISAGREEMENT),
        ((f"{MONDAY}T08:00Z", "A"), (f"{MONDAY}T11:00Z", "A"), Verdict.UPDATE),
        ((MONDAY, "A"), (f"{MONDAY}T11:00Z", "A"), Verdict.DISAGREEMENT),
        ((None, "A"), (TUESDAY, "A"), Verdict.DISAGREEMENT),
    ],
)
def test_only_a_clearly_later_report_wins(seen, candidate, verdict):
    first = Fact("The quake's cost was put at $800 million.", date=seen[0], outlet=seen[1])
    second = Fact(
        "The quake's cost was put at $950 million.", date=candidate[0], outlet=candidate[1]
    )
    assert judge([first], second).verdict is verdict


def test_a_revision_updates_its_earlier_version_whatever_the_dates():
    first = Fact("The fire killed nine people.", article="a")
    second = Fact("The fire killed twelve people.", article="b", revises="a")
    assert judge([first], second).verdict is Verdict.UPDATE
    assert judge([second], first).verdict is Verdict.SUPERSEDED


def test_a_revision_that_changes_one_word_is_an_update():
    first = Fact("A man was arrested over the fire.", article="a")
    second = Fact("A woman was arrested over the fire.", article="b", revises="a")
    assert judge([first], second).verdict is Verdict.UPDATE


def older_verdicts(pairs):
    return [judge([Fact(a, date=TUESDAY)], Fact(b, date=MONDAY)).verdict for a, b in pairs]


def test_an_older_forecast_or_toll_is_not_offered_after_its_outcome():
    assert sum(verdict.is_news for verdict in older_verdicts(OUT_OF_DATE)) <= 1


def test_an_older_sentence_with_a_fact_of_its_own_is_not_taken_as_known():
    assert not any(verdict.is_known for verdict in older_verdicts(STILL_NEWS))


def test_an_article_does_not_disagree_with_itself():
    first, second = (Fact(f"The union wants {n} percent.", article="a") for n in (3, 8))
    assert judge([first], second).verdict is Verdict.NEW


def test_an_update_stands_beside_the_latest_figure():
    nine = Fact("The fire killed nine people.", date=MONDAY)
    twelve = Fact("Twelve people died in the blaze on the quay.", date=TUESDAY)
    assert (
        judge([twelve, nine], Fact("The fire killed 15 people.", date=NEXT_MONDAY)).fact == twelve
    )
    assert judge([twelve, nine], Fact(twelve.text, date=NEXT_MONDAY)).verdict is Verdict.REPEATED


def test_a_figure_that_the_reader_has_had_is_no_disagreement():
    seen = ["The fire on the quay killed 30 people.", "The fire killed 35 people, police said."]
    again = Fact("The fire killed 30 people and closed the port.", date=MONDAY)
    assert judge(seen, again).verdict is Verdict.NEW


def test_a_figure_for_a_known_fact_is_new_and_names_that_fact():
    judgement = judge(["The court fined the lawyer."], "The court fined the lawyer $5,000.")
    assert (judgement.verdict, judgement.fact.text) == (Verdict.NEW, "The court fined the lawyer.")


def test_what_a_revision_adds_is_never_put_off():
    seen = Fact("A fire swept through a warehouse in the port of Selby on Monday night.", "", "a")
    lead = "A large fire swept through a brick warehouse in the busy port of Selby on Monday night."
    assert judge([seen], Fact(lead, article="b")).verdict is Verdict.RETOLD
    assert judge([seen], Fact(lead, article="b", revises="a")).verdict.is_news


def test_a_storm_in_another_story_updates_nothing():
    first = Fact("A storm cut power to 5,000 homes in the north.", story="1", date=MONDAY)
    second = Fact("A storm cut power to 8,000 homes in Chile.", story="2", date=TUESDAY)
    assert judge([first], second).verdict is Verdict.NEW


def test_a_decision_that_is_reversed_twice_is_news_twice():
    will = Fact("The bank will raise rates.", date=MONDAY)
    will_not = Fact("The bank will not raise rates.", date=TUESDAY)
    judgement = judge([will, will_not], Fact(will.text, date=NEXT_MONDAY))
    assert (judgement.verdict, judgement.fact) == (Verdict.UPDATE, will_not)


def test_the_same_weekday_a_week_later_is_another_day():
    text = "The bank lent 800 million on Monday."
    assert judge([text], Fact(text, date=NEXT_MONDAY)).verdict is Verdict.NEW


def test_known_sentences_count_together():
    seen = ["The plant closed.", "It employed 400 people."]
    assert judge(seen, "The plant, which employed 400 people, closed.").verdict is Verdict.REPEATED


def test_known_words_make_no_known_fact():
    seen = ["Police arrested a suspect.", "Tom Reyes is the mayor."]
    assert judge(seen, "Police arrested Tom Reyes.").verdict is Verdict.NEW


@pytest.mark.parametrize(
    ("seen", "candidate", "verdict"),
    table("""
    No arrests have been made. | No arrests have been made. | new
    The fire killed nine people. | The fire killed nine people. | new
    Voltara recalled 40,000 batteries. | Voltara recalled 65,000 batteries. | update
    Voltara recalled 40,000 batteries. | Zenith recalled 65,000 batteries. | new
    Voltara recalled 40,000 batteries. | 40,000 batteries were recalled by Voltara. | repeated
    """),
)
def test_only_a_specific_sentence_repeats_or_updates_across_stories(seen, candidate, verdict):
    first, second = Fact(seen, story="1", date=MONDAY), Fact(candidate, story="2", date=TUESDAY)
    assert judge([first], second).verdict == verdict


@pytest.mark.parametrize(
    ("language", "seen", "candidate", "verdict"),
    table("""
    de | Der Brand tötete neun Anwohner. | Neun Anwohner tötete der Brand. | repeated
    de | Der Brand tötete neun Anwohner. | Der Brand tötete zwölf Anwohner. | update
    de | Die Bank erhöht die Zinsen. | Die Bank erhöht die Zinsen nicht. | update
    de | Der Sturm traf 5.000 Häuser. | Der Sturm traf 5000 Häuser. | repeated
    fr | La banque relèvera ses taux. | La banque ne relèvera pas ses taux. | update
    es | El precio subió un 2,5 % en Lima. | El precio subió un 25 % en Lima. | update
    ru | В пожаре погибли девять человек. | В пожаре погибли двенадцать человек. | new
    ru | В пожаре погибли 9 человек. | 9 человек погибли в пожаре. | repeated
    zh | 火灾造成9人死亡。 | 火灾造成12人死亡。 | update
    """),
)
def test_other_languages_are_judged_by_their_words(language, seen, candidate, verdict):
    assert judge([seen], candidate, language).verdict == verdict


PIECES = """
    the fire killed nine twelve 9 0 1,000 2.5 1/0 -3 9:30 p.m. $ % million half a hundred and one of
    not will May 31 Feb Monday today 1998 3rd U.S. Reyes said , ; ( - from to ² ٣ İ didn't
"""
sentences = st.lists(st.sampled_from(PIECES.split()), max_size=12).map(" ".join) | st.text()


@given(seen=st.lists(sentences, max_size=4), text=sentences, language=st.sampled_from(["en", "de"]))
def test_whatever_was_just_shown_is_repeated(seen, text, language):
    facts = [Fact(one, date=MONDAY) for one in seen]
    shown = Fact(text, date=TUESDAY)
    assert Knowledge(facts, language).judge(shown).fact in (None, *facts)
    assert Knowledge([*facts, shown], language).judge(shown).verdict.is_known


def test_repeats_and_changes_are_found_among_more_facts_than_are_read_whole():
    toll = Fact("The Selby ferry fire killed nine people.", date=MONDAY)
    lots = [Fact(f"Lot {n} of the auction went unsold.", date=MONDAY) for n in range(READ_WHOLE)]
    knowledge = Knowledge([*lots, toll])
    for text, verdict in {
        "Nine people died in the Selby ferry fire.": Verdict.REPEATED,
        "The Selby ferry fire killed 14 people.": Verdict.UPDATE,
        "Divers will raise the wreck.": Verdict.NEW,
    }.items():
        assert knowledge.judge(Fact(text, date=TUESDAY)).verdict is verdict
