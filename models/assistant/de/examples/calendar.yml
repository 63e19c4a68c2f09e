version: "3.1"
nlu:
- intent: create_event
  examples: |
    - trag [nächsten Dienstag um 14 Uhr](date_time) [Telefonkonferenz](event_title) ein
    - trag [Teambesprechung](event_title) für [morgen Mittag](date_time) in den Kalender ein
    - erstelle einen Termin für [übermorgen um zehn Uhr](date_time)
    - mach einen Termin mit [Petra Schulz](person_name) für [nächste Woche](date_time)
    - plane einen Termin namens [Geburtstagsfeier](event_title)
    - neuer Termin [Abendessen](event_title) [Samstag von zehn bis zwölf](date_time)
    - setz ein Meeting mit [Birgit](person_name) und [Günther](person_name) für [in zwanzig Minuten](date_time) an
    - blockiere [Donnerstag](date_time) [neunzig Sekunden](duration) für [Chorprobe](event_title)
    - schreib [Weihnachtsfeier](event_title) am [3. April](date_time) in meinen Kalender
    - leg einen Termin [Mittagessen](event_title) in [Wien](place_name) an
    - ich habe [Donnerstag 15 Uhr](date_time) [Arzttermin](event_title), trag das ein
    - plane [Freitag um halb vier](date_time) ein [Abendessen](event_title) mit meiner [Cousine](relationship)
    - Termin eintragen
    - mach einen Termin mit [ihr](reference) für [Freitag](date_time)
    - trag [Klavierunterricht](event_title) für [Montag]{"entity": "date_time", "role": "retracted"}, nein, [Dienstag](date_time) ein
    - trag [Vorstellungsgespräch](event_title) für [übermorgen](date_time) ein, [wenn ich die Arbeit verlasse](condition)
    - vereinbare ein Treffen mit [Lena](person_name) für [zehn Minuten](duration)

- intent: find_event
  examples: |
    - was steht [Montag](date_time) an
    - was steht [Sonntag](date_time) im Kalender
    - welche Termine habe ich [Samstag](date_time)
    - wann ist mein nächster Termin
    - wann ist mein Termin mit [Ingrid](person_name)
    - wann habe ich [Grillabend](event_title)
    - habe ich [jeden Montag um acht](date_time) Zeit
    - habe ich [heute Abend um acht](date_time) was vor
    - bin ich [Freitagnachmittag](date_time) frei
    - zeig [alle](scope) Termine in [Rostock](place_name)
    - wie sieht mein Tag aus
    - wann treffe ich meine [Mutter](relationship)
    - wo findet [Zahnarzttermin](event_title) statt
    - lies mir [alle](scope) Termine außer [Friseurtermin]{"entity": "event_title", "role": "excluded"} vor

- intent: find_event
  metadata:
    listed: [events]
  examples: |
    - wann ist [Physiotherapie](event_title)
    - wann ist [Brunch bei Lena](event_title)
    - um wie viel Uhr beginnt [Sprint Planning](event_title)

