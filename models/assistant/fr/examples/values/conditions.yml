version: "3.1"
nlu:
- lookup: condition
  examples: |
    - quand j'arrive à la maison
    - dès que j'arrive
    - s'il pleut
    - quand je pars
    - dès que je suis au bureau
    - quand la réunion est finie
    - une fois que je suis garé
    - lorsque je monte en voiture
    - dès que j'ai du wifi
    - si je ne réponds pas
    - si la batterie est faible
    - avant que je parte
    - quand le minuteur sonne
    - si j'ai le temps
    - à moins qu'il neige
    - quand j'aurai fini
    - en arrivant au travail
    - si Léa annule
    - quand je quitte le boulot
    - sauf s'il fait nuit
    - au cas où il y a des bouchons
