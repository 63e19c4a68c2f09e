"""The headings of Dutch address books."""

from nlu_common.languages.headings import Headings

HEADINGS = Headings(
    whole="volledigenaam weergavenaam",
    name="naam",
    prefix="naamvoorvoegsel",
    title="titel aanhef",
    given="voornaam voornamen roepnaam",
    middle="middelstenaam tweedenaam tweedevoornaam tussenvoegsel tussenvoegsels",
    family="achternaam familienaam",
    suffix="achtervoegsel",
    alias="bijnaam",
    organization="bedrijf bedrijfsnaam organisatie",
    phonetic_given="fonetischevoornaam voornaamfonetisch",
    phonetic_family="fonetischeachternaam achternaamfonetisch",
    thing="contacten|contactpersoon",
)
