# Commands as people say them while they use a phone, and what else they say meanwhile.
version: "3.1"
nlu:
- intent: make_call
  examples: |
    - aurais-tu la gentillesse d'appeler [Armelle](person_name)
    - ça t'ennuierait d'appeler [Bastien](person_name)
    - tu pourrais joindre [Colette](person_name)
    - passe un coup de fil à [Didier](person_name)
    - donne un coup de téléphone à [Élodie](person_name)
    - passe-moi [Fabrice](person_name)
    - je voudrais parler à [Gaëlle](person_name)
    - il faut que je téléphone à ma [tante](relationship)
    - réessaie d'appeler [Hervé](person_name)
    - essaie de joindre [Inès](person_name) sur son [portable](phone_type)
    - bigophone à [Joël](person_name)
    - fais le [01 99 00 12 34](phone_no)
    - compose-moi le [06 39 98 44 10](phone_no)
    - fais-moi le numéro de [Katia](person_name)
    - appelle [Loïc](person_name) sur [Signal](app_name)
    - appelle [Maud](person_name) de chez Martin
    - appelle [Noé](person_name) de chez Bernard
    - appelle [Odile](person_name) de Dubois
    - téléphone à [Pascal](person_name) chez Moreau
    - appeler [Quentin](person_name) de chez Laurent
    - appelle [Rose](person_name) de chez Petit
    - appelle-[la](reference) plutôt
    - appelle-[le](reference) maintenant
    - appelle-[la](reference) tout de suite
    - appelle-[les](reference)
    - téléphone-[lui](reference)

- intent: send_text
  examples: |
    - écris à [Agathe]{"entity": "person_name", "role": "to"} de [décrocher son téléphone](message)
    - dis à [Benoît]{"entity": "person_name", "role": "to"} de [me rappeler](message)
    - dis à [Camille]{"entity": "person_name", "role": "to"} de [regarder ses mails](message)
    - envoie un texto à [Denis]{"entity": "person_name", "role": "to"} pour qu'il [recharge son portable](message)
    - fais savoir à [Edwige]{"entity": "person_name", "role": "to"} que [nous sommes déjà à la gare](message)
    - fais-[leur](reference) savoir que [le cours est annulé](message)
    - préviens [Félix]{"entity": "person_name", "role": "to"} que [je prends le dernier train](message)
    - signale à [Gwen]{"entity": "person_name", "role": "to"} que [les clés sont chez le voisin](message)
    - informe [Hubert]{"entity": "person_name", "role": "to"} que [on ne pourra pas venir](message)
    - à [Iris]{"entity": "person_name", "role": "to"}, écris [le dîner est prêt](message)
    - textote à [Jules]{"entity": "person_name", "role": "to"} [j'arrive](message)
    - tape un message pour [Karim]{"entity": "person_name", "role": "to"}, [le bus est en retard](message)
    - rédige un SMS pour ma [sœur]{"entity": "relationship", "role": "to"} [joyeux anniversaire](message)
    - réponds à [Léa]{"entity": "person_name", "role": "to"} [ça me va](message)
    - je veux envoyer un message à [Marius]{"entity": "person_name", "role": "to"}
    - demande par texto à [Nadège]{"entity": "person_name", "role": "to"} si [elle a encore besoin de la voiture](message)
    - écris à [Oscar]{"entity": "person_name", "role": "to"} [bon rétablissement](message)
    - écris à [Perrine]{"entity": "person_name", "role": "to"} [à demain](message)
    - envoie à [Raoul]{"entity": "person_name", "role": "to"} [bon voyage](message)
    - écris à [Sonia]{"entity": "person_name", "role": "to"} [merci](message)
    - écris à [Théo]{"entity": "person_name", "role": "to"} [salut](message)
    - dis à [Ursule]{"entity": "person_name", "role": "to"} [je viens](message)
    - écris à [Victor]{"entity": "person_name", "role": "to"} [bravo pour ton concours](message)
    - envoie à [Yves]{"entity": "person_name", "role": "to"} [bon appétit](message)

- intent: read_messages
  examples: |
    - quelqu'un m'a écrit
    - qu'est-ce que [Aline]{"entity": "person_name", "role": "from"} m'a mis
    - je veux entendre ce que [Boris]{"entity": "person_name", "role": "from"} a répondu
    - lis-moi ce que [Chantal]{"entity": "person_name", "role": "from"} a envoyé
    - il est arrivé quelque chose de [Damien]{"entity": "person_name", "role": "from"}
    - j'ai eu un SMS d'[Émile]{"entity": "person_name", "role": "from"}
    - regarde si j'ai de nouveaux messages
    - du nouveau sur [WhatsApp](app_name)
    - qui vient de m'écrire
    - que dit le [dernier](position_ref) texto
    - [Fanny]{"entity": "person_name", "role": "from"} a répondu
    - écoute ma [messagerie vocale](media_type)

- intent: read_email
  examples: |
    - jette un œil à mes mails
    - regarde s'il y a du courrier électronique
    - d'autres mails sont arrivés
    - relève ma boîte mail
    - consulte ma boîte de réception
    - il y a quoi dans ma boîte
    - je veux voir mes courriels
    - j'ai reçu un mail de [Gilles]{"entity": "person_name", "role": "from"}
    - ouvre le mail d'[Hortense]{"entity": "person_name", "role": "from"}
    - lis le mail le [plus récent](position_ref)
    - actualise mes mails

- intent: find_contact
  examples: |
    - j'ai besoin du numéro d'[Igor](person_name)
    - donne-moi le [fixe](phone_type) de [Justine](person_name)
    - quelle est l'adresse de [Kevin](person_name)
    - tu as le téléphone de [Lise](person_name)
    - cherche [Marcel](person_name) dans le répertoire
    - il me faudrait le mail de [Noémie](person_name)
    - montre la fiche d'[Octave](person_name)

- intent: add_contact
  examples: |
    - rentre [Pauline](person_name) dans mes contacts
    - mets [Rémi Caron](person_name) dans le répertoire
    - garde le [06 39 98 01 22](phone_no) sous [garagiste](person_name)
    - inscris [Sarah](person_name) comme contact
    - crée une fiche pour [Tristan](person_name)

- intent: answer_call
  examples: |
    - réponds
    - prends-le
    - vas-y, décroche
    - accepte l'appel

- intent: decline_call
  examples: |
    - ne prends pas cet appel
    - laisse sonner
    - envoie sur la messagerie

- intent: find_calls
  examples: |
    - qui a appelé tout à l'heure
    - quelqu'un a essayé de me joindre
    - on m'a appelé [hier](date_time)
    - quand est-ce qu'[Ulysse]{"entity": "person_name", "role": "from"} a appelé
    - c'était quand l'appel de [Valérie]{"entity": "person_name", "role": "from"}
    - montre mes appels manqués
    - de qui venait le [dernier](position_ref) appel
    - j'ai des appels de [William]{"entity": "person_name", "role": "from"} [aujourd'hui](date_time)

