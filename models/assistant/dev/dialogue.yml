version: "3.1"
nlu:
- intent: affirm
  examples: |
    - yeah go for that
    - yes indeed
    - that's perfect thanks
    - mhm yes
    - right you are

- intent: deny
  examples: |
    - no that's okay
    - nah not that
    - no that isn't the one
    - nope you heard wrong
    - not at all

- intent: cancel
  examples: |
    - oh never mind
    - ah forget I said anything
    - no need to phone Ambrose
    - I don't want you texting Lila
    - ring Cosmo oh actually don't
    - please do not move my meeting

- intent: cancel
  metadata:
    previous_intent: send_text
    expects: message
  examples: |
    - oh just cancel it
    - nah forget that

- intent: send_text
  metadata:
    previous_intent: send_text
    expects: message
  examples: |
    - [no trouble, any time](message)
    - [yes bring the dog](message)
    - [forget the wine we have plenty](message)

- intent: choose
  metadata:
    previous_intent: make_call
    expects: person_name
  examples: |
    - erm the [third](position_ref) one please
    - I'd like number [two](position_ref)
