version: "3.1"
nlu:
- intent: create_note
  examples: |
    - notiere [Reifendruck vorne 2,4 bar](note_text)
    - notier dir [Buchtipp von Heike](note_text)
    - neue Notiz [Schuhgröße von Mia ist 34](note_text)
    - Notiz: [Spind Nummer 42](note_text)
    - schreib auf [die Fähre geht um viertel nach](note_text)
    - mach eine Notiz [der Wein hieß Primitivo](note_text)
    - erstelle eine Notiz mit dem Text [Jonas schuldet mir zwanzig Euro](note_text)
    - halte fest [das Fenster ist 80 mal 120](note_text)
    - Memo [Fahrradschloss 2580](note_text)
    - notieren Sie [Idee für den Vortrag](note_text)
    - merk dir [Lena mag keine Pilze](note_text)
    - notiere, dass [der Zähler im Keller ist](note_text)
    - schreib auf, dass [Paul keinen Fisch isst](note_text)
    - vermerke, dass [ich auf P2 geparkt habe](note_text)
    - halt fest, dass [die Garantie im Mai abläuft](note_text)
    - mach dir eine Notiz, dass [wir blaue Farbe genommen haben](note_text)
    - schreib [der Türcode ist 7391](note_text) in meine Notizen
    - schreib in die Notizen [Auto steht auf Ebene drei](note_text)
    - schreib dir [Geschenkidee für Papa Grillzange](note_text) auf
    - speichere [nächstes Mal früher buchen](note_text) als Notiz
    - [nicht bei Regen streichen](note_text) notieren
    - leg eine Notiz an
    - leg eine Notiz zum Thema [Maße Küche](note_text) an
    - Notiz erstellen
    - ich möchte etwas notieren
    - schreib mal was auf
    - nimm eine Notiz auf
    - ich will eine Notiz diktieren
    - kannst du notieren, [Zählerstand 48213](note_text)
    - kannst du aufschreiben, [die Fähre geht um viertel nach](note_text)
    - Notiz an mich selbst [Jonas schuldet mir zwanzig Euro](note_text)
    - füge eine Notiz hinzu [das Fenster ist 80 mal 120](note_text)
    - [wenn es dunkel wird](condition), leg eine Notiz an

- intent: find_note
  examples: |
    - zeig meine Notizen
    - lies die Notiz [Umzug](note_text) vor
    - öffne die Notiz über [Hochzeitsrede](note_text)
    - zeig mir [alle](scope) Notizen
    - zeig mir die Notizen von [gestern Abend](date_time)
    - zeig mir meine letzte Notiz
    - was habe ich mir notiert
    - was habe ich zu [Urlaub](note_text) notiert
    - was habe ich [gestern](date_time) aufgeschrieben
    - such die Notiz mit [Packliste](note_text)
    - finde die Notiz zum Thema [Filmtipps](note_text)
    - such in meinen Notizen nach [Rezepte](note_text)
    - habe ich eine Notiz zu [Passwörter](note_text)
    - was steht in meinen Notizen
    - was steht in der Notiz [Geschenkideen](note_text)
    - Notizen anzeigen
    - Notizen vorlesen
    - welche Notizen habe ich
    - wo ist meine [Garten](note_text)-Notiz
    - kannst du mir die Notiz vom [Montag](date_time) vorlesen
    - gibt es ein Memo über [Steuer](note_text)

- intent: delete_note
  examples: |
    - lösche die Notiz [Renovierung](note_text)
    - entferne die Notiz über [Passwörter](note_text)
    - lösch die Notiz von [heute Morgen](date_time)
    - verwirf die Notiz zu [Maße Küche](note_text)
    - Notiz löschen
    - Notiz [Urlaub](note_text) löschen
    - Notiz entfernen
    - lösch diese Notiz
    - lösch meine letzte Notiz
    - lösch die [Umzug](note_text)-Notiz
    - wirf die Notiz mit [Rezepte](note_text) weg
    - schmeiß das Memo vom [Dienstag](date_time) weg
    - lösche [alle](scope) Notizen
    - lösche [alle](scope) Notizen von [gestern Abend](date_time)
    - lösche [alle](scope) Notizen außer [Renovierung]{"entity": "note_text", "role": "excluded"}
    - ich brauche die Notiz [Filmtipps](note_text) nicht mehr
    - kannst du die Notiz zum Thema [Hochzeitsrede](note_text) löschen
    - streich [Packliste](note_text) aus meinen Notizen
    - die Notiz über [Geschenkideen](note_text) kann weg
    - lösch die Notiz [Garten](note_text), [wenn das Meeting vorbei ist](condition)

