"""The names of holidays in English. A possessive's ending is gone before they are looked up."""

from nlu_common.values.lexicon import lexicon

HOLIDAYS = lexicon(
    {
        "#new_years_eve": "new year[s] eve",
        "#new_year": "new year[s]",
        "#king_day": "(mlk|martin luther king) [jr]",
        "#australia_day": "australia day",
        "#groundhog_day": "groundhog[s]",
        "#valentine": "[st|saint] valentine[s]",
        "#presidents_day": "president[s]",
        "#st_patrick": "(st|saint) (patrick|paddy)[s]",
        "#april_fools": "april fool[s]",
        "#ash_wednesday": "ash wednesday",
        "#palm_sunday": "palm sunday",
        "#good_friday": "good friday",
        "#easter_monday": "easter monday",
        "#easter": "easter [sunday]",
        "#anzac_day": "anzac",
        "#cinco_de_mayo": "cinco de mayo",
        "#mothers_day": "mother[s] day",
        "#memorial_day": "memorial",
        "#fathers_day": "father[s] day",
        "#juneteenth": "juneteenth",
        "#canada_day": "canada day",
        "#independence_day": "independence",
        "#labor_day": "labor",
        "#columbus_day": "columbus day",
        "#halloween": "halloween",
        "#armistice_day": "(veteran[s]|remembrance) day",
        "#thanksgiving": "thanksgiving",
        "#black_friday": "black friday",
        "#christmas_eve": "(christmas|xmas) eve",
        "#christmas": "christmas|xmas",
        "#boxing_day": "boxing day",
    }
)
