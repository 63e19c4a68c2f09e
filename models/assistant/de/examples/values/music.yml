version: "3.1"
nlu:
- lookup: playlist
  examples: |
    - Sommerhits
    - Joggen
    - Autofahrt
    - Lieblingslieder
    - Einschlafen
    - Party
    - Kochen
    - gute Laune
    - Sonntagmorgen
    - Konzentration
    - Workout
    - Kinderlieder
    - Chillen
    - Urlaub 2026
    - alte Schätze
    - Regentage
    - Putzmusik
    - Feierabend
    - Roadtrip
    - ruhige Abende

- lookup: genre
  examples: |
    - Jazz
    - Schlager
    - Rock
    - Klassik
    - Hip-Hop
    - Deutschrap
    - Techno
    - Volksmusik
    - Pop
    - Metal
    - Blues
    - Reggae
    - Neue Deutsche Welle
    - Country
    - Soul
    - Elektro
    - Weihnachtsmusik
    - Filmmusik
    - Indie
    - Punk

- lookup: artist
  examples: |
    - Herbert Grönemeyer
    - Nena
    - Rammstein
    - Helene Fischer
    - Die Ärzte
    - Peter Fox
    - Mozart
    - Adele
    - Coldplay
    - Udo Lindenberg
    - Cro
    - Queen
    - Taylor Swift
    - Kraftwerk
    - Sarah Connor
    - Apache 207
    - Wanda
    - Bach
    - Silbermond
    - ABBA

- lookup: track
  examples: |
    - 99 Luftballons
    - Atemlos
    - Haus am See
    - Tage wie diese
    - Bohemian Rhapsody
    - Männer
    - Über den Wolken
    - Yesterday
    - Griechischer Wein
    - Major Tom
    - Für Elise
    - Auf uns