- intent: change_event
  examples: |
    - verschiebe [Schwimmkurs](event_title) auf [Dienstag]{"entity": "date_time", "role": "to"}
    - verleg den Termin [Fahrstunde](event_title) auf [6.45 Uhr]{"entity": "date_time", "role": "to"}
    - schieb das Meeting auf [Mittwoch]{"entity": "date_time", "role": "to"}
    - leg den Termin mit [Mia](person_name) auf [viertel vor neun]{"entity": "date_time", "role": "to"}
    - verschieb [TÜV](event_title) von [nächsten Montag]{"entity": "date_time", "role": "from"} auf [morgen früh]{"entity": "date_time", "role": "to"}
    - verlege meinen Termin um [neun Uhr morgens]{"entity": "date_time", "role": "from"} auf [sieben]{"entity": "date_time", "role": "to"}
    - mach aus dem Termin am [Montag]{"entity": "date_time", "role": "from"} einen am [Mittwoch]{"entity": "date_time", "role": "to"}
    - [Kundentermin](event_title) auf [heute Abend]{"entity": "date_time", "role": "to"} verschieben
    - [Fußballtraining](event_title) auf [morgen]{"entity": "date_time", "role": "to"} verlegen
    - kannst du [Stammtisch](event_title) auf [heute]{"entity": "date_time", "role": "to"} legen
    - verschiebe [Yoga](event_title) um [eine Dreiviertelstunde]{"entity": "duration", "role": "more"} nach hinten
    - verschiebe [Jour fixe](event_title) um [zwölf Minuten]{"entity": "duration", "role": "more"}
    - zieh [Elternabend](event_title) um [eine Viertelstunde]{"entity": "duration", "role": "less"} vor
    - zieh das Meeting um [acht Minuten]{"entity": "duration", "role": "less"} vor
    - zieh [Kaffeetrinken](event_title) auf [acht Uhr dreißig]{"entity": "date_time", "role": "to"} vor
    - verlängere die Besprechung um [15 Minuten]{"entity": "duration", "role": "more"}
    - verlängere [Wohnungsbesichtigung](event_title) um [3 Minuten]{"entity": "duration", "role": "more"}
    - kürze [Telefonkonferenz](event_title) um [fünf Minuten]{"entity": "duration", "role": "less"}
    - verkürze das Meeting auf [45 Minuten]{"entity": "duration", "role": "to"}
    - [Jour fixe](event_title) soll [eine Minute]{"entity": "duration", "role": "more"} später anfangen
    - [Zahnarzttermin](event_title) soll [zwei Minuten]{"entity": "duration", "role": "less"} früher anfangen
    - verlege [Weihnachtsfeier](event_title) nach [Mailand]{"entity": "place_name", "role": "to"}
    - verleg das Treffen von [Kassel]{"entity": "place_name", "role": "from"} nach [Hamburg]{"entity": "place_name", "role": "to"}
    - ändere den Ort von [Wohnungsbesichtigung](event_title) auf [Raum 4]{"entity": "place_name", "role": "to"}
    - ändere meinen Termin mit meiner [Freundin](relationship)
    - ändere meinen Termin
    - ich muss [Mittagessen](event_title) verschieben
    - verschieb [alle](scope) Termine von [kommenden Mittwoch]{"entity": "date_time", "role": "from"} auf [Donnerstag]{"entity": "date_time", "role": "to"}
    - verschieb [Fußballtraining](event_title) auf [heute Abend]{"entity": "date_time", "role": "to"}, nicht auf [Freitag]{"entity": "date_time", "role": "from"}
    - verschiebe [Yoga](event_title) auf [18 Uhr]{"entity": "date_time", "role": "retracted"}, nein, auf [elf]{"entity": "date_time", "role": "to"}
    - verleg [Physiotherapie](event_title) auf [Freitagnachmittag]{"entity": "date_time", "role": "to"}, [sofern ich Zeit habe](condition)

- intent: delete_event
  examples: |
    - lösche den Termin [Fahrstunde](event_title)
    - streich den Termin mit [Svenja](person_name)
    - entferne den Termin um [dreiviertel sieben](date_time)
    - storniere den Termin am [Freitag](date_time)
    - cancel den Termin in [Amsterdam](place_name)
    - sag [Kundentermin](event_title) ab
    - sag das Meeting für [nächste Woche](date_time) ab
    - sag das [Essen](event_title) mit meiner [Frau](relationship) ab
    - sag den [Zahnarzttermin](event_title) für [Sonntag](date_time) ab
    - [Kaffeetrinken](event_title) absagen
    - nimm [Teambesprechung](event_title) aus dem Kalender
    - [Elternabend](event_title) fällt aus, lösch den Termin
    - lösche [alle](scope) Termine für [Mittwoch](date_time)
    - sag [übermorgen](date_time) [alles](scope) ab außer [Chorprobe]{"entity": "event_title", "role": "excluded"}
    - sag [morgen](date_time) [alles](scope) ab bis auf [Stammtisch]{"entity": "event_title", "role": "excluded"}
    - sag [Klavierunterricht](event_title) ab, nicht [Abendessen]{"entity": "event_title", "role": "excluded"}
    - sag [Arzttermin](event_title) ab, [nachdem ich geparkt habe](condition)
    - ich kann nicht zum [Stammtisch](event_title), sag ihn ab

- intent: delete_event
  metadata:
    listed: [events]
  examples: |
    - lösch [Friseurtermin](event_title)
    - streich [Grillabend](event_title)
