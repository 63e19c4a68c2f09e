import re
from datetime import datetime
from pathlib import Path

import pytest

from nlu_common.languages import folders, language_of
from tests.nlu_service.values.resolving import NEW_YORK, resolved, shown, table

TIMES = """
de | morgen um halb sieben früh             | 03-05 06:30
de | um [Viertel vor acht]                  | 03-04 19:45
de | fünf nach halb neun                    | 03-04 20:35
de | dreiviertel acht                       | 03-04 19:45
de | 7 Uhr                                  | 03-05 07:00
de | 4 Uhr                                  | 03-04 16:00
de | heute um 7 Uhr                         | 03-04 19:00
de | siebzehn Uhr fünf                      | 03-04 17:05
de | übermorgen um 1 Uhr mittags            | 03-06 13:00
de | Freitagabend um acht                   | 03-06 20:00
de | nächsten Freitag                       | 03-06 to 03-07
de | Freitag nächster Woche                 | 03-13 to 03-14
de | in der nächsten Woche                  | 03-09 to 03-16
de | am [3.4].                              | 04-03 to 04-04
de | am 15. um 9.30 Uhr                     | 03-15 09:30
de | vom 3. bis 5. Mai                      | 05-03 to 05-06
de | von 14 bis 16 Uhr am Montag            | 03-09 14:00 to 03-09 16:00
de | vor [zwei Stunden]                     | 03-04 13:10
de | in einer Dreiviertelstunde             | 03-04 15:55
de | Ende des Monats                        | 03-21 to 04-01
de | an Christi Himmelfahrt                 | 05-14 to 05-15
de | 18 Uhr Londoner Zeit am Freitag        | 03-06 13:00
de | werktags um 6:15                       | 03-05 06:15 WEEKLY;BYDAY=MO,TU,WE,TH,FR
de | jeden zweiten Tag um 8 Uhr             | 03-05 08:00 DAILY;INTERVAL=2
de | in den nächsten 3 Tagen                | 03-04 15:10 to 03-07 15:10
de | morgen in einer Woche                  | 03-12 to 03-13
de | übernächsten [Montag]                  | null
de | übernächsten Donnerstag                | null
de | übernächstes Wochenende                | 03-21 to 03-23
de | vorletzten Monat                       | 01-01 to 02-01
de | in der Nacht zum Montag                | 03-08 18:00 to 03-09 06:00
de | in der Nacht von Freitag auf Samstag   | 03-06 18:00 to 03-07 06:00
de | in der Nacht zum 3. Mai                | null
de | am 2. Weihnachtstag                    | 12-26 to 12-27
de | am Ostertag                            | null
de | am 2. Muttertag                        | null
es | el otro día                            | null
es | a las doce de la mañana                | null
es | a primeros de mayo                     | 05-01 to 05-11
es | el 2do lunes de abril                  | 04-13 to 04-14
es | antes de anoche                        | 03-02 18:00 to 03-03 06:00
es | el 1 de abril a más tardar a las 6     | 04-01 18:00
es | llamar más tarde [esta semana]         | null
es | cada ocho días                         | null
fr | tous les quinze jours à 9h             | 03-05 09:00 WEEKLY;INTERVAL=2
fr | dans la nuit de lundi à mardi          | 03-09 18:00 to 03-10 06:00
fr | les 2 et 3 mai                         | 05-02 to 05-04
de | kurz vor [acht]                        | null
de | tomorrow                               | null
es | mañana por la mañana a las ocho menos cuarto | 03-05 07:45
es | a [las siete y media]                  | 03-04 19:30
es | las diez y veinte de la noche          | 03-04 22:20
es | un cuarto para las nueve               | 03-04 20:45
es | a la una de la madrugada               | 03-05 01:00
es | pasado mañana a las 17 horas           | 03-06 17:00
es | entre las 4 y las 6                    | 03-04 16:00 to 03-04 18:00
es | de 4 a 6 de la tarde                   | 03-04 16:00 to 03-04 18:00
es | del 3 al 5 de mayo                     | 05-03 to 05-06
es | el [15]                                | 03-15 to 03-16
es | el lunes 16                            | 03-16 to 03-17
es | el 3/4                                 | 04-03 to 04-04
es | el viernes que viene                   | 03-06 to 03-07
es | qué tiempo hace [hoy]                  | 03-04 to 03-05
es | cada dos lunes a las 9                 | 03-09 09:00 WEEKLY;INTERVAL=2;BYDAY=MO
es | la semana pasada                       | 02-23 to 03-02
es | hace [media hora]                      | 03-04 14:40
es | dentro de 3 días hábiles               | 03-09 to 03-10
es | el día de la madre                     | 05-03 to 05-04
es | el viernes a las 6 pm hora de Londres  | 03-06 13:00
es | los lunes y los jueves a las 9         | 03-05 09:00 WEEKLY;BYDAY=MO,TH
es | de lunes a viernes a las 7             | 03-05 07:00 WEEKLY;BYDAY=MO,TU,WE,TH,FR
fr | demain à sept heures et quart          | 03-05 07:15
fr | à [dix-huit heures moins dix]          | 03-04 17:50
fr | 7h30                                   | 03-05 07:30
fr | midi et demi                           | 03-05 12:30
fr | vendredi à deux heures du soir         | 03-06 14:00
fr | dans [deux heures]                     | 03-04 17:10
fr | dans une heure et demie                | 03-04 16:40
fr | il y a trois jours                     | 03-01 to 03-02
fr | mardi prochain 15h                     | 03-10 15:00
fr | après-demain soir                      | 03-06 18:00 to 03-07
fr | samedi soir prochain                   | 03-07 18:00 to 03-08
fr | après-[demain]                         | 03-06 to 03-07
fr | le lendemain de [Noël]                 | null
fr | un lundi sur deux à 9h                 | 03-09 09:00 WEEKLY;INTERVAL=2;BYDAY=MO
fr | le 1er avril                           | 04-01 to 04-02
fr | du 3 au 5 mai                          | 05-03 to 05-06
fr | demain de 14h à 16h                    | 03-05 14:00 to 03-05 16:00
fr | l'année prochaine                      | 2027-01-01 to 2028-01-01
fr | la fête des mères                      | 05-31 to 06-01
fr | vendredi à 18h heure de Londres        | 03-06 13:00
fr | tous les lundis à 9 h                  | 03-09 09:00 WEEKLY;BYDAY=MO
fr | toutes les deux heures                 | 03-04 17:10 HOURLY;INTERVAL=2
en-GB | 3/4                                 | 04-03 to 04-04
en-US | 3/4                                 | 03-04 to 03-05
en-CA | 3/4                                 | null
en-US | next week                           | 03-08 to 03-15
en-GB | next week                           | 03-09 to 03-16
en-CA | thanksgiving                        | 10-12 to 10-13
en-GB | mother's day                        | 03-15 to 03-16
en-IN | independence day                    | 08-15 to 08-16
en-GB | labor day                           | null
es-MX | el día de las madres                | 05-10 to 05-11
fr-BE | la fête nationale                   | 07-21 to 07-22
it    | 19:30                               | 03-04 19:30
it    | 25/12/2026                          | 12-25 to 12-26
it-IT | 3/4                                 | 04-03 to 04-04
hi    | १९:३०                               | 03-04 19:30
it    | domani alle 19:30                   | null
it    | 3/4                                 | null
"""
OTHERS = """
de | duration      | anderthalb Stunden                     | {'seconds': 5400}
de | duration      | zweieinhalb Minuten                    | {'seconds': 150}
de | duration      | eine Viertelstunde                     | {'seconds': 900}
de | duration      | zehnminütigen                          | {'seconds': 600}
de | duration      | 1.000 Sekunden                         | {'seconds': 1000}
de | duration      | 1,5 Std                                | {'seconds': 5400}
es | duration      | hora y media                           | {'seconds': 5400}
es | duration      | tres cuartos de hora                   | {'seconds': 2700}
es | duration      | treinta y cinco segundos               | {'seconds': 35}
fr | duration      | quatre-vingt-dix secondes              | {'seconds': 90}
fr | duration      | un quart d'heure                       | {'seconds': 900}
fr | duration      | 1h30                                   | {'seconds': 5400}
de | number        | 1.000,5                                | {'number': 1000.5, 'unit': None}
de | number        | minus zwei Komma fünf Grad             | {'number': -2.5, 'unit': 'degree'}
es | setting_value | cincuenta por ciento                   | {'number': 50, 'unit': 'percent'}
fr | setting_value | vingt pour cent                        | {'number': 20, 'unit': 'percent'}
it | number        | 12,5 %                                 | {'number': 12.5, 'unit': 'percent'}
it | number        | 1.000                                  | None
de | setting_type  | Flugmodus                              | airplane_mode
de | setting_value | aus                                    | off
es | setting_type  | modo avión                             | airplane_mode
es | setting_value | súbelo                                 | up
fr | setting_type  | luminosité de l'écran                  | brightness
fr | setting_value | désactive                              | off
de | phone_no      | null eins sieben zwo doppel drei       | 017233
es | phone_no      | más treinta y cuatro seis cero doce    | +346012
fr | phone_no      | zéro six quatre-vingt-douze vingt et un | 069221
de | email_address | ida Punkt moser at example Punkt de    | ida.moser@example.de
es | email_address | ana guion bajo paz arroba correo punto es | ana_paz@correo.es
fr | website       | exemple point fr slash aide            | exemple.fr/aide
ja | number        | 音量を[50]に                           | {'number': 50, 'unit': None}
ja | email_address | [ida@example.jp]に送って               | ida@example.jp
it | email_address | ida@example.it                         | ida@example.it
"""


