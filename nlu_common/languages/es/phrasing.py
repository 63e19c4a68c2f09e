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
    answer_leads=each("es |digo |quiero decir |he dicho |pues |digamos |que sea |solo "),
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
        tambien es esta esto eso rapido"""
    ),
)
