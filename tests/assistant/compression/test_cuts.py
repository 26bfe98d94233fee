import pytest

# A sentence, and what no version of it may lose.
CLAIMS = [
    ("The minister took bribes, according to the opposition.", "according to the opposition"),
    ("Prosecutors allege that the firm hid its losses.", "Prosecutors allege"),
    ("The dam will fail if the rain continues.", "if the rain continues"),
    ("Passengers who booked in May will be repaid.", "who booked in May"),
    ("Police searched the wood for clues a day after seizing two cars.", "a day after seizing"),
    ("Up to 300 jobs could go.", "Up to 300 jobs could"),
    ("The former mayor was not charged until June.", "former mayor was not charged until June"),
    ("The driver left the road and hit a wall, police said on Monday.", "police said"),
    ("The firm hid its losses, a newspaper said, citing two clerks.", "citing two clerks"),
    ("The plan, which has not been approved, closes four schools.", "not been approved"),
    ("The drug cures the disease (in mice, the makers claim).", "the makers claim"),
    ("Such a tax, some argue, would close the mill.", "some argue"),
    ("The army did not enter the town on Tuesday.", "on Tuesday"),
    ("Nobody left the building during the fire.", "during the fire"),
    ("The bank lent 350 million on Tuesday.", "on Tuesday"),
    ("The bridge will be closed on Friday.", "on Friday"),
    ("The talks failed on Monday and resumed on Tuesday.", "on Monday"),
    ("The rebels must free the hostages by Friday.", "by Friday"),
    ("The council banned fires during the drought.", "during the drought"),
    ("It was the first strike after the merger.", "after the merger"),
    ("The firm closed the plant in 1990.", "in 1990"),
    ("The vote came after a long debate.", "after a long debate"),
    ("The union accepted the offer, but its members rejected it.", "but its members rejected it"),
    ("The owners must pay the fine or the court will close the shop.", "or the court will close"),
    ("The mayor denied that he met the builder and took the money.", "and took the money"),
    ("The ministry did not immediately comment.", "not immediately"),
    ("The court ordered a partial ban.", "a partial ban"),
    ("The storm nearly destroyed the harbour.", "nearly"),
    ("A very small dose is safe.", "very small"),
    ("The rule covers all ships, except ferries.", "except ferries"),
    ("The driver, Ana Reyes, was arrested.", "Ana Reyes"),
    ("Ana Reyes, a lawyer for the firm, said the claim was false.", "a lawyer for the firm"),
    ("The Harbour Safety Board (HSB) opened an inquiry.", "(HSB)"),
    (
        '"We also lost the barn, which was new, in the flood," she said.',
        "also lost the barn, which",
    ),
    ("However hard they try, the crews cannot reach the ship.", "However hard"),
    ("After Reyes left the party, she founded a school.", "Reyes"),
    ("The drug cures the disease (in mice).", "in mice"),
    ("The bridge — for now — is safe.", "for now"),
    ("The wall — its builder maintains — is safe.", "its builder maintains"),
    ("Shoppers filled the stores on Black Friday.", "on Black Friday"),
    ("Prices here rose by a third, the most in the country.", "Prices here"),
    ("All staff, including the clerks, who are unpaid, went home.", "the clerks"),
    ("The probe docked with the orbiter, then transferred its samples.", "then transferred"),
    ("It fell between Tarn, where it was due to land, and Orrin.", "and Orrin"),
    ("Touch the wire and you will get a shock.", "and you will get a shock"),
]

CUTS = [
    ("However, the port stayed open.", "The port stayed open."),
    ("But the port stayed open.", "The port stayed open."),
    ("The union, meanwhile, called a strike.", "The union called a strike."),
    ("The storm also closed two schools.", "The storm closed two schools."),
    ("Ana Reyes, 45, was arrested at home.", "Ana Reyes was arrested at home."),
    ("The wall is 30 metres (98 feet) long.", "The wall is 30 metres long."),
    ("The plant, which employs 400 people, will close.", "The plant will close."),
    ("The plan — the third in a year — was approved.", "The plan was approved."),
    ("The fire reached Orrin, a town on the coast.", "The fire reached Orrin."),
    ("The flood closed many roads, including the coast road.", "The flood closed many roads."),
    ("The river burst its banks, flooding two villages.", "The river burst its banks."),
    ("The mayor said on Tuesday that the port was safe.", "The mayor said the port was safe."),
    ("The mayor said here Friday that the port is safe.", "The mayor said the port is safe."),
    ("Officials here said the port was safe.", "Officials said the port was safe."),
    ("Yesterday, police found a boat that cost $500.", "Police found a boat that cost $500."),
    ("On Monday, police arrested the owner.", "Police arrested the owner."),
    ("The port is safe, the mayor said in a statement.", "The port is safe, the mayor said."),
    ("Police arrested the owner after a long search.", "Police arrested the owner."),
    ("The firm closed the plant, and it sold the land.", "The firm closed the plant."),
    ("A massive explosion destroyed the mill.", "An explosion destroyed the mill."),
]


@pytest.mark.parametrize(("text", "needed"), CLAIMS)
def test_no_cut_changes_the_claim(versions, text, needed):
    assert [version for version in versions(text) if needed not in version] == []


@pytest.mark.parametrize(("text", "short"), CUTS)
def test_what_is_spare_can_go(versions, text, short):
    assert short in versions(text)


def test_a_quotation_begun_in_an_earlier_sentence_is_not_edited(versions):
    text = 'We also lost the barn, which was new," she said.'
    assert versions(text) == [text]


def test_a_plural_possessive_closes_no_quotation(versions):
    assert "The workers' union called a strike." in versions(
        "But the workers' union called a strike."
    )
