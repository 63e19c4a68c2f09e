version: "3.1"
nlu:
- intent: open_application
  examples: |
    - ouvre [YouTube](app_name)
    - ouvrir [Teams](app_name)
    - ouvre-moi [Uber](app_name)
    - ouvrez [Doctolib](app_name)
    - lance [Netflix](app_name)
    - démarre [Duolingo](app_name)
    - exécute [LinkedIn](app_name)
    - lancer [WhatsApp](app_name)
    - lance-moi [Lydia](app_name)
    - démarrer [Zoom](app_name)
    - ouvre la [caméra](app_name)
    - lance le [dictaphone](app_name)
    - démarre la [calculatrice](app_name)
    - ouvre l'application [Google Maps](app_name)
    - ouvre l'appli [Vinted](app_name)
    - ouvre l'app [Chrome](app_name)
    - ouvre mon [BlaBlaCar](app_name)
    - ouvre l'[appareil photo](app_name)
    - ouvre l'[agenda](app_name)
    - lance l'appli [PayPal](app_name)
    - lance le jeu [Candy Crush](app_name)
    - va dans l'appli [France Inter](app_name)
    - accède à l'application [Gmail](app_name)
    - entre dans l'appli [Pinterest](app_name)
    - peux-tu ouvrir [Citymapper](app_name)
    - tu peux lancer [TikTok](app_name)
    - pourriez-vous ouvrir [Molotov](app_name)
    - tu m'ouvres [Outlook](app_name)
    - je veux ouvrir [SNCF Connect](app_name)
    - je voudrais utiliser [Signal](app_name)
    - j'aimerais lancer [Deezer](app_name)
    - passe sur [Telegram](app_name)
    - bascule sur [Firefox](app_name)
    - affiche l'application [Yuka](app_name)
    - j'ai besoin de la [calculatrice](app_name)
    - retourne sur [Leboncoin](app_name)
    - mets l'appli [Spotify](app_name)
    - ouvre [Snapchat](app_name) sur le [téléphone](device_type)
    - ouvre une application
    - ouvre [Amazon](app_name), pas [Facebook]{"entity": "app_name", "role": "excluded"}
    - ouvre [Instagram]{"entity": "app_name", "role": "retracted"}, non, [Signal](app_name)
    - lance [Facebook](app_name) [s'il pleut](condition)
    - démarre [Komoot](app_name)
    - bascule sur [Signal](app_name)

- intent: open_application
  metadata:
    listed: [apps]
  examples: |
    - va sur [Amazon](app_name)
    - aller sur [Facebook](app_name)
    - va sur [Leboncoin](app_name)
    - aller sur [YouTube](app_name)
    - mets [Netflix](app_name)
    - joue à [Minecraft](app_name)
    - je veux jouer à [Scrabble](app_name)
    - montre-moi [Instagram](app_name)

- intent: open_website
  metadata:
    unlisted: [apps]
  examples: |
    - va sur [Amazon](website)
    - aller sur [Facebook](website)
    - va sur [Leboncoin](website)
    - aller sur [YouTube](website)

- intent: play_music
  metadata:
    unlisted: [apps, playlists]
  examples: |
    - mets [Minecraft](track)
    - joue [Minecraft](track)

- intent: close_application
  examples: |
    - ferme [Firefox](app_name)
    - fermer [WhatsApp](app_name)
    - ferme-moi [Spotify](app_name)
    - fermez [Amazon](app_name)
    - quitte [BlaBlaCar](app_name)
    - quitter [Instagram](app_name)
    - tue [YouTube](app_name)
    - ferme la [messagerie](app_name)
    - ferme le [calendrier](app_name)
    - ferme l'application
    - ferme cette appli
    - ferme l'appli [SNCF Connect](app_name)
    - ferme l'application [Duolingo](app_name)
    - ferme la [dernière](position_ref) application
    - sors de [LinkedIn](app_name)
    - quitte l'application
    - arrête l'appli [TikTok](app_name)
    - peux-tu fermer [PayPal](app_name)
    - tu pourrais fermer [France Inter](app_name)
    - je veux fermer [Zoom](app_name)
    - je veux quitter [Snapchat](app_name)
    - force l'arrêt de [Lydia](app_name)
    - [Outlook](app_name) a planté, ferme-le
    - ferme [Pinterest](app_name) sur le [smartphone](device_type)
    - ferme [toutes](scope) les applications
    - ferme [toutes](scope) les applis ouvertes
    - ferme [tout](scope) sauf [Telegram]{"entity": "app_name", "role": "excluded"}
    - ferme [tout](scope) à part [Deezer]{"entity": "app_name", "role": "excluded"}
    - ferme [Citymapper](app_name) et [Gmail](app_name)
    - ferme [Molotov](app_name) mais pas [Doctolib]{"entity": "app_name", "role": "excluded"}
    - ferme [Vinted](app_name) [lorsque je monte en voiture](condition)
    - termine l'application en cours
    - tue [TikTok](app_name)

- intent: close_application
  metadata:
    listed: [apps]
  examples: |
    - arrête [Uber](app_name)
    - coupe [Google Maps](app_name)
    - éteins [Teams](app_name)

- intent: install_application
  examples: |
    - installe [Yuka](app_name)
    - installer [Netflix](app_name)
    - installe-moi [Leboncoin](app_name)
    - installez [Chrome](app_name)
    - télécharge [Leboncoin](app_name)
    - télécharge-moi [Gmail](app_name)
    - télécharger [Zoom](app_name)
    - réinstalle [Netflix](app_name)
    - installe l'application [BlaBlaCar](app_name)
    - télécharge l'appli [Vinted](app_name)
    - récupère l'app [Molotov](app_name)
    - télécharge [TikTok](app_name) depuis le Play Store
    - peux-tu installer [Chrome](app_name)
    - peux-tu télécharger [Teams](app_name)
    - je veux installer [LinkedIn](app_name)
    - je voudrais télécharger [Snapchat](app_name)
    - installe [Spotify](app_name) sur mon [portable](device_type)
    - procure-moi l'appli [PayPal](app_name)
    - installer une nouvelle application
    - installe [Signal](app_name) au lieu de [YouTube]{"entity": "app_name", "role": "excluded"}
    - installe [Telegram](app_name) [avant que je parte](condition)

- intent: uninstall_application
  examples: |
    - désinstalle [Facebook](app_name)
    - désinstaller [Doctolib](app_name)
    - désinstalle-moi [Outlook](app_name)
    - désinstallez [Duolingo](app_name)
    - supprime l'application [Uber](app_name)
    - efface l'appli [France Inter](app_name)
    - enlève l'app [Amazon](app_name)
    - désinstalle l'application [WhatsApp](app_name)
    - retire [Deezer](app_name) de mon [téléphone](device_type)
    - supprime [Pinterest](app_name) de mon [iPad](device_type)
    - vire [Lydia](app_name) de mon [natel](device_type)
    - peux-tu désinstaller [Instagram](app_name)
    - je veux me débarrasser de l'appli [Google Maps](app_name)
    - je veux désinstaller [Firefox](app_name)
    - je n'utilise plus [SNCF Connect](app_name), supprime l'appli
    - désinstalle cette application
    - désinstalle [Citymapper](app_name) et [Yuka](app_name)
    - désinstalle [tous](scope) les jeux sauf [Sudoku]{"entity": "app_name", "role": "excluded"}
    - supprime les [deux](scope) applis
    - désinstalle [Instagram]{"entity": "app_name", "role": "retracted"}, pardon, [Outlook](app_name)
    - désinstalle [Yuka](app_name) [quand je pars](condition)

- intent: uninstall_application
  metadata:
    listed: [apps]
  examples: |
    - supprime [BlaBlaCar](app_name)
    - efface [TikTok](app_name)
    - vire [YouTube](app_name)
    - supprimer [PayPal](app_name)
