version: "3.1"
nlu:
- lookup: playlist
  examples: |
    - tubes de l'été
    - footing
    - en voiture
    - coups de cœur
    - dodo
    - soirée
    - cuisine
    - bonne humeur
    - dimanche matin
    - concentration
    - muscu
    - comptines
    - détente
    - vacances 2026
    - vieux classiques
    - jours de pluie
    - ménage
    - apéro
    - road trip
    - soirs tranquilles

- lookup: genre
  examples: |
    - jazz
    - rap français
    - rock
    - classique
    - hip-hop
    - variété française
    - salsa
    - zouk
    - pop
    - métal
    - blues
    - reggae
    - raï
    - musette
    - soul
    - électro
    - chants de Noël
    - funk
    - techno
    - gospel

- lookup: artist
  examples: |
    - Stromae
    - Édith Piaf
    - Angèle
    - Johnny Hallyday
    - Daft Punk
    - Jacques Brel
    - Mozart
    - Adele
    - Coldplay
    - Indochine
    - Orelsan
    - Queen
    - Taylor Swift
    - Céline Dion
    - Aya Nakamura
    - Francis Cabrel
    - Debussy
    - Mylène Farmer
    - Brassens
    - Jul

- lookup: track
  examples: |
    - La Vie en rose
    - Alors on danse
    - La Bohème
    - Ne me quitte pas
    - Bohemian Rhapsody
    - L'Aventurier
    - Les Champs-Élysées
    - Yesterday
    - Formidable
    - Je te promets
    - Clair de lune
    - Mistral gagnant
