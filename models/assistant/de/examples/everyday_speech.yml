# Commands as people say them while they use a phone, and what else they say meanwhile.
version: "3.1"
nlu:
- intent: make_call
  examples: |
    - sei so lieb und ruf [Annegret](person_name) an
    - würdest du bitte [Bastian](person_name) anrufen
    - könntest du kurz bei [Carola](person_name) durchklingeln
    - klingel mal bei [Detlef](person_name) durch
    - ich müsste mal [Elfriede](person_name) sprechen
    - ich hätte gern [Falk](person_name) am Telefon
    - hol mir [Gudrun](person_name) ans Telefon
    - hol [Hartmut](person_name) an die Strippe
    - probier es noch mal bei [Ilka](person_name)
    - versuch [Jochen](person_name) auf dem [Handy](phone_type) zu erreichen
    - [Kerstin](person_name) anrufen bitte
    - einmal [Lutz](person_name) anrufen
    - magst du [Mareike](person_name) für mich anrufen
    - stell mich zu [Norbert](person_name) durch
    - wähl mal [Ottilie](person_name)
    - mach einen Anruf bei [Pascal](person_name)
    - ich will mit meiner [Tante](relationship) telefonieren
    - ruf [Ralf](person_name) zurück
    - ruf [Sigrid](person_name) über [Signal](app_name) an
    - ruf [Torben](person_name) von Müller an
    - ruf [Ulrike](person_name) von Schneider an
    - ruf [Volker](person_name) von der Firma Weber an
    - ruf [Wiebke](person_name) von Fischer an
    - ruf [Yannick](person_name) bei Wagner an
    - [Zoe](person_name) von Becker anrufen
    - ruf [ihn](reference) doch einfach an
    - ruf [sie](reference) lieber an
    - ruf [sie](reference) kurz an

- intent: send_text
  examples: |
    - schreib [Anke]{"entity": "person_name", "role": "to"}, sie soll [ans Telefon gehen](message)
    - schreib [Bodo]{"entity": "person_name", "role": "to"}, er soll [mich zurückrufen](message)
    - sag [Conny]{"entity": "person_name", "role": "to"}, sie soll [ihre Mails checken](message)
    - schreib [Dirk]{"entity": "person_name", "role": "to"}, dass er [sein Handy laden soll](message)
    - richte [Edda]{"entity": "person_name", "role": "to"} aus, dass [wir schon am Bahnhof stehen](message)
    - gib [Fritz]{"entity": "person_name", "role": "to"} Bescheid, dass [ich den späteren Zug nehme](message)
    - lass [Gerda]{"entity": "person_name", "role": "to"} wissen, dass [das Essen im Ofen steht](message)
    - lass [sie](reference) wissen, dass [es später wird](message)
    - teil [Heiko]{"entity": "person_name", "role": "to"} mit, dass [der Schlüssel beim Nachbarn liegt](message)
    - informier [Imke]{"entity": "person_name", "role": "to"}, dass [wir heute nicht kommen können](message)
    - sims [Jens]{"entity": "person_name", "role": "to"} [bin gleich da](message)
    - texte [Katja]{"entity": "person_name", "role": "to"} [alles Gute zum Geburtstag](message)
    - tipp eine Nachricht an [Lars]{"entity": "person_name", "role": "to"}, [der Bus hat Verspätung](message)
    - schick [Maren]{"entity": "person_name", "role": "to"} kurz [danke für gestern](message)
    - schreib [Nils]{"entity": "person_name", "role": "to"} zurück [passt mir gut](message)
    - an [Oda]{"entity": "person_name", "role": "to"} schreiben [fahre jetzt los](message)
    - [Peer]{"entity": "person_name", "role": "to"} schreiben, dass [ich die Karten besorgt habe](message)
    - eine SMS an [Rieke]{"entity": "person_name", "role": "to"} bitte
    - ich will [Sönke]{"entity": "person_name", "role": "to"} eine Nachricht schicken
    - verfass eine Nachricht an meine [Schwester]{"entity": "relationship", "role": "to"}
    - frag [Tanja]{"entity": "person_name", "role": "to"} per SMS, ob [sie das Auto noch braucht](message)
    - schreib [Uwe]{"entity": "person_name", "role": "to"} [gute Besserung](message)
    - schreib [Vera]{"entity": "person_name", "role": "to"} [schlaf gut](message)
    - schreib [Willi]{"entity": "person_name", "role": "to"} [bis morgen](message)
    - schick [Anja]{"entity": "person_name", "role": "to"} [viel Spaß](message)
    - schreib [Bernd]{"entity": "person_name", "role": "to"} [hallo](message)
    - schreib [Cora]{"entity": "person_name", "role": "to"} [danke](message)
    - sag [Dieter]{"entity": "person_name", "role": "to"} [ich komme](message)
    - schreib [Elke]{"entity": "person_name", "role": "to"} [guten Appetit](message)
    - schreib [Franz]{"entity": "person_name", "role": "to"} [gute Reise](message)