- intent: create_reminder
  examples: |
    - erinnere mich [in einer Stunde](date_time) daran, [die Blumen zu gießen](todo)
    - erinnere mich [Montag](date_time), [zu tanken](todo)
    - erinnere mich daran, [meine Tabletten zu nehmen](todo)
    - erinnere mich um [neun Uhr morgens](date_time) dran, [den Wecker zu stellen](todo)
    - erinner mich [heute um 17 Uhr](date_time) an [Tabletten nehmen](todo)
    - erinner mich [in drei Tagen](date_time) an den [Müll](todo)
    - Erinnerung für [morgen um neun](date_time) [Rezept abholen](todo)
    - lass mich nicht vergessen, [den Müll rauszubringen](todo)
    - lass mich nicht vergessen, [kommenden Mittwoch](date_time) [Jonas zu schreiben](todo)
    - ich darf nicht vergessen, [die Miete zu überweisen](todo)
    - vergiss nicht, mich [morgen früh](date_time) an [Rasen mähen](todo) zu erinnern
    - kannst du mich erinnern, [die Rechnung zu bezahlen](todo)
    - erinnere mich, [nachdem ich geparkt habe](condition), [das Paket abzuholen](todo)
    - erinnere mich daran, [den Herd auszuschalten](todo), [wenn ich im Auto sitze](condition)
    - [sobald ich ankomme](condition), erinner mich an [Miete überweisen](todo)
    - setz [Klopapier](todo) auf die [Urlaubsliste](list_name)
    - schreib [Butter](todo) auf meine [Packliste](list_name)
    - pack [Mehl](todo) auf die [Baumarktliste](list_name)
    - füge [Spülmittel](todo) und [Nudeln](todo) zur [Wunschliste](list_name) hinzu
    - [Kaffee](todo) auf die [Putzliste](list_name)
    - setz [Bücher zurückgeben](todo) auf meine [To-do](list_name)-Liste
    - neue Aufgabe [Paket abholen](todo)
    - schreib [Zahnpasta](todo) auf die Liste [Drogerie](list_name)
    - wir brauchen [Katzenfutter](todo), schreib das auf den [Einkaufszettel](list_name)
    - setz [Olivenöl](todo) auf die [Besorgungsliste](list_name), nicht [Milch]{"entity": "todo", "role": "excluded"}
    - erinnere mich um [6 Uhr]{"entity": "date_time", "role": "retracted"}, nein, um [vier Uhr nachmittags](date_time) an [Ausweis verlängern](todo)
    - erinnere mich [jeden Tag](date_time) außer [samstags]{"entity": "date_time", "role": "excluded"} an [Mail an den Vermieter schreiben](todo)

- intent: find_reminder
  examples: |
    - was steht auf meiner [Arbeitsliste](list_name)
    - was steht auf der [To-do](list_name)-Liste
    - was steht auf dem [Einkaufszettel](list_name)
    - lies mir die [Geschenkeliste](list_name) vor
    - zeig [alle](scope) Erinnerungen
    - zeig meine Aufgaben für [Dienstag](date_time)
    - zeig die Liste [Arbeit](list_name)
    - was muss ich [Freitagnachmittag](date_time) erledigen
    - was muss ich noch einkaufen
    - steht [zwei Liter Saft](todo) auf der [Einkaufsliste](list_name)
    - habe ich eine Erinnerung für [Steuererklärung machen](todo)
    - woran wolltest du mich erinnern
    - welche Aufgaben sind noch offen
    - zeige meine Erinnerungen für [übermorgen](date_time)
    - liste meine Erinnerungen auf
    - habe ich [morgen früh](date_time) Erinnerungen
    - wann ist meine nächste Erinnerung
    - Erinnerungen anzeigen
    - wie viele Aufgaben habe ich

