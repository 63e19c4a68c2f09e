version: "3.1"
nlu:
- intent: create_note
  examples: |
    - anota [el código del portal es 7391](note_text)
    - apunta [idea de regalo para papá una parrilla](note_text)
    - nueva nota [la próxima vez reservar antes](note_text)
    - nota: [la ventana mide 80 por 120](note_text)
    - toma nota [presión de las ruedas 2,4](note_text)
    - crea una nota que diga [Javier me debe veinte euros](note_text)
    - escribe una nota [el ferry sale a y cuarto](note_text)
    - haz una nota con el texto [candado de la bici 2580](note_text)
    - anote [el vino era un Rioja](note_text)
    - apúntame [taquilla número 42](note_text)
    - guarda una nota [Sofía calza un 34](note_text)
    - anotar [el coche está en la planta tres](note_text)
    - anota que [el contador está en el sótano](note_text)
    - apunta que [Luis no come pescado](note_text)
    - toma nota de que [aparqué en la planta dos](note_text)
    - deja anotado que [la garantía vence en mayo](note_text)
    - crea una nota diciendo que [elegimos la pintura azul](note_text)
    - escribe [lectura del contador 48213](note_text) en mis notas
    - pon en una nota [no pintar si llueve](note_text)
    - guarda [idea para la charla](note_text) como nota
    - crea una nota
    - crea una nota sobre [impuestos](note_text)
    - crear nota
    - quiero anotar algo
    - apunta una cosa
    - toma nota
    - quiero dictar una nota
    - puedes anotar [a Lucía no le gustan las setas](note_text)
    - puedes apuntar [lectura del contador 48213](note_text)
    - nota para mí [Javier me debe veinte euros](note_text)
    - añade una nota [taquilla número 42](note_text)
    - [en cuanto llegue](condition), crea una nota
    - deja constancia de que [el contador marca 4711](note_text)
    - toma nota: [la talla 42 me va bien](note_text)

- intent: find_note
  examples: |
    - muestra mis notas
    - lee la nota [películas](note_text)
    - abre la nota sobre [recetas](note_text)
    - léeme mis notas
    - enséñame [todas](scope) las notas
    - enséñame las notas de [hoy](date_time)
    - enséñame mi última nota
    - qué he anotado
    - qué apunté sobre [discurso de boda](note_text)
    - qué anoté [ayer](date_time)
    - busca la nota de [contraseñas](note_text)
    - encuentra la nota que habla de [ideas de regalos](note_text)
    - busca [reformas](note_text) en mis notas
    - tengo alguna nota sobre [vacaciones](note_text)
    - qué hay en mis notas
    - qué dice la nota de [mudanza](note_text)
    - ver notas
    - qué notas tengo
    - dónde está mi nota de [gastos](note_text)
    - puedes leerme la nota del [lunes](date_time)
    - qué había anotado sobre [jardín](note_text)

- intent: delete_note
  examples: |
    - borra la nota [jardín](note_text)
    - elimina la nota sobre [medidas de la cocina](note_text)
    - quita la nota de [esta mañana](date_time)
    - descarta la nota de [películas](note_text)
    - borrar nota
    - eliminar nota
    - borra esta nota
    - borra mi última nota
    - tira la nota de [reformas](note_text)
    - elimina el apunte del [martes](date_time)
    - borra [todas](scope) las notas
    - borra [todas](scope) las notas de [esta semana](date_time)
    - borra [todas](scope) las notas menos la de [gastos]{"entity": "note_text", "role": "excluded"}
    - ya no necesito la nota de [discurso de boda](note_text)
    - puedes eliminar la nota sobre [jardín](note_text)
    - quita [vacaciones](note_text) de mis notas
    - deshazte de la nota de [impuestos](note_text)
    - borra la nota de [contraseñas](note_text) [apenas oscurezca](condition)

