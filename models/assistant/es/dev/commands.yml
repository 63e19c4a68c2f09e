version: "3.1"
nlu:
- intent: make_call
  examples: |
    - serías tan amable de llamar a [Maite](person_name)
    - a ver si me comunicas con mi [suegro](relationship)
    - pégale un toque a [Gonzalo](person_name)
    - inténtalo con [Ernesto](person_name) en el [fijo](phone_type)
    - quiero una llamada por [Signal](app_name) con [Yolanda](person_name)
    - márcame el [958 22 55 70](phone_no)
    - llama a la [abuela de Hugo](person_name) [en cuanto crucemos la frontera](condition)
    - a [Berta]{"entity": "person_name", "role": "excluded"} no, llama a [Blanca](person_name)

- intent: send_text
  examples: |
    - hazle llegar a [Ramiro]{"entity": "person_name", "role": "to"} que [salimos del andén nueve](message)
    - a [Silvia]{"entity": "person_name", "role": "to"} escríbele [el pastel estaba buenísimo](message)
    - teclea un SMS para mi [sobrino]{"entity": "relationship", "role": "to"} [enhorabuena por el carné](message)
    - consúltale a [Mauro]{"entity": "person_name", "role": "to"} si [todavía tiene la tienda de campaña](message)
    - por [Telegram](app_name) dile a [Julia]{"entity": "person_name", "role": "to"} que [no tenía cobertura](message)
    - [avísale](reference) que [no hay ensayo](message)
    - cuéntales a [todos](scope) menos a [Tomás]{"entity": "person_name", "role": "excluded"} que [hacemos barbacoa](message)

- intent: read_messages
  examples: |
    - llegó algo de [Dolores]{"entity": "person_name", "role": "from"} por SMS
    - quiero oír lo que me escribió [Enrique]{"entity": "person_name", "role": "from"}
    - los mensajes pendientes de [Telegram](app_name), por favor

- intent: find_contact
  examples: |
    - con qué número tengo guardada a la [señora Arias](person_name)
    - me haría falta el [celular](phone_type) de [Renata](person_name)

- intent: add_contact
  examples: |
    - da de alta a [Olga Bravo](person_name) en mis contactos
    - el [676 88 91 24](phone_no) guárdalo como [autoescuela](person_name)

- intent: answer_call
  examples: |
    - sí, anda, atiende esa llamada
    - contéstame el teléfono

- intent: decline_call
  examples: |
    - esa llamada no la cojas
    - no estoy para nadie, recházala

- intent: end_call
  examples: |
    - ya puedes cortar
    - dale fin a la llamada

- intent: find_calls
  examples: |
    - intentó llamarme alguien [esta tarde](date_time)
    - a qué hora fue la [última](position_ref) llamada de [Gema]{"entity": "person_name", "role": "from"}

- intent: open_application
  examples: |
    - me apetece entrar un rato en [Strava](app_name)
    - ponme en marcha [Deezer](app_name)
    - ábreme la app del [banco](app_name)

- intent: close_application
  examples: |
    - [Tinder](app_name) ya lo puedes cerrar
    - quítame de la pantalla la [calculadora](app_name)
    - cerrar [todas](scope) las apps salvo [Waze]{"entity": "app_name", "role": "excluded"}

- intent: install_application
  examples: |
    - bájame [Moovit](app_name) de la tienda
    - me gustaría tener [Vinted](app_name) instalado

- intent: uninstall_application
  examples: |
    - échame fuera del [móvil](device_type) la app de [Temu](app_name)
    - hay que desinstalar [Snapchat](app_name)

- intent: change_setting
  examples: |
    - ya puedes [apagar](setting_value) la [linterna](setting_type)
    - [oscurece](setting_value) un pelín la [pantalla](setting_type)
    - necesito el [punto de acceso](setting_type), [actívalo](setting_value)
    - quítale un [diez por ciento]{"entity": "setting_value", "role": "less"} al [volumen](setting_type)
    - el [brillo](setting_type) déjalo en el [sesenta por ciento](setting_value)

- intent: open_setting
  examples: |
    - tengo que entrar a los ajustes de [privacidad](setting_type)
    - ver opciones del [bluetooth](setting_type)

- intent: check_wifi
  examples: |
    - sigue la [tablet](device_type) enganchada al wifi
    - tenemos internet ahora

