version: "3.1"
nlu:
- lookup: setting_type
  examples: |
    - wifi
    - bluetooth
    - GPS
    - NFC
    - mode avion
    - mode ne pas déranger
    - économiseur de batterie
    - mode sombre
    - partage de connexion
    - mode nuit
    - son
    - haut-parleur
    - correcteur
    - wi-fi
    - mode silencieux
    - VPN
    - vibreur
    - lampe torche
    - localisation
    - rotation automatique
    - géolocalisation
    - synchronisation
    - 4G
    - lampe de poche
    - sonnerie
    - volume
    - volume de la sonnerie
    - volume multimédia
    - luminosité
    - luminosité de l'écran
    - batterie
    - affichage
    - confidentialité
    - stockage
    - langue
    - clavier
    - réseau
    - sécurité
    - notifications
    - accessibilité
    - données mobiles

- lookup: device_type
  examples: |
    - téléphone
    - portable
    - smartphone
    - iPhone
    - iPad
    - mobile
    - cellulaire
    - PC
    - ordinateur
    - tél
    - natel

- lookup: phone_no
  examples: |
    - 06 12 34 56 78
    - 01 99 00 12 34
    - 07 55 50 01 43
    - 0639981234
    - +33 6 39 98 01 99
    - zéro six douze trente-quatre cinquante-six soixante-dix-huit
    - 04 65 71 01 77
    - 112
    - 15
    - 18
    - zéro un quarante-cinq vingt-deux dix onze
    - 514 555 0123
    - 0470 12 34 56
    - 3949

- lookup: email_address
  examples: |
    - camille@example.com
    - info@example.org
    - j.petit@example.net
    - julien point moreau arobase example point com
    - bureau@example.com
    - fred92 arobase example point org
    - claire_dubois@example.net
    - contact arobase example point net
