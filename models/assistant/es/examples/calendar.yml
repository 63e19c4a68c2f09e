version: "3.1"
nlu:
- intent: create_event
  examples: |
    - apunta [ITV](event_title) [todos los lunes a las ocho](date_time) en el calendario
    - añade [tutoría](event_title) para [mañana al mediodía](date_time)
    - agenda [presentación](event_title) el [martes](date_time)
    - crea un evento para [este martes a las 14:00](date_time)
    - programa una reunión con [Daniela](person_name) el [viernes](date_time)
    - pon una cita con [Lucía](person_name) y [Rocío](person_name) [mañana a las nueve](date_time)
    - nuevo evento [comida](event_title) [en veinte minutos](date_time)
    - reserva [veinticinco minutos](duration) [mañana por la tarde](date_time) para el [almuerzo](event_title)
    - agéndame una [cena de empresa](event_title) en [Valencia](place_name)
    - tengo [sesión de fisio](event_title) [dentro de tres días](date_time), apúntalo
    - programa una [cena](event_title) con mi [hermana](relationship) [esta noche a las ocho](date_time)
    - añadir evento
    - pon una reunión con [ella](reference) para [mañana](date_time)
    - agenda el [asado](event_title) el [lunes]{"entity": "date_time", "role": "retracted"}, no, el [martes](date_time)
    - agenda la [reunión de equipo](event_title) para [hoy](date_time) [si me da tiempo](condition)
    - organiza una reunión de [3 minutos](duration) con [Luis](person_name)
    - agenda [tutoría](event_title) el [miércoles](date_time)
    - bloquéame el [viernes por la tarde](date_time) en el calendario
    - convoca una reunión con [Nuria](person_name) [mañana a las diez](date_time)
    - reserva el [3 de junio](date_time) en la agenda para la [verbena](event_title)
    - concierta una cita con el [señor Prado](person_name)
    - incluye [ensayo del coro](event_title) en mi horario
    - tengo [masaje](event_title) el [martes a las tres](date_time), anótalo en el calendario
    - organiza una junta en la [sala grande](place_name)
    - marca el [cumpleaños de la abuela](event_title) en mi calendario
    - registra un evento que se repita [cada jueves](date_time)
    - déjame libre el [sábado por la noche](date_time) para [cine](event_title) en la agenda

- intent: find_event
  examples: |
    - qué tengo [esta tarde](date_time)
    - qué tengo en la agenda el [miércoles](date_time)
    - qué citas tengo [este fin de semana](date_time)
    - cuándo es mi próxima reunión
    - cuándo es mi reunión con [Nacho](person_name)
    - cuándo es mi [cita con el dentista](event_title)
    - estoy libre [mañana de diez a doce](date_time)
    - tengo algo [hoy a las cinco](date_time)
    - muestra [todos](scope) los eventos en [Lima](place_name)
    - cómo tengo el día
    - cuándo quedé con mi [esposo](relationship)
    - dónde es el [café](event_title)
    - léeme [todas](scope) las citas menos la [fiesta de cumpleaños]{"entity": "event_title", "role": "excluded"}
    - qué me espera [pasado mañana](date_time)
    - tengo planes el [viernes](date_time)
    - estoy libre [mañana por la mañana](date_time)
    - cómo de lleno tengo el día
    - cómo pinta mi semana
    - dónde se celebra la [formación](event_title)
    - a qué hora empieza la [reunión de equipo](event_title)
    - quién está invitado a la [junta](event_title)
    - de qué trata mi cita de [las once](date_time)
    - tengo hueco [por la tarde](date_time)
    - dame los detalles de mi próximo compromiso
    - qué tengo entre manos el [mes que viene](date_time)
    - repásame la agenda
    - está apuntada la cita con [Iván](person_name)
    - qué eventos tuve [la semana pasada](date_time)
    - estoy ocupada el [12 de mayo](date_time)
    - cuánto dura el [taller](event_title)

- intent: find_event
  metadata:
    listed: [events]
  examples: |
    - cuándo es la [entrevista de trabajo](event_title)
    - cuándo es [merienda con Lola](event_title)
    - a qué hora empieza el [desayuno](event_title)