- intent: create_reminder
  examples: |
    - recuérdame [llamar al dentista](todo) [en una hora](date_time)
    - acuérdame de [hacer la declaración](todo) [este fin de semana](date_time)
    - recuérdame que tengo que [llamar a mamá](todo) a [las 6 am](date_time)
    - avísame para [recoger el paquete](todo)
    - haceme acordar de [poner la alarma](todo) [pasado mañana a las diez](date_time)
    - recuérdame [mañana a las siete de la mañana](date_time) [renovar el pasaporte](todo)
    - recordatorio para [mañana a las siete de la mañana](date_time) [ir a la farmacia](todo)
    - no me dejes olvidar [regar las plantas](todo)
    - que no se me olvide [echar gasolina](todo) [esta tarde](date_time)
    - no olvides recordarme [pagar la luz](todo)
    - me recuerdas [limpiar los cristales](todo) el [miércoles](date_time)
    - recuérdame [tomar las pastillas](todo) [si llueve](condition)
    - [en caso de que haya tráfico](condition), recuérdame [devolver los libros](todo)
    - añade [aceite de oliva](todo) a la lista de la [compra](list_name)
    - pon [comida para el gato](todo) en la lista de la [ferretería](list_name)
    - apunta [leche](todo) en la lista de la [maleta](list_name)
    - mete [frijoles](todo) en la lista de la [compra](list_name)
    - agrega [tomates](todo) y [mantequilla](todo) a mi lista de [compras](list_name)
    - [café](todo) a la lista de la [compra](list_name)
    - pon [comprar un regalo para la abuela](todo) en mi lista de [tareas](list_name)
    - nueva tarea [cortar el césped](todo)
    - falta [pilas](todo), apúntalo en la lista del [súper](list_name)
    - añade [harina](todo) a la lista, no [dos litros de zumo]{"entity": "todo", "role": "excluded"}
    - recuérdame a [las seis y cuarto]{"entity": "date_time", "role": "retracted"}, no, a [las cuatro de la tarde](date_time) [apagar el horno](todo)
    - recuérdame [pagar el alquiler](todo) [todos los días](date_time) menos los [sábados]{"entity": "date_time", "role": "excluded"}
    - que no se me olvide [regar las plantas](todo)
    - dame un aviso [mañana](date_time) para [sacar la basura](todo)
    - ayúdame a acordarme de [el paquete](todo) el [viernes](date_time)
    - notifícame [esta noche](date_time) lo de [la transferencia](todo)
    - hazme acordar de [cambiar las ruedas](todo)
    - quiero que me recuerden [pagar el alquiler](todo) [la semana que viene](date_time)
    - mete [pasta de dientes](todo) en la lista de la [compra](list_name)
    - incluye [bombillas](todo) en la lista de la [ferretería](list_name)
    - apunta [limpiar las ventanas](todo) en mis tareas
    - nueva tarea [revisar la factura](todo)
    - configura un recordatorio para [beber agua](todo)

- intent: find_reminder
  examples: |
    - qué hay en la lista de la [farmacia](list_name)
    - qué tengo en mi lista de [pendientes](list_name)
    - léeme la lista de [recados](list_name)
    - muestra [todos](scope) mis recordatorios
    - muestra mis tareas de [mañana](date_time)
    - muestra la lista del [súper](list_name)
    - qué tengo que hacer [pasado mañana](date_time)
    - qué tengo que comprar
    - hay [aguacates](todo) en la lista de la [compra](list_name)
    - tengo un recordatorio para [tender la ropa](todo)
    - qué me tenías que recordar
    - qué tareas quedan pendientes
    - mostrar mis recordatorios de [mañana por la tarde](date_time)
    - enumera mis recordatorios
    - tengo recordatorios para [esta tarde](date_time)
    - cuándo es mi próximo recordatorio
    - ver recordatorios
    - cuántas tareas tengo
    - qué me queda por hacer [hoy](date_time)
    - léeme mis tareas pendientes
    - hay avisos para [mañana](date_time)
    - qué falta en la lista de la [compra](list_name)
    - está ya [café](todo) en la lista
    - cuántas cosas tiene mi lista
    - para cuándo es el recordatorio de [el dentista](todo)
    - repasa mis recordatorios
    - saca mi lista de quehaceres
    - se me olvida algo de lo que apunté para [hoy](date_time)

