"""The headings of French address books."""

from nlu_common.languages.headings import Headings

HEADINGS = Headings(
    whole="nomcomplet nomaffiche nomaafficher nomducontact",
    name="nom noms",
    prefix="prefixe prefixedunom",
    title="titre civilite",
    given="prenom prenoms",
    middle="deuxiemeprenom 2eprenom autresprenoms",
    family="nomdefamille",
    suffix="suffixe suffixedunom",
    alias="surnom pseudo pseudonyme",
    organization="societe entreprise",
    phonetic_given="prenomphonetique",
    phonetic_middle="deuxiemeprenomphonetique",
    phonetic_family="nomphonetique nomdefamillephonetique",
    thing="personnes?",
)