- intent: open_application
  examples: |
    - j'aimerais utiliser [Komoot](app_name)
    - ouvre-moi [Instagram](app_name)
    - entre dans l'appli [Spotify](app_name)
    - bascule sur [Chrome](app_name)
    - démarre [Netflix](app_name)
    - mets en route [Waze](app_name)
    - sors-moi la [calculette](app_name)
    - reviens sur [Telegram](app_name)
    - j'ai envie d'aller sur l'appli [TikTok](app_name)
    - ouvre la [caméra](app_name)
    - ouvre mes [contacts](app_name)
    - ouvre la [galerie](app_name)
    - lance l'appli de la [Poste](app_name)
    - tu m'ouvres [Doctolib](app_name)
    - exécute [Duolingo](app_name)
    - il me faut l'appli [SNCF Connect](app_name)
    - rouvre [WhatsApp](app_name)

- intent: close_application
  examples: |
    - ferme-moi [Instagram](app_name)
    - referme l'[appareil photo](app_name)
    - referme [Waze](app_name)
    - [Netflix](app_name), tu peux quitter
    - [Spotify](app_name), ferme-le
    - sors de [Chrome](app_name)
    - fais-moi sortir de [TikTok](app_name)
    - coupe l'appli [YouTube](app_name)
    - arrête l'application [Telegram](app_name)
    - on peut fermer la [galerie](app_name)

- intent: install_application
  examples: |
    - je voudrais que [Too Good To Go](app_name) soit installé
    - récupère [Signal](app_name) sur le store
    - télécharge-moi [Babbel](app_name)
    - va chercher l'appli [Heetch](app_name) dans le Play Store
    - tu m'installes [Zoom](app_name)
    - mets [Lydia](app_name) sur mon [téléphone](device_type)

- intent: uninstall_application
  examples: |
    - vire [Facebook](app_name) de mon [portable](device_type)
    - débarrasse-moi de l'appli [Candy Crush](app_name)
    - [Snapchat](app_name), désinstalle-le
    - enlève l'application [Temu](app_name)

- intent: change_setting
  examples: |
    - [éclaircis](setting_value) un peu l'[écran](setting_type)
    - [assombris](setting_value) l'[écran](setting_type)
    - [baisse](setting_value) un poil le [volume](setting_type)
    - [monte](setting_value) le [son](setting_type)
    - [enlève](setting_value) le [son](setting_type)
    - le [wifi](setting_type), [coupe](setting_value)-le
    - [rallume](setting_value) le [bluetooth](setting_type)
    - je veux le [mode avion](setting_type) [activé](setting_value)
    - [allume](setting_value) la [lampe torche](setting_type)
    - laisse le [volume](setting_type) à [quarante pour cent](setting_value)
    - mets le [téléphone](device_type) en [silencieux](setting_value)
    - tu me [désactives](setting_value) les [données mobiles](setting_type)
    - le [GPS](setting_type), [active](setting_value)-le

