"""How Spanish joins, negates and corrects commands."""

from nlu_common.languages.listing import each, words
from nlu_common.languages.phrasing import Phrasing

PHRASING = Phrasing(
    joiners=(" y ",) * 12
    + (" y luego ", " y después ") * 3
    + (", luego ", " y también ", ", ") * 2
    + each(
        ", después |, también |. | y además | y después de eso |, ah y | y de paso | y por último "
        "|, pero antes | y a continuación | y entonces |, y ya que estás |, pero "
    ),
    # "Puedes" takes the infinitive, so it cannot stand before an imperative.
    openers=each(
        "por favor|por favor|oye|hola|ok|vale|bueno|a ver|ahora|venga|anda|porfa|mira|eh|pues"
        "|dale|oiga|hazme un favor y"
    ),
    closers=each("por favor|por favor|gracias|porfa|muchas gracias|ahora|ahora mismo"),
    hesitations=each("eh|em|este|mmm"),
    # A negated command takes the subjunctive ("llama", "no llames"), so the examples supply it.
    negations=each("yo no he dicho {}|no dije {}|nunca te dije {}"),
    withdrawals=each(
        "{}, no, olvídalo|{}, bueno, olvídalo|{}, olvídalo|{}, no, déjalo|{}, bueno, da igual"
        "|{}, no, mejor no|{}, ay no, mejor no|{}, espera, no|{}, cancela|{}, no, cancela eso"
        "|{}, no, no lo hagas|{}, nada, déjalo|{}, no, he cambiado de idea|{}, ya no hace falta"
        "|{}, pensándolo bien, no|{}, espera, ahora no|{}, no no, para|{}, perdón, olvida eso"
        "|{}, o mejor no|{}, bah, no importa"
    ),
    # Only quotations: "debería" and "cómo puedo" need the infinitive.
    remarks=each(
        "qué pasa si digo {}|qué harías si te digo {}|cómo se dice en inglés {}"
        "|qué significa la frase {}|él me dijo ayer: {}|ella siempre dice: {}"
        "|por qué nunca entiendes la orden {}"
    ),
    not_verbs=words(
        """qué que cuál cuáles cuándo cuando dónde adónde quién cómo cuánto cuánta cuántos cuántas
        por es está están estoy son hay ha he has hemos tengo tiene tenemos va voy vamos hace hará
        puedes puede podrías podría quiero quisiera necesito debería me te le se lo yo tú él ella
        mi mis el la los las un una otro otra este esta esto ese esa eso no ni nada nunca ya sí si
        en a al de del con sin desde antes después tan apenas y o pero todo todos todas más menos
        nuevo nueva siguiente mejor hoy mañana fuera basta temporizador alarma llamada mensaje
        correo ruta indicaciones tarea ajustes configuración estado"""
    ),
    corrections=(", no, ",) * 4
    + (", digo, ", ", perdón, ", ", no, mejor ", ", quiero decir ") * 2
    + each(
        ", mejor dicho, |, o mejor |, no, espera, |, ay no, |, quise decir |, o sea, |, no no, "
        "|, no, perdona, |, más bien |, corrijo, |, me equivoqué, |, eh, no, |, bueno, no, "
    ),
    exclusions=each(", no {}|, no {}|, no {}| y no {}|, pero no {}| en vez de {}| en lugar de {}"),
    additions=(" ", " ", " ", ", ", ", si puede ser ", ". Lo necesito ", " y lo quiero "),
    levels=words("a al hasta"),
    answer_leads=each("es |digo |quiero decir |he dicho |pues |digamos |que sea |solo "),
    dictation_leads=each(
        "que |di |di que |pon |pon que |escribe |escribe que |solo pon |que diga |el texto es "
    ),
    message_leads=each(
        "dile |dile que |dile que |diles que |dígale que |solo dile que |dile simplemente que "
        "|avísale que |avísale de que |escríbele que |ponle que |cuéntale que |pregúntale si "
        "|pídele que |quiero decirle que |el mensaje es "
    ),
    amendments=each(
        "no, {}|no, {}|no, {}|no no, {}|perdón, {}|espera, {}|ay no, {}|quería decir {}"
        "|perdona, quise decir {}|no, he dicho {}|no, dije {}|mejor {}|no, mejor {}|{} mejor"
        "|más bien {}|en realidad {}|sí, pero {}|sí, pero {}|vale, pero {}|casi, {}|no, es {}"
        "|tiene que ser {}|debería ser {}|prefiero {}|usa {value}|que sea {}|que sean {value}"
        "|mejor que sea {}|ponlo {}|ponla {}|ponle {value}|cámbialo a {value}|cámbiala a {value}"
        "|cámbialo por {value}|no, cambia a {value}|{old} no, {}|no, {old} no, {}"
        "|no {old}, sino {}|{}, no {old}|no, {}, no {old}|{} en vez de {old}|¿y {}?|¿y {}?"
        "|y también {}|{} también|sí, y también {}|sí, y {} también|¿y qué tal {}?|¿qué tal {}?"
        "|ahora {}|lo mismo para {value}"
    ),
    reschedulings=each(
        "muévelo a {value}|muévela a {value}|pásalo a {value}|pásala a {value}|pásalo al {value}"
        "|muévela al {value}|puedes moverlo a {value}|déjalo para {value}|aplázalo a {value}"
        "|a la misma hora, pero {}|misma hora {}|el mismo día, pero {}|cambia la hora a {value}"
    ),
    shifts=each(
        "media hora más tarde|media hora antes|una hora más tarde|una hora antes|una hora después"
        "|dos horas más tarde|diez minutos después|10 minutos antes|15 minutos más tarde"
        "|un cuarto de hora antes|cinco minutos más temprano|un día después|un día antes"
        "|una semana más tarde|por la tarde|de la noche|de la mañana"
    ),
    changes_of_mind=each(
        "mejor {}|mejor {}|no, mejor {}|bueno, mejor {}|pensándolo bien, {}|olvídalo, {}"
        "|déjalo, {}|da igual, {}|no, {}|espera, mejor {}|sabes qué, {}|ninguno, {}"
        "|ninguno de los dos, {}|en vez de eso {}|{} mejor|{} en su lugar"
    ),
    thanks=each(
        "gracias|gracias|muchas gracias|mil gracias|muchísimas gracias|vale, gracias"
        "|perfecto, gracias|genial, gracias|gracias por tu ayuda|te lo agradezco|muy amable"
        "|bien hecho|eso es todo|nada más, gracias|adiós|hasta luego"
    ),
    stalls=each(
        "espera|espera un momento|un momento|un segundo|un momentito|dame un segundo"
        "|dame un momento|déjame pensar|déjame ver|a ver|estoy pensando|mmm|eh|qué has dicho"
        "|qué dijiste|cómo dices|repite|puedes repetir|repítelo por favor|cuál era la pregunta"
        "|no te he entendido"
    ),
    prepositions=words("a al de del en con para por sobre desde hasta mi el la los las"),
    conjunction="y",
    spoken_dot="punto",
    negating_words=words(
        """no ni nunca jamas nada nadie ningun ninguno ninguna tampoco olvidalo dejalo perdon
        perdona digo"""
    ),
    excepting_words=words(
        "excepto salvo menos exceptuando excluyendo excepcion aparte sin sino pero solo solamente"
        " vez lugar mejor"
    ),
    conditional_words=words("si cuando cuanto apenas mientras hasta antes despues siempre caso o"),
    joining_words=words("y e luego despues tambien ademas entonces"),
    harmless_words=words(
        """el la los las un una unos unas mi mis me yo tu te le lo por favor porfa gracias muchas
        puedes puede podrias podria quiero quisiera necesito gustaria oye oiga hola ok vale bueno
        pues venga anda mira ver ahora ahorita mismo ya eh em este mmm a al de del para que y luego
        tambien es esta esto eso rapido
        ah oh mm ehm okay entonces dale"""
    ),
)
