# Commands as people say them while they use a phone, and what else they say meanwhile.
version: "3.1"
nlu:
- intent: make_call
  examples: |
    - hazme el favor de llamar a [Amparo](person_name)
    - te importaría llamar a [Benito](person_name)
    - podrías marcarle a [Celia](person_name)
    - sé bueno y llama a [Damián](person_name)
    - dale un toque a [Elvira](person_name)
    - pégale una llamada a [Fermín](person_name)
    - ponme con [Gloria](person_name)
    - pásame con [Héctor](person_name)
    - comunícame con [Irene](person_name)
    - quisiera hablar con [Jacinto](person_name)
    - necesito hablar por teléfono con mi [tía](relationship)
    - intenta otra vez con [Lola](person_name)
    - prueba a llamar a [Mateo](person_name) al [móvil](phone_type)
    - échale un telefonazo a [Noelia](person_name)
    - a [Omar](person_name) llámalo
    - devuélvele la llamada a [Pilar](person_name)
    - llama a [Quique](person_name) por [WhatsApp](app_name)
    - llama a [Ramón](person_name) de García
    - llama a [Sonia](person_name) de Martínez
    - llama a [Tomás](person_name) de Talleres Ruiz
    - llama a [Úrsula](person_name) de Fernández
    - marca a [Vicente](person_name) de López
    - llamar a [Yolanda](person_name) de Sánchez
    - [llámala](reference) ahora
    - [llámala](reference) por teléfono
    - [llámala](reference) otra vez
    - mejor [llámala](reference)
    - [llámala](reference) ya
    - [llámalo](reference) ahora
    - [llámalo](reference) por teléfono
    - [llámalo](reference) de nuevo
    - [llámalo](reference) ya
    - [llámale](reference) ahora mismo
    - [llámale](reference) otra vez
    - [llámale](reference) por teléfono
    - [llámale](reference) ya
    - [llámalos](reference) ahora

- intent: send_text
  examples: |
    - escríbele a [Adela]{"entity": "person_name", "role": "to"} que [conteste el teléfono](message)
    - dile a [Bruno]{"entity": "person_name", "role": "to"} que [me devuelva la llamada](message)
    - dile a [Carla]{"entity": "person_name", "role": "to"} que [revise su correo](message)
    - mándale un mensaje a [Darío]{"entity": "person_name", "role": "to"} para que [cargue el móvil](message)
    - dile a [Eva]{"entity": "person_name", "role": "to"} que [recoja el pedido de la farmacia](message)
    - a [Fabián]{"entity": "person_name", "role": "to"} dile que [ya estamos en la estación](message)
    - a [Gala]{"entity": "person_name", "role": "to"} mándale [la cena está lista](message)
    - a [Hugo]{"entity": "person_name", "role": "to"} escríbele que [el partido se suspende](message)
    - hazle saber a [Isa]{"entity": "person_name", "role": "to"} que [llego en el último tren](message)
    - coméntale a [Joaquín]{"entity": "person_name", "role": "to"} que [las llaves están en el buzón](message)
    - ponle un mensaje a [Laia]{"entity": "person_name", "role": "to"}, [voy de camino](message)
    - redacta un SMS para [Marcos]{"entity": "person_name", "role": "to"}
    - escribe un mensaje para mi [hermana]{"entity": "relationship", "role": "to"} [feliz cumpleaños](message)
    - contéstale a [Nerea]{"entity": "person_name", "role": "to"} [me viene bien](message)
    - [avísale](reference) de que [llegaré tarde](message)
    - [avísales](reference) que [no hay clase](message)
    - [dile](reference) que [la quiero](message)
    - [mándale](reference) un mensaje
    - [mándale](reference) [buenas tardes](message)
    - [escríbele](reference) que [ya salgo](message)
    - [escríbele](reference) un mensaje
    - quiero mandarle un mensaje a [Pablo]{"entity": "person_name", "role": "to"}
    - pregúntale a [Rocío]{"entity": "person_name", "role": "to"} si [los niños ya han cenado](message)
    - escribe a [Saúl]{"entity": "person_name", "role": "to"} [que te mejores](message)
    - escribe a [Tania]{"entity": "person_name", "role": "to"} [hasta mañana](message)
    - manda a [Ulises]{"entity": "person_name", "role": "to"} [buen viaje](message)
    - escribe a [Vero]{"entity": "person_name", "role": "to"} [gracias](message)
    - escribe a [Ximena]{"entity": "person_name", "role": "to"} [hola](message)
    - dile a [Yago]{"entity": "person_name", "role": "to"} [ya voy](message)
    - escribe a [Zaira]{"entity": "person_name", "role": "to"} [suerte](message)
    - envía a [Aitor]{"entity": "person_name", "role": "to"} [buen provecho](message)

