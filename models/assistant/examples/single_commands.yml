version: "3.1"
nlu:
- intent: make_call
  examples: |
    - call [Ada](person_name) and [Bo](person_name)
    - ring my [mum](relationship) and my [dad](relationship)
    - get [Cy](person_name), [Di](person_name) and [Ed](person_name) on a call
    - go ahead and call [Flo](person_name)
    - pick up the phone and ring [Gus](person_name)
    - try and call [Hal](person_name)
    - call [Marks and Spencer](place_name)
    - okay then call [Ivy](person_name)
    - call [Jo](person_name) then
    - be a dear and phone [Kay](person_name)
    - call [Lou](person_name) and put it on speaker
    - conference [Max](person_name) and [Nia](person_name) together

- intent: send_text
  examples: |
    - text [Oli]{"entity": "person_name", "role": "to"} and [Pia]{"entity": "person_name", "role": "to"} that [we're here](message)
    - tell [Quin]{"entity": "person_name", "role": "to"} [I'll grab dinner and then head over](message)
    - text [Ro]{"entity": "person_name", "role": "to"} [park outside and ring the bell](message)
    - message [Sy]{"entity": "person_name", "role": "to"} that [I'll finish up and text you after](message)
    - tell my [son]{"entity": "relationship", "role": "to"} [to turn off the TV and set his alarm](message)
    - text [Tam]{"entity": "person_name", "role": "to"} [I'm going to shower and then play some tennis](message)
    - let [Uri]{"entity": "person_name", "role": "to"} know [we'll eat first and then call grandma](message)
    - tell [Vi]{"entity": "person_name", "role": "to"} [open the gate and take the dog in](message)
    - text [Wyn]{"entity": "person_name", "role": "to"} and say [I'm late and I'm sorry](message)
    - message [Xan]{"entity": "person_name", "role": "to"}, [Yas]{"entity": "person_name", "role": "to"} and my [sister]{"entity": "relationship", "role": "to"} [dinner at eight](message)
    - ask [Zo]{"entity": "person_name", "role": "to"} to [pick up bread and remind Dad about Sunday](message)
    - text [Al]{"entity": "person_name", "role": "to"} [I tried to ring and it went to voicemail](message)
    - tell [Bea]{"entity": "person_name", "role": "to"} [first the bank then the shops](message)
    - text [Cam]{"entity": "person_name", "role": "to"} [see you then](message)
    - open [WhatsApp](app_name) and message [Dot]{"entity": "person_name", "role": "to"} [I'm outside](message)
    - tell [Eve]{"entity": "person_name", "role": "to"} [I'll drive home and check my email there](message)

- intent: send_email
  examples: |
    - email [Fox]{"entity": "person_name", "role": "to"} and [Gia]{"entity": "person_name", "role": "to"} about the [terms and conditions](subject)
    - email [Hu]{"entity": "person_name", "role": "to"} saying [I'll read it tonight and send notes tomorrow](message)
    - write to [Ira]{"entity": "person_name", "role": "to"} and ask her to [sign and return the form](message)
    - email [Jay]{"entity": "person_name", "role": "to"} that [we cancel Monday and book Tuesday instead](message)

- intent: create_reminder
  examples: |
    - remind me to [pack my bag and charge the laptop](todo)
    - remind me to [ring the school and email the coach](todo) [tomorrow](date_time)
    - remind me to [go to the bank and then the chemist](todo)
    - add [salt](todo), [pepper](todo) and [vinegar](todo) to the [shopping](list_name) list
    - put [mac and cheese](todo) on the list
    - remind me at [nine](date_time) to [turn off the heating and set the alarm](todo)
    - remind me to [text Kit and cancel the sitter](todo)
    - remind me on [Monday](date_time) and [Thursday](date_time) to [put the bins out](todo)
    - add [soap](todo) and also [sponges](todo) to my list

- intent: create_note
  examples: |
    - note [buy primer then sand and paint the door](note_text)
    - make a note to [call the roofer and get a quote](note_text)
    - write down [left at the church and then second right](note_text)

- intent: change_setting
  examples: |
    - turn [off](setting_value) [wifi](setting_type) and [bluetooth](setting_type)
    - switch [on](setting_value) [location](setting_type) and [mobile data](setting_type)
    - turn the [volume](setting_type) and [brightness](setting_type) [down](setting_value)
    - [disable](setting_value) [NFC](setting_type), [hotspot](setting_type) and [GPS](setting_type)
    - go into settings and turn [on](setting_value) [dark mode](setting_type)
    - turn both [wifi](setting_type) and [data](setting_type) [on](setting_value)

- intent: set_alarm
  examples: |
    - set alarms for [six](date_time) and [six thirty](date_time)
    - wake me at [7](date_time) and again at [7:15](date_time)
    - set an alarm for [Monday and Wednesday at eight](date_time)
    - set an alarm for [five](date_time) and call it [airport](label)

- intent: set_timer
  examples: |
    - set a timer for [an hour and ten minutes](duration)
    - start a timer for [six minutes](duration) and name it [eggs](label)
    - timer for [two and a half minutes](duration)

- intent: delete_alarm
  examples: |
    - delete the [six](date_time) and [seven o'clock](date_time) alarms
    - cancel my [gym](label) and [work](label) alarms

- intent: close_application
  examples: |
    - close [Maps](app_name) and [Spotify](app_name)
    - quit [Slack](app_name), [Teams](app_name) and [Outlook](app_name)

- intent: play_music
  examples: |
    - play [Simon and Garfunkel](artist)
    - play some [rhythm and blues](genre)
    - play [Earth Wind and Fire](artist)
    - put on [Abba](artist) and [Queen](artist)
    - play [Now and Then](track)
    - open [Spotify](app_name) and play [Lorde](artist)
    - play my [party](playlist) playlist and shuffle it
    - play [Twist and Shout](track)

- intent: create_event
  examples: |
    - schedule [lunch](event_title) with [Lee](person_name) and [Mo](person_name) on [Friday](date_time)
    - add [show and tell](event_title) [between two and three](date_time)
    - book a meeting [tomorrow at four](date_time) and call it [planning](event_title)

- intent: delete_event
  examples: |
    - cancel [yoga](event_title) and [book club](event_title)
    - clear my calendar on [Monday](date_time) and [Tuesday](date_time)

- intent: get_directions
  examples: |
    - take me to [Barnes and Noble]{"entity": "place_name", "role": "to"}
    - directions to [Fifth and Main]{"entity": "place_name", "role": "to"}
    - go to the [bank]{"entity": "place_name", "role": "via"} and then [home]{"entity": "place_name", "role": "to"}
    - drive to the [school]{"entity": "place_name", "role": "via"} first then the [office]{"entity": "place_name", "role": "to"}

- intent: find_place
  examples: |
    - find a [bed and breakfast](place_name)
    - where can I get [fish and chips](place_name)

- intent: search_web
  examples: |
    - search for [stop and search laws](search_query)
    - look up [how to open and close a pool](search_query)
    - go online and find [call and put options](search_query)

- intent: check_weather
  examples: |
    - weather in [Bath](place_name) and [Wells](place_name)
    - will it be wet and windy [today](date_time) and [tomorrow](date_time)
