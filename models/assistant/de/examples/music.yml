version: "3.1"
nlu:
- intent: play_music
  examples: |
    - spiel Musik
    - spiele etwas [Filmmusik](genre)
    - mach [Klassik](genre) an
    - leg was von [Queen](artist) auf
    - spiel [Männer](track) von [Herbert Grönemeyer](artist)
    - ich möchte [Cro](artist) hören
    - spiel meine Playlist [Joggen](playlist) ab
    - spiel meine Playlist [Urlaub 2026](playlist) auf [Apple Music](app_name)
    - starte die [Workout](playlist)-Playlist
    - spiel das Album [Mensch](album)
    - mach Musik an
    - weiterspielen
    - Musik fortsetzen
    - Wiedergabe fortsetzen
    - mach das Radio an
    - Zufallswiedergabe
    - spiel irgendwas außer [Blues]{"entity": "genre", "role": "excluded"}
    - spiel alles, nur nicht [Wanda]{"entity": "artist", "role": "excluded"}
    - spiel [Pop](genre), aber nichts von [Die Ärzte]{"entity": "artist", "role": "excluded"}
    - spiel Musik, aber keinen [Elektro]{"entity": "genre", "role": "excluded"}
    - spiel [Peter Fox]{"entity": "artist", "role": "retracted"}, nein, [Udo Lindenberg](artist)
    - spiel [Punk](genre), [falls es regnet](condition)
    - hör nicht auf zu spielen
    - lass [Rammstein](artist) auf [Amazon Music](app_name) laufen

- intent: play_music
  metadata:
    listed: [playlists]
  examples: |
    - spiel [gute Laune](playlist)
    - mach [Sonntagmorgen](playlist) an
    - spiel [Regentage](playlist)

- intent: play_music
  metadata:
    unlisted: [playlists, apps]
  examples: |
    - spiel [gute Laune](track)
    - mach [Sonntagmorgen](track) an
    - spiel [Regentage](track)

- intent: pause_music
  examples: |
    - Pause
    - Musik aus
    - Musik stopp
    - Musik anhalten
    - Wiedergabe pausieren
    - keine Musik mehr
    - hör auf zu spielen
    - stopp die Musik
    - pausiere das Lied
    - unterbrich die Wiedergabe
    - beende die Musik
    - halt die Musik an
    - halt den Song an
    - mach die Musik aus
    - mach das Radio aus
    - pausiere [Deezer](app_name)
    - stopp die Playlist [alte Schätze](playlist)
    - halt [Für Elise](track) an
    - Schluss mit [Bach](artist)
    - mach die Musik aus, [sobald ich WLAN habe](condition)

- intent: next_track
  examples: |
    - nächstes Lied
    - nächster Titel
    - nächster Song
    - überspringen
    - skip
    - ein Lied weiter
    - anderes Lied bitte
    - überspring das Lied
    - überspring diesen Titel
    - überspring [Griechischer Wein](track)
    - überspring den Song von [Taylor Swift](artist)
    - spiel das nächste Lied
    - spiel den nächsten Track auf [YouTube Music](app_name)
    - spring zum nächsten Titel
    - spring zum nächsten Titel in [Feierabend](playlist)
    - das Lied mag ich nicht, weiter
    - schalt eins weiter
    - überspring das Lied, [wenn es ein Schlager ist](condition)

- intent: previous_track
  examples: |
    - vorheriges Lied
    - voriger Titel
    - ein Lied zurück
    - letzter Song noch mal
    - Titel wiederholen
    - noch mal von vorne
    - spiel das Lied noch mal
    - spiel den letzten Titel noch mal
    - spiel [Bohemian Rhapsody](track) noch mal
    - spiel das von [Silbermond](artist) noch mal
    - geh einen Song zurück
    - geh zum vorigen Lied zurück
    - geh in [Spotify](app_name) einen Titel zurück
    - spiel das Lied davor
    - wiederhole den Song
    - spring in [Party](playlist) eins zurück
    - spiel das noch mal, [wenn es zu Ende ist](condition)

- intent: add_to_playlist
  examples: |
    - füge das Lied zu meiner Playlist [Konzentration](playlist) hinzu
    - füge diesen Song zu [Kochen](playlist) hinzu
    - füge [Atemlos](track) zu meiner Playlist [Putzmusik](playlist) hinzu
    - füge [99 Luftballons](track) von [Nena](artist) zu [Kinderlieder](playlist) hinzu
    - füge das Album [Stadtaffe](album) zu meiner Playlist [ruhige Abende](playlist) hinzu
    - pack das Lied in die Playlist [gute Laune](playlist)
    - tu das Stück auf meine Playlist [Sommerhits](playlist)
    - setz das hier in die Playlist
    - speichere den Titel in [Roadtrip](playlist)
    - nimm [Apache 207](artist) in die [Autofahrt](playlist)-Playlist auf
    - zur Playlist hinzufügen
    - kannst du das auf [Spotify](app_name) zu [Einschlafen](playlist) hinzufügen
    - füg mehr [Rock](genre) zur Playlist [Lieblingslieder](playlist) hinzu
    - pack das in [Regentage](playlist), nicht in [Sonntagmorgen]{"entity": "playlist", "role": "excluded"}
    - füg das Lied zu [ruhige Abende](playlist) hinzu, [falls es noch nicht drin ist](condition)