- intent: change_reminder
  examples: |
    - verschiebe die Erinnerung [Fenster putzen]{"entity": "todo", "role": "from"} auf [nächsten Montag]{"entity": "date_time", "role": "to"}
    - verleg die Erinnerung an [Zahnarzt anrufen]{"entity": "todo", "role": "from"} auf [14:15 Uhr]{"entity": "date_time", "role": "to"}
    - ändere die Erinnerung auf [Sonntag]{"entity": "date_time", "role": "to"}
    - verschieb die Erinnerung von [morgen]{"entity": "date_time", "role": "from"} auf [nächste Woche]{"entity": "date_time", "role": "to"}
    - verschieb die Erinnerung von [acht Uhr dreißig]{"entity": "date_time", "role": "from"} auf [7:30]{"entity": "date_time", "role": "to"}
    - erinnere mich an [Reifen wechseln]{"entity": "todo", "role": "from"} lieber erst [heute]{"entity": "date_time", "role": "to"}
    - erinnere mich statt um [elf]{"entity": "date_time", "role": "from"} um [halb drei]{"entity": "date_time", "role": "to"}
    - ändere die Erinnerung [Blumen gießen]{"entity": "todo", "role": "from"} in [Keller aufräumen]{"entity": "todo", "role": "to"}
    - ändere die Erinnerung [Geschenk für Oma kaufen]{"entity": "todo", "role": "from"} zu [Müll rausbringen]{"entity": "todo", "role": "to"}
    - benenne die Aufgabe [Katze füttern]{"entity": "todo", "role": "from"} in [Wäsche aufhängen]{"entity": "todo", "role": "to"} um
    - ersetze [Batterien]{"entity": "todo", "role": "from"} auf der [Drogerieliste](list_name) durch [Tomaten]{"entity": "todo", "role": "to"}
    - mach auf der [Einkaufsliste](list_name) aus [Äpfel]{"entity": "todo", "role": "from"} [Olivenöl]{"entity": "todo", "role": "to"}
    - verschiebe [alle](scope) Erinnerungen von [heute]{"entity": "date_time", "role": "from"} auf [morgen]{"entity": "date_time", "role": "to"}
    - Erinnerung ändern
    - Erinnerung bearbeiten
    - kannst du die Aufgabe [Paket abholen]{"entity": "todo", "role": "from"} auf [Donnerstag]{"entity": "date_time", "role": "to"} schieben
    - die Erinnerung für [Samstag]{"entity": "date_time", "role": "from"} soll auf [morgen früh]{"entity": "date_time", "role": "to"}
    - verschieb die Erinnerung auf [kommenden Mittwoch]{"entity": "date_time", "role": "to"}, [falls Lena absagt](condition)
    - aktualisiere meine Erinnerung
    - bearbeite die Erinnerung an [Fenster putzen]{"entity": "todo", "role": "from"}
    - die Erinnerung an [Blumen gießen]{"entity": "todo", "role": "from"} auf [Dienstag]{"entity": "date_time", "role": "to"} verschieben
    - die Erinnerung an [Tabletten nehmen]{"entity": "todo", "role": "from"} auf [Mittwoch]{"entity": "date_time", "role": "to"} ändern
    - die Erinnerung an [Paket abholen]{"entity": "todo", "role": "from"} auf [heute Abend]{"entity": "date_time", "role": "to"} umstellen
    - stell die Erinnerung auf [halb drei]{"entity": "date_time", "role": "to"} um
    - stell die Erinnerung von [elf]{"entity": "date_time", "role": "from"} auf [sieben]{"entity": "date_time", "role": "to"}
    - ich möchte die Erinnerung, [Brot zu kaufen]{"entity": "todo", "role": "from"}, auf [Samstag]{"entity": "date_time", "role": "to"} verlegen
    - zieh die Erinnerung an [Katze füttern]{"entity": "todo", "role": "from"} auf [morgen]{"entity": "date_time", "role": "to"} vor
    - ändere die Uhrzeit der Erinnerung auf [6 Uhr]{"entity": "date_time", "role": "to"}
    - ändere den Text der Erinnerung in [Wäsche aufhängen]{"entity": "todo", "role": "to"}
    - tausch [Olivenöl]{"entity": "todo", "role": "from"} gegen [Mehl]{"entity": "todo", "role": "to"} auf der [Einkaufsliste](list_name)

