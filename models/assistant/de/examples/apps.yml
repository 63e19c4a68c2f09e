version: "3.1"
nlu:
- intent: open_application
  examples: |
    - öffne [Signal](app_name)
    - starte [Teams](app_name)
    - öffnen Sie [Zoom](app_name)
    - start [Audible](app_name)
    - öffne mal [Instagram](app_name)
    - ruf die App [YouTube](app_name) auf
    - mach [Lieferando](app_name) auf
    - mach mal die [Musik](app_name) auf
    - mach [Amazon](app_name) an
    - [Tagesschau](app_name) öffnen
    - [Chrome](app_name) starten
    - [PayPal](app_name) aufmachen
    - [Pinterest](app_name) aufrufen
    - öffne die [Karten](app_name)
    - öffne den [App Store](app_name)
    - öffne meine [Fotos](app_name)-App
    - öffne die App [Lidl Plus](app_name)
    - öffne die [DHL](app_name) App
    - öffne die Anwendung [Snapchat](app_name)
    - starte den [Dateimanager](app_name)
    - starte die [Payback](app_name)-App
    - starte das Programm [Netflix](app_name)
    - starte das Spiel [Candy Crush](app_name)
    - ruf [LinkedIn](app_name) auf
    - ruf den [Browser](app_name) auf
    - kannst du [Google Maps](app_name) öffnen
    - könntest du bitte [Spotify](app_name) starten
    - würden Sie [DB Navigator](app_name) aufmachen
    - ich möchte [Telegram](app_name) öffnen
    - ich will [TikTok](app_name) benutzen
    - ich würde gern [Komoot](app_name) nutzen
    - wechsle zu [Facebook](app_name)
    - geh in die [Kleinanzeigen](app_name)-App
    - geh in den [Play Store](app_name)
    - zeig mir die [Zalando](app_name) App
    - bring mich zur App [Firefox](app_name)
    - ich brauche den [Kompass](app_name)
    - führe [WhatsApp](app_name) aus
    - zurück zu [ARD Mediathek](app_name)
    - öffne [Too Good To Go](app_name) auf dem [Handy](device_type)
    - öffne eine App
    - öffne [Duolingo](app_name), nicht [Outlook]{"entity": "app_name", "role": "excluded"}
    - öffne [Threema]{"entity": "app_name", "role": "retracted"}, nein, [Payback](app_name)
    - starte [Teams](app_name), [bevor ich gehe](condition)
    - hol [Zoom](app_name) in den Vordergrund
    - starte mal [Komoot](app_name)
    - ruf die App [Wetter Online](app_name) auf
    - wechsle zu [Signal](app_name)
    - hol [Outlook](app_name) nach vorne

- intent: open_application
  metadata:
    listed: [apps]
  examples: |
    - geh auf [Amazon](app_name)
    - geh zu [Facebook](app_name)
    - geh auf [Zalando](app_name)
    - geh zu [YouTube](app_name)
    - spiel [Minecraft](app_name)
    - spiel [Solitär](app_name)
    - ich will [Quizduell](app_name) spielen
    - zeig mir [Instagram](app_name)

- intent: open_website
  metadata:
    unlisted: [apps]
  examples: |
    - geh auf [Amazon](website)
    - geh zu [Facebook](website)
    - geh auf [Zalando](website)
    - geh zu [YouTube](website)

- intent: play_music
  metadata:
    unlisted: [apps, playlists]
  examples: |
    - spiel [Minecraft](track)
    - spiel [Solitär](track)

