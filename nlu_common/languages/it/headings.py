"""The headings of Italian address books."""

from nlu_common.languages.headings import Headings

HEADINGS = Headings(
    whole="nomecompleto nomevisualizzato nomeecognome nominativo",
    name="nome",
    title="titolo",
    middle="secondonome",
    family="cognome",
    suffix="suffisso titolostraniero",
    alias="soprannome",
    organization="societa azienda organizzazione",
    phonetic_given="nomefonetico",
    phonetic_middle="secondonomefonetico",
    phonetic_family="cognomefonetico",
    thing="contatt[oi]",
)
