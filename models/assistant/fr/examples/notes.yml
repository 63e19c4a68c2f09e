version: "3.1"
nlu:
- intent: create_note
  examples: |
    - note [Camille n'aime pas les champignons](note_text)
    - notez [relevé du compteur 48213](note_text)
    - nouvelle note [idée cadeau pour papa une plancha](note_text)
    - note: [ne pas peindre s'il pleut](note_text)
    - prends note [la fenêtre fait 80 sur 120](note_text)
    - crée une note qui dit [antivol du vélo 2580](note_text)
    - écris une note [idée pour l'exposé](note_text)
    - fais une note avec le texte [Julien me doit vingt euros](note_text)
    - mémo [le ferry part à et quart](note_text)
    - note-moi [casier numéro 42](note_text)
    - enregistre une note [réserver plus tôt la prochaine fois](note_text)
    - noter [la voiture est au niveau trois](note_text)
    - note que [le compteur est à la cave](note_text)
    - prends note que [Louis ne mange pas de poisson](note_text)
    - écris quelque part que [je suis garé au deuxième](note_text)
    - garde en note que [la garantie expire en mai](note_text)
    - crée une note disant qu'[on a choisi la peinture bleue](note_text)
    - écris [le digicode est 7391](note_text) dans mes notes
    - mets dans une note [pression des pneus 2,4](note_text)
    - enregistre [le vin était un Chinon](note_text) comme note
    - crée une note
    - crée une note sur [déménagement](note_text)
    - créer une note
    - je veux noter quelque chose
    - note un truc
    - prends une note
    - je veux dicter une note
    - peux-tu noter [Zoé chausse du 34](note_text)
    - tu peux noter [pression des pneus 2,4](note_text)
    - note pour moi [idée cadeau pour papa une plancha](note_text)
    - ajoute une note [la voiture est au niveau trois](note_text)
    - [quand j'aurai fini](condition), crée une note
    - garde une trace que [le compteur indique 4711](note_text)

- intent: find_note
  examples: |
    - montre mes notes
    - lis la note [dépenses](note_text)
    - ouvre la note sur [mots de passe](note_text)
    - lis-moi mes notes
    - affiche [toutes](scope) les notes
    - affiche les notes d'[aujourd'hui](date_time)
    - affiche ma dernière note
    - qu'est-ce que j'ai noté
    - qu'est-ce que j'ai noté sur [recettes](note_text)
    - qu'est-ce que j'ai noté [hier](date_time)
    - cherche la note sur [vacances](note_text)
    - retrouve la note qui parle de [travaux](note_text)
    - cherche [mesures de la cuisine](note_text) dans mes notes
    - ai-je une note sur [idées cadeaux](note_text)
    - qu'y a-t-il dans mes notes
    - que dit la note [jardin](note_text)
    - voir les notes
    - quelles notes ai-je
    - où est ma note [impôts](note_text)
    - peux-tu me lire la note de [lundi](date_time)
    - qu'avais-je noté sur [jardin](note_text)

- intent: delete_note
  examples: |
    - supprime la note [discours de mariage](note_text)
    - efface la note sur [films à voir](note_text)
    - enlève la note d'[hier soir](date_time)
    - jette la note à propos de [discours de mariage](note_text)
    - supprimer la note
    - effacer la note
    - supprime cette note
    - supprime ma dernière note
    - mets la note [idées cadeaux](note_text) à la corbeille
    - supprime le mémo de [mardi](date_time)
    - efface [toutes](scope) les notes
    - efface [toutes](scope) les notes de [cette semaine](date_time)
    - efface [toutes](scope) les notes sauf [vacances]{"entity": "note_text", "role": "excluded"}
    - je n'ai plus besoin de la note [travaux](note_text)
    - peux-tu supprimer la note sur [recettes](note_text)
    - retire [films à voir](note_text) de mes notes
    - débarrasse-moi de la note [mesures de la cuisine](note_text)
    - supprime la note [impôts](note_text) [avant que je parte](condition)

- intent: create_reminder
  examples: |
    - rappelle-moi de [récupérer le colis](todo) [demain midi](date_time)
    - fais-moi penser à [payer le loyer](todo) [cet après-midi](date_time)
    - rappelle-moi que je dois [appeler le dentiste](todo) à [6h45](date_time)
    - rappelez-moi de [sortir les poubelles](todo)
    - pense à me rappeler de [prendre mes médicaments](todo) [mardi prochain à 14h](date_time)
    - rappelle-moi [jeudi 15h](date_time) de [changer les pneus](todo)
    - rappel pour [ce soir à huit heures](date_time) [acheter un cadeau pour mamie](todo)
    - ne me laisse pas oublier d'[éteindre le four](todo)
    - il ne faut pas que j'oublie d'[écrire au propriétaire](todo) [lundi](date_time)
    - n'oublie pas de me rappeler d'[envoyer la facture](todo)
    - tu peux me rappeler de [rendre les livres](todo) [samedi](date_time)
    - rappelle-moi de [tondre la pelouse](todo) [dès que je suis au bureau](condition)
    - [à moins qu'il neige](condition), rappelle-moi de [renouveler le passeport](todo)
    - ajoute [dentifrice](todo) à la liste de [courses](list_name)
    - mets du [sucre](todo) sur la liste de [courses](list_name)
    - rajoute [papier toilette](todo) à la liste de [commissions](list_name)
    - note du [fromage](todo) sur la liste de [courses](list_name)
    - ajoute [riz](todo) et [lessive](todo) à ma liste de [commissions](list_name)
    - [beurre](todo) sur la liste des [courses](list_name)
    - mets [ranger la cave](todo) sur ma liste de [choses à faire](list_name)
    - nouvelle tâche [mettre le réveil](todo)
    - il n'y a plus de [pain](todo), mets-en sur la liste
    - ajoute du [lait](todo) à la liste, pas du [riz]{"entity": "todo", "role": "excluded"}
    - rappelle-moi à [cinq heures dix]{"entity": "date_time", "role": "retracted"}, non, à [neuf heures du matin](date_time) d'[aller chercher les enfants](todo)
    - rappelle-moi de [passer à la pharmacie](todo) [tous les jours](date_time) sauf le [samedi]{"entity": "date_time", "role": "excluded"}
    - ne me laisse pas oublier d'[arroser les plantes](todo)
    - fais-moi signe [demain](date_time) pour [sortir la poubelle](todo)
    - aide-moi à penser à [récupérer le colis](todo) [vendredi](date_time)
    - notifie-moi [ce soir](date_time) pour [le virement](todo)
    - fais-moi penser à [changer les pneus](todo)
    - je voudrais qu'on me rappelle de [payer le loyer](todo) [la semaine prochaine](date_time)
    - rajoute [dentifrice](todo) sur la liste de [courses](list_name)
    - inscris [laver les vitres](todo) dans mes tâches
    - nouvelle tâche [vérifier la facture](todo)
    - programme un pense-bête pour [boire de l'eau](todo)

- intent: find_reminder
  examples: |
    - qu'y a-t-il sur la liste de [commissions](list_name)
    - qu'y a-t-il sur ma liste de [souhaits](list_name)
    - lis-moi la liste de [tâches](list_name)
    - montre [tous](scope) mes rappels
    - montre mes tâches pour [mercredi](date_time)
    - montre la liste [travail](list_name)
    - qu'est-ce que je dois faire [dimanche](date_time)
    - qu'est-ce que je dois acheter
    - y a-t-il du [dentifrice](todo) sur la liste de [courses](list_name)
    - ai-je un rappel pour [laver les vitres](todo)
    - que devais-tu me rappeler
    - quelles tâches me restent
    - afficher mes rappels de [dimanche](date_time)
    - liste mes rappels
    - ai-je des rappels [lundi prochain](date_time)
    - quand est mon prochain rappel
    - voir les rappels
    - combien de tâches ai-je
    - qu'est-ce qu'il me reste à faire [aujourd'hui](date_time)
    - lis-moi mes tâches en attente
    - y a-t-il des pense-bêtes pour [demain](date_time)
    - que manque-t-il sur la liste de [courses](list_name)
    - est-ce que [café](todo) figure déjà sur la liste
    - combien d'éléments contient ma liste
    - pour quand est le rappel du [dentiste](todo)
    - passe en revue mes rappels

- intent: change_reminder
  examples: |
    - déplace le rappel d'[appeler maman]{"entity": "todo", "role": "from"} à [vendredi]{"entity": "date_time", "role": "to"}
    - décale le rappel pour [promener le chien]{"entity": "todo", "role": "from"} à [18h]{"entity": "date_time", "role": "to"}
    - reporte le rappel à [cet après-midi]{"entity": "date_time", "role": "to"}
    - repousse le rappel d'[étendre le linge]{"entity": "todo", "role": "from"} à [sept heures moins dix]{"entity": "date_time", "role": "to"}
    - change le rappel de [demain matin]{"entity": "date_time", "role": "from"} à [lundi]{"entity": "date_time", "role": "to"}
    - change le rappel de [onze heures]{"entity": "date_time", "role": "from"} à [6 h]{"entity": "date_time", "role": "to"}
    - pour [nourrir le chat]{"entity": "todo", "role": "from"} rappelle-le-moi plutôt [ce week-end]{"entity": "date_time", "role": "to"}
    - au lieu de [dix heures du soir]{"entity": "date_time", "role": "from"} rappelle-le-moi à [neuf heures moins le quart]{"entity": "date_time", "role": "to"}
    - change le rappel [faire la déclaration]{"entity": "todo", "role": "from"} en [faire le plein]{"entity": "todo", "role": "to"}
    - renomme la tâche [sortir les poubelles]{"entity": "todo", "role": "from"} en [promener le chien]{"entity": "todo", "role": "to"}
    - remplace [huile d'olive]{"entity": "todo", "role": "from"} par [deux litres de jus]{"entity": "todo", "role": "to"} sur la liste de [courses](list_name)
    - remplace le [beurre]{"entity": "todo", "role": "from"} par du [café]{"entity": "todo", "role": "to"} sur la liste de [commissions](list_name)
    - reporte [tous](scope) les rappels d'[aujourd'hui]{"entity": "date_time", "role": "from"} à [demain]{"entity": "date_time", "role": "to"}
    - modifier le rappel
    - modifie le rappel
    - peux-tu décaler la tâche [étendre le linge]{"entity": "todo", "role": "from"} à [lundi prochain]{"entity": "date_time", "role": "to"}
    - reporte le rappel à [vendredi après-midi]{"entity": "date_time", "role": "to"} [s'il pleut](condition)
    - mets à jour mon rappel
    - édite le rappel de [promener le chien]{"entity": "todo", "role": "from"}
    - changer le rappel d'[étendre le linge]{"entity": "todo", "role": "from"} pour [jeudi]{"entity": "date_time", "role": "to"}
    - déplacer le rappel de [passer à la pharmacie]{"entity": "todo", "role": "from"} à [vendredi]{"entity": "date_time", "role": "to"}
    - reprogrammer le rappel de [tondre la pelouse]{"entity": "todo", "role": "from"} pour [mardi]{"entity": "date_time", "role": "to"}
    - ajuste le rappel à [14 h 15]{"entity": "date_time", "role": "to"}
    - ajuste le rappel de [huit heures et demie]{"entity": "date_time", "role": "from"} à [vingt heures trente]{"entity": "date_time", "role": "to"}
    - je veux repousser le rappel de [renouveler le passeport]{"entity": "todo", "role": "from"} à [samedi]{"entity": "date_time", "role": "to"}
    - avance le rappel de [prendre mes médicaments]{"entity": "todo", "role": "from"} à [après-demain]{"entity": "date_time", "role": "to"}
    - change l'heure du rappel pour [6 h]{"entity": "date_time", "role": "to"}
    - change le texte du rappel en [éteindre le four]{"entity": "todo", "role": "to"}
    - modifie l'heure du rappel à [17 h]{"entity": "date_time", "role": "to"}
    - rappelle-le-moi plutôt [demain]{"entity": "date_time", "role": "to"}
    - mets à jour le rappel [poubelle]{"entity": "todo", "role": "from"} pour [jeudi]{"entity": "date_time", "role": "to"}
    - renomme le rappel [courses]{"entity": "todo", "role": "from"} en [marché]{"entity": "todo", "role": "to"}
    - décale mon rappel à [ce soir]{"entity": "date_time", "role": "to"}

- intent: change_reminder
  metadata:
    listed: [todos]
  examples: |
    - reporte [laver les vitres]{"entity": "todo", "role": "from"} à [aujourd'hui]{"entity": "date_time", "role": "to"}
    - déplace [mettre le réveil]{"entity": "todo", "role": "from"} à [ce soir]{"entity": "date_time", "role": "to"}

- intent: complete_reminder
  examples: |
    - marque [appeler maman](todo) comme fait
    - marque le rappel [tondre la pelouse](todo) comme terminé
    - marque la tâche d'[aujourd'hui](date_time) comme accomplie
    - marque [toutes](scope) les tâches comme faites
    - marque ça comme fini
    - marque [croquettes](todo) comme acheté
    - coche [rendre les livres](todo)
    - raye le [dentifrice](todo) sur la liste de [courses](list_name)
    - barre la tâche [payer le loyer](todo)
    - coche [pommes](todo) et [tomates](todo)
    - termine la tâche [envoyer la facture](todo)
    - valide le rappel
    - clôture la tâche [aller chercher les enfants](todo)
    - [prendre mes médicaments](todo), c'est fait
    - j'ai fini de [récupérer le colis](todo), coche-le
    - tâche terminée
    - tâche accomplie
    - j'ai acheté le [fromage](todo), raye-le
    - peux-tu cocher [appeler le dentiste](todo)
    - coche [tout](scope) sur la liste de [courses](list_name)
    - coche [tout](scope) sur la liste de [voyage](list_name) sauf le [lait]{"entity": "todo", "role": "excluded"}
    - fait: [faire le plein](todo)
    - marque [acheter un cadeau pour mamie](todo) comme terminé [si j'ai le temps](condition)
    - j'ai fini de [passer l'aspirateur](todo)
    - considère la tâche [chercher le colis](todo) comme faite

- intent: complete_reminder
  metadata:
    listed: [todos]
  examples: |
    - j'ai fini de [renouveler le passeport](todo)
    - [changer les pneus](todo) est terminé

- intent: delete_reminder
  examples: |
    - supprime le rappel d'[éteindre le four](todo)
    - efface le rappel de [jeudi](date_time)
    - annule le rappel de [14 h 15](date_time)
    - enlève le rappel pour [nourrir le chat](todo)
    - enlève [piles](todo) de la liste de [courses](list_name)
    - supprime le [riz](todo) de la liste de [courses](list_name)
    - retire [farine](todo) de la liste de [commissions](list_name)
    - supprimer [lait](todo) de la liste
    - vide ma liste de [cadeaux](list_name)
    - supprime [tous](scope) les rappels
    - supprime [tout](scope) de la liste de [courses](list_name) sauf le [sucre]{"entity": "todo", "role": "excluded"}
    - ne me rappelle plus de [faire la déclaration](todo)
    - arrête de me rappeler de [passer à la pharmacie](todo)
    - enlève [écrire au propriétaire](todo) de ma liste de [tâches](list_name)
    - supprime la tâche [ranger la cave](todo), pas [faire la déclaration]{"entity": "todo", "role": "excluded"}
    - supprime le rappel [aller chercher les enfants](todo) [quand la réunion est finie](condition)
    - supprimer [tous](scope) les rappels
    - effacer [tous](scope) les rappels de [mercredi](date_time)
    - annuler [tous](scope) les rappels
    - supprimer le rappel
    - annuler le rappel de [laver les vitres](todo)
    - je n'ai plus besoin du rappel pour [rendre les livres](todo)
    - plus besoin de me rappeler [l'ordonnance](todo)
    - le rappel de [yoga](todo) ne sert plus, vire-le
    - raye [œufs](todo) de la liste de [courses](list_name)
    - enlève [piles](todo) de la liste
    - vide ma liste de tâches
    - débarrasse-moi des rappels d'[aujourd'hui](date_time)

- intent: delete_reminder
  metadata:
    listed: [todos]
  examples: |
    - supprime [ranger la cave](todo)
    - efface [acheter un cadeau pour mamie](todo)
