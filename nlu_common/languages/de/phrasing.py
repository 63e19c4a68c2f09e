"""How German joins, negates and corrects commands."""

from nlu_common.languages.listing import each, words
from nlu_common.languages.phrasing import Phrasing

PHRASING = Phrasing(
    joiners=(" und ",) * 12
    + (" und dann ",) * 4
    + (", dann ", " und danach ", ", ") * 2
    + each(
        ", danach |, außerdem |. | und außerdem | und anschließend |, anschließend |, ach und "
        "|, und dann noch | und zum Schluss |, aber vorher | und bitte |, als Nächstes |, aber "
    ),
    # "Kannst du" sends the verb to the end, so it cannot stand before an imperative.
    openers=each(
        "bitte|bitte|hey|hallo|ok|okay|also|so|jetzt|und jetzt|ach|äh|ähm|gut|na dann|du|los"
        "|hör mal|sei so gut und|sei so lieb und|tu mir den Gefallen und"
    ),
    closers=each("bitte|bitte|danke|danke schön|vielen Dank|jetzt|sofort|danke dir"),
    hesitations=each("äh|ähm|öh|hm"),
    # A "nicht" at the end would belong to a dictated message, so the examples supply that order.
    negations=("{verb} nicht {rest}", "{verb} bitte nicht {rest}") * 3
    + each(
        "bitte {verb} nicht {rest}|{verb} doch nicht {rest}|{verb} jetzt nicht {rest}"
        "|{verb} bloß nicht {rest}|{verb} lieber nicht {rest}|{verb} noch nicht {rest}"
        "|{verb} auf keinen Fall {rest}|{verb} niemals {rest}|{verb} nie {rest}"
        "|{verb} ja nicht {rest}|{verb} besser nicht {rest}|{verb} keinesfalls {rest}"
        "|nein, {verb} nicht {rest}|warte, {verb} nicht {rest}|ich habe nicht gesagt: {}"
        "|ich hab's mir anders überlegt, {verb} nicht {rest}"
    ),
    withdrawals=each(
        "{}, nein, doch nicht|{}, ach, doch nicht|{}, ach, vergiss es|{}, vergiss es|{}, ach egal"
        "|{}, nein, lass es|{}, ach nee, lass mal|{}, oder nein, lieber nicht|{}, abbrechen"
        "|{}, nein, abbrechen|{}, halt, stopp|{}, hat sich erledigt|{}, ach, lass gut sein"
        "|{}, warte, nein|{}, nein, ich hab's mir anders überlegt|{}, Moment, jetzt nicht"
        "|{}, nein, mach das nicht|{}, ach was, lass es bleiben|{}, Quatsch, vergiss das"
        "|{}, oder doch nicht|{}, ach, schon gut|{}, Kommando zurück"
    ),
    # Only quotations: "soll ich" and "wie kann ich" need the infinitive.
    remarks=each(
        "was passiert, wenn ich sage: {}|was würdest du tun, wenn ich sage: {}"
        "|was heißt auf Englisch: {}|wie sagt man auf Französisch: {}|was bedeutet der Satz: {}"
        "|er hat zu mir gesagt: {}|sie sagt immer: {}|gestern meinte jemand: {}"
        "|warum verstehst du nie den Befehl: {}"
    ),
    not_verbs=words(
        """was wann wo wohin woher woran welche welcher welches welchen wer wen wem wessen warum
        wieso weshalb wie ist sind bin bist war waren wird werden werde hat habe hab hast haben
        gibt gibt's geht steht läuft kann kannst können könnte könntest könnten würde würdest
        würden wärst soll sollte muss musst darf magst möchte will brauche ich du er sie es wir ihr
        man mein meine meinen meiner der die das den dem ein eine einen einmal dieser diese dieses
        kein keine keinen nicht nichts nie nein ja wenn falls sobald nachdem bevor sofern außer ob
        dass für in im an am auf um zu zum zur von vom mit nach bei unter über und oder aber alle
        alles noch nächste nächster nächstes neue neuer neues heute morgen vergiss jetzt weg
        timer wecker alarm anruf gespräch nachricht sms mail erinnerung notiz notizen kontakt musik
        titel wiedergabe route wetter einstellungen neustart countdown pause verpasste weiter
        zurück schluss"""
    ),
    corrections=(", nein, ",) * 4
    + (", ich meine ", ", äh, nein, ", ", nee, ", ", nein, lieber ") * 2
    + each(
        ", Quatsch, |, sorry, |, Entschuldigung, |, ich meinte |, oder besser |, besser gesagt "
        "|, nein, warte, |, Moment, |, ach nein, |, nein, doch |, oder nein, |, halt, |, falsch, "
        "|, äh, ich meine |, Korrektur, |, nein nein, |, pardon, "
    ),
    exclusions=each(", nicht {}|, nicht {}|, nicht {}| und nicht {}|, aber nicht {}"),
    additions=(" ", " ", ", ", ", und zwar ", ", am besten ", ". Ich brauche das ", " und bitte "),
    levels=words("auf bei"),
    answer_leads=each("ich meine |ich meinte |ich sagte |sagen wir |einfach |na |also |nimm "),
    dictation_leads=each(
        "dass |schreib |schreib einfach |schreibe |sag |sag einfach |schreib, dass |der Text ist "
        "|da soll stehen "
    ),
    message_leads=each(
        "sag ihm |sag ihr |sag ihnen |sag ihm, dass |sag ihr, dass |sag ihr einfach "
        "|sag ihm bitte |sag ihnen einfach |schreib ihm |schreib ihr |schreib ihm, dass "
        "|schreib ihr einfach |frag ihn, ob |frag sie, ob |richte ihm aus, dass "
        "|lass sie wissen, dass |gib ihm Bescheid, dass |die Nachricht lautet "
    ),
    amendments=each(
        "nein, {}|nein, {}|nein, {}|nee, {}|nein nein, {}|sorry, {}|Moment, {}|ach nein, {}"
        "|ich meinte {}|nein, ich meinte {}|Entschuldigung, ich meine {}|nein, ich sagte {}"
        "|lieber {}|nein, lieber {}|doch lieber {}|besser {}|doch {}|stattdessen {}|ja, aber {}"
        "|ja, aber {}|okay, aber {}|fast, {}|falsch, {}|das soll {} sein|es muss {} heißen"
        "|nimm lieber {value}|nimm {value}|mach {value} draus|mach {value} daraus"
        "|mach daraus {value}|mach lieber {value}|ändere das auf {value}|ändere es zu {value}"
        "|stell es auf {value}|nicht {old}, {}|nicht {old}, sondern {}"
        "|nein, nicht {old}, sondern {}|{}, nicht {old}|nein, {}, nicht {old}|{} statt {old}"
        "|und {}?|und {}?|und auch {}|{} auch|ja, und auch {}|ja, und {} auch|und wie ist es {}?"
        "|was ist mit {value}?|und was ist {}?|jetzt {}|dasselbe für {value}"
    ),
    reschedulings=each(
        "verschieb es auf {value}|verschieb das auf {value}|verschiebe ihn auf {value}"
        "|verschieb sie auf {value}|kannst du das auf {value} verschieben|leg es auf {value}"
        "|verleg das auf {value}|stell ihn auf {value}|gleiche Zeit, aber {}|zur selben Zeit {}"
        "|gleiche Uhrzeit {}|selber Tag, aber {}|ändere die Uhrzeit auf {value}"
    ),
    shifts=each(
        "eine halbe Stunde später|eine halbe Stunde früher|eine Stunde später|eine Stunde früher"
        "|zwei Stunden später|zehn Minuten später|10 Minuten früher|15 Minuten später"
        "|eine Viertelstunde früher|fünf Minuten eher|einen Tag später|einen Tag früher"
        "|eine Woche später|abends|morgens|nachmittags"
    ),
    changes_of_mind=each(
        "nein, {}|ach nein, {}|ach was, {}|vergiss es, {}|vergiss das, {}|lass mal, {}|egal, {}"
        "|doch nicht, {}|weißt du was, {}|keinen davon, {}|weder noch, {}|{verb} lieber {rest}"
        "|nein, {verb} lieber {rest}|{verb} doch lieber {rest}|{verb} stattdessen {rest}"
        "|ach, {verb} stattdessen {rest}"
    ),
    thanks=each(
        "danke|danke|danke schön|dankeschön|vielen Dank|danke dir|danke sehr|besten Dank"
        "|super, danke|okay, danke|perfekt, danke|danke für die Hilfe|gut gemacht|das war's"
        "|das ist alles|das war alles, danke|tschüss|bis später"
    ),
    stalls=each(
        "Moment|einen Moment|Moment mal|warte|warte mal|warte kurz|Augenblick|Sekunde"
        "|eine Sekunde bitte|lass mich überlegen|lass mich kurz nachdenken|ich überlege noch"
        "|mal sehen|hm|ähm|wie bitte|was hast du gesagt|sag das noch mal|kannst du das wiederholen"
        "|wie war die Frage|das habe ich nicht verstanden"
    ),
    prepositions=words(
        "an am um auf für mit von vom nach zu zum zur in im bei über meine meinen meiner meinem"
        " der die das den dem"
    ),
    conjunction="und",
    spoken_dot="punkt",
    negating_words=words(
        """nicht nichts nein nee nie niemals kein keine keinen keinem keiner keins keinesfalls
        niemand niemanden niemandem weder vergiss quatsch sorry entschuldigung"""
    ),
    excepting_words=words(
        "ausser ausgenommen abgesehen ausnahme ohne statt anstatt anstelle stattdessen sondern"
        " aber nur lieber"
    ),
    conditional_words=words("wenn falls sobald sofern solange nachdem bevor ehe wahrend bis oder"),
    joining_words=words("und dann danach anschliessend ausserdem auch"),
    harmless_words=words(
        """der die das den dem des ein eine einen einem einer mein meine meinen meinem meiner mir
        mich ich du dir bitte danke dank vielen schon mal einmal doch eben kurz schnell einfach
        jetzt sofort gerne gern kannst kann konntest konnen konnten wurdest wurde wurden mochte
        will hey hallo hi ok okay also so na ach ah ahm oh hm gut fur zu von und dann auch ist
        sind es 's denn eigentlich
        naja tja ohm hmm"""
    ),
)
