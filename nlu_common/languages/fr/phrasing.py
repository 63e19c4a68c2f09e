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
    answer_leads=each("c'est |je veux dire |j'ai dit |disons |juste |ben |plutôt |alors "),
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
        pour et puis aussi"""
    ),
)
