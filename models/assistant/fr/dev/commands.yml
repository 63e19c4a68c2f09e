version: "3.1"
nlu:
- intent: make_call
  examples: |
    - aurais-tu la gentillesse d'appeler [Odile](person_name)
    - faudrait que je cause à mon [beau-père](relationship) au téléphone
    - file un coup de bigo à [Gaspard](person_name)
    - tente [Edmond](person_name) sur sa ligne [fixe](phone_type)
    - j'aimerais un appel [Signal](app_name) avec [Yolande](person_name)
    - fais-moi le [02 61 91 55 70](phone_no)
    - appelle la [grand-mère d'Hugo](person_name) [dès qu'on passe la frontière](condition)
    - pas [Berthe]{"entity": "person_name", "role": "excluded"}, appelle [Blanche](person_name)

- intent: send_text
  examples: |
    - transmets à [Romain]{"entity": "person_name", "role": "to"} qu'[on part du quai neuf](message)
    - à [Solène]{"entity": "person_name", "role": "to"} écris [le gâteau était délicieux](message)
    - tape un SMS pour mon [neveu]{"entity": "relationship", "role": "to"} [bravo pour le permis](message)
    - vois avec [Maxime]{"entity": "person_name", "role": "to"} par texto s'[il a encore la tente](message)
    - sur [Telegram](app_name) dis à [Juliette]{"entity": "person_name", "role": "to"} que [je n'avais pas de réseau](message)
    - fais-[lui](reference) savoir que [la répète saute](message)
    - annonce à [tous](scope) sauf [Thibault]{"entity": "person_name", "role": "excluded"} qu'[on fait des grillades](message)

- intent: read_messages
  examples: |
    - il y a eu quelque chose de [Dorothée]{"entity": "person_name", "role": "from"} par SMS
    - je veux entendre ce qu'[Henri]{"entity": "person_name", "role": "from"} m'a écrit
    - les messages [Telegram](app_name) en attente, s'il te plaît

- intent: find_contact
  examples: |
    - sous quel numéro j'ai enregistré [madame Arnaud](person_name)
    - j'aurais besoin du [mobile](phone_type) de [Roxane](person_name)

- intent: add_contact
  examples: |
    - inscris [Olga Brun](person_name) dans mon carnet d'adresses
    - le [06 39 98 91 24](phone_no), garde-le sous [auto-école](person_name)

- intent: answer_call
  examples: |
    - oui, vas-y, prends la communication
    - décroche pour moi

- intent: decline_call
  examples: |
    - cet appel, ne le prends pas
    - je ne suis là pour personne, rejette-le

- intent: end_call
  examples: |
    - c'est bon, tu peux couper l'appel
    - mets un terme à cet appel

- intent: find_calls
  examples: |
    - quelqu'un a essayé de me joindre [cet après-midi](date_time)
    - c'était à quelle heure le [dernier](position_ref) appel de [Gisèle]{"entity": "person_name", "role": "from"}

- intent: open_application
  examples: |
    - j'ai envie de faire un tour sur l'appli [Strava](app_name)
    - fais démarrer [Deezer](app_name)
    - ouvre-moi l'appli de la [banque](app_name)

- intent: close_application
  examples: |
    - [Tinder](app_name), tu peux le fermer
    - referme la [calculette](app_name)
    - fermer [toutes](scope) les applis excepté [Waze]{"entity": "app_name", "role": "excluded"}

- intent: install_application
  examples: |
    - va me chercher [Moovit](app_name) sur le store
    - j'aimerais avoir [Vinted](app_name) installé

- intent: uninstall_application
  examples: |
    - dégage l'appli [Temu](app_name) de mon [portable](device_type)
    - il faut désinstaller [Snapchat](app_name)

- intent: change_setting
  examples: |
    - tu peux [éteindre](setting_value) la [torche](setting_type) maintenant
    - l'[écran](setting_type) un poil [moins lumineux](setting_value)
    - j'ai besoin du [partage de connexion](setting_type), [active](setting_value)-le
    - enlève [dix pour cent]{"entity": "setting_value", "role": "less"} au [volume](setting_type)
    - la [luminosité](setting_type), laisse-la à [soixante pour cent](setting_value)

- intent: open_setting
  examples: |
    - je dois aller dans les réglages de [confidentialité](setting_type)
    - voir les options du [bluetooth](setting_type)

- intent: check_wifi
  examples: |
    - la [tablette](device_type) est toujours sur le wifi
    - on a internet là

- intent: locate_device
  examples: |
    - aucune idée d'où j'ai fourré mon [portable](device_type)
    - fais biper mon [iPad](device_type)

- intent: power_off
  examples: |
    - la [tablette](device_type), tu peux l'éteindre
    - arrêt complet du [téléphone](device_type)

- intent: restart_device
  examples: |
    - un petit redémarrage du [portable](device_type)
    - mon [téléphone](device_type) rame, redémarre-le

- intent: take_photo
  examples: |
    - vite, une [photo](media_type)
    - filme une courte [vidéo](media_type)

- intent: open_website
  examples: |
    - je veux jeter un œil à [lacroix.fr](website)
    - charge-moi le site de la [CAF](website)

- intent: search_web
  examples: |
    - regarde-moi sur [Google](website) [jours fériés 2028](search_query)
    - déniche-moi sur le web [comment tricoter un bonnet](search_query)
    - tape [point d'ébullition de l'éthanol](search_query) dans le moteur de recherche

- intent: create_note
  examples: |
    - marque-moi quelque part que [le filtre est du numéro quatre](note_text)
    - note rapide [fuite dans la gouttière du fond](note_text)

- intent: find_note
  examples: |
    - j'avais noté quoi sur la [remise](note_text)
    - ressors-moi les notes d'[avant-hier](date_time)

- intent: delete_note
  examples: |
    - la note sur la [brocante](note_text), jette-la
    - fais disparaître [toutes](scope) mes notes

- intent: change_timer
  examples: |
    - donne [quatre minutes]{"entity": "duration", "role": "more"} de plus au minuteur des [lentilles](label)
    - écourte le minuteur d'[une minute]{"entity": "duration", "role": "less"}

- intent: pause_timer
  examples: |
    - fige le compte à rebours une seconde

- intent: resume_timer
  examples: |
    - fais repartir la minuterie

- intent: cancel_timer
  examples: |
    - le minuteur du [thé](label) ne sert plus

- intent: find_timer
  examples: |
    - il affiche combien le minuteur

- intent: change_alarm
  examples: |
    - le réveil de [six heures]{"entity": "date_time", "role": "from"}, mets-le plutôt à [six heures vingt]{"entity": "date_time", "role": "to"}

- intent: snooze_alarm
  examples: |
    - encore [sept minutes](duration) au lit

- intent: stop_alarm
  examples: |
    - c'est bon, fais cesser cette sonnerie

- intent: change_event
  examples: |
    - la [chorale](event_title) doit passer de [mardi]{"entity": "date_time", "role": "from"} à [jeudi]{"entity": "date_time", "role": "to"}
    - mets l'[entretien](event_title) [vingt minutes]{"entity": "duration", "role": "more"} plus tard

- intent: change_reminder
  examples: |
    - le rappel pour [descendre le verre]{"entity": "todo", "role": "from"}, mets-le à [samedi]{"entity": "date_time", "role": "to"}

- intent: complete_reminder
  examples: |
    - [repasser les chemises](todo), tu peux le cocher
    - raye la [levure](todo) sur la liste du [marché](list_name)

- intent: get_directions
  examples: |
    - je dois aller de [Metz]{"entity": "place_name", "role": "from"} à [Épinal]{"entity": "place_name", "role": "to"} par [Nancy]{"entity": "place_name", "role": "via"}
    - dirige-moi avec [Waze](app_name) jusqu'à l'[aquarium]{"entity": "place_name", "role": "to"}

- intent: find_place
  examples: |
    - il y aurait un [pressing](place_name) dans le quartier

- intent: cancel
  examples: |
    - Odile, ne va pas l'appeler maintenant
    - le réveil, n'y touche pas
    - le SMS à Maxime, mieux vaut ne pas l'envoyer
    - ne me coupe surtout pas le bluetooth
    - mets un minuteur, oh et puis non
    - allez, on laisse tomber

- intent: affirm
  examples: |
    - oui, tout juste
    - ben oui, bien entendu

- intent: deny
  examples: |
    - non, ce n'est pas exact
    - eh non, raté

- intent: choose
  examples: |
    - alors la [troisième](position_ref)
    - donne-moi le [dernier](position_ref) de ceux-là

- intent: out_of_scope
  examples: |
    - comment configurer un renvoi d'appel
    - ça fait des siècles qu'Edmond ne m'a pas rappelé
    - imagine une invitation sympa
    - retire Solène de mes contacts
    - ouvre le toit ouvrant
    - je me demande si je dois supprimer Instagram
