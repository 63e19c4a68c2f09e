version: "3.1"
nlu:
- intent: open_website
  examples: |
    - öffne [kicker punkt de](website)
    - geh auf [srf punkt ch](website)
    - gehe zu [stadt-koeln.de](website)
    - besuche [chefkoch.de](website)
    - lade [ebay punkt de](website)
    - zeig mir [bahn.de](website)
    - navigiere zu [orf.at](website)
    - öffnen Sie [wikipedia.org](website)
    - surf auf [heise.de](website)
    - ruf [mobile.de](website) auf
    - [amazon.de](website) öffnen
    - [google.com](website) aufrufen
    - mach [web.de](website) auf
    - öffne die Seite [www.zeit.de](website)
    - öffne die Webseite von [Reddit](website)
    - öffne die Website [tagesschau punkt de](website)
    - öffne die Homepage von [Wikipedia](website)
    - öffne die Internetseite [spiegel.de](website)
    - geh auf die Seite von [Amazon](website)
    - geh auf die [Zalando](website)-Webseite
    - ruf die Homepage von [Kicker](website) auf
    - öffne [Spiegel](website) im Browser
    - öffne [sueddeutsche.de](website) in [Chrome](app_name)
    - öffne [w w w punkt wetter punkt com](website) mit [Firefox](app_name)
    - ich möchte auf [srf punkt ch](website)
    - ich will auf die Website von [Facebook](website)
    - kannst du [mobile.de](website) öffnen
    - kannst du [heise.de](website) aufrufen
    - bring mich auf [chefkoch.de](website)
    - öffne eine Webseite
    - geh auf [sueddeutsche.de](website), nicht [bahn.de]{"entity": "website", "role": "excluded"}
    - öffne [tagesschau punkt de](website), [wenn ich fertig bin](condition)

- intent: open_website
  metadata:
    listed: [websites]
    unlisted: [apps]
  examples: |
    - öffne [Chefkoch](website)
    - öffne [Heise Online](website)
    - öffne [Schulportal](website)

- intent: open_application
  metadata:
    unlisted: [websites]
  examples: |
    - öffne [Chefkoch](app_name)
    - öffne [Heise Online](app_name)
    - öffne [Schulportal](app_name)

- intent: search_web
  examples: |
    - such nach [Angela Merkel](search_query)
    - suche [wie entferne ich Rotweinflecken](search_query)
    - google [günstige Flüge nach Lissabon](search_query)
    - googel mal [wer hat das Telefon erfunden](search_query)
    - such im Internet nach [Akkuschrauber](search_query)
    - suche im Netz nach [Lottozahlen](search_query)
    - such online nach [Winterreifen Pflicht Österreich](search_query)
    - recherchiere [warum ist der Himmel blau](search_query)
    - suchen Sie nach [Kinoprogramm](search_query)
    - Websuche [Waschmaschine pumpt nicht ab](search_query)
    - Suche nach [gebrauchte Fahrräder](search_query)
    - schau im Internet nach [wie lösche ich mein Konto](search_query)
    - schau mal online nach, [wann die Zeitumstellung ist](search_query)
    - schlag [beste Kopfhörer im Test](search_query) nach
    - [Öffnungszeiten Bürgeramt](search_query) googeln
    - [Yoga für Anfänger](search_query) im Internet suchen
    - [Bilder von Polarlichtern](search_query) nachschlagen
    - kannst du [Schulferien Bayern](search_query) googeln
    - kannst du im Web nach [Bundesliga Tabelle](search_query) suchen
    - ich möchte im Internet nach [Rezept für Käsespätzle](search_query) suchen
    - finde im Internet Infos zu [Mindestlohn](search_query)
    - finde im Internet etwas über [Kündigung Vorlage](search_query)
    - such bei [Google](website) nach [Symptome einer Grippe](search_query)
    - such auf [Google](website) nach [Katzenvideos](search_query)
    - such [was hilft gegen Mücken](search_query) auf [Wikipedia](website)
    - durchsuche [stadt-koeln.de](website) nach [wie hoch ist die Zugspitze](search_query)
    - such mit [Firefox](app_name) nach [Geschichte der Hanse](search_query)
    - starte eine Suche nach [Wanderwege im Harz](search_query)
    - google, [ob man Pilze aufwärmen darf](search_query)
    - guck mal im Netz, [wie man Fenster putzt](search_query)
    - such was im Internet
    - frag [Google](website), [wie alt Elefanten werden](search_query)
    - schau im Netz nach [Zugausfälle Hessen](search_query)
    - recherchiere online [Wärmepumpe Förderung](search_query)

- intent: search_web
  metadata:
    listed: [apps]
  examples: |
    - such auf [YouTube](app_name) nach [Wechselkurs Franken Euro](search_query)
    - such bei [Amazon](app_name) nach [wer hat das Telefon erfunden](search_query)
    - such [Bundesliga Tabelle](search_query) auf [Pinterest](app_name)

- intent: search_web
  metadata:
    unlisted: [apps]
  examples: |
    - such auf [YouTube](website) nach [Schulferien Bayern](search_query)
    - such bei [Amazon](website) nach [beste Kopfhörer im Test](search_query)
    - such [Waschmaschine pumpt nicht ab](search_query) auf [Pinterest](website)
