"""The headings of German address books."""

from nlu_common.languages.headings import Headings

HEADINGS = Headings(
    whole="vollstandigername vollername anzeigename angezeigtername kontaktname",
    name="name namen",
    prefix="namensprafix prafix",
    title="anrede titel",
    given="vorname vornamen rufname",
    middle="weiterevornamen zweitervorname zweitname",
    family="nachname familienname zuname",
    suffix="suffix namenssuffix namenszusatz",
    alias="spitzname kurzname",
    organization="firma firmenname unternehmen organisation",
    phonetic_given="vornamephonetisch phonetischervorname",
    phonetic_middle="zweitervornamephonetisch",
    phonetic_family="nachnamephonetisch phonetischernachname",
    thing="kontakte?|personen",
)