- intent: locate_device
  examples: |
    - ni idea de dónde metí el [celular](device_type)
    - haz pitar mi [iPad](device_type)

- intent: power_off
  examples: |
    - la [tablet](device_type) ya la puedes apagar
    - deja el [teléfono](device_type) apagado

- intent: restart_device
  examples: |
    - dale un reinicio al [móvil](device_type)
    - el [celular](device_type) va fatal, reinícialo

- intent: take_photo
  examples: |
    - rápido, tira una [foto](media_type)
    - filma un [vídeo](media_type) corto

- intent: open_website
  examples: |
    - quiero echar un vistazo a [eldiario.es](website)
    - cárgame la página de la [DGT](website)

- intent: search_web
  examples: |
    - mírame en [Google](website) [festivos de 2028](search_query)
    - sácame de internet [cómo tejer un gorro](search_query)
    - googléame [punto de ebullición del etanol](search_query)

- intent: create_note
  examples: |
    - déjame apuntado que [el filtro es del número cuatro](note_text)
    - nota rápida [gotera en el canalón de atrás](note_text)

- intent: find_note
  examples: |
    - qué tenía yo anotado del [cobertizo](note_text)
    - sácame las notas de [anteayer](date_time)

- intent: delete_note
  examples: |
    - la nota del [mercadillo](note_text) tírala
    - haz desaparecer [todas](scope) mis notas

- intent: change_timer
  examples: |
    - dale [cuatro minutos]{"entity": "duration", "role": "more"} más al temporizador de los [garbanzos](label)
    - recórtale [un minuto]{"entity": "duration", "role": "less"} al temporizador

- intent: pause_timer
  examples: |
    - frena un segundo la cuenta regresiva

- intent: resume_timer
  examples: |
    - deja que corra de nuevo el temporizador

- intent: cancel_timer
  examples: |
    - el temporizador del [té](label) ya sobra

- intent: find_timer
  examples: |
    - cuánto marca todavía el temporizador

- intent: change_alarm
  examples: |
    - la alarma de [las seis]{"entity": "date_time", "role": "from"} ponla mejor a [las seis y veinte]{"entity": "date_time", "role": "to"}

- intent: snooze_alarm
  examples: |
    - [siete minutitos](duration) más en la cama

- intent: stop_alarm
  examples: |
    - que sí, apaga ya ese pitido

- intent: change_event
  examples: |
    - el [ensayo](event_title) hay que pasarlo del [martes]{"entity": "date_time", "role": "from"} al [jueves]{"entity": "date_time", "role": "to"}
    - corre la [entrevista](event_title) [veinte minutos]{"entity": "duration", "role": "more"} más tarde

- intent: change_reminder
  examples: |
    - el aviso de [bajar el vidrio]{"entity": "todo", "role": "from"} déjalo para el [sábado]{"entity": "date_time", "role": "to"}

- intent: complete_reminder
  examples: |
    - [planchar las camisas](todo) ya lo puedes dar por hecho
    - tacha la [levadura](todo) en la lista del [mercado](list_name)

- intent: get_directions
  examples: |
    - tengo que ir de [León]{"entity": "place_name", "role": "from"} a [Burgos]{"entity": "place_name", "role": "to"} por [Palencia]{"entity": "place_name", "role": "via"}
    - oriéntame con [Waze](app_name) hasta el [acuario]{"entity": "place_name", "role": "to"}

- intent: find_place
  examples: |
    - habrá por aquí alguna [tintorería](place_name)

- intent: cancel
  examples: |
    - a Maite ahora no la vayas a llamar
    - el despertador ni lo toques
    - el SMS a Mauro mejor no lo mandes
    - por nada del mundo me apagues el bluetooth
    - pon un temporizador, bah, no lo necesito
    - anda, dejémoslo

- intent: affirm
  examples: |
    - sí, tal cual
    - pues claro, hombre

- intent: deny
  examples: |
    - no, eso no es así
    - pues no, está equivocado

- intent: choose
  examples: |
    - entonces la [tercera](position_ref)
    - dame el [último](position_ref) de esos

- intent: out_of_scope
  examples: |
    - cómo se configura un desvío de llamadas
    - Ernesto lleva siglos sin devolverme la llamada
    - invéntate una invitación simpática
    - saca a Silvia de mis contactos
    - abre el techo solar
    - me pregunto si tendría que borrar Instagram