- intent: read_messages
  examples: |
    - hat mir jemand geschrieben
    - was hat [Gisa]{"entity": "person_name", "role": "from"} geschrieben
    - ich möchte wissen, was [Holger]{"entity": "person_name", "role": "from"} geantwortet hat
    - lies vor, was [Irmi]{"entity": "person_name", "role": "from"} mir geschickt hat
    - ist was von [Jörn]{"entity": "person_name", "role": "from"} gekommen
    - kam eine SMS von [Karla]{"entity": "person_name", "role": "from"}
    - schau mal, ob ich neue Nachrichten habe
    - gibt's was Neues auf [WhatsApp](app_name)
    - wer hat mir da gerade geschrieben
    - zeig mal meine SMS
    - was steht in der [letzten](position_ref) Nachricht
    - hat [Leif]{"entity": "person_name", "role": "from"} sich gemeldet
    - hör meine [Mailbox](media_type) ab

- intent: read_email
  examples: |
    - schau mal in meinen Posteingang
    - guck nach, ob Mails da sind
    - sind noch mehr Mails gekommen
    - ruf meine Mails ab
    - check mal meine Mails
    - was ist im Postfach
    - ich will meine E-Mails sehen
    - kam was von [Moni]{"entity": "person_name", "role": "from"} per Mail
    - öffne die Mail von [Niklas]{"entity": "person_name", "role": "from"}
    - lies die [neueste](position_ref) E-Mail vor
    - hab ich Post in [Outlook](app_name)
    - aktualisier mein Postfach

- intent: find_contact
  examples: |
    - ich brauche die Nummer von [Olga](person_name)
    - gib mir mal [Pauls](person_name) [Festnetznummer](phone_type)
    - wie lautet die Adresse von [Regina](person_name)
    - hast du die Nummer von [Steffen](person_name)
    - such [Thekla](person_name) in meinen Kontakten
    - ich bräuchte die Mailadresse von [Udo](person_name)
    - unter welcher Nummer erreiche ich [Viola](person_name)
    - zeig mir die Kontaktdaten von [Werner](person_name)

- intent: add_contact
  examples: |
    - leg [Astrid](person_name) als Kontakt an
    - nimm [Boris Keller](person_name) in meine Kontakte auf
    - speicher [0171 555 01 22](phone_no) unter [Fahrschule](person_name)
    - trag [Carmen](person_name) ins Telefonbuch ein
    - erstell einen Kontakt für [Dennis](person_name)

- intent: answer_call
  examples: |
    - geh ran
    - geh bitte ans Telefon
    - nimm du ab
    - heb ab
    - nimm das Gespräch an
    - ja, rangehen

- intent: find_calls
  examples: |
    - wer hat vorhin angerufen
    - hat jemand versucht, mich zu erreichen
    - wann hat [Erna]{"entity": "person_name", "role": "from"} zuletzt angerufen
    - wann war der Anruf von [Fiete]{"entity": "person_name", "role": "from"}
    - zeig meine verpassten Anrufe
    - von wem war der [letzte](position_ref) Anruf
    - gab es [heute](date_time) Anrufe von [Gundula]{"entity": "person_name", "role": "from"}

