version: "3.1"
nlu:
- intent: set_alarm
  examples: |
    - despiértame a [las ocho y media](date_time)
    - levántame [mañana a las seis menos diez](date_time)
    - despiérteme [en dos horas](date_time)
    - ponme el despertador a [las 14:15](date_time)
    - programa una alarma para [las diez de la noche](date_time)
    - configura el despertador a [las 6](date_time)
    - activa una alarma para [las seis y cuarto](date_time)
    - alarma a [la una](date_time)
    - poner alarma
    - me tengo que levantar a [las cinco y diez](date_time)
    - no me dejes dormir más allá de [las siete](date_time)
    - crea una alarma llamada [colegio](label) para [las 7:30](date_time)
    - pon alarmas a [las seis y cuarto](date_time) y a [las siete](date_time)
    - despiértame [todos los días a las siete](date_time) menos los [domingos]{"entity": "date_time", "role": "excluded"}
    - despiértame a [las nueve menos cuarto](date_time), no a [las 6 am]{"entity": "date_time", "role": "excluded"}
    - pon el despertador a [las 6]{"entity": "date_time", "role": "retracted"}, no, a [las ocho en punto](date_time)
    - despiértame a [las cuatro de la tarde](date_time) [si queda poca batería](condition)
    - pon una alarma de [tres cuartos de hora](duration)

- intent: find_alarm
  examples: |
    - a qué hora suena mi alarma
    - qué alarmas tengo
    - para cuándo está el despertador
    - hay alarmas activas
    - ver alarmas
    - está puesto el despertador
    - tengo alarma para [mañana temprano](date_time)
    - hay una alarma a [las 18:00](date_time)
    - muestra [todas](scope) mis alarmas
    - cuándo suena la alarma de [trabajo](label)
    - a qué hora me despiertas [mañana](date_time)
    - dime mis alarmas del [jueves que viene](date_time)

- intent: change_alarm
  examples: |
    - cambia la alarma a [la una]{"entity": "date_time", "role": "to"}
    - mueve el despertador para [la una y veinte]{"entity": "date_time", "role": "to"}
    - pasa la alarma a [las dos y media]{"entity": "date_time", "role": "to"}
    - modifica el despertador para [las once]{"entity": "date_time", "role": "to"}
    - cambia la alarma de [las 14:15]{"entity": "date_time", "role": "from"} a [las nueve de la mañana]{"entity": "date_time", "role": "to"}
    - pasa la alarma de [las ocho y media]{"entity": "date_time", "role": "from"} para [las diez de la noche]{"entity": "date_time", "role": "to"}
    - cambia la alarma de [este viernes]{"entity": "date_time", "role": "from"} a [las cinco y diez]{"entity": "date_time", "role": "to"}
    - retrasa la alarma [un minuto]{"entity": "duration", "role": "more"}
    - atrasa el despertador [30 segundos]{"entity": "duration", "role": "more"}
    - adelanta la alarma [diez minutos]{"entity": "duration", "role": "less"}
    - adelanta la alarma de [las siete]{"entity": "date_time", "role": "from"} [1 hora y 20 minutos]{"entity": "duration", "role": "less"}
    - despiértame [un cuarto de hora]{"entity": "duration", "role": "less"} antes
    - despiértame [hora y media]{"entity": "duration", "role": "more"} más tarde
    - pon la alarma de [gimnasio](label) [doce minutos]{"entity": "duration", "role": "more"} más tarde
    - en vez de a [las 18:00]{"entity": "date_time", "role": "from"} despiértame a [las ocho en punto]{"entity": "date_time", "role": "to"}
    - cambiar alarma
    - editar alarma
    - retrasa [todas](scope) las alarmas [noventa segundos]{"entity": "duration", "role": "more"}
    - puedes mover la alarma de [las dos y media]{"entity": "date_time", "role": "from"} a [las once]{"entity": "date_time", "role": "to"}
    - cambia la alarma a [la una y veinte]{"entity": "date_time", "role": "to"} [antes de que me vaya](condition)