- intent: change_reminder
  examples: |
    - cambia el recordatorio de [escribir al casero]{"entity": "todo", "role": "from"} al [próximo lunes]{"entity": "date_time", "role": "to"}
    - mueve el recordatorio de [cambiar las ruedas]{"entity": "todo", "role": "from"} a [las siete]{"entity": "date_time", "role": "to"}
    - pasa el recordatorio para [mañana temprano]{"entity": "date_time", "role": "to"}
    - pospón el recordatorio de [ordenar el trastero]{"entity": "todo", "role": "from"} al [lunes]{"entity": "date_time", "role": "to"}
    - cambia el recordatorio del [domingo]{"entity": "date_time", "role": "from"} al [viernes]{"entity": "date_time", "role": "to"}
    - cambia el recordatorio de [las nueve de la mañana]{"entity": "date_time", "role": "from"} a [las ocho y media]{"entity": "date_time", "role": "to"}
    - lo de [sacar la basura]{"entity": "todo", "role": "from"} recuérdamelo mejor [mañana por la tarde]{"entity": "date_time", "role": "to"}
    - en vez de a [las 6 am]{"entity": "date_time", "role": "from"} recuérdamelo a [las seis y cuarto]{"entity": "date_time", "role": "to"}
    - cambia el recordatorio de [recoger a los niños]{"entity": "todo", "role": "from"} por [dar de comer al gato]{"entity": "todo", "role": "to"}
    - renombra la tarea [sacar la basura]{"entity": "todo", "role": "from"} como [limpiar los cristales]{"entity": "todo", "role": "to"}
    - sustituye [arroz]{"entity": "todo", "role": "from"} por [manzanas]{"entity": "todo", "role": "to"} en la lista de la [farmacia](list_name)
    - cambia [papel higiénico]{"entity": "todo", "role": "from"} por [detergente]{"entity": "todo", "role": "to"} en la lista de la [compra](list_name)
    - pasa [todos](scope) los recordatorios de [hoy]{"entity": "date_time", "role": "from"} a [mañana]{"entity": "date_time", "role": "to"}
    - editar recordatorio
    - modifica el recordatorio
    - puedes pasar la tarea [cortar el césped]{"entity": "todo", "role": "from"} al [sábado]{"entity": "date_time", "role": "to"}
    - pasa el recordatorio a [pasado mañana]{"entity": "date_time", "role": "to"} [cuando salga del trabajo](condition)
    - actualiza mi recordatorio
    - edita el recordatorio de [recoger a los niños]{"entity": "todo", "role": "from"}
    - cambiar el recordatorio de [pagar el alquiler]{"entity": "todo", "role": "from"} para [este fin de semana]{"entity": "date_time", "role": "to"}
    - mover el recordatorio de [sacar la basura]{"entity": "todo", "role": "from"} al [día 15]{"entity": "date_time", "role": "to"}
    - reprogramar el recordatorio de [renovar el pasaporte]{"entity": "todo", "role": "from"} para [esta noche]{"entity": "date_time", "role": "to"}
    - ajusta el recordatorio a [la una]{"entity": "date_time", "role": "to"}
    - ajusta el recordatorio de [las cinco y diez]{"entity": "date_time", "role": "from"} a [las cuatro de la tarde]{"entity": "date_time", "role": "to"}
    - quiero aplazar el recordatorio de [tomar las pastillas]{"entity": "todo", "role": "from"} al [martes]{"entity": "date_time", "role": "to"}
    - adelanta el recordatorio de [cortar el césped]{"entity": "todo", "role": "from"} a [mañana]{"entity": "date_time", "role": "to"}
    - cambia la hora del recordatorio a [las 6]{"entity": "date_time", "role": "to"}
    - cambia el texto del recordatorio a [escribir al casero]{"entity": "todo", "role": "to"}
    - reemplaza [detergente]{"entity": "todo", "role": "from"} con [papel higiénico]{"entity": "todo", "role": "to"} en mi lista de [supermercado](list_name)
    - modifica la hora del recordatorio a [las 5 pm]{"entity": "date_time", "role": "to"}
    - mejor recuérdamelo [mañana]{"entity": "date_time", "role": "to"}
    - actualiza el recordatorio [basura]{"entity": "todo", "role": "from"} al [jueves]{"entity": "date_time", "role": "to"}
    - renombra el recordatorio [compras]{"entity": "todo", "role": "from"} como [mercado]{"entity": "todo", "role": "to"}
    - pasa mi recordatorio a [esta noche]{"entity": "date_time", "role": "to"}
    - edita el recordatorio del [lunes]{"entity": "date_time", "role": "from"}

