"""The English words that play a special part in names and in the talk around them."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _synonyms(text: str) -> dict[str, frozenset[str]]:
    return {word: group - {word} for group in map(_words, text.split(",")) for word in group}


# Two spellings of one spoken word.
ABBREVIATIONS = _synonyms(
    """dr doctor, mr mister, mrs missus, ms miss, prof professor, rev reverend, capt captain,
    sgt sergeant, jr junior, sr senior, st saint street, mt mount, vs versus, appt appointment,
    mtg meeting, bday birthday, dept department, co company, and n, ok okay"""
)
_PARENTS = _synonyms("mom mother mum mommy mummy mama momma mamma mam ma, dad father daddy papa pa")
KIN = _PARENTS | _synonyms(
    """grandma grandmother granny gran nana nan grandmom grammy gramma,
    grandpa grandfather granddad grandad gramps grampa, aunt auntie aunty, uncle, cousin,
    brother bro, sister sis, wife wifey, husband hubby, son, daughter, niece, nephew,
    girlfriend gf, boyfriend bf"""
)
_COURTESY_TITLES = _words("mr mister mrs missus ms miss mx sir madam")
SURNAME_TITLES = _COURTESY_TITLES | _words(
    """dr doctor prof professor rev reverend pastor rabbi imam capt captain sgt sergeant officer
    judge coach nurse"""
)
# Before another name, these are names themselves: Ma Long, Nan Goldin.
_ALSO_NAMES = _words("ma mam pa nan son")
TITLES = SURNAME_TITLES | KIN.keys() - _ALSO_NAMES
SAY_NOTHING_ALONE = _COURTESY_TITLES | _words("plus")
# What a speaker may put before a name that is stored without it. "Mom" is a person of her own.
PREFIXES = (TITLES - _PARENTS.keys()) | _words("father son friend neighbor neighbour boss www")
# What may trail a stored name without being part of it.
SUFFIXES = _words("""jr sr ii iii iv phd md dds esq inc llc ltd gmbh cell mobile iphone landline""")

# A speaker may add these inside a name: "renew my passport".
PADDING = _words("the a an my our your his her their some of for with on dot s")
# A speaker may leave these out of a name, and alone they name nothing.
FILLERS = PADDING | _words("and or to at in by from about www")
# Said far more often as themselves than as a slip for someone's name.
EVERYDAY = FILLERS | _words(
    """i me you he she it we they him us them its this that these those there here is am are was
    were be been being do does did done have has had would can could shall should may might must
    not no yes so if as but than then too up down out off over into what when where who why how
    which all any one two three four five six seven eight nine ten im ill ive id dont cant wont
    lets thats whats hi hey hello please thanks thank sorry um uh oh well just now soon later
    today tonight tomorrow morning evening night day week month year time hour hours minute
    minutes second seconds again back next last first new more very really also still only
    call calls called calling dial ring phone text texts message messages email mail send sent
    tell say saying ask reply answer read write open close start stop play pause launch run go
    going get got give make take turn set show find look search see check add put move change
    cancel delete remove remind reminder need want like know let come coming meet meeting home
    work late ready right good love help buy pay pick alarm timer note notes list music song app
    weather contact contacts number"""
)
