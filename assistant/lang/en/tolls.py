"""What a toll counts."""

from assistant.lang.lists import word_set

TOLL_WORDS = word_set("""
    toll dead death deaths die dies died kill kills killed killing drowned bodies fatalities
    casualties victims hurt injures injured injuring wounded missing trapped evacuated homeless
""")