- intent: open_application
  examples: |
    - ich würde gern [Komoot](app_name) benutzen
    - mach mal [Instagram](app_name) auf
    - geh in [Spotify](app_name)
    - wechsel zu [Chrome](app_name)
    - wirf [Netflix](app_name) an
    - schmeiß [YouTube](app_name) an
    - hol [WhatsApp](app_name) nach vorne
    - bring mich zu [Kleinanzeigen](app_name)
    - [Duolingo](app_name) aufmachen
    - zeig mir die [Tagesschau](app_name) App
    - ich brauch mal den [Taschenrechner](app_name)
    - lass uns [Pinterest](app_name) öffnen
    - mach die [Kamera](app_name) auf
    - öffne meine [Kontakte](app_name)
    - öffne die [Galerie](app_name)
    - zurück zu [Telegram](app_name)
    - starte die App der [Sparkasse](app_name)
    - kannst du [DB Navigator](app_name) aufmachen
    - ich will kurz in [TikTok](app_name) reinschauen
    - [Maps](app_name) bitte starten

- intent: close_application
  examples: |
    - mach [Instagram](app_name) zu
    - mach die [Kamera](app_name) wieder zu
    - [Netflix](app_name) kannst du schließen
    - [Spotify](app_name) darf beendet werden
    - geh aus [Chrome](app_name) raus
    - raus aus [TikTok](app_name)
    - beende den [Taschenrechner](app_name)
    - verlass [YouTube](app_name)
    - schieß [Maps](app_name) ab
    - [Telegram](app_name) zumachen
    - ich brauche [Komoot](app_name) nicht mehr offen, schließen
    - weg mit der [Galerie](app_name), schließ sie

- intent: install_application
  examples: |
    - ich möchte [Too Good To Go](app_name) installiert haben
    - hol mir [Threema](app_name) aus dem Store
    - lad mir mal [Blinkist](app_name) runter
    - zieh dir [Babbel](app_name) aus dem Play Store
    - kannst du [Lieferando](app_name) herunterladen
    - [Flixbus](app_name) installieren bitte
    - pack [Zoom](app_name) auf mein [Handy](device_type)

- intent: uninstall_application
  examples: |
    - schmeiß [Facebook](app_name) runter
    - wirf [Candy Crush](app_name) vom [Handy](device_type)
    - [Snapchat](app_name) kann deinstalliert werden
    - entferne die App [Temu](app_name)

- intent: change_setting
  examples: |
    - mach den [Bildschirm](setting_type) etwas [heller](setting_value)
    - das [Display](setting_type) ein bisschen [dunkler](setting_value)
    - die [Lautstärke](setting_type) eine Spur [runter](setting_value)
    - dreh die [Lautstärke](setting_type) [hoch](setting_value)
    - dreh mal [lauter](setting_value)
    - stell den [Ton](setting_type) [ab](setting_value)
    - [WLAN](setting_type) bitte [aus](setting_value)
    - mach [Bluetooth](setting_type) wieder [an](setting_value)
    - ich hätte gern den [Flugmodus](setting_type) [an](setting_value)
    - schalt die [Taschenlampe](setting_type) [ein](setting_value)
    - die [Helligkeit](setting_type) auf [vierzig Prozent](setting_value)
    - mach das [Handy](device_type) [lautlos](setting_value)
    - kannst du die [mobilen Daten](setting_type) [ausschalten](setting_value)
    - [dimm](setting_value) das [Display](setting_type)

- intent: locate_device
  examples: |
    - lass mein [Handy](device_type) klingeln
    - wo liegt mein [Telefon](device_type)
    - lass das [Tablet](device_type) piepen
    - ich hab mein [Smartphone](device_type) verlegt
    - hilf mir, mein [iPhone](device_type) zu finden
    - keine Ahnung, wo mein [Handy](device_type) ist
    - orte meinen [Laptop](device_type)

- intent: restart_device
  examples: |
    - das [Tablet](device_type) hängt, bitte neu starten
    - fahr den [Rechner](device_type) neu hoch
    - boote das [Handy](device_type) neu
    - einmal aus und wieder an, das [Telefon](device_type)

- intent: take_photo
  examples: |
    - knips mal ein [Bild](media_type)
    - nimm ein [Video](media_type) auf
    - schieß ein [Foto](media_type) von der Tafel
    - mach ein [Bild](media_type) von meinem Essen
    - mach ein [Foto](media_type) von dem Plakat
    - fotografier das Schild
    - dreh ein [Video](media_type) von den Kindern
    - ich will ein [Selfie](media_type) machen
    - mach ein [Foto](media_type) von der Aussicht
    - ein [Bild](media_type) von dem Beleg machen
    - mach ein [Foto](media_type) von meinem Hund
    - mach ein [Foto](media_type) von der Kirche
    - starte eine [Videoaufnahme](media_type)

