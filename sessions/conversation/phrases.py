"""What is exact in a question: a length, or an item's number. The patterns ignore case."""

from assistant.lang.en.numbers import CARDINALS, ORDINALS

UP_TO_TEN = {word: value for word, value in CARDINALS.items() if 1 <= value <= 10}
NUMBERS = (
    {"a": 1, "a hundred": 100}
    | {word: value for word, value in CARDINALS.items() if value}
    | {f"{word} hundred": 100 * value for word, value in UP_TO_TEN.items()}
)
AT_MOST = r"(?:about|around|under|at most|up to|max|just|only|(?:no more|less|fewer) than)"
LENGTH = (
    rf"(?:(?:^|, |\(|\b(?:in|within|using|to|give me|{AT_MOST}|a) )(?:{AT_MOST} )?|(?=\b\d))"
    rf"(?P<count>\d,\d\d\d|\d{{1,6}}|{'|'.join(NUMBERS)})[ -](?P<unit>word|sentence|line)s?\b"
    r"(?: or (?:less|fewer)| max(?:imum)?| at most)?\)?"
    r"(?=[,:]|$| (?:on|about|of|since|summary|recap|overview|timeline|update|wh\w+)\b)"
    r"|\b(?P<short>briefly(?= |,|$)(?<=^briefly)|briefly$|in (?:brief|short|a nutshell)(?=,|$)"
    r"|keep it (?:short|brief)|^(?:make it )?shorter$)"
    r"|\b(?:(?<!^)in (?:full|depth|detail)$|at length$|^(?:make it )?longer$)"
)

PLACES = {"last": -1} | ORDINALS | UP_TO_TEN
PICK = (
    r"(?:the )?(?:(?:number|no\.?|(?:sub)?topic|story|item) )?"
    rf"#?(?:(?P<digits>[1-9]\d?)(?:st|nd|rd|th)?|(?P<word>{'|'.join(PLACES)}))"
    r"(?: (?:one|(?:sub)?topic|story|item))?"
)