- intent: close_application
  examples: |
    - schließe [Komoot](app_name)
    - schließ [PayPal](app_name)
    - beende [Outlook](app_name)
    - schließen Sie [Pinterest](app_name)
    - verlasse [Zalando](app_name)
    - kill [Netflix](app_name)
    - mach [Signal](app_name) zu
    - mach die [Kamera](app_name) zu
    - mach den [Kalender](app_name) zu
    - mach die App zu
    - [Lieferando](app_name) schließen
    - [Google Maps](app_name) beenden
    - [TikTok](app_name) zumachen
    - schließ die App
    - schließ diese App
    - schließ die [ARD Mediathek](app_name)-App
    - schließ den [Übersetzer](app_name)
    - schließ die [letzte](position_ref) App
    - App schließen
    - beende die Anwendung [Too Good To Go](app_name)
    - kannst du [WhatsApp](app_name) schließen
    - würdest du [Instagram](app_name) beenden
    - ich möchte [Spotify](app_name) beenden
    - geh aus [Lidl Plus](app_name) raus
    - raus aus [YouTube](app_name)
    - erzwinge das Beenden von [Audible](app_name)
    - [Amazon](app_name) hängt, mach es zu
    - schließ [Facebook](app_name) auf dem [Diensthandy](device_type)
    - schließe [alle](scope) Apps
    - [alle](scope) offenen Programme beenden
    - mach [alles](scope) zu außer [Telegram]{"entity": "app_name", "role": "excluded"}
    - mach [alles](scope) zu bis auf [Snapchat]{"entity": "app_name", "role": "excluded"}
    - schließ [Firefox](app_name) und [DB Navigator](app_name)
    - schließ [Kleinanzeigen](app_name), aber nicht [DHL]{"entity": "app_name", "role": "excluded"}
    - beende [Chrome](app_name), [wenn das Meeting vorbei ist](condition)
    - beende die laufende App
    - schieß [TikTok](app_name) ab

- intent: close_application
  metadata:
    listed: [apps]
  examples: |
    - stopp [LinkedIn](app_name)
    - stoppe [Tagesschau](app_name)
    - mach [Duolingo](app_name) aus
    - schalte [Threema](app_name) ab

- intent: install_application
  examples: |
    - installiere [Kleinanzeigen](app_name)
    - installier mir [Audible](app_name)
    - installieren Sie [Snapchat](app_name)
    - lade [Pinterest](app_name) herunter
    - lade die [DB Navigator](app_name)-App runter
    - lade mir die App [PayPal](app_name) herunter
    - [Google Maps](app_name) installieren
    - [Duolingo](app_name) herunterladen
    - [Zalando](app_name) runterladen
    - [Payback](app_name) downloaden
    - hol mir die App [Facebook](app_name)
    - hol mir [TikTok](app_name) aus dem Play Store
    - kannst du [Amazon](app_name) installieren
    - kannst du [Too Good To Go](app_name) runterladen
    - ich möchte [Tagesschau](app_name) installieren
    - ich will [Komoot](app_name) auf dem [Mobiltelefon](device_type) haben
    - installiere [LinkedIn](app_name) auf meinem [iPad](device_type)
    - lad [Telegram](app_name) aufs [Gerät](device_type)
    - besorg mir die [ARD Mediathek](app_name) App
    - installiere [Firefox](app_name) wieder
    - eine neue App installieren
    - downloade [DHL](app_name)
    - installiere [Teams](app_name) statt [Chrome]{"entity": "app_name", "role": "excluded"}
    - installiere [Instagram](app_name), [wenn ich zu Hause bin](condition)

- intent: uninstall_application
  examples: |
    - deinstalliere [WhatsApp](app_name)
    - deinstallier mal [Signal](app_name)
    - deinstallieren Sie [Lidl Plus](app_name)
    - [Lieferando](app_name) deinstallieren
    - lösche die App [Threema](app_name)
    - entferne die [Spotify](app_name)-App
    - lösch die Anwendung [Netflix](app_name)
    - entferne [Outlook](app_name) von meinem [Tablet](device_type)
    - lösch [Zoom](app_name) von meinem [Notebook](device_type)
    - schmeiß [YouTube](app_name) vom [Handy](device_type)
    - wirf die [Spotify](app_name) App runter
    - die App [TikTok](app_name) löschen
    - die App [DHL](app_name) entfernen
    - kannst du [Lidl Plus](app_name) deinstallieren
    - ich will die [Kleinanzeigen](app_name)-App loswerden
    - ich brauche [WhatsApp](app_name) nicht mehr, lösch die App
    - deinstalliere diese App
    - deinstalliere [Teams](app_name) und [Signal](app_name)
    - deinstalliere [alle](scope) Spiele außer [Sudoku]{"entity": "app_name", "role": "excluded"}
    - lösch [beide](scope) Apps
    - deinstalliere [Threema]{"entity": "app_name", "role": "retracted"}, ich meine [Netflix](app_name)
    - deinstalliere [Too Good To Go](app_name), [wenn ich im Auto sitze](condition)

- intent: uninstall_application
  metadata:
    listed: [apps]
  examples: |
    - lösche [Facebook](app_name)
    - entferne [Amazon](app_name)
    - weg mit [Telegram](app_name)
    - [ARD Mediathek](app_name) löschen
