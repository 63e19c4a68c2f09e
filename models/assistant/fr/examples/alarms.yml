version: "3.1"
nlu:
- intent: set_alarm
  examples: |
    - réveille-moi à [six heures et quart](date_time)
    - lève-moi [demain à six heures moins dix](date_time)
    - réveillez-moi [dans deux heures](date_time)
    - mets le réveil à [onze heures](date_time)
    - programme une alarme pour [huit heures et demie](date_time)
    - règle le réveil à [6 h](date_time)
    - mets-moi une alarme pour [14 h 15](date_time)
    - réveil à [midi et demi](date_time)
    - mettre une alarme
    - je dois me lever à [neuf heures moins le quart](date_time)
    - ne me laisse pas dormir après [midi et demi](date_time)
    - crée une alarme nommée [four](label) pour [18h](date_time)
    - mets des réveils à [vingt heures trente](date_time) et à [6 h](date_time)
    - réveille-moi [tous les jours à sept heures](date_time) sauf le [dimanche]{"entity": "date_time", "role": "excluded"}
    - réveille-moi à [6h45](date_time), pas à [neuf heures du matin]{"entity": "date_time", "role": "excluded"}
    - mets le réveil à [14 h 15]{"entity": "date_time", "role": "retracted"}, non, à [midi](date_time)
    - réveille-moi à [dix heures du soir](date_time) [quand je pars](condition)
    - mets une alarme de [deux heures](duration)

- intent: find_alarm
  examples: |
    - à quelle heure sonne mon réveil
    - quelles sont mes alarmes
    - le réveil est réglé pour quand
    - y a-t-il des alarmes actives
    - voir les alarmes
    - est-ce que le réveil est mis
    - ai-je un réveil pour [ce week-end](date_time)
    - y a-t-il une alarme à [7h30](date_time)
    - montre [toutes](scope) mes alarmes
    - quand sonne l'alarme [sieste](label)
    - tu me réveilles à quelle heure [demain](date_time)