- intent: locate_device
  examples: |
    - fais sonner mon [portable](device_type)
    - où j'ai posé mon [téléphone](device_type)
    - fais biper la [tablette](device_type)
    - j'ai égaré mon [smartphone](device_type)
    - aide-moi à retrouver mon [iPhone](device_type)
    - aucune idée d'où est mon [portable](device_type)
    - géolocalise mon [ordinateur](device_type)

- intent: restart_device
  examples: |
    - la [tablette](device_type) est bloquée, redémarre-la
    - relance l'[ordinateur](device_type)
    - reboote le [portable](device_type)
    - éteins et rallume le [téléphone](device_type)

- intent: take_photo
  examples: |
    - fais une [photo](media_type)
    - filme une [vidéo](media_type)
    - prends le tableau en [photo](media_type)
    - prends une [photo](media_type) de mon repas
    - fais une [photo](media_type) de l'affiche
    - photographie le panneau
    - tourne une petite [vidéo](media_type) des enfants
    - je veux faire un [selfie](media_type)
    - prends une [photo](media_type) du paysage
    - fais une [photo](media_type) du ticket
    - prends une [photo](media_type) de mon chien
    - prends une [photo](media_type) de l'église
    - lance un enregistrement [vidéo](media_type)

- intent: open_website
  examples: |
    - va sur la page [lemonde.fr](website)
    - ouvre-moi le site d'[Orange](website)
    - rends-toi sur le site de la [Fnac](website)
    - montre-moi [lequipe.fr](website)
    - charge [meteofrance.com](website) dans [Firefox](app_name)
    - emmène-moi sur [ameli.fr](website)

- intent: search_web
  examples: |
    - google [recette du gratin dauphinois](search_query)
    - cherche-moi sur internet [hauteur du mont Blanc](search_query)
    - regarde sur le net [horaires de la mairie](search_query)
    - trouve en ligne [comment poser du carrelage](search_query)
    - tape [vols pas chers pour Rome](search_query) dans Google
    - saisis [aides pompe à chaleur](search_query) dans la barre de recherche
    - lance une recherche sur [la photosynthèse](search_query)
    - demande au moteur de recherche [classement de la Ligue 1](search_query)