- intent: open_website
  examples: |
    - ruf die Seite [spiegel.de](website) auf
    - die Webseite der [Telekom](website) öffnen
    - geh auf die Homepage von [Ikea](website)
    - zeig mir [heise.de](website)
    - lad [wetter.com](website) in [Firefox](app_name)
    - bring mich auf [bahn.de](website)

- intent: search_web
  examples: |
    - [Rezept für Käsespätzle](search_query) googeln
    - [Höhe der Zugspitze](search_query) im Internet suchen
    - google mal [Öffnungszeiten Bürgeramt](search_query)
    - schlag [Photosynthese](search_query) im Netz nach
    - find im Internet heraus, [wie man Fliesen verlegt](search_query)
    - gib [günstige Flüge nach Rom](search_query) in die Suche ein
    - recherchier [Wärmepumpe Förderung](search_query)
    - guck online nach [Bundesliga Tabelle](search_query)

- intent: create_note
  examples: |
    - notier mal [Zählerstand 48211](note_text)
    - halt fest, dass [die Garantie im Mai abläuft](note_text)
    - kurze Notiz [Regal ist 90 breit](note_text)
    - schreib dir auf [Parkplatz Ebene drei](note_text)
    - neue Notiz [Geschenkidee Teekanne](note_text)

- intent: find_note
  examples: |
    - was steht in meiner Notiz zum [Urlaub](note_text)
    - was habe ich über den [Umzug](note_text) notiert
    - such die Notiz mit dem [WLAN Passwort](note_text)
    - lies meine Notizen vor

- intent: delete_note
  examples: |
    - die Notiz zum [Keller](note_text) kann weg
    - wirf die Notiz über [Rezepte](note_text) weg

- intent: create_reminder
  examples: |
    - setz [Äpfel](todo), [Birnen](todo) und [Pflaumen](todo) auf die [Einkaufsliste](list_name)
    - pack [Seife](todo), [Shampoo](todo) und [Zahnpasta](todo) auf die Liste
    - schreib [Eier](todo), [Milch](todo), [Hefe](todo) und [Zucker](todo) auf den [Einkaufszettel](list_name)
    - füge [Reis](todo), [Bohnen](todo) und [Mais](todo) zur [Einkaufsliste](list_name) hinzu
    - tu [Kaffee](todo) und [Filtertüten](todo) auf die Liste
    - denk [morgen](date_time) für mich daran, [die Tonne rauszustellen](todo)
    - sag mir um [fünf](date_time) Bescheid, dass [ich losmuss](todo)
    - erinner mich, [nicht zu spät zu tanken](todo)
    - erinnere mich daran, [nicht den Schlüssel zu vergessen](todo)
    - erinnere mich [heute Abend](date_time), [keinen Kaffee zu trinken](todo)

- intent: complete_reminder
  examples: |
    - [Fenster putzen](todo) ist erledigt
    - [Steuer machen](todo) kannst du abhaken
    - setz einen Haken bei [Paket abholen](todo)
    - markier [Blumen gießen](todo) als fertig
    - [Rasen mähen](todo) hab ich geschafft, abhaken

- intent: change_event
  examples: |
    - schieb das [Training](event_title) [eine halbe Stunde]{"entity": "duration", "role": "more"} nach hinten
    - leg den [Elternabend](event_title) von [Montag]{"entity": "date_time", "role": "from"} auf [Mittwoch]{"entity": "date_time", "role": "to"}
    - das [Abendessen](event_title) soll auf [Freitag]{"entity": "date_time", "role": "to"}
    - verleg die [Teamrunde](event_title) auf [morgen um elf]{"entity": "date_time", "role": "to"}
    - der [Friseur](event_title) muss auf [nächste Woche]{"entity": "date_time", "role": "to"} verschoben werden

- intent: find_event
  examples: |
    - was steht [morgen](date_time) an
    - wie sieht mein Tag aus
    - hab ich am [Freitag](date_time) was vor
    - wann ist mein nächster Termin
    - guck mal in meinen Kalender