- intent: change_reminder
  metadata:
    listed: [todos]
  examples: |
    - verschieb [Mail an den Vermieter schreiben]{"entity": "todo", "role": "from"} auf [übermorgen]{"entity": "date_time", "role": "to"}
    - schieb [Fenster putzen]{"entity": "todo", "role": "from"} auf [Mittwoch]{"entity": "date_time", "role": "to"}

- intent: complete_reminder
  examples: |
    - hak [Müll rausbringen](todo) ab
    - hake die Aufgabe [Miete überweisen](todo) ab
    - hak [Spülmittel](todo) auf der [Baumarktliste](list_name) ab
    - hake die Erinnerung ab
    - markiere [Steuererklärung machen](todo) als erledigt
    - markiere die Erinnerung [Katze füttern](todo) als fertig
    - markiere die Aufgabe von [heute](date_time) als abgeschlossen
    - markiere [alle](scope) Aufgaben als erledigt
    - markiere das als fertig
    - [Wäsche aufhängen](todo) ist erledigt
    - [Bücher zurückgeben](todo) abhaken
    - [Keller aufräumen](todo) als erledigt markieren
    - [Tabletten nehmen](todo) habe ich erledigt
    - Aufgabe erledigt
    - setz [Blumen gießen](todo) auf erledigt
    - mach einen Haken bei [Rasen mähen](todo)
    - mach einen Haken hinter [Ausweis verlängern](todo)
    - [Äpfel](todo) habe ich gekauft, hak es ab
    - schließ die Aufgabe [Geschenk für Oma kaufen](todo) ab
    - kannst du [Rezept abholen](todo) abhaken
    - hak [alles](scope) auf der [Arbeitsliste](list_name) ab
    - hak [alles](scope) auf der [Packliste](list_name) ab außer [Butter]{"entity": "todo", "role": "excluded"}
    - erledigt: [Zahnarzt anrufen](todo)
    - hak [Milch](todo) und [Tomaten](todo) ab
    - hak [Reifen wechseln](todo) ab, [wenn ich zu Hause bin](condition)

- intent: complete_reminder
  metadata:
    listed: [todos]
  examples: |
    - ich bin fertig mit [Müll rausbringen](todo)
    - [Rezept abholen](todo) ist geschafft
    - [Wäsche aufhängen](todo) ist fertig

- intent: delete_reminder
  examples: |
    - lösche die Erinnerung [Geschenk für Oma kaufen](todo)
    - entferne die Erinnerung an [Ausweis verlängern](todo)
    - lösche die Erinnerung für [Dienstag](date_time)
    - entferne die Erinnerung um [viertel vor neun](date_time)
    - nimm [Mehl](todo) von der [Besorgungsliste](list_name)
    - streich [Katzenfutter](todo) von der [Einkaufsliste](list_name)
    - lösch [Batterien](todo) von der [Putzliste](list_name)
    - [Zahnpasta](todo) von der Liste entfernen
    - [Nudeln](todo) von der Liste nehmen
    - leere die [Wunschliste](list_name)
    - lösch [alle](scope) Erinnerungen
    - lösch [alles](scope) von der [Geschenkeliste](list_name) außer [zwei Liter Saft]{"entity": "todo", "role": "excluded"}
    - erinnere mich nicht mehr an [Miete überweisen](todo)
    - du brauchst mich nicht mehr daran zu erinnern, [die Kinder abzuholen](todo)
    - nimm [Mail an den Vermieter schreiben](todo) von meiner [To-do](list_name)-Liste
    - lösch die Aufgabe [Keller aufräumen](todo), nicht [Bücher zurückgeben]{"entity": "todo", "role": "excluded"}
    - lösch die Erinnerung an [Rasen mähen](todo), [sofern ich Zeit habe](condition)
    - [alle](scope) Erinnerungen löschen
    - [alle](scope) Erinnerungen für [Freitagnachmittag](date_time) entfernen
    - [alle](scope) Erinnerungen stornieren
    - Erinnerung löschen
    - Erinnerung abbrechen
    - Erinnerung an [Bücher zurückgeben](todo) stornieren
    - brich die Erinnerung, [Mama anzurufen](todo), ab
    - ich brauche die Erinnerung an [Miete überweisen](todo) nicht mehr

- intent: delete_reminder
  metadata:
    listed: [todos]
  examples: |
    - lösch [Zahnarzt anrufen](todo)
    - entferne [Steuererklärung machen](todo)