- intent: change_event
  examples: |
    - mueve la [junta de vecinos](event_title) al [3 de marzo]{"entity": "date_time", "role": "to"}
    - cambia el [partido de pádel](event_title) a [las 6 am]{"entity": "date_time", "role": "to"}
    - pasa la reunión con [Daniela](person_name) para [este viernes]{"entity": "date_time", "role": "to"}
    - aplaza la [clase de yoga](event_title) al [jueves que viene]{"entity": "date_time", "role": "to"}
    - reprograma el [examen de conducir](event_title) a [las dos y media]{"entity": "date_time", "role": "to"}
    - pospón la reunión con [Mateo](person_name) para [esta noche]{"entity": "date_time", "role": "to"}
    - mueve la [peluquería](event_title) del [próximo lunes]{"entity": "date_time", "role": "from"} al [lunes]{"entity": "date_time", "role": "to"}
    - pasa la [visita del cliente](event_title) del [sábado]{"entity": "date_time", "role": "from"} al [domingo]{"entity": "date_time", "role": "to"}
    - cambia mi cita de [las nueve de la mañana]{"entity": "date_time", "role": "from"} a [las 18:00]{"entity": "date_time", "role": "to"}
    - puedes pasar el [bautizo](event_title) a [pasado mañana]{"entity": "date_time", "role": "to"}
    - retrasa la [cena](event_title) [ocho minutos]{"entity": "duration", "role": "more"}
    - atrasa la reunión [noventa segundos]{"entity": "duration", "role": "more"}
    - pospón la [videoconferencia](event_title) [dos minutos]{"entity": "duration", "role": "more"}
    - adelanta el [ensayo del coro](event_title) [cinco minutos]{"entity": "duration", "role": "less"}
    - adelanta la reunión [una hora]{"entity": "duration", "role": "less"}
    - adelanta la [revisión médica](event_title) a [las ocho en punto]{"entity": "date_time", "role": "to"}
    - alarga la reunión [45 minutos]{"entity": "duration", "role": "more"}
    - extiende la [clase de piano](event_title) [media hora]{"entity": "duration", "role": "more"}
    - acorta el [entrenamiento](event_title) [dos horas]{"entity": "duration", "role": "less"}
    - acorta la reunión a [doce minutos]{"entity": "duration", "role": "to"}
    - que la [videoconferencia](event_title) empiece [15 minutos]{"entity": "duration", "role": "more"} más tarde
    - que la [entrevista de trabajo](event_title) empiece [dos minutos y medio]{"entity": "duration", "role": "less"} antes
    - traslada la [clase de piano](event_title) a [Guadalajara]{"entity": "place_name", "role": "to"}
    - cambia la reunión de [Alcalá de Henares]{"entity": "place_name", "role": "from"} a [Monterrey]{"entity": "place_name", "role": "to"}
    - cambia el lugar del [curso de natación](event_title) a la [sala 4]{"entity": "place_name", "role": "to"}
    - modifica mi cita con mi [hijo](relationship)
    - modifica mi cita
    - tengo que cambiar la [cena](event_title)
    - pasa [todas](scope) las citas de [mañana por la mañana]{"entity": "date_time", "role": "from"} al [día 15]{"entity": "date_time", "role": "to"}
    - mueve la [peluquería](event_title) al [jueves]{"entity": "date_time", "role": "to"}, no al [viernes por la tarde]{"entity": "date_time", "role": "from"}
    - mueve el [almuerzo](event_title) a [las once]{"entity": "date_time", "role": "retracted"}, no, a [las cuatro de la tarde]{"entity": "date_time", "role": "to"}
    - pasa la [fiesta de cumpleaños](event_title) al [martes]{"entity": "date_time", "role": "to"} [cuando termine la reunión](condition)
    - reprograma la reunión para el [jueves]{"entity": "date_time", "role": "to"}
    - adelanta el [dentista](event_title) a [las nueve]{"entity": "date_time", "role": "to"}
    - aplaza la cita con [Olga](person_name) a [la semana que viene]{"entity": "date_time", "role": "to"}
    - modifica el lugar de la junta a [sala 4]{"entity": "place_name", "role": "to"}

- intent: delete_event
  examples: |
    - borra el evento [visita del cliente](event_title)
    - elimina la cita con [Javier](person_name)
    - cancela la reunión de [las nueve menos cuarto](date_time)
    - anula la cita del [jueves](date_time)
    - quita la reunión en [Murcia](place_name)
    - cancela la [reunión de equipo](event_title)
    - anula el [desayuno](event_title) de [mañana temprano](date_time)
    - suspende la [comida](event_title) con mi [prima](relationship)
    - cancelar [revisión médica](event_title)
    - quita la [cita con el dentista](event_title) del calendario
    - ya no hay [asado](event_title), bórralo de la agenda
    - borra [todos](scope) los eventos de [mañana por la mañana](date_time)
    - cancela [todo](scope) [esta noche](date_time) menos la [presentación]{"entity": "event_title", "role": "excluded"}
    - cancela [todo](scope) [hoy](date_time) excepto la [junta de vecinos]{"entity": "event_title", "role": "excluded"}
    - cancela la [ITV](event_title), no el [entrenamiento]{"entity": "event_title", "role": "excluded"}
    - cancela el [partido de pádel](event_title) [si no contesto](condition)
    - no puedo ir a la [tutoría](event_title), cancélala
    - despeja mi agenda del [viernes](date_time)
    - anula [todos](scope) mis compromisos de [hoy](date_time)
    - se suspende la [barbacoa](event_title), sácala del calendario
    - deshazte de la cita con [Ramiro](person_name)
    - suprime mi próxima reunión
    - vacía mi horario de [mañana](date_time)
    - no voy a ir a la [tertulia](event_title), quita el evento

- intent: delete_event
  metadata:
    listed: [events]
  examples: |
    - borra [cena de empresa](event_title)
    - quita [comida](event_title)
