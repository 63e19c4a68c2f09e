version: "3.1"
nlu:
- intent: delete_alarm
  examples: |
    - bin [every](scope) alarm I have save the [quarter past five]{"entity": "date_time", "role": "excluded"}
    - I won't be needing [tomorrow](date_time)'s alarm after all so delete it

- intent: cancel_timer
  examples: |
    - ditch [all](scope) the timers but hang on to the [brisket]{"entity": "label", "role": "excluded"} one

- intent: close_application
  examples: |
    - shut down [all](scope) apps besides [Pocket Casts]{"entity": "app_name", "role": "excluded"}

- intent: delete_event
  examples: |
    - scrub [everything](scope) on [Wednesday](date_time) other than the [school play]{"entity": "event_title", "role": "excluded"}
    - cancel the [vet]{"entity": "event_title", "role": "retracted"} no the [farrier](event_title)

- intent: send_text
  examples: |
    - ping [everybody](scope) bar [Leopold]{"entity": "person_name", "role": "excluded"} that [the van's arrived](message)
    - forward [Odile]{"entity": "person_name", "role": "from"}'s text on to [Bertie]{"entity": "person_name", "role": "to"}
    - [once we clear customs](condition) text my [niece]{"entity": "relationship", "role": "to"} [see you outside](message)
    - tell [Mungo]{"entity": "person_name", "role": "to"} [don't bother if it's shut](message)
    - shoot [her](reference) a text that [I've got the keys](message)
    - text [Pim]{"entity": "person_name", "role": "retracted"} er sorry [Kim]{"entity": "person_name", "role": "to"} [two minutes](message)

- intent: send_email
  examples: |
    - send [Agatha]{"entity": "person_name", "role": "to"} the email I got from [Lionel]{"entity": "person_name", "role": "from"}
    - email [Basil]{"entity": "person_name", "role": "to"} at [basil.f@example.org](email_address) about the [booking](subject)

- intent: make_call
  examples: |
    - give [Tamsin's dad](person_name) a call
    - phone [Olumide](person_name)
    - try [him](reference) on the [landline](phone_type)
    - ring [Ewan](person_name) [if he's not here by five](condition)
    - call [Marnie](person_name) rather than [Barney]{"entity": "person_name", "role": "excluded"}
    - could you ring [home](person_name) quickly
    - call [Ida Voss]{"entity": "person_name", "role": "retracted"} I mean [Vance](person_name)

- intent: read_messages
  examples: |
    - what was the [last](position_ref) thing I sent [Cormac]{"entity": "person_name", "role": "to"}
    - read me [every](scope) text except [Dot]{"entity": "person_name", "role": "excluded"}'s

- intent: find_calls
  examples: |
    - did I phone [Winnie]{"entity": "person_name", "role": "to"} on [Sunday](date_time)

- intent: get_directions
  examples: |
    - how do I get to [Ludlow]{"entity": "place_name", "role": "to"} from [Hereford]{"entity": "place_name", "role": "from"} without the [A49]{"entity": "place_name", "role": "excluded"}
    - run me [home]{"entity": "place_name", "role": "to"} by way of the [chip shop]{"entity": "place_name", "role": "via"}
    - get us [there](reference) using [Waze](app_name)

- intent: find_place
  examples: |
    - look on [Google Maps](app_name) for a [launderette](place_name)

- intent: check_weather
  examples: |
    - will it be foggy [there](reference) [in the morning](date_time)

- intent: change_alarm
  examples: |
    - rather than [six]{"entity": "date_time", "role": "from"} have the alarm go at [6:25]{"entity": "date_time", "role": "to"}
    - get me up [a quarter of an hour]{"entity": "duration", "role": "less"} earlier

- intent: change_event
  examples: |
    - slide the [tasting](event_title) from [two]{"entity": "date_time", "role": "from"} to [half four]{"entity": "date_time", "role": "to"}
    - make the [induction](event_title) [twenty minutes]{"entity": "duration", "role": "less"} shorter

- intent: change_timer
  examples: |
    - lop [two minutes]{"entity": "duration", "role": "less"} off the [noodle](label) timer
    - give it [90 seconds]{"entity": "duration", "role": "more"} extra on the timer

- intent: change_setting
  examples: |
    - knock the [volume](setting_type) down by [six]{"entity": "setting_value", "role": "less"}
    - [when I pull into the garage](condition) switch [wifi](setting_type) [on](setting_value)
    - [brightness](setting_type) at [42.5 percent](setting_value)

- intent: create_reminder
  examples: |
    - [as soon as I'm at the depot](condition) remind me to [sign the log](todo)
    - pop [firelighters](todo) on the [camping](list_name) list
    - don't let me go without [the spare key](todo)
    - remind me to [wrap the gift and write the card](todo) on [Easter Saturday](date_time)

- intent: change_reminder
  examples: |
    - change [get pears]{"entity": "todo", "role": "from"} to [get plums]{"entity": "todo", "role": "to"}

- intent: play_music
  examples: |
    - anything other than [ska]{"entity": "genre", "role": "excluded"} please play something
    - stick on some [Motown](genre) but no [Supremes]{"entity": "artist", "role": "excluded"}

- intent: set_alarm
  examples: |
    - alarm at [5 past 6 Lisbon time](date_time)
    - wake me [weekdays at seven](date_time) though not [Monday]{"entity": "date_time", "role": "excluded"}

- intent: set_timer
  examples: |
    - timer for [4 and a 1/2 mins](duration)

- intent: create_event
  examples: |
    - put [stocktake](event_title) in [from 8 to 11:30 am on 10/21](date_time)

- intent: set_alarm
  metadata:
    previous_intent: delete_alarm
  examples: |
    - stick one on for [ten past eight](date_time)

- intent: next_track
  examples: |
    - ugh I really don't like this one

- intent: out_of_scope
  examples: |
    - I phoned the surgery at lunch
    - how would I go about removing an app
    - should I email Cressida or wait
    - write a tactful message to my neighbour
    - bin the email from the gym
    - block that caller for good
    - turn the route guidance off
    - put my heated seat on
    - give Rollo ten pounds
    - add Fenella to the Monday call invite
    - she cancelled on me again
    - put this call on mute
    - sum up my unread mail
