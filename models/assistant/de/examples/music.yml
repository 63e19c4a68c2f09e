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
    - spiel das neueste Album von [Kraftwerk](artist)
    - spiele ein Lied von [Helene Fischer](artist) auf [YouTube Music](app_name)
    - spiel die besten Songs von [Apache 207](artist)
    - spiele etwas von [Bach](artist) auf [Apple Music](app_name)
    - kannst du [Yesterday](track) abspielen
    - kannst du [Atemlos](track) spielen
    - [Reggae](genre) abspielen
    - ich hätte gern [Indie](genre)
    - lass mich [Haus am See](track) hören
    - öffne [Deezer](app_name) und spiel [Mozart](artist)
    - hau mal [Country](genre) rein
    - spiel den Soundtrack [Das Boot](album)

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
    - Musik pausieren
    - Song stoppen
    - drück auf Pause
    - genug Musik
    - stell die Musik ab
    - Wiedergabe beenden
    - kannst du die Musik kurz anhalten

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
    - weiter zum nächsten Lied
    - nächstes
    - skippe den Song
    - Titel überspringen
    - mach das nächste an
    - spiel was anderes
    - wechsel das Lied
    - einen Titel vor
    - kannst du das Lied überspringen
    - ich will den nächsten Song hören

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
    - zurück zum letzten Lied
    - vorheriger Song
    - das Lied von eben noch mal
    - Lied neu starten
    - spiel das vorige Stück
    - eins zurück
    - kannst du den Titel davor spielen
    - ich will das Lied noch einmal hören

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
    - füge [Mozart](artist) meiner Playlist [Kinderlieder](playlist) hinzu
    - füge [Auf uns](track) der Wiedergabeliste [Kochen](playlist) hinzu
    - füge diesen Künstler meiner [Einschlafen](playlist)-Playlist hinzu
    - füge dieses Album meiner Playlist [Feierabend](playlist) hinzu
    - füge den Track der Wiedergabeliste [Putzmusik](playlist) hinzu
    - füge einen Song von [Adele](artist) meiner [gute Laune](playlist)-Playlist hinzu
    - füge den aktuellen Titel meiner Playlist [Lieblingslieder](playlist) hinzu
    - [Yesterday](track) zur Playlist [Workout](playlist) hinzufügen
    - dieses Lied zur Playlist [Konzentration](playlist) hinzufügen
    - [Kraftwerk](artist) zur Playlist [alte Schätze](playlist) hinzufügen
    - ich möchte [Über den Wolken](track) in meiner Playlist [Chillen](playlist) haben
    - ich will den Song in meiner Playlist [Party](playlist) haben
    - ich möchte [ABBA](artist) in meiner Playlist [Sonntagmorgen](playlist) haben
    - leg [Major Tom](track) in die Playlist [Regentage](playlist)
    - schieb das Album in meine Liste [Roadtrip](playlist)
    - speicher diese Melodie in die Playlist [Joggen](playlist)
    - kannst du [Tage wie diese](track) von [Helene Fischer](artist) auf meine Playlist [Autofahrt](playlist) setzen
    - ergänze [Sommerhits](playlist) um [Major Tom](track)
    - ergänze [Urlaub 2026](playlist) um diesen Song
    - das Lied gehört in meine Playlist [Kochen](playlist)
    - nimm das Stück in meine Wiedergabeliste mit dem Namen [Kinderlieder](playlist) auf
    - ab damit in die Playlist [Sonntagmorgen](playlist)
    - setzen Sie [Für Elise](track) auf die Playlist [Einschlafen](playlist)