- intent: read_messages
  examples: |
    - me ha escrito alguien
    - qué me ha puesto [Begoña]{"entity": "person_name", "role": "from"}
    - quiero oír lo que ha contestado [César]{"entity": "person_name", "role": "from"}
    - léeme lo que mandó [Dolores]{"entity": "person_name", "role": "from"}
    - ha llegado algo de [Emilio]{"entity": "person_name", "role": "from"}
    - mira a ver si tengo mensajes nuevos
    - hay algo nuevo en [WhatsApp](app_name)
    - quién me acaba de escribir
    - qué dice el [último](position_ref) mensaje
    - ya respondió [Fátima]{"entity": "person_name", "role": "from"}
    - escucha mi [buzón de voz](media_type)

- intent: read_email
  examples: |
    - échale un vistazo a mi correo
    - mira a ver si hay correos
    - han llegado más correos
    - revisa la bandeja de entrada
    - checa mi correo
    - qué hay en mi bandeja
    - quiero ver mis emails
    - me llegó algo de [Gonzalo]{"entity": "person_name", "role": "from"} por correo
    - abre el correo de [Helena]{"entity": "person_name", "role": "from"}
    - léeme el correo [más reciente](position_ref)
    - actualiza mi correo

- intent: find_contact
  examples: |
    - necesito el número de [Iván](person_name)
    - pásame el [fijo](phone_type) de [Julia](person_name)
    - cuál es la dirección de [Kike](person_name)
    - tienes el teléfono de [Lidia](person_name)
    - busca a [Manolo](person_name) en la agenda
    - me haría falta el correo de [Nuria](person_name)
    - enséñame los datos de [Octavio](person_name)

- intent: add_contact
  examples: |
    - apunta a [Paloma](person_name) en mis contactos
    - mete a [Rubén Soler](person_name) en la agenda
    - guarda el [611 55 01 22](phone_no) como [autoescuela](person_name)
    - registra a [Sara](person_name) como contacto
    - da de alta un contacto nuevo
    - crea un contacto para [Toni](person_name)

- intent: answer_call
  examples: |
    - cógelo
    - coge el teléfono
    - descuelga
    - atiende la llamada
    - responde tú

- intent: find_calls
  examples: |
    - quién ha llamado antes
    - alguien intentó localizarme
    - me llamó alguien [ayer](date_time)
    - cuándo llamó [Unai]{"entity": "person_name", "role": "from"}
    - cuándo fue la llamada de [Violeta]{"entity": "person_name", "role": "from"}
    - enséñame las llamadas perdidas
    - de quién era la [última](position_ref) llamada
    - tengo llamadas de [Wilson]{"entity": "person_name", "role": "from"} [hoy](date_time)

- intent: open_application
  examples: |
    - me gustaría usar [Wikiloc](app_name)
    - ábreme [Instagram](app_name)
    - entra en la app de [Spotify](app_name)
    - cambia a [Chrome](app_name)
    - arranca [Netflix](app_name)
    - métete en [YouTube](app_name)
    - pon en marcha [Waze](app_name)
    - sácame la [calculadora](app_name)
    - vuelve a [Telegram](app_name)
    - quiero entrar en [TikTok](app_name)
    - tengo ganas de mirar [Pinterest](app_name), ábrelo
    - abre la [cámara](app_name)
    - abre mis [contactos](app_name)
    - abre la [galería](app_name)
    - lanza la aplicación del [banco](app_name)
    - me abres [Glovo](app_name)
    - ejecuta [Duolingo](app_name)
    - necesito la app de [Renfe](app_name)

- intent: close_application
  examples: |
    - ciérrame [Instagram](app_name)
    - vuelve a cerrar la [cámara](app_name)
    - [Netflix](app_name) ya se puede cerrar
    - [Spotify](app_name) ciérralo
    - sal de [Chrome](app_name)
    - sácame de [TikTok](app_name)
    - salte de [YouTube](app_name)
    - quita [Maps](app_name) de la pantalla
    - termina la aplicación [Telegram](app_name)
    - ya puedes cerrar la [galería](app_name)

- intent: install_application
  examples: |
    - quisiera tener [Too Good To Go](app_name) instalada
    - bájame [Signal](app_name) de la tienda
    - descárgate [Babbel](app_name)
    - consígueme la app de [Cabify](app_name)
    - me instalas [Zoom](app_name)
    - ponme [Bizum](app_name) en el [móvil](device_type)

- intent: uninstall_application
  examples: |
    - quita [Facebook](app_name) del [móvil](device_type)
    - deshazte de la app [Candy Crush](app_name)
    - [Snapchat](app_name) desinstálalo
    - elimina la aplicación [Temu](app_name)

