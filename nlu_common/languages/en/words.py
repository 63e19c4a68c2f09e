"""English words."""

from nlu_common.languages.word_rules import WordRules

WORDS = WordRules(
    enclitics="[sS]",
    spoken_symbols={"+": "plus", "&": "and", "@": "at", "%": "percent"},
    ordinals=r"\d+(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|twelf)th"
    r"|\w+(?:teen|tie)th|eleventh",
    clock_times=r"\d+[ap]m?",
    small_numbers="zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen",
    round_numbers="(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand",
    weekdays="(?:mon|tues|wednes|thurs|fri|satur|sun)days?",
    months="january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber",
)