- intent: change_reminder
  metadata:
    listed: [todos]
  examples: |
    - pasa [comprar un regalo para la abuela]{"entity": "todo", "role": "from"} al [día 15]{"entity": "date_time", "role": "to"}
    - mueve [tomar las pastillas]{"entity": "todo", "role": "from"} al [3 de marzo]{"entity": "date_time", "role": "to"}

- intent: complete_reminder
  examples: |
    - marca [renovar el pasaporte](todo) como hecho
    - marca el recordatorio de [pagar el alquiler](todo) como completado
    - marca la tarea de [hoy](date_time) como terminada
    - marca [todas](scope) las tareas como hechas
    - marca esto como listo
    - marca [pasta de dientes](todo) como comprado
    - tacha [dar de comer al gato](todo)
    - tacha [comida para el gato](todo) de la lista de la [maleta](list_name)
    - tacha la tarea [hacer la declaración](todo)
    - tacha [manzanas](todo) y [dos litros de zumo](todo)
    - completa la tarea [devolver los libros](todo)
    - completar el recordatorio
    - finaliza la tarea de [regar las plantas](todo)
    - [echar gasolina](todo) ya está hecho
    - ya hice lo de [ordenar el trastero](todo), márcalo
    - tarea completada
    - tarea hecha
    - da por hecha la tarea [cambiar las ruedas](todo)
    - da por terminada la tarea [llamar a mamá](todo)
    - ya compré [aceite de oliva](todo), táchalo
    - puedes marcar [tender la ropa](todo) como hecho
    - tacha [todo](scope) en la lista de [deseos](list_name)
    - tacha [todo](scope) en la lista de [trabajo](list_name) menos [papel higiénico]{"entity": "todo", "role": "excluded"}
    - hecho: [llamar al dentista](todo)
    - marca como completado [ir a la farmacia](todo) [a menos que nieve](condition)
    - ya terminé de [pasar la aspiradora](todo)
    - da por hecha la tarea [recoger el paquete](todo)

- intent: complete_reminder
  metadata:
    listed: [todos]
  examples: |
    - ya terminé de [pagar la luz](todo)
    - [apagar el horno](todo) está listo

- intent: delete_reminder
  examples: |
    - borra el recordatorio de [recoger a los niños](todo)
    - elimina el recordatorio de [esta noche](date_time)
    - cancela el recordatorio de [las cuatro de la tarde](date_time)
    - quita el recordatorio para [recoger el paquete](todo)
    - quita [frijoles](todo) de la lista de la [ferretería](list_name)
    - borra [pilas](todo) de la lista de la [farmacia](list_name)
    - saca [pasta de dientes](todo) de la lista de la [ferretería](list_name)
    - eliminar [mantequilla](todo) de la lista
    - vacía mi lista de [regalos](list_name)
    - borra [todos](scope) los recordatorios
    - borra [todo](scope) de la lista de la [maleta](list_name) menos [aguacates]{"entity": "todo", "role": "excluded"}
    - ya no me recuerdes [poner la alarma](todo)
    - deja de recordarme [escribir al casero](todo)
    - quita [llamar al dentista](todo) de mi lista de [tareas](list_name)
    - borra la tarea [limpiar los cristales](todo), no [tender la ropa]{"entity": "todo", "role": "excluded"}
    - borra el recordatorio de [echar gasolina](todo) [en cuanto esté en la oficina](condition)
    - eliminar [todos](scope) los recordatorios
    - borrar [todos](scope) los recordatorios de [este viernes](date_time)
    - cancelar [todos](scope) los recordatorios
    - eliminar recordatorio
    - cancelar recordatorio de [recoger el paquete](todo)
    - anula el aviso de [apagar el horno](todo)
    - ya no necesito el recordatorio de [pagar la luz](todo)
    - ya no hace falta que me recuerdes [la receta](todo)
    - el recordatorio de [yoga](todo) sobra
    - tacha [huevos](todo) de la lista de la [compra](list_name) y bórralo
    - saca [pilas](todo) de la lista
    - vacía mi lista de tareas
    - descarta los recordatorios de [hoy](date_time)
    - anula el aviso de [mañana al mediodía](date_time)
    - deshazte del recordatorio de [llamar al banco](todo)

- intent: delete_reminder
  metadata:
    listed: [todos]
  examples: |
    - borra [devolver los libros](todo)
    - elimina [comprar un regalo para la abuela](todo)
