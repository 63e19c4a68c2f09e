"""French words."""

from nlu_common.languages.word_rules import WordRules

WORDS = WordRules(
    enclitics="[sS]",
    proclitics="(?i:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)",
    spoken_symbols={"+": "plus", "&": "et", "@": "arobase", "%": "pourcent"},
    ordinals=r"\d+(?:er|re|e|eme)|premiere?|\w+ieme",
    clock_times=r"\d+h\d*",
    small_numbers="zero|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze"
    "|quinze|seize",
    round_numbers="vingts?|trente|quarante|cinquante|soixante|septante|nonante|cents?|mille",
    weekdays="(?:(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)s?",
    months="janvier|fevrier|mars|avril|mai|juin|juillet|aout|(?:septem|octo|novem|decem)bre",
)
