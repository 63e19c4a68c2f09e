version: "3.1"
nlu:
- intent: make_call
  examples: |
    - wärst du so nett und rufst [Henrike](person_name) an
    - ich müsste mal kurz meinen [Schwiegervater](relationship) sprechen
    - bei [Familie Otte](person_name) durchklingeln
    - probier [Gregor](person_name) mal [dienstlich](phone_type)
    - mit [Wiebke](person_name) über [Signal](app_name) telefonieren
    - einmal die [0341 22 55 70](phone_no) bitte anwählen
    - ruf [Tills Oma](person_name) an, [sobald wir über die Grenze sind](condition)
    - nicht [Arne]{"entity": "person_name", "role": "excluded"}, sondern [Antje](person_name) anrufen

- intent: send_text
  examples: |
    - gib [Rüdiger]{"entity": "person_name", "role": "to"} kurz durch, dass [wir Gleis neun nehmen](message)
    - an [Silke]{"entity": "person_name", "role": "to"} schreiben [der Kuchen war super](message)
    - tipp eine SMS an meinen [Neffen]{"entity": "relationship", "role": "to"} [Glückwunsch zum Führerschein](message)
    - erkundige dich bei [Malte]{"entity": "person_name", "role": "to"}, ob [das Zelt noch da ist](message)
    - [Jule]{"entity": "person_name", "role": "to"} per [Threema](app_name) sagen, dass [ich keinen Empfang hatte](message)
    - lass [ihn](reference) wissen, dass [die Probe ausfällt](message)
    - sag [allen](scope) außer [Torben]{"entity": "person_name", "role": "excluded"} Bescheid, dass [wir grillen](message)

- intent: read_messages
  examples: |
    - kam was von [Dörte]{"entity": "person_name", "role": "from"} per SMS
    - ich will hören, was [Henning]{"entity": "person_name", "role": "from"} geschrieben hat
    - ungelesene [Telegram](app_name)-Nachrichten bitte

- intent: find_contact
  examples: |
    - unter welcher Nummer ist [Frau Albers](person_name) gespeichert
    - ich bräuchte [Ronjas](person_name) [Mobilnummer](phone_type)

- intent: add_contact
  examples: |
    - [Ilka Brandt](person_name) neu ins Adressbuch aufnehmen
    - die [0176 889 12 40](phone_no) bitte unter [Fahrschule](person_name) abspeichern

- intent: answer_call
  examples: |
    - ja, nimm das Gespräch ruhig an
    - geh du mal ans Handy

- intent: decline_call
  examples: |
    - den Anruf jetzt bitte nicht annehmen
    - wimmel den Anrufer ab

- intent: end_call
  examples: |
    - du kannst jetzt auflegen
    - das Telefonat bitte beenden

- intent: find_calls
  examples: |
    - hat [heute Vormittag](date_time) wer versucht, mich zu erreichen
    - wann kam der [letzte](position_ref) Anruf von [Gesine]{"entity": "person_name", "role": "from"}

- intent: open_application
  examples: |
    - ich würde gern mal in [Strava](app_name) rein
    - wirf [Deezer](app_name) an
    - die [Banking](app_name)-App aufmachen

- intent: close_application
  examples: |
    - [Tinder](app_name) kann zu
    - beende mal eben den [Rechner](app_name)
    - [alle](scope) Apps bis auf [Komoot]{"entity": "app_name", "role": "excluded"} schließen

- intent: install_application
  examples: |
    - zieh mir [Blitzer](app_name) aus dem Store
    - ich hätte gern [Vinted](app_name) installiert

- intent: uninstall_application
  examples: |
    - hau die [Temu](app_name)-App vom [Handy](device_type)
    - [Snapchat](app_name) soll deinstalliert werden

- intent: change_setting
  examples: |
    - knips die [Taschenlampe](setting_type) [aus](setting_value)
    - den [Bildschirm](setting_type) einen Tick [dunkler](setting_value)
    - ich brauche den [Hotspot](setting_type), mach ihn [an](setting_value)
    - nimm die [Lautstärke](setting_type) um [zehn Prozent]{"entity": "setting_value", "role": "less"} zurück
    - [Helligkeit](setting_type) bitte auf [sechzig Prozent](setting_value) setzen

- intent: open_setting
  examples: |
    - ich muss in die [Datenschutz](setting_type)-Einstellungen
    - Optionen für [Bluetooth](setting_type) anzeigen

- intent: check_wifi
  examples: |
    - hängt das [Tablet](device_type) noch im WLAN
    - haben wir gerade Internet