- intent: create_note
  examples: |
    - note [relevé du compteur 48211](note_text)
    - garde en note que [la garantie expire en mai](note_text)
    - petite note [l'étagère fait 90](note_text)
    - inscris dans mes notes [garé au niveau trois](note_text)
    - nouvelle note [idée cadeau théière](note_text)

- intent: find_note
  examples: |
    - qu'y a-t-il dans ma note sur le [voyage](note_text)
    - qu'est-ce que j'ai noté sur le [déménagement](note_text)
    - retrouve la note avec le [code du wifi](note_text)
    - lis-moi mes notes

- intent: delete_note
  examples: |
    - la note sur la [cave](note_text), supprime-la
    - jette la note sur les [recettes](note_text)
    - vire [toutes](scope) les notes

- intent: create_reminder
  examples: |
    - mets des [poires](todo), du [raisin](todo) et des [prunes](todo) sur la liste de [courses](list_name)
    - note du [savon](todo), du [shampoing](todo) et du [dentifrice](todo) sur la liste
    - ajoute [œufs](todo), [farine](todo), [levure](todo) et [sucre](todo) à la liste de [courses](list_name)
    - rajoute des [haricots](todo), du [maïs](todo) et de l'[huile](todo) à ma liste
    - mets du [café](todo) et des [filtres](todo) sur la liste
    - fais-moi penser [demain](date_time) à [sortir le bac](todo)
    - rappelle-moi de [ne pas laisser le four allumé](todo)
    - rappelle-moi de [ne pas me garer sur la place](todo) [demain](date_time)
    - fais-moi penser à [ne pas boire de café](todo) [ce soir](date_time)
    - rappelle-moi de [ne pas payer deux fois](todo)

- intent: complete_reminder
  examples: |
    - [laver les vitres](todo), c'est fait
    - [faire la déclaration](todo), tu peux le rayer
    - coche [récupérer le colis](todo)
    - j'ai fini de [tondre la pelouse](todo), coche-le
    - marque [arroser les fleurs](todo) comme terminé

- intent: change_event
  examples: |
    - repousse l'[entraînement](event_title) d'[une demi-heure]{"entity": "duration", "role": "more"}
    - passe la [réunion parents](event_title) de [lundi]{"entity": "date_time", "role": "from"} à [mercredi]{"entity": "date_time", "role": "to"}
    - le [dîner](event_title) doit être déplacé à [vendredi]{"entity": "date_time", "role": "to"}
    - mets le [bilan](event_title) à [demain onze heures]{"entity": "date_time", "role": "to"} plutôt
    - le [coiffeur](event_title), reporte-le à [la semaine prochaine]{"entity": "date_time", "role": "to"}

- intent: find_event
  examples: |
    - qu'est-ce qui m'attend [demain](date_time)
    - comment se présente ma journée
    - j'ai quelque chose de prévu [vendredi](date_time)
    - c'est quand mon prochain rendez-vous
    - jette un œil à mon agenda

- intent: get_directions
  examples: |
    - je dois me rendre à [Tours]{"entity": "place_name", "role": "to"}
    - comment aller de [Brest]{"entity": "place_name", "role": "from"} à [Quimper]{"entity": "place_name", "role": "to"}
    - emmène-moi à [Nîmes]{"entity": "place_name", "role": "to"} en passant par [Arles]{"entity": "place_name", "role": "via"}
    - guide-moi jusqu'à la [gare]{"entity": "place_name", "role": "to"}
    - indique-moi le chemin de la [maison]{"entity": "place_name", "role": "to"}
    - itinéraire de [Dijon]{"entity": "place_name", "role": "from"} à [Lyon]{"entity": "place_name", "role": "to"} par [Mâcon]{"entity": "place_name", "role": "via"}
    - conduis-moi avec [Waze](app_name) au [12 rue des Lilas]{"entity": "place_name", "role": "to"}

- intent: find_place
  examples: |
    - il y a une [pharmacie](place_name) dans le coin
    - où trouver un [distributeur](place_name)
    - y aurait-il une [boulangerie](place_name) par ici
    - je cherche une [station-service](place_name)
    - où acheter des [crêpes](place_name) près d'ici
    - trouve-moi un [café](place_name) à côté

- intent: play_music
  examples: |
    - mets du [Stromae](artist)
    - passe-moi du [Brassens](artist)
    - je veux écouter [Angèle](artist)
    - joue un morceau de [Bach](artist)
    - mets [La Bohème](track) de [Charles Aznavour](artist)
    - joue [Dernière danse](track) d'[Indila](artist)
    - écoute [Yellow](track) de [Coldplay](artist) sur [Spotify](app_name)
    - envoie la musique
    - allume la radio
    - mets les meilleurs titres de [Queen](artist)

- intent: check_weather
  examples: |
    - il fera quoi [demain](date_time) dehors
    - il me faut un parapluie [aujourd'hui](date_time)
    - donne-moi la météo de [Lille](place_name)
    - il fait combien en [Islande](place_name)
    - il fait froid dehors
    - lis-moi les prévisions pour [Malte](place_name)

- intent: stop_alarm
  examples: |
    - fais taire le réveil
    - arrête-moi cette alarme
    - je suis debout, coupe le réveil

- intent: cancel
  examples: |
    - bof, laisse tomber
    - restons-en là
    - oublie, c'est pas grave
    - ce n'est plus la peine
    - finalement rien
    - l'alarme, laisse-la comme ça
    - le message, ne l'envoie pas

- intent: out_of_scope
  examples: |
    - zut
    - mince
    - merde
    - oh là là
    - punaise
    - oups
    - sapristi
    - quelle poisse
    - c'est pas vrai
    - sérieux
    - tiens donc
    - enfin
    - bizarre
    - ça charge encore
    - il ne se passe rien
    - tu m'entends
    - j'en étais où
    - voyons voir
    - ouvre la fenêtre
    - ouvre le garage
    - ouvre le coffre
    - ouvre la porte
    - ouvre mon mémoire
    - ouvre la pièce jointe
    - ouvre le document
    - ouvre le premier lien
    - ouvre mon CV
    - ouvre le tableur de Paul
    - ferme les volets
    - ferme l'onglet
    - ferme la porte à clé
    - appuie sur le bouton
    - clique sur suivant
    - fais défiler vers le bas
    - glisse vers la gauche
    - joins la photo
    - télécharge la facture
    - mets la vidéo en ligne
    - publie ça sur Instagram
    - partage l'article
    - aime la photo
    - copie le texte
    - enregistre l'image
    - supprime la photo
    - supprime Antoine de mes contacts
    - enlève Béa du répertoire
    - bloque le numéro
    - commande une pizza
    - vire vingt euros à Tom
    - montre mon solde
    - démarre mon entraînement
    - mets l'épisode suivant
    - Hélène ne rappelle jamais
    - j'ai déjà écrit à Jean
    - Léa a appelé hier
