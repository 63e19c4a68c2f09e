version: "3.1"
nlu:
- intent: play_music
  examples: |
    - mets de la musique
    - mets-moi un peu de [blues](genre)
    - joue du [électro](genre)
    - passe du [Aya Nakamura](artist)
    - mets [Les Champs-Élysées](track) de [Francis Cabrel](artist)
    - je veux écouter [Céline Dion](artist)
    - mets ma playlist [coups de cœur](playlist)
    - lance ma playlist [concentration](playlist) sur [Apple Music](app_name)
    - joue la liste de lecture [en voiture](playlist)
    - mets l'album [Racine carrée](album)
    - remets la musique
    - reprends la musique
    - continue la lecture
    - mets la radio
    - lecture aléatoire
    - lecture
    - mets n'importe quoi sauf du [gospel]{"entity": "genre", "role": "excluded"}
    - mets tout sauf [Stromae]{"entity": "artist", "role": "excluded"}
    - mets du [salsa](genre), mais pas [Adele]{"entity": "artist", "role": "excluded"}
    - mets de la musique, mais pas de [funk]{"entity": "genre", "role": "excluded"}
    - mets [Indochine]{"entity": "artist", "role": "retracted"}, non, [Daft Punk](artist)
    - mets du [rock](genre) [dès que j'arrive](condition)
    - n'arrête pas de jouer [Jul](artist)
    - fais jouer [Johnny Hallyday](artist) sur [Deezer](app_name)
    - mets le dernier album de [Coldplay](artist)
    - joue une chanson d'[Indochine](artist) sur [Apple Music](app_name)
    - mets les tubes d'[Orelsan](artist)
    - joue quelque chose de [Céline Dion](artist) sur [YouTube Music](app_name)
    - peux-tu mettre [Clair de lune](track)
    - peux-tu jouer [Bohemian Rhapsody](track)
    - écouter du [raï](genre)
    - j'ai envie de [musette](genre)
    - fais-moi écouter [La Bohème](track)
    - ouvre [Spotify](app_name) et mets [Francis Cabrel](artist)
    - balance du [rap français](genre)
    - mets la bande originale d'[Amélie](album)

- intent: play_music
  metadata:
    listed: [playlists]
  examples: |
    - mets [bonne humeur](playlist)
    - joue [dimanche matin](playlist)
    - mets [jours de pluie](playlist)

- intent: play_music
  metadata:
    unlisted: [playlists, apps]
  examples: |
    - mets [bonne humeur](track)
    - joue [dimanche matin](track)
    - mets [jours de pluie](track)

- intent: pause_music
  examples: |
    - pause
    - mets sur pause
    - stop la musique
    - assez de musique
    - plus de musique du tout
    - arrête de jouer
    - mets en pause
    - arrête la musique
    - coupe la musique
    - éteins la musique
    - stoppe la musique
    - arrêter la musique
    - suspends la chanson
    - arrête ce morceau
    - interromps la lecture
    - éteins la radio
    - mets [Amazon Music](app_name) en pause
    - arrête la playlist [soirs tranquilles](playlist)
    - mets [Mistral gagnant](track) en pause
    - ça suffit [Mozart](artist)
    - arrête la musique [quand j'arrive à la maison](condition)
    - mettre la musique en pause
    - stopper la chanson
    - appuie sur pause
    - fais taire la musique
    - fin de la lecture
    - peux-tu arrêter la musique un instant

- intent: next_track
  examples: |
    - suivant
    - chanson suivante
    - la suivante
    - une autre chanson
    - morceau suivant
    - titre suivant
    - change de chanson
    - saute cette chanson
    - passe ce morceau
    - zappe [Je te promets](track)
    - saute la chanson de [Queen](artist)
    - mets la chanson d'après
    - mets la piste suivante sur [YouTube Music](app_name)
    - passe à la suivante
    - passe à la suivante dans [road trip](playlist)
    - j'aime pas celle-là, passe
    - saute la chanson [si c'est du rap](condition)
    - passe au morceau d'après
    - celle d'après
    - zappe le titre
    - passer la chanson
    - mets la prochaine
    - mets autre chose
    - avance d'une piste
    - peux-tu sauter cette chanson
    - je veux écouter la suivante

- intent: previous_track
  examples: |
    - précédent
    - chanson précédente
    - celle d'avant
    - répète la chanson
    - encore cette chanson
    - depuis le début
    - rejoue cette chanson
    - remets [Ne me quitte pas](track)
    - repasse le titre de [Mylène Farmer](artist)
    - reviens à la chanson précédente
    - reviens à la piste précédente sur [Spotify](app_name)
    - reviens au morceau d'avant dans [apéro](playlist)
    - mets le morceau d'avant
    - recule d'une chanson
    - rejoue-la [quand elle est finie](condition)
    - retourne à la chanson d'avant
    - titre précédent
    - encore celle de tout à l'heure
    - recommence la chanson
    - une piste en arrière
    - peux-tu remettre la précédente
    - je veux réécouter cette chanson

- intent: add_to_playlist
  examples: |
    - ajoute cette chanson à ma playlist [tubes de l'été](playlist)
    - rajoute ce morceau à la liste de lecture [jours de pluie](playlist)
    - ajoute [Alors on danse](track) à [détente](playlist)
    - rajoute [Yesterday](track) de [Debussy](artist) à ma playlist [comptines](playlist)
    - ajoute l'album [Brol](album) à la liste de lecture [vieux classiques](playlist)
    - mets ce titre dans la playlist [muscu](playlist)
    - enregistre ce titre dans ma playlist
    - range ce titre dans [dodo](playlist)
    - ajoute du [Angèle](artist) à la playlist [cuisine](playlist)
    - ajouter à la playlist
    - peux-tu ajouter ça à [vacances 2026](playlist) sur [Amazon Music](app_name)
    - ajoute plus de [jazz](genre) à la playlist [bonne humeur](playlist)
    - mets-la dans [ménage](playlist), pas dans [soirée]{"entity": "playlist", "role": "excluded"}
    - ajoute cette chanson à [footing](playlist) [si elle n'y est pas](condition)
    - ajoute [Orelsan](artist) à ma playlist [footing](playlist)
    - ajouter [La Vie en rose](track) dans la liste de lecture [dodo](playlist)
    - rajoute cet artiste dans ma playlist [muscu](playlist)
    - inclus cet album à ma playlist [jours de pluie](playlist)
    - insère la piste dans la liste de lecture [soirée](playlist)
    - ajoutez une chanson de [Brassens](artist) dans ma playlist [détente](playlist)
    - intègre le titre en cours à ma playlist [apéro](playlist)
    - je veux [Bohemian Rhapsody](track) dans ma playlist [bonne humeur](playlist)
    - j'aimerais avoir cette chanson dans ma playlist [comptines](playlist)
    - je veux [Édith Piaf](artist) dans ma playlist [tubes de l'été](playlist)
    - mets [La Bohème](track) dans la playlist [soirs tranquilles](playlist)
    - sauvegarde l'album dans ma liste [vacances 2026](playlist)
    - place cet air dans la playlist [en voiture](playlist)
    - peux-tu mettre [Formidable](track) de [Coldplay](artist) dans ma playlist [coups de cœur](playlist)
    - cette chanson va dans ma playlist [vieux classiques](playlist)
    - ajoute le morceau à ma playlist intitulée [road trip](playlist)
    - garde-la dans la playlist [ménage](playlist)