- intent: change_setting
  examples: |
    - [aclara](setting_value) un poco la [pantalla](setting_type)
    - [oscurece](setting_value) la [pantalla](setting_type)
    - [baja](setting_value) un pelín el [volumen](setting_type)
    - [súbele](setting_value) al [volumen](setting_type)
    - [quita](setting_value) el [sonido](setting_type)
    - el [wifi](setting_type) [apágalo](setting_value)
    - [prende](setting_value) el [bluetooth](setting_type)
    - quiero el [modo avión](setting_type) [activado](setting_value)
    - [enciende](setting_value) la [linterna](setting_type)
    - deja el [brillo](setting_type) al [cuarenta por ciento](setting_value)
    - pon el [móvil](device_type) en [silencio](setting_value)
    - me [desactivas](setting_value) los [datos móviles](setting_type)
    - [atenúa](setting_value) la [pantalla](setting_type)

- intent: locate_device
  examples: |
    - haz sonar mi [móvil](device_type)
    - dónde dejé el [teléfono](device_type)
    - que pite la [tablet](device_type)
    - he perdido el [celular](device_type)
    - ayúdame a encontrar mi [iPhone](device_type)
    - no sé dónde está mi [móvil](device_type)
    - localiza el [portátil](device_type)

- intent: restart_device
  examples: |
    - la [tablet](device_type) va lenta, reiníciala
    - vuelve a arrancar el [ordenador](device_type)
    - resetea el [móvil](device_type)
    - apaga y enciende el [teléfono](device_type)

- intent: take_photo
  examples: |
    - saca una [foto](media_type)
    - filma un [vídeo](media_type)
    - hazle una [foto](media_type) a la pizarra
    - toma una [foto](media_type) de mi comida
    - saca una [foto](media_type) del cartel
    - fotografía la señal
    - graba un [vídeo](media_type) corto de los niños
    - quiero hacerme un [selfi](media_type)
    - haz una [foto](media_type) del paisaje
    - échale una [foto](media_type) al recibo
    - toma una [foto](media_type) de mi perro
    - saca una [foto](media_type) de la iglesia
    - empieza a grabar un [vídeo](media_type)

- intent: open_website
  examples: |
    - entra en la página [elpais.com](website)
    - ábreme la web de [Movistar](website)
    - ve a la página de [Ikea](website)
    - enséñame [marca.com](website)
    - carga [aemet.es](website) en [Firefox](app_name)
    - llévame a [renfe.com](website)

- intent: search_web
  examples: |
    - googlea [receta de gazpacho](search_query)
    - búscame en internet [altura del Teide](search_query)
    - mira en la red [horario del ayuntamiento](search_query)
    - averigua en internet [cómo poner azulejos](search_query)
    - pon [vuelos baratos a Roma](search_query) en el buscador
    - investiga [ayudas para placas solares](search_query) en la web
    - consulta en línea [resultados de la quiniela](search_query)
    - sácame información sobre [la fotosíntesis](search_query) en internet

- intent: create_note
  examples: |
    - anota [lectura del contador 48211](note_text)
    - deja apuntado que [la garantía vence en mayo](note_text)
    - una nota breve [la estantería mide 90](note_text)
    - apúntame en notas [aparcado en la planta tres](note_text)
    - nueva nota [idea de regalo tetera](note_text)

- intent: find_note
  examples: |
    - qué pone en mi nota del [viaje](note_text)
    - qué apunté sobre la [mudanza](note_text)
    - busca la nota con la [clave del wifi](note_text)
    - léeme mis notas

- intent: delete_note
  examples: |
    - la nota del [trastero](note_text) ya sobra, bórrala
    - tira la nota de las [recetas](note_text)

- intent: create_reminder
  examples: |
    - pon [peras](todo), [uvas](todo) y [ciruelas](todo) en la lista de la [compra](list_name)
    - apunta [jabón](todo), [champú](todo) y [pasta de dientes](todo) en la lista
    - añade [huevos](todo), [harina](todo), [levadura](todo) y [azúcar](todo) a la lista del [súper](list_name)
    - agrega [frijoles](todo), [maíz](todo) y [aceite](todo) a mi lista de [compras](list_name)
    - mete [café](todo) y [filtros](todo) en la lista
    - avísame [mañana](date_time) de [sacar el contenedor](todo)
    - recuérdame [no dejar el horno encendido](todo)
    - recuérdame [no aparcar en la plaza](todo) [mañana](date_time)
    - recuérdame que [no tome café](todo) [esta noche](date_time)
    - acuérdame de [no pagar dos veces](todo)
    - recuérdame [no regar el cactus](todo)
    - recuérdame [no llamar a Luis](todo) el [domingo](date_time)
    - recuérdame que [termine el informe](todo) para el [jueves](date_time)

- intent: complete_reminder
  examples: |
    - [limpiar las ventanas](todo) ya está hecho
    - [hacer la declaración](todo) puedes tacharlo
    - marca [recoger el paquete](todo) como completado
    - ya hice lo de [regar las flores](todo), táchalo
    - tacha el [azúcar](todo) de la lista