- intent: change_alarm
  examples: |
    - change l'alarme à [huit heures et demie]{"entity": "date_time", "role": "to"}
    - déplace le réveil pour [onze heures]{"entity": "date_time", "role": "to"}
    - décale l'alarme à [sept heures moins dix]{"entity": "date_time", "role": "to"}
    - modifie le réveil pour [cinq heures dix]{"entity": "date_time", "role": "to"}
    - change l'alarme de [sept heures]{"entity": "date_time", "role": "from"} à [six heures et quart]{"entity": "date_time", "role": "to"}
    - passe le réveil de [quatre heures de l'après-midi]{"entity": "date_time", "role": "from"} à [neuf heures moins le quart]{"entity": "date_time", "role": "to"}
    - décale le réveil de [ce soir]{"entity": "date_time", "role": "from"} à [sept heures moins dix]{"entity": "date_time", "role": "to"}
    - retarde l'alarme de [3 minutes]{"entity": "duration", "role": "more"}
    - recule le réveil de [deux minutes trente]{"entity": "duration", "role": "more"}
    - avance le réveil d'[une heure et demie]{"entity": "duration", "role": "less"}
    - avance l'alarme de [midi]{"entity": "date_time", "role": "from"} d'[une heure]{"entity": "duration", "role": "less"}
    - réveille-moi [vingt-cinq minutes]{"entity": "duration", "role": "less"} plus tôt
    - réveille-moi [15 min]{"entity": "duration", "role": "more"} plus tard
    - mets l'alarme [sport](label) [une heure]{"entity": "duration", "role": "more"} plus tard
    - au lieu de [six heures et quart]{"entity": "date_time", "role": "from"} réveille-moi à [onze heures]{"entity": "date_time", "role": "to"}
    - modifier l'alarme
    - changer le réveil
    - retarde [toutes](scope) les alarmes de [huit minutes]{"entity": "duration", "role": "more"}
    - peux-tu déplacer l'alarme de [neuf heures du matin]{"entity": "date_time", "role": "from"} à [midi et demi]{"entity": "date_time", "role": "to"}
    - décale le réveil à [14 h 15]{"entity": "date_time", "role": "to"} [une fois que je suis garé](condition)

- intent: delete_alarm
  examples: |
    - supprime l'alarme de [dix heures du soir](date_time)
    - efface le réveil de [mardi](date_time)
    - enlève l'alarme [boulot](label)
    - annule le réveil de [7h30](date_time)
    - retire l'alarme de [samedi](date_time)
    - supprimer l'alarme
    - supprime [toutes](scope) les alarmes
    - enlève [tous](scope) les réveils
    - supprime [toutes](scope) les alarmes sauf celle de [quatre heures de l'après-midi]{"entity": "date_time", "role": "excluded"}
    - supprime [toutes](scope) les alarmes à part l'alarme [rôti]{"entity": "label", "role": "excluded"}
    - je n'ai pas besoin de réveil [demain](date_time)
    - je ne veux plus de l'alarme de [18h](date_time)
    - supprime les [deux](scope) alarmes
    - supprime le réveil de [huit heures et demie](date_time), pas celui de [vingt heures trente]{"entity": "date_time", "role": "excluded"}
    - enlève l'alarme [sauf s'il fait nuit](condition)

- intent: snooze_alarm
  examples: |
    - snooze
    - répète l'alarme
    - rappel d'alarme
    - reporte l'alarme
    - encore un peu
    - sonne plus tard
    - je veux dormir encore un peu
    - laisse-moi dormir encore [cinq minutes](duration)
    - snooze [un quart d'heure](duration)
    - répète l'alarme dans [deux minutes trente](duration)
    - mets le réveil en rappel pour [dix minutes](duration)
    - resonne [dans dix minutes](date_time)
    - réveille-moi de nouveau [dans cinq minutes](date_time)
    - répète l'alarme [médicaments](label)
    - snooze jusqu'à [sept heures](date_time)
    - mets [toutes](scope) les alarmes en répétition
    - encore [1 heure 20](duration) de sommeil
    - répète l'alarme [si je ne me lève pas](condition)

- intent: stop_alarm
  examples: |
    - éteins l'alarme
    - arrête le réveil
    - coupe l'alarme
    - stoppe le réveil
    - fais taire l'alarme
    - arrêter le réveil
    - éteindre l'alarme
    - arrête de sonner
    - stop l'alarme
    - stop réveil
    - ça suffit la sonnerie
    - arrête l'alarme [pâtes](label)
    - je suis réveillé, coupe l'alarme
    - éteins [toutes](scope) les alarmes
    - éteins le réveil de [neuf heures moins le quart](date_time)
    - peux-tu arrêter le réveil
    - coupe l'alarme [dès que je suis debout](condition)

- intent: set_timer
  examples: |
    - mets un minuteur de [trois quarts d'heure](duration)
    - lance une minuterie pour [30 secondes](duration)
    - démarre un chrono de [deux heures](duration)
    - programme un timer pour [15 min](duration)
    - règle un minuteur de [deux minutes](duration)
    - minuteur de [vingt-cinq minutes](duration)
    - minuteur [45 minutes](duration)
    - minuteur sur [une minute](duration)
    - nouveau minuteur
    - compte à rebours de [3 minutes](duration)
    - mets un minuteur de [douze minutes](duration) pour les [parcmètre](label)
    - minuteur [riz](label), [une heure et demie](duration)
    - préviens-moi au bout d'[une demi-heure](duration)
    - compte [quatre-vingt-dix secondes](duration)
    - chronomètre [une heure](duration)
    - mets [dix minutes](duration) au minuteur
    - mets un minuteur jusqu'à [6 h](date_time)
    - minuteur d'[une minute]{"entity": "duration", "role": "retracted"}, non, de [45 minutes](duration)
    - mets un minuteur de [quatre-vingt-dix secondes](duration), pas de [1 heure 20]{"entity": "duration", "role": "excluded"}
    - lance un minuteur d'[un quart d'heure](duration) [quand l'eau bout](condition)

- intent: find_timer
  examples: |
    - combien de temps reste-t-il
    - combien de temps il reste
    - combien de temps reste-t-il au minuteur
    - combien de temps avant la fin du minuteur
    - combien de temps il reste sur le minuteur [lessive](label)
    - y a-t-il un minuteur en cours
    - quels sont mes minuteurs
    - état du minuteur
    - où en est le chrono
    - quand finit le compte à rebours
    - le minuteur est-il terminé
    - temps restant
    - montre [tous](scope) les minuteurs
    - où en est le minuteur [pommes de terre](label)
    - où en est le minuteur de [huit minutes](duration)
    - dis-moi combien de minutes il reste

- intent: change_timer
  examples: |
    - ajoute [3 minutes]{"entity": "duration", "role": "more"} au minuteur
    - rajoute [deux minutes]{"entity": "duration", "role": "more"} à la minuterie
    - ajouter [douze minutes]{"entity": "duration", "role": "more"} au minuteur [travail](label)
    - mets [15 min]{"entity": "duration", "role": "more"} de plus au chrono
    - prolonge le minuteur de [trois quarts d'heure]{"entity": "duration", "role": "more"}
    - rallonge le minuteur de [deux minutes trente]{"entity": "duration", "role": "more"}
    - augmente le minuteur d'[une demi-heure]{"entity": "duration", "role": "more"}
    - [cinq minutes]{"entity": "duration", "role": "more"} de plus sur le minuteur
    - enlève [une heure et demie]{"entity": "duration", "role": "less"} au minuteur
    - retire [vingt-cinq minutes]{"entity": "duration", "role": "less"} du chrono
    - soustrais [30 secondes]{"entity": "duration", "role": "less"} au minuteur [devoirs](label)
    - ôte [deux heures]{"entity": "duration", "role": "less"} du minuteur
    - raccourcis le minuteur de [cinq minutes]{"entity": "duration", "role": "less"}
    - réduis le minuteur de [30 secondes]{"entity": "duration", "role": "less"}
    - [1 heure 20]{"entity": "duration", "role": "less"} de moins au minuteur
    - change le minuteur à [quatre-vingt-dix secondes]{"entity": "duration", "role": "to"}
    - prolonge le minuteur à [vingt-cinq minutes]{"entity": "duration", "role": "to"}
    - réduis le minuteur à [15 min]{"entity": "duration", "role": "to"}
    - passe le minuteur à [douze minutes]{"entity": "duration", "role": "to"}
    - passe le minuteur d'[une heure et demie]{"entity": "duration", "role": "from"} à [un quart d'heure]{"entity": "duration", "role": "to"}
    - ajoute [deux heures]{"entity": "duration", "role": "more"} au minuteur d'[une heure]{"entity": "duration", "role": "from"}
    - redémarre le minuteur
    - réinitialise le chrono
    - remets le minuteur [école](label) à zéro
    - recommence la minuterie
    - ajoute [une minute]{"entity": "duration", "role": "more"} au minuteur [si je ne réponds pas](condition)

- intent: pause_timer
  examples: |
    - suspends le minuteur
    - arrête le chrono
    - stoppe le minuteur [pause](label)
    - interromps le minuteur
    - arrêter le chrono
    - pause le minuteur [thé](label)
    - mets le minuteur en pause
    - mets la minuterie en pause
    - arrête un instant le compte à rebours
    - peux-tu mettre le minuteur sur pause
    - mets [tous](scope) les minuteurs en pause
    - mets [tous](scope) les minuteurs en pause sauf [gâteau]{"entity": "label", "role": "excluded"}
    - suspends le minuteur de [3 minutes](duration)
    - mets le minuteur en pause [si Léa annule](condition)

- intent: resume_timer
  examples: |
    - reprends le minuteur
    - continue le chrono
    - relance le minuteur [pizza](label)
    - reprendre le minuteur
    - poursuis le chrono
    - réactive le minuteur [pain](label)
    - laisse repartir le minuteur
    - laisse repartir le compte à rebours
    - enlève la pause du minuteur
    - reprends [tous](scope) les minuteurs
    - reprends le minuteur de [huit minutes](duration)
    - remets la minuterie en route
    - peux-tu reprendre le chrono
    - reprends le minuteur [lorsque je monte en voiture](condition)

- intent: cancel_timer
  examples: |
    - annule le minuteur
    - supprime le chrono
    - efface le minuteur [œufs](label)
    - enlève le minuteur de [dix minutes](duration)
    - retire le minuteur
    - annuler le chrono
    - je n'ai plus besoin du minuteur
    - oublie le minuteur
    - annule le compte à rebours
    - annule la minuterie
    - supprime [tous](scope) les minuteurs
    - supprime les [deux](scope) minuteurs
    - annule [tous](scope) les minuteurs sauf celui des [four]{"entity": "label", "role": "excluded"}
    - annule le minuteur [médicaments](label), pas le minuteur [parcmètre]{"entity": "label", "role": "excluded"}
    - [quand je quitte le boulot](condition), annule le minuteur
