"""How French joins, negates and corrects commands."""

from nlu_common.languages.listing import each, words
from nlu_common.languages.phrasing import Phrasing

PHRASING = Phrasing(
    joiners=(" et ",) * 12
    + (" puis ", " et ensuite ") * 3
    + (" et puis ", ", ensuite ", ", ") * 2
    + each(
        " et après |, après ça |. | et aussi |, ah et | et au passage | et enfin |, mais d'abord "
        "| et pour finir |, et tant que tu y es |, mais "
    ),
    # "Peux-tu" takes the infinitive, so it cannot stand before an imperative.
    openers=each(
        "s'il te plaît|s'il te plaît|s'il vous plaît|hé|salut|bonjour|ok|bon|alors|maintenant"
        "|allez|tiens|euh|ben|écoute|vas-y|sois gentil et"
    ),
    closers=each(
        "s'il te plaît|s'il te plaît|s'il vous plaît|merci|merci beaucoup|stp|maintenant"
        "|tout de suite"
    ),
    hesitations=each("euh|heu|hum|bah"),
    # Speech often drops the "ne". The examples supply "n'" before a vowel.
    negations=("ne {verb} pas {rest}",) * 6
    + ("{verb} pas {rest}",) * 3
    + each(
        "ne {verb} surtout pas {rest}|ne {verb} jamais {rest}|ne {verb} plus {rest}"
        "|ne {verb} pas encore {rest}|surtout ne {verb} pas {rest}|non, ne {verb} pas {rest}"
        "|attends, ne {verb} pas {rest}|finalement ne {verb} pas {rest}|{verb} surtout pas {rest}"
        "|s'il te plaît ne {verb} pas {rest}|ne {verb} en aucun cas {rest}|je n'ai pas dit {}"
    ),
    withdrawals=each(
        "{}, non, laisse tomber|{}, laisse tomber|{}, ah non, oublie|{}, oublie ça|{}, non, rien"
        "|{}, en fait non|{}, finalement non|{}, attends, non|{}, annule|{}, non, annule ça"
        "|{}, non, ne fais pas ça|{}, bon, tant pis|{}, non, j'ai changé d'avis|{}, ou plutôt non"
        "|{}, non, c'est pas la peine|{}, attends, pas maintenant|{}, non non, stop"
        "|{}, et puis non|{}, tout compte fait non"
    ),
    # Only quotations: "devrais-je" and "comment" need the infinitive.
    remarks=each(
        "que se passe-t-il si je dis {}|que ferais-tu si je disais {}|comment dit-on en anglais {}"
        "|que signifie la phrase {}|il m'a dit hier : {}|elle dit toujours : {}"
        "|pourquoi tu ne comprends jamais la commande {}"
    ),
    not_verbs=words(
        """que qu' quoi quel quelle quels quelles quand où qui comment combien pourquoi est est-ce
        c' c'est ça y ai ai-je suis suis-je va-t-il faut faut-il peux peux-tu pourrais pourrais-tu
        pouvez pouvez-vous pourriez pourriez-vous merci je j' j'ai j'aimerais tu il elle on nous
        vous mon ma mes le la l' les un une du des ce cette celui celle ne n' pas non rien oui si
        s' dès lorsque une avant après sauf en à au de d' pour avec sur dans vers et ou mais tout
        tous toutes plus moins encore nouveau nouvel nouvelle demain qu'est-ce qu'y
        n'oublie appel appels message mail minuteur rappel tâche itinéraire trajet chanson titre
        lecture réglages redémarrage état fin"""
    ),
    corrections=(", non, ",) * 4
    + (", enfin, ", ", pardon, ", ", non, plutôt ", ", je veux dire ") * 2
    + each(
        ", ou plutôt |, non, attends, |, ah non, |, euh non, |, je voulais dire |, non non, "
        "|, non pardon, |, en fait |, oups, |, je me suis trompé, |, correction, |, enfin non, "
    ),
    exclusions=each(
        ", pas {}|, pas {}|, pas {}| et pas {}|, mais pas {}| et non {}| plutôt que {}"
    ),
    additions=(" ", " ", " ", ", ", ", de préférence ", ". Il me le faut ", " et je le veux "),
    levels=words("a sur"),
    answer_leads=each("c'est |je veux dire |j'ai dit |disons |juste |ben |plutôt |alors "),
    dictation_leads=each(
        "que |dis |dis que |écris |écris juste |mets |mets juste |écris que |le texte c'est "
    ),
    message_leads=each(
        "dis-lui |dis-lui que |dis-lui que |dis lui que |dis-leur que |dites-lui que "
        "|dis-lui juste |dis-lui simplement que |écris-lui que |préviens-le que |préviens-la que "
        "|demande-lui si |demande-lui de |fais-lui savoir que |je veux lui dire que "
        "|le message c'est "
    ),
    amendments=each(
        "non, {}|non, {}|non, {}|non non, {}|pardon, {}|attends, {}|ah non, {}|je voulais dire {}"
        "|pardon, je voulais dire {}|non, j'ai dit {}|plutôt {}|non, plutôt {}|non, plutôt {}"
        "|{} plutôt|en fait {}|finalement {}|oui, mais {}|oui, mais {}|d'accord, mais {}"
        "|presque, {}|non, c'est {}|ça doit être {}|je préfère {}|prends {value}|{} à la place"
        "|mets {value}|mets plutôt {}|mets-le {}|mets-la {}|fais plutôt {value}|disons {}"
        "|change pour {value}|change-le en {value}|remplace par {value}|passe-le à {value}"
        "|pas {old}, {}|non, pas {old}, {}|pas {old} mais {}|{}, pas {old}|non, {}, pas {old}"
        "|{} au lieu de {old}|et {} ?|et {} ?|et aussi {}|{} aussi|oui, et aussi {}"
        "|oui, et {} aussi|et pour {value} ?|et {} alors ?|maintenant {}|pareil pour {value}"
    ),
    reschedulings=each(
        "déplace-le à {value}|déplace-la à {value}|déplace ça à {value}|décale-le à {value}"
        "|décale ça à {value}|reporte-le à {value}|repousse-la à {value}|avance-le à {value}"
        "|tu peux le déplacer à {value}|même heure, mais {}|à la même heure {}"
        "|le même jour, mais {}|change l'heure pour {value}"
    ),
    shifts=each(
        "une demi-heure plus tard|une demi-heure plus tôt|une heure plus tard|une heure plus tôt"
        "|deux heures plus tard|dix minutes plus tard|10 minutes plus tôt|15 minutes après"
        "|un quart d'heure plus tôt|cinq minutes avant|un jour plus tard|un jour plus tôt"
        "|une semaine plus tard|du soir|le soir|le matin"
    ),
    changes_of_mind=each(
        "en fait, {}|non, {}|finalement, {}|laisse tomber, {}|oublie, {}|oublie ça, {}"
        "|tant pis, {}|tu sais quoi, {}|aucun, {}|ni l'un ni l'autre, {}|{} plutôt"
        "|en fait, {} plutôt|{} à la place|{verb} plutôt {rest}|non, {verb} plutôt {rest}"
    ),
    thanks=each(
        "merci|merci|merci beaucoup|merci bien|mille mercis|d'accord, merci|parfait, merci"
        "|super, merci|merci pour ton aide|je te remercie|c'est gentil|bien joué|c'est tout"
        "|ce sera tout, merci|au revoir|à plus tard"
    ),
    stalls=each(
        "attends|attends un peu|attendez|un instant|un moment|une seconde|deux secondes"
        "|laisse-moi réfléchir|je réfléchis|voyons voir|euh|hum|comment|qu'est-ce que tu as dit"
        "|tu peux répéter|répète|répète s'il te plaît|c'était quoi la question|je n'ai pas compris"
    ),
    prepositions=words("à au aux de d' du pour avec sur chez vers dans mon ma mes le la les"),
    conjunction="et",
    spoken_dot="point",
    negating_words=words(
        "ne n' pas non jamais rien aucun aucune personne ni nan inutile evite oublie pardon"
    ),
    excepting_words=words(
        "sauf excepte exception hormis part sans mais lieu plutot seulement uniquement"
    ),
    conditional_words=words("si quand lorsque lorsqu' fois apres avant pendant jusqu' cas ou"),
    joining_words=words("et puis ensuite apres aussi"),
    harmless_words=words(
        """le la l' les un une des du de d' mon ma mes moi me m' je j' tu te t' vous s' il plait stp
        svp merci beaucoup peux pourrais pouvez pourriez veux voudrais aimerais est ce c' ca que qu'
        he salut bonjour ok bon alors allez tiens euh heu hum ben bah maintenant vite juste a au
        pour et puis aussi
        ah oh eh hein donc voila okay"""
    ),
)