- intent: locate_device
  examples: |
    - keine Ahnung, wo mein [Handy](device_type) ist
    - bring mein [iPad](device_type) zum Piepen

- intent: power_off
  examples: |
    - das [Tablet](device_type) kannst du runterfahren
    - [Telefon](device_type) komplett abschalten

- intent: restart_device
  examples: |
    - bitte einmal das [Smartphone](device_type) durchstarten
    - mein [Handy](device_type) spinnt, starte es neu

- intent: take_photo
  examples: |
    - schnell ein [Foto](media_type) schießen
    - zeichne ein kurzes [Video](media_type) auf

- intent: open_website
  examples: |
    - ich will mir [taz.de](website) ansehen
    - die Internetseite vom [ADAC](website) aufrufen

- intent: search_web
  examples: |
    - guck bei [Google](website) nach [Brückentage 2028](search_query)
    - such mir im Netz [Anleitung Mütze stricken](search_query) raus
    - [Siedepunkt von Ethanol](search_query) mal googeln

- intent: create_note
  examples: |
    - schreib dir auf, dass [der Filter Größe vier hat](note_text)
    - kurze Notiz [Dachrinne hinten undicht](note_text)

- intent: find_note
  examples: |
    - was hatte ich zum [Carport](note_text) notiert
    - hol meine Notizen von [vorgestern](date_time) raus

- intent: delete_note
  examples: |
    - die Notiz zum [Flohmarkt](note_text) bitte wegwerfen
    - [sämtliche](scope) Notizen entfernen

- intent: change_timer
  examples: |
    - gib den [Klößen](label) noch [vier Minuten]{"entity": "duration", "role": "more"} auf dem Timer
    - den Timer [eine Minute]{"entity": "duration", "role": "less"} kürzer machen

- intent: pause_timer
  examples: |
    - den Countdown mal eben unterbrechen

- intent: resume_timer
  examples: |
    - lass den Countdown wieder laufen

- intent: cancel_timer
  examples: |
    - der [Tee](label)-Timer kann weg

- intent: find_timer
  examples: |
    - wie viel ist noch auf der Eieruhr

- intent: change_alarm
  examples: |
    - den Wecker von [sechs]{"entity": "date_time", "role": "from"} lieber auf [zwanzig nach sechs]{"entity": "date_time", "role": "to"} legen

- intent: snooze_alarm
  examples: |
    - bitte noch [sieben Minuten](duration) dösen

- intent: stop_alarm
  examples: |
    - ist ja gut, stell das Klingeln ab

- intent: change_event
  examples: |
    - die [Bandprobe](event_title) muss von [Dienstag]{"entity": "date_time", "role": "from"} auf [Donnerstag]{"entity": "date_time", "role": "to"}
    - schieb das [Interview](event_title) [zwanzig Minuten]{"entity": "duration", "role": "more"} nach hinten

- intent: change_reminder
  examples: |
    - die Erinnerung ans [Altglas]{"entity": "todo", "role": "from"} bitte auf [Samstag]{"entity": "date_time", "role": "to"} legen

- intent: complete_reminder
  examples: |
    - [Hemden bügeln](todo) kannst du als erledigt abhaken
    - [Hefe](todo) auf dem [Einkaufszettel](list_name) abhaken

- intent: get_directions
  examples: |
    - ich muss von [Jena]{"entity": "place_name", "role": "from"} über [Erfurt]{"entity": "place_name", "role": "via"} nach [Gotha]{"entity": "place_name", "role": "to"}
    - leite mich mit [Waze](app_name) zum [Tierpark]{"entity": "place_name", "role": "to"}

- intent: find_place
  examples: |
    - ist hier irgendwo ein [Waschsalon](place_name)

- intent: cancel
  examples: |
    - Henrike sollst du jetzt nicht anrufen
    - den Wecker bitte nicht anrühren
    - schick die SMS an Malte besser nicht
    - Bluetooth auf gar keinen Fall abschalten
    - mach einen Timer, ach was, brauch ich nicht
    - ach komm, lassen wir das

- intent: affirm
  examples: |
    - ja, so ist es
    - jawoll, bitte

- intent: deny
  examples: |
    - nee, stimmt so nicht
    - nein, leider falsch

- intent: choose
  examples: |
    - dann die [dritte](position_ref)
    - gib mir den [letzten](position_ref) davon

- intent: out_of_scope
  examples: |
    - wie richtet man eine Rufumleitung ein
    - Gregor hat ewig nicht zurückgerufen, der Schuft
    - denk dir eine nette Einladung aus
    - entferne Silke aus meinen Kontakten
    - mach das Schiebedach auf
    - ob ich wohl Instagram löschen sollte