@pytest.mark.parametrize(("language", "sentence", "expected"), table(TIMES))
def test_times(language, sentence, expected):
    assert shown(resolved("date_time", sentence, language=language)) == expected


@pytest.mark.parametrize(("language", "slot_type", "text", "expected"), table(OTHERS))
def test_other_values(language, slot_type, text, expected):
    assert str(resolved(slot_type, text, language=language)) == expected


@pytest.mark.parametrize(("language", "day"), [("en", "07-06"), ("en-GB", "07-03")])
def test_business_days_pass_over_the_regions_holidays(language, day):
    now = datetime(2026, 7, 2, 9, tzinfo=NEW_YORK)
    found = resolved("date_time", "in one business day", now=now, language=language)
    assert found["start"][5:10] == day


@pytest.mark.parametrize("code", [code for code in folders() if language_of(code).has("values")])
def test_each_language_has_the_settings_that_the_manual_lists(code):
    manual = (Path(__file__).parents[3] / "docs" / "values.md").read_text("utf-8")
    reader = language_of(code).values
    for name, table_ in ("type", reader.setting_types), ("value", reader.setting_values):
        listed = manual.split(f"A `setting_{name}` is one of")[1].split("\n\n")[0]
        assert set(re.findall(r"`(\w+)`", listed)) == set(table_.values())
