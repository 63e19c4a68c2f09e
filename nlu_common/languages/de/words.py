"""German words."""

from nlu_common.languages.word_rules import WordRules

WORDS = WordRules(
    enclitics="[sS]",
    spoken_symbols={"+": "plus", "&": "und", "@": "at", "%": "prozent"},
    ordinals=r"(?:ers|zwei|drit|vier|funf|sechs|sieb|ach|neun|elf|zwolf|\w*zehn|\w+igs)te[mnrs]?",
    clock_times=r"\d+(?:uhr|h)",
    small_numbers=r"null|eins|zwei|zwo|drei|vier|funf|sechs|sieben|acht|neun|elf|zwolf|\w*zehn",
    round_numbers=r"\w*(?:zwanzig|dreissig|(?:vier|funf|sech|sieb|acht|neun)zig|hundert|tausend)",
    weekdays="(?:(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend)s?",
    months="januar|februar|marz|april|mai|juni|juli|august|(?:septem|okto|novem|dezem)ber",
)
