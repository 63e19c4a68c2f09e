version: "3.1"
nlu:
- intent: create_event
  examples: |
    - ajoute [conseil de classe](event_title) [demain à neuf heures](date_time) dans mon agenda
    - mets [formation](event_title) au calendrier pour [dans vingt minutes](date_time)
    - inscris [rendez-vous chez le dentiste](event_title) [ce soir](date_time) dans l'agenda
    - crée un événement pour [vendredi à trois heures et demie](date_time)
    - planifie une réunion avec [madame Girard](person_name) [vendredi](date_time)
    - programme un rendez-vous avec [Lucas](person_name) et [Julien](person_name) [dans trois jours](date_time)
    - nouvel événement [séminaire](event_title) [après-demain à dix heures](date_time)
    - bloque [huit minutes](duration) [mercredi](date_time) pour la [fête d'anniversaire](event_title)
    - prévois un [barbecue](event_title) à [Toulouse](place_name)
    - j'ai [baptême](event_title) [dans une heure](date_time), note-le dans l'agenda
    - cale un [dîner](event_title) avec ma [sœur](relationship) [aujourd'hui à 17h](date_time)
    - ajouter un événement
    - fixe un rendez-vous avec [elle](reference) pour [cet après-midi](date_time)
    - planifie le [déjeuner](event_title) [lundi]{"entity": "date_time", "role": "retracted"}, non, [mardi](date_time)
    - planifie la [visioconférence](event_title) pour [samedi](date_time) [si j'ai le temps](condition)
    - organise une réunion de [1 heure 20](duration) avec [Claire Dubois](person_name)
    - inscris [conseil de classe](event_title) [mercredi](date_time)
    - bloque-moi [vendredi après-midi](date_time) dans l'agenda
    - cale une réunion avec [Noémie](person_name) [demain à dix heures](date_time)
    - réserve le [3 juin](date_time) dans le calendrier pour la [kermesse](event_title)
    - fixe un rendez-vous avec [monsieur Aubert](person_name)
    - intègre [répétition de chorale](event_title) à mon emploi du temps
    - j'ai [massage](event_title) [mardi à quinze heures](date_time), note-le dans l'agenda
    - organise une réunion dans la [grande salle](place_name)
    - marque l'[anniversaire de mamie](event_title) sur mon calendrier
    - enregistre un événement qui revient [chaque jeudi](date_time)

- intent: find_event
  examples: |
    - qu'est-ce que j'ai [dimanche](date_time)
    - qu'est-ce que j'ai de prévu [mardi](date_time)
    - quels sont mes rendez-vous [vendredi après-midi](date_time)
    - quand est ma prochaine réunion
    - quand est ma réunion avec [Sylvie Lefèvre](person_name)
    - quand est mon [repas de Noël](event_title)
    - suis-je libre [samedi de dix heures à midi](date_time)
    - ai-je quelque chose [demain matin à sept heures](date_time)
    - montre [tous](scope) les événements à [Montréal](place_name)
    - à quoi ressemble ma journée
    - quand est-ce que je vois ma [femme](relationship)
    - où a lieu la [présentation](event_title)
    - lis-moi [tous](scope) les rendez-vous sauf le [point hebdo]{"entity": "event_title", "role": "excluded"}
    - qu'est-ce qui m'attend [après-demain](date_time)
    - ai-je des projets [vendredi](date_time)
    - suis-je libre [demain matin](date_time)
    - ma journée est-elle chargée
    - à quoi ressemble ma semaine
    - où a lieu la [formation](event_title)
    - à quelle heure commence le [point d'équipe](event_title)
    - qui est invité à la [réunion](event_title)
    - quel est l'objet de mon rendez-vous de [onze heures](date_time)
    - ai-je un créneau [cet après-midi](date_time)
    - donne-moi les détails de mon prochain engagement
    - quel est le programme le [mois prochain](date_time) pour moi
    - récapitule mon planning
    - le rendez-vous avec [Yvan](person_name) est-il noté
    - quels événements avais-je [la semaine dernière](date_time)
    - suis-je prise le [12 mai](date_time)
    - combien de temps dure l'[atelier](event_title)

- intent: find_event
  metadata:
    listed: [events]
  examples: |
    - c'est quand le [pot de départ](event_title)
    - c'est quand [goûter chez Zoé](event_title)
    - à quelle heure commence la [réunion d'équipe](event_title)

- intent: change_event
  examples: |
    - déplace le [cours de yoga](event_title) à [ce week-end]{"entity": "date_time", "role": "to"}
    - décale la [leçon de conduite](event_title) à [quatre heures de l'après-midi]{"entity": "date_time", "role": "to"}
    - reporte la réunion avec [monsieur Roux](person_name) à [aujourd'hui]{"entity": "date_time", "role": "to"}
    - repousse le [brunch](event_title) à [18h]{"entity": "date_time", "role": "to"}
    - reprogramme la [soutenance](event_title) à [demain]{"entity": "date_time", "role": "to"}
    - passe la réunion avec [Margaux](person_name) à [vingt heures trente]{"entity": "date_time", "role": "to"}
    - déplace le [contrôle technique](event_title) d'[après-demain]{"entity": "date_time", "role": "from"} à [demain matin]{"entity": "date_time", "role": "to"}
    - décale le [dîner](event_title) de [lundi prochain]{"entity": "date_time", "role": "from"} à [jeudi]{"entity": "date_time", "role": "to"}
    - change mon rendez-vous de [sept heures moins dix]{"entity": "date_time", "role": "from"} à [7h30]{"entity": "date_time", "role": "to"}
    - peux-tu déplacer la [séance de kiné](event_title) à [lundi]{"entity": "date_time", "role": "to"}
    - retarde le [match de foot](event_title) d'[une demi-heure]{"entity": "duration", "role": "more"}
    - repousse la réunion de [trois quarts d'heure]{"entity": "duration", "role": "more"}
    - recule le [cours de piano](event_title) de [45 minutes]{"entity": "duration", "role": "more"}
    - avance la [visite médicale](event_title) d'[un quart d'heure]{"entity": "duration", "role": "less"}
    - avance la réunion d'[une minute]{"entity": "duration", "role": "less"}
    - avance le [séminaire](event_title) à [neuf heures du matin]{"entity": "date_time", "role": "to"}
    - prolonge la réunion de [30 secondes]{"entity": "duration", "role": "more"}
    - rallonge la [répétition](event_title) de [dix minutes]{"entity": "duration", "role": "more"}
    - raccourcis le [cours de yoga](event_title) de [deux minutes]{"entity": "duration", "role": "less"}
    - réduis la réunion à [cinq minutes]{"entity": "duration", "role": "to"}
    - fais commencer la [séance de kiné](event_title) [quatre-vingt-dix secondes]{"entity": "duration", "role": "more"} plus tard
    - fais commencer la [formation](event_title) [douze minutes]{"entity": "duration", "role": "less"} plus tôt
    - déplace le [barbecue](event_title) à [Strasbourg]{"entity": "place_name", "role": "to"}
    - déplace la réunion de [Clermont-Ferrand]{"entity": "place_name", "role": "from"} à [Dijon]{"entity": "place_name", "role": "to"}
    - change le lieu du [match de foot](event_title) pour la [salle 4]{"entity": "place_name", "role": "to"}
    - modifie mon rendez-vous avec ma [cousine](relationship)
    - modifie mon rendez-vous
    - je dois décaler la [soutenance](event_title)
    - reporte [tous](scope) les rendez-vous de [mercredi]{"entity": "date_time", "role": "from"} à [demain matin]{"entity": "date_time", "role": "to"}
    - déplace le [repas de Noël](event_title) à [dimanche]{"entity": "date_time", "role": "to"}, pas à [demain]{"entity": "date_time", "role": "from"}
    - décale la [présentation](event_title) à [6h45]{"entity": "date_time", "role": "retracted"}, non, à [dix heures du soir]{"entity": "date_time", "role": "to"}
    - reporte le [brunch](event_title) à [lundi prochain]{"entity": "date_time", "role": "to"} [quand la réunion est finie](condition)
    - reprogramme la réunion pour [jeudi]{"entity": "date_time", "role": "to"}
    - avance le [dentiste](event_title) à [neuf heures]{"entity": "date_time", "role": "to"}
    - repousse le rendez-vous avec [Odile](person_name) à [la semaine prochaine]{"entity": "date_time", "role": "to"}
    - modifie le lieu de la réunion en [salle 4]{"entity": "place_name", "role": "to"}

- intent: delete_event
  examples: |
    - supprime l'événement [point hebdo](event_title)
    - efface le rendez-vous avec [Céline](person_name)
    - annule la réunion de [cinq heures dix](date_time)
    - enlève le rendez-vous d'[aujourd'hui](date_time)
    - retire la réunion à [Tours](place_name)
    - annule le [pot de départ](event_title)
    - décommande la [visite médicale](event_title) de [vendredi](date_time)
    - annulez le [déjeuner](event_title) avec ma [tante](relationship)
    - annuler [rendez-vous chez le dentiste](event_title)
    - enlève la [visioconférence](event_title) de mon agenda
    - il n'y a plus de [contrôle technique](event_title), supprime-le du calendrier
    - supprime [tous](scope) les événements de [vendredi après-midi](date_time)
    - annule [tout](scope) [après-demain](date_time) sauf le [dîner]{"entity": "event_title", "role": "excluded"}
    - annule [tout](scope) [jeudi](date_time) à part le [baptême]{"entity": "event_title", "role": "excluded"}
    - annule le [cours de piano](event_title), pas la [leçon de conduite]{"entity": "event_title", "role": "excluded"}
    - annule le [conseil de classe](event_title) [si je ne réponds pas](condition)
    - je ne peux pas aller à la [réunion d'équipe](event_title), annule-la
    - libère mon agenda de [vendredi](date_time)
    - décommande [tous](scope) mes rendez-vous d'[aujourd'hui](date_time)
    - le [barbecue](event_title) tombe à l'eau, retire-le du calendrier
    - vire le rendez-vous avec [Rémi](person_name)
    - vide mon emploi du temps de [demain](date_time)
    - je n'irai pas à l'[apéro](event_title), enlève l'événement

- intent: delete_event
  metadata:
    listed: [events]
  examples: |
    - supprime [déjeuner](event_title)
    - enlève [match de foot](event_title)