- intent: delete_alarm
  examples: |
    - borra la alarma de [las diez de la noche](date_time)
    - elimina la alarma de [mañana por la tarde](date_time)
    - quita la alarma de [patatas](label)
    - cancela la alarma del [viernes por la tarde](date_time)
    - anula la alarma de [las cinco y diez](date_time)
    - eliminar alarma
    - quita el despertador
    - borra [todas](scope) las alarmas
    - quita [todas](scope) las alarmas
    - borra [todas](scope) las alarmas menos la de [las nueve menos cuarto]{"entity": "date_time", "role": "excluded"}
    - borra [todas](scope) las alarmas excepto la de [lavadora]{"entity": "label", "role": "excluded"}
    - [mañana](date_time) no necesito alarma
    - ya no quiero la alarma de [la una](date_time)
    - elimina [ambas](scope) alarmas
    - borra la alarma de [las 7:30](date_time), no la de [las nueve de la mañana]{"entity": "date_time", "role": "excluded"}
    - quita la alarma [cuando salga](condition)

- intent: snooze_alarm
  examples: |
    - posponer
    - pospón la alarma
    - posponer alarma
    - aplaza la alarma
    - un ratito más
    - repite la alarma luego
    - quiero dormir un poco más
    - déjame dormir [dos minutos y medio](duration) más
    - pospón la alarma [un cuarto de hora](duration)
    - posponla [ocho minutos](duration)
    - pospón el despertador [una hora](duration)
    - posponer [veinticinco minutos](duration)
    - vuelve a sonar [en diez minutos](date_time)
    - despiértame otra vez [en cinco minutos](date_time)
    - pospón la alarma de [lentejas](label)
    - posponla hasta [las ocho y media](date_time)
    - pospón [todas](scope) las alarmas
    - [dos horas](duration) más de sueño
    - pospón la alarma [si no me levanto](condition)

- intent: stop_alarm
  examples: |
    - apaga la alarma
    - para el despertador
    - detén la alarma
    - silencia el despertador
    - calla la alarma
    - apagar el despertador
    - detener la alarma
    - deja de sonar
    - basta de pitar
    - alarma fuera
    - que pare la alarma
    - para la alarma de [deberes](label)
    - ya estoy despierto, apaga la alarma
    - apaga [todas](scope) las alarmas
    - apaga la alarma de [las 14:15](date_time)
    - puedes parar el despertador
    - apaga la alarma [en cuanto me levante](condition)

- intent: set_timer
  examples: |
    - pon un temporizador de [diez minutos](duration)
    - inicia un temporizador para [tres cuartos de hora](duration)
    - ponme un cronómetro de [30 segundos](duration)
    - programa un timer para [3 minutos](duration)
    - crea un temporizador de [un minuto](duration)
    - temporizador de [1 hora y 20 minutos](duration)
    - temporizador [15 minutos](duration)
    - temporizador nuevo
    - cuenta atrás de [cinco minutos](duration)
    - inicia una cuenta regresiva de [45 minutos](duration)
    - pon un temporizador de [hora y media](duration) para la [horno](label)
    - temporizador [ejercicio](label), [media hora](duration)
    - avísame cuando pasen [dos minutos](duration)
    - cuenta [45 minutos](duration)
    - cronometra [hora y media](duration)
    - pon [dos minutos y medio](duration) en el temporizador
    - pon un temporizador hasta [las 6](date_time)
    - temporizador de [un cuarto de hora]{"entity": "duration", "role": "retracted"}, no, de [dos horas](duration)
    - pon un temporizador de [30 segundos](duration), no de [media hora]{"entity": "duration", "role": "excluded"}
    - inicia un temporizador de [3 minutos](duration) [cuando hierva el agua](condition)

- intent: find_timer
  examples: |
    - cuánto queda
    - cuánto falta
    - cuánto le queda al temporizador
    - cuánto tiempo queda
    - cuánto falta para que suene el temporizador
    - cuánto le falta al temporizador de [té](label)
    - hay algún temporizador en marcha
    - qué temporizadores tengo
    - estado del temporizador
    - cómo va el cronómetro
    - cuándo acaba la cuenta atrás
    - ya terminó el temporizador
    - tiempo restante
    - muestra [todos](scope) los temporizadores
    - cómo va el temporizador de [siesta](label)
    - cómo va el temporizador de [15 minutos](duration)
    - dime cuántos minutos quedan

