"""The headings of English address books."""

from nlu_common.languages.headings import Headings

HEADINGS = Headings(
    whole="fullname displayname contactname",
    name="name names",
    prefix="nameprefix prefix salutation",
    title="title",
    given="firstname givenname first given forename fname",
    middle="middlename additionalname middle",
    family="lastname familyname surname last family lname",
    suffix="namesuffix suffix",
    alias="nickname nicknames alias aliases aka alsoknownas",
    organization="company companyname organization organisation organizationname "
    "organisationname organization1name org business businessname",
    id="id uid contactid",
    phonetic_whole="phoneticname yominame pronunciation",
    phonetic_given="phoneticfirstname phoneticgivenname givennameyomi givenyomi",
    phonetic_middle="phoneticmiddlename additionalnameyomi",
    phonetic_family="phoneticlastname phoneticfamilyname familynameyomi surnameyomi",
    name_of_something=r"(?!user|file|host|domain|group|phonetic).{1,20}name|nameof.{1,20}",
    thing="(?:contact|person|app|application|playlist|event|task|todo|item|website)s?",
)