- intent: change_event
  examples: |
    - retrasa el [entrenamiento](event_title) [media hora]{"entity": "duration", "role": "more"}
    - pasa la [tutoría](event_title) del [lunes]{"entity": "date_time", "role": "from"} al [miércoles]{"entity": "date_time", "role": "to"}
    - la [cena](event_title) hay que moverla al [viernes]{"entity": "date_time", "role": "to"}
    - cámbiame la [revisión](event_title) a [mañana a las once]{"entity": "date_time", "role": "to"}
    - la [peluquería](event_title) déjala para [la semana que viene]{"entity": "date_time", "role": "to"}

- intent: find_event
  examples: |
    - qué me espera [mañana](date_time)
    - cómo tengo el día
    - tengo planes el [viernes](date_time)
    - cuándo es mi próxima cita
    - échale un ojo a mi agenda

- intent: get_directions
  examples: |
    - tengo que llegar a [Soria]{"entity": "place_name", "role": "to"}
    - cómo voy de [Lugo]{"entity": "place_name", "role": "from"} a [Orense]{"entity": "place_name", "role": "to"}
    - llévame a [Cádiz]{"entity": "place_name", "role": "to"} pasando por [Jerez]{"entity": "place_name", "role": "via"}
    - guíame hasta la [estación]{"entity": "place_name", "role": "to"}
    - indícame el camino a [casa]{"entity": "place_name", "role": "to"}
    - ruta de [Toledo]{"entity": "place_name", "role": "from"} a [Cuenca]{"entity": "place_name", "role": "to"} por [Tarancón]{"entity": "place_name", "role": "via"}
    - dirígeme con [Google Maps](app_name) a la [calle Mayor 12]{"entity": "place_name", "role": "to"}

- intent: find_place
  examples: |
    - hay alguna [farmacia](place_name) por aquí
    - dónde queda un [cajero](place_name)
    - habrá una [panadería](place_name) en el barrio
    - estoy buscando una [gasolinera](place_name)
    - dónde venden [churros](place_name) cerca
    - encuéntrame una [cafetería](place_name) cercana

- intent: play_music
  examples: |
    - pon a [Rosalía](artist)
    - ponme algo de [Serrat](artist)
    - quiero oír a [Shakira](artist)
    - toca algo de [Bach](artist)
    - pon [La Bamba](track) de [Ritchie Valens](artist)
    - reproduce [Corazón Partío](track) de [Alejandro Sanz](artist)
    - pon [Yellow](track) de [Coldplay](artist) en [Spotify](app_name)
    - que suene música
    - enciende la radio
    - pon los grandes éxitos de [Queen](artist)

- intent: check_weather
  examples: |
    - cómo va a estar el día [mañana](date_time)
    - necesito paraguas [hoy](date_time)
    - dame el tiempo de [Vigo](place_name)
    - qué temperatura hay en [Islandia](place_name)
    - hace frío fuera
    - léeme el pronóstico de [Malta](place_name)

- intent: cancel
  examples: |
    - bah, déjalo estar
    - dejémoslo así
    - olvídalo, da igual
    - ya no hace falta
    - mejor nada
    - déjalo correr

- intent: affirm
  examples: |
    - claro, mujer
    - pues sí
    - por supuesto que sí
    - venga, dale

- intent: out_of_scope
  examples: |
    - maldición
    - mierda
    - jolín
    - vaya por Dios
    - ostras
    - uy
    - caramba
    - qué rabia
    - no puede ser
    - en serio
    - ajá
    - por fin
    - qué raro
    - sigue cargando
    - no pasa nada en la pantalla
    - me oyes
    - por dónde iba
    - a ver
    - abre la ventana
    - abre el garaje
    - abre el maletero
    - abre la puerta
    - abre mi trabajo de clase
    - abre el adjunto
    - abre el documento
    - abre el primer enlace
    - abre mi currículum
    - abre la hoja de cálculo
    - cierra las persianas
    - cierra la pestaña
    - cierra la puerta con llave
    - toca el botón
    - haz clic en siguiente
    - desplázate hacia abajo
    - desliza a la izquierda
    - adjunta la foto
    - descarga la factura
    - sube el vídeo a la nube
    - publica esto en Instagram
    - comparte el artículo
    - dale me gusta a la foto
    - copia el texto
    - guarda la imagen
    - borra la foto
    - borra a Antonio de mis contactos
    - quita a Bea de la agenda
    - bloquea el número
    - pide una pizza
    - transfiere veinte euros a Tito
    - enséñame mi saldo
    - empieza mi entrenamiento
    - pon el siguiente capítulo
    - Elena nunca devuelve las llamadas
    - ya le escribí a Juan
    - Lea llamó ayer