- intent: get_directions
  examples: |
    - ich muss nach [Kassel]{"entity": "place_name", "role": "to"}
    - wie komme ich von [Ulm]{"entity": "place_name", "role": "from"} nach [Augsburg]{"entity": "place_name", "role": "to"}
    - bring mich über [Bremen]{"entity": "place_name", "role": "via"} nach [Oldenburg]{"entity": "place_name", "role": "to"}
    - lots mich zum [Hauptbahnhof]{"entity": "place_name", "role": "to"}
    - führ mich [nach Hause]{"entity": "place_name", "role": "to"}
    - ich will zur [Uni]{"entity": "place_name", "role": "to"} fahren, zeig mir den Weg
    - Route von [Bonn]{"entity": "place_name", "role": "from"} über [Koblenz]{"entity": "place_name", "role": "via"} nach [Mainz]{"entity": "place_name", "role": "to"}
    - navigier mit [Waze](app_name) zur [Lindenstraße 12]{"entity": "place_name", "role": "to"}

- intent: find_place
  examples: |
    - gibt es hier in der Nähe eine [Apotheke](place_name)
    - wo ist hier ein [Geldautomat](place_name)
    - ist in der Gegend ein [Bäcker](place_name)
    - ich suche eine [Tankstelle](place_name)
    - wo kriege ich hier [Döner](place_name)
    - find mir ein [Café](place_name) um die Ecke

- intent: play_music
  examples: |
    - spiel [Grönemeyer](artist)
    - mach mal [Rammstein](artist) an
    - ich will [Nena](artist) hören
    - leg was von [Bach](artist) auf
    - spiel [Atemlos](track) von [Helene Fischer](artist)
    - spiel [Haus am See](track) von [Peter Fox](artist)
    - lass [Yellow](track) von [Coldplay](artist) laufen
    - mach Musik an
    - schalt das Radio ein
    - spiel die größten Hits von [Queen](artist)

- intent: check_weather
  examples: |
    - wie wird's [morgen](date_time) draußen
    - brauch ich [heute](date_time) einen Schirm
    - gib mir das Wetter für [Graz](place_name)
    - wie ist die Vorhersage für [Kiel](place_name) für [Sonntag](date_time)
    - ist es draußen kalt
    - wie warm ist es gerade in [Palma](place_name)

- intent: find_alarm
  examples: |
    - welche Wecker sind aktiv
    - ist ein Wecker gestellt
    - wann klingelt mein Wecker
    - stehen noch Wecker an

- intent: cancel
  examples: |
    - ach, lass gut sein
    - lassen wir's
    - vergiss es einfach
    - hat sich erledigt
    - doch nicht, danke
    - lass mal stecken

- intent: out_of_scope
  examples: |
    - Mist
    - verdammt
    - oh je
    - ach du Schreck
    - na toll
    - huch
    - hoppla
    - so ein Ärger
    - das gibt's doch nicht
    - echt jetzt
    - aha
    - na endlich
    - komisch
    - es lädt noch
    - da tut sich nichts
    - hörst du mich
    - wo war ich
    - mal sehen
    - öffne das Fenster
    - öffne das Garagentor
    - öffne den Kofferraum
    - öffne die Tür
    - öffne meine Hausarbeit
    - öffne den Anhang
    - öffne das Dokument
    - öffne den ersten Link
    - öffne meinen Lebenslauf
    - öffne die Tabelle
    - schließ die Jalousien
    - schließ den Tab
    - schließ die Haustür ab
    - mach das Fenster zu
    - tipp auf den Knopf
    - klick auf weiter
    - scroll nach unten
    - wisch nach links
    - häng das Foto an
    - lad die Rechnung herunter
    - lad das Video hoch
    - poste das auf Instagram
    - teil den Artikel
    - like das Bild
    - kopier den Text
    - speicher das Bild
    - lösch das Foto
    - lösch Anton aus meinen Kontakten
    - nimm Bea aus dem Telefonbuch
    - blockier die Nummer
    - bestell eine Pizza
    - überweis Tim zwanzig Euro
    - zeig meinen Kontostand
    - starte mein Training
    - spiel die nächste Folge
    - Heike ruft nie zurück
    - ich habe Jan schon geschrieben
    - Lea hat gestern angerufen
