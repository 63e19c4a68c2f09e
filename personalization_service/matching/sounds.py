"""How an English speaker would say a written word, roughly.

Soundex and Metaphone drop the vowels, which makes "call" into Cole and Dan into Dean. These keys
keep the stressed vowel and the last one, so that equal keys are close to homophones.
"""

import re

_IRREGULAR = {
    "sean": "shawn",
    "geoff": "jeff",
    "geoffrey": "jeffrey",
    "michael": "mikel",
    "siobhan": "shivawn",
    "niamh": "neev",
    "leigh": "lee",
    "hugh": "hew",
    "phoebe": "feebee",
    "chloe": "kloey",
    "zoe": "zoey",
}
# At each place the first rule that fits is used. Capitals are sounds with no letter of their own.
_RULES = (
    (r"^[kg]n", "n"),
    (r"^wr", "r"),
    (r"^wh", "w"),
    (r"^x", "s"),
    (r"^mac(?=[bdfgklmnp]..)|^mc", "mk"),
    (r"^y(?=[aeiou])", "Y"),
    (r"ch(?=[rl])|(?<=ni)ch(?=o)|(?<=za)ch|que$|c?k|cq|cc(?![eiy])", "k"),
    (r"s?c(?=[eiy])|z", "s"),
    (r"s?ch|tch|sh", "S"),
    (r"qu", "kw"),
    (r"[cq]", "k"),
    (r"x", "ks"),
    (r"(?<=[aeiouy])ph(?=[aeiouy])", "v"),
    (r"p?ph", "f"),
    (r"d?g(?=e|y)", "j"),
    (r"dt", "t"),
    (r"mb$", "m"),
    (r"(?<=..[lr])eigh$|(?<=..)(?:ey|ie|ee|ea(?=$))$", "i"),
    (r"eigh|a[iy]|ey|ae", "A"),
    (r"igh", "I"),
    (r"(?<=[aeiou])gh|(?<=[^aeiouy])h|(?<=.)h(?![aeiouy])", ""),
    (r"ee|ea|ie|ei", "E"),
    (r"oo|ou|ew|ue", "U"),
    (r"a[uw]", "W"),
    (r"oa|oe|ow$", "O"),
    (r"e(?=(?:ll|tt|nn)e$)", "E"),
    (r"y", "i"),
)
_RULE = re.compile("|".join(f"({pattern})" for pattern, _ in _RULES))
_SOUNDS = ("", *(sound for _, sound in _RULES))
_DOUBLED = re.compile(r"(.)\1+")
# The e of Jane and Cole lengthens the vowel before it.
_LONG_VOWEL = re.compile(r"^([^aeiouy]*)([aeiouy])([^aeiouyx])e$")
_SILENT_E = re.compile(r"([aeiouAEIOUW][^aeiouAEIOUW]+)e$")
_LENGTHENED = {"a": "ai", "e": "ee", "i": "igh", "y": "igh", "o": "oa", "u": "oo"}
_FIRST_SYLLABLE = re.compile(r"[^aeiouAEIOUW]*[aeiouAEIOUW]*")
_UNSTRESSED = re.compile(r"(?<![aeiouAEIOUW])(?:[aeiou](?=[nlrms]$)|[aei](?=[^aeiouAEIOUW]))")
_VOWEL_CLASSES = str.maketrans("EOU", "iou")
_CONSONANT_CLASSES = str.maketrans("bdgvmSj", "ptkfnss", "aeiouAEIOUWYwh0123456789")


def pronounce(word: str) -> str:
    """The sounds of a word of small ASCII letters."""
    word = _IRREGULAR.get(word, word)
    if long := _LONG_VOWEL.match(word):
        last = {"c": "s", "g": "j"}.get(long[3], long[3])
        word = long[1] + _LENGTHENED[long[2]] + last
    sounds = _RULE.sub(lambda rule: _SOUNDS[rule.lastindex or 0], word)
    return _DOUBLED.sub(lambda run: run[1], _SILENT_E.sub(lambda found: found[1], sounds))


def homophone_key(sounds: str) -> str:
    """`sounds` without the weak vowels after the first syllable: Catherine is Kathryn."""
    first = _FIRST_SYLLABLE.match(sounds)
    cut = first.end() if first else 0
    return sounds[:cut] + _UNSTRESSED.sub("", sounds[cut:]).translate(_VOWEL_CLASSES)


def skeleton(sounds: str) -> str:
    """Only the consonants, with those that a listener confuses made one. Too loose to use alone."""
    return sounds.translate(_CONSONANT_CLASSES)