- intent: change_timer
  examples: |
    - añade [ocho minutos]{"entity": "duration", "role": "more"} al temporizador
    - agrega [veinticinco minutos]{"entity": "duration", "role": "more"} al temporizador
    - súmale [noventa segundos]{"entity": "duration", "role": "more"} más al cronómetro
    - ponle [un minuto]{"entity": "duration", "role": "more"} al temporizador de [pan](label)
    - añádele [cinco minutos]{"entity": "duration", "role": "more"} al temporizador
    - suma [dos minutos]{"entity": "duration", "role": "more"} al temporizador
    - alarga el temporizador [1 hora y 20 minutos]{"entity": "duration", "role": "more"}
    - extiende el temporizador [una hora]{"entity": "duration", "role": "more"}
    - aumenta el temporizador en [diez minutos]{"entity": "duration", "role": "more"}
    - [tres cuartos de hora]{"entity": "duration", "role": "more"} más en el temporizador
    - quita [doce minutos]{"entity": "duration", "role": "less"} al temporizador
    - réstale [ocho minutos]{"entity": "duration", "role": "less"} al cronómetro
    - quítale [3 minutos]{"entity": "duration", "role": "less"} del temporizador de [bizcocho](label)
    - resta [tres cuartos de hora]{"entity": "duration", "role": "less"} al temporizador
    - descuenta [15 minutos]{"entity": "duration", "role": "less"} al cronómetro
    - acorta el temporizador [veinticinco minutos]{"entity": "duration", "role": "less"}
    - reduce el temporizador en [45 minutos]{"entity": "duration", "role": "less"}
    - [hora y media]{"entity": "duration", "role": "less"} menos en el temporizador
    - cambia el temporizador a [media hora]{"entity": "duration", "role": "to"}
    - alarga el temporizador a [un minuto]{"entity": "duration", "role": "to"}
    - reduce el temporizador a [30 segundos]{"entity": "duration", "role": "to"}
    - ajusta el temporizador a [1 hora y 20 minutos]{"entity": "duration", "role": "to"}
    - cambia el temporizador de [dos minutos y medio]{"entity": "duration", "role": "from"} a [cinco minutos]{"entity": "duration", "role": "to"}
    - añade [doce minutos]{"entity": "duration", "role": "more"} al temporizador de [diez minutos]{"entity": "duration", "role": "from"}
    - reinicia el temporizador
    - reiniciar cronómetro
    - restablece el temporizador de [arroz](label)
    - empieza el temporizador desde cero
    - añade [un cuarto de hora]{"entity": "duration", "role": "more"} al temporizador [cuando suene el temporizador](condition)

- intent: pause_timer
  examples: |
    - pausa el temporizador
    - para el cronómetro
    - detén el temporizador de [descanso](label)
    - congela el temporizador
    - pausar el cronómetro
    - interrumpe el temporizador de [huevos](label)
    - pon el temporizador en pausa
    - para un momento la cuenta atrás
    - puedes pausar el temporizador
    - pausa [todos](scope) los temporizadores
    - pausa [todos](scope) los temporizadores menos el de [pasta]{"entity": "label", "role": "excluded"}
    - detén el temporizador de [noventa segundos](duration)
    - pausa el temporizador [al llegar al trabajo](condition)

- intent: resume_timer
  examples: |
    - reanuda el temporizador
    - continúa el cronómetro
    - retoma el temporizador de [pastillas](label)
    - reanudar el temporizador
    - sigue con el cronómetro
    - reactiva el temporizador de [pizza](label)
    - que siga el temporizador
    - que siga la cuenta atrás
    - quita la pausa del temporizador
    - reanuda [todos](scope) los temporizadores
    - reanuda el temporizador de [una hora](duration)
    - vuelve a poner en marcha el temporizador
    - puedes reanudar el cronómetro
    - reanuda el temporizador [si no contesto](condition)

- intent: cancel_timer
  examples: |
    - cancela el temporizador
    - borra el cronómetro
    - elimina el temporizador de [parquímetro](label)
    - quita el temporizador de [dos minutos](duration)
    - anula el temporizador
    - cancelar el cronómetro
    - ya no necesito el temporizador
    - olvida el temporizador
    - cancela la cuenta atrás
    - borra [todos](scope) los temporizadores
    - borra [ambos](scope) temporizadores
    - cancela [todos](scope) los temporizadores menos el de [arroz]{"entity": "label", "role": "excluded"}
    - cancela el temporizador de [té](label), no el de [pastillas]{"entity": "label", "role": "excluded"}
    - [cuando termine la reunión](condition), cancela el temporizador
