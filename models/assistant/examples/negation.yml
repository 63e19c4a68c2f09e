version: "3.1"
nlu:
- intent: decline_call
  examples: |
    - don't pick that up
    - do not answer it
    - no don't take that call
    - don't answer I'm driving
    - don't put them through
    - don't accept the call
    - I can't take that now
    - I'm not taking calls
    - let it ring
    - don't pick up for [Rupert](person_name)
    - I don't want to speak to [Hana](person_name) reject it
    - please don't answer the phone
    - don't get that
    - I can't talk right now decline
    - do not pick up [if it's the office](condition)

- intent: set_alarm
  examples: |
    - don't let me oversleep
    - don't let me oversleep [tomorrow](date_time)
    - don't let me sleep later than [half eight](date_time)
    - I can't be late wake me at [5:40](date_time)
    - make sure I don't sleep past [seven](date_time)
    - I mustn't oversleep set an alarm for [six](date_time)
    - don't forget to wake me at [6:20](date_time)
    - don't let me nap beyond [three](date_time)
    - why don't you set an alarm for [ten](date_time)

- intent: create_reminder
  examples: |
    - don't forget to remind me to [descale the kettle](todo)
    - don't let me forget [the passports](todo)
    - don't let me forget to [ring the vet](todo) [tomorrow](date_time)
    - make sure I don't forget to [sign the form](todo)
    - I mustn't forget to [renew the permit](todo) on [Friday](date_time)
    - I can't forget to [pay the sitter](todo) remind me at [five](date_time)
    - do not let me leave without [the charger](todo)
    - remind me [not to lock the side gate](todo)
    - remind me [not to call Ingrid before noon](todo)
    - remind me to [never park there again](todo)
    - remind me [tonight](date_time) [not to set the alarm](todo)
    - remind me to [cancel the trial](todo)
    - remind me that [I don't have class](todo) on [Monday](date_time)
    - please don't let me forget about [the recycling](todo)

- intent: delete_alarm
  examples: |
    - I don't want this alarm any more
    - I don't need my [six thirty](date_time) alarm
    - I won't need the alarm [tomorrow](date_time)
    - don't wake me [tomorrow](date_time)
    - do not wake me up on [Saturday](date_time)
    - I no longer need the [gym](label) alarm
    - no more [5 am](date_time) alarm
    - no need to wake me [in the morning](date_time)

- intent: delete_reminder
  examples: |
    - I don't need that reminder any more
    - stop reminding me to [stretch](todo)
    - don't remind me to [take the pills](todo) anymore
    - we don't need [lemons](todo) take them off the list
    - no more reminders about the [gutters](todo)
    - quit reminding me about the [rent](todo)

- intent: cancel_timer
  examples: |
    - I don't need the [rice](label) timer now
    - I don't want that timer anymore
    - no more timer
    - forget the [egg](label) timer

- intent: delete_event
  examples: |
    - I can't make the [quiz night](event_title) take it off my calendar
    - the [picnic](event_title) isn't happening delete it
    - I won't be going to [pilates](event_title) on [Tuesday](date_time) so cancel it

- intent: change_setting
  examples: |
    - [do not disturb](setting_type)
    - turn [on](setting_value) [do not disturb](setting_type)
    - [don't disturb](setting_type) mode [on](setting_value)
    - put me on [do not disturb](setting_type)
    - switch [do not disturb](setting_type) [off](setting_value)
    - I don't want [bluetooth](setting_type) on turn it [off](setting_value)
    - I can't hear it turn it [up](setting_value)
    - I can't see the screen [raise](setting_value) the [brightness](setting_type)
    - I don't need the [torch](setting_type) now switch it [off](setting_value)
    - not so loud turn it [down](setting_value)
    - why don't you turn the [wifi](setting_type) [on](setting_value)

- intent: next_track
  examples: |
    - I don't like this song
    - I don't want to hear this one
    - not this song
    - I can't stand this track
    - no not this one next
    - I'm not feeling this song
    - don't play this one skip it
    - I hate this song

- intent: pause_music
  examples: |
    - no more music
    - I don't want music right now
    - I don't want to listen anymore
    - stop playing
    - don't play any more music

- intent: end_call
  examples: |
    - I don't want to talk anymore hang up
    - I can't hear them end the call

- intent: locate_device
  examples: |
    - I can't find my [phone](device_type)
    - I don't see my [tablet](device_type) anywhere

- intent: make_call
  examples: |
    - why don't you ring [Odile](person_name)
    - why not call [Benedek](person_name)
    - can't you just call [Moira](person_name)
    - won't you phone my [dad](relationship)
    - don't text just ring [Lucian](person_name)
    - I haven't heard from [Wanjiru](person_name) call her
    - I can't type so call [Esme](person_name)
    - don't forget to call [Tobias](person_name)
    - I don't care how late it is call [Rhona](person_name)
    - no call [Idris](person_name)
    - [Petra](person_name) isn't answering texts so phone her

- intent: play_music
  examples: |
    - play [Don't Stop Believin'](track)
    - play [Never Gonna Give You Up](track)
    - play [No Doubt](artist)
    - put on [Nevermind](album) by [Nirvana](artist)
    - play [Don't Look Back in Anger](track)
    - play [Nothing But Thieves](artist)
    - play [Everything But The Girl](artist)
    - play [If I Ain't Got You](track)
    - play [When Doves Cry](track)
    - play [All of Me](track)
    - I wouldn't mind some [blues](genre)
    - play some [Yes](artist)
    - play [Stop and Stare](track)

- intent: send_text
  examples: |
    - text [Maeve]{"entity": "person_name", "role": "to"} [don't wait for me](message)
    - tell [Rashid]{"entity": "person_name", "role": "to"} [not to come](message)
    - tell my [son]{"entity": "relationship", "role": "to"} [do not open the door](message)
    - message [Lotte]{"entity": "person_name", "role": "to"} [never mind](message)
    - text [Oren]{"entity": "person_name", "role": "to"} that [I can't make it](message)
    - tell [Bruno]{"entity": "person_name", "role": "to"} [no](message)
    - reply [no don't](message)
    - text [Ximena]{"entity": "person_name", "role": "to"} [cancel the order](message)
    - tell [Hugh]{"entity": "person_name", "role": "to"} [don't text me at work](message)
    - text my [wife]{"entity": "relationship", "role": "to"} [forget it I'll get it myself](message)
    - let [Anouk]{"entity": "person_name", "role": "to"} know [I didn't delete the files](message)
    - ask [Yusuf]{"entity": "person_name", "role": "to"} [not to ring before nine](message)
    - tell [Dee]{"entity": "person_name", "role": "to"} [it's not Tuesday it's Wednesday](message)
    - text [Colm]{"entity": "person_name", "role": "to"} [sorry I mean tomorrow](message)
    - tell [Nia]{"entity": "person_name", "role": "to"} [everyone but Carl is coming](message)
    - text [Piet]{"entity": "person_name", "role": "to"} [no wait for me](message)
    - text [Sunil]{"entity": "person_name", "role": "to"} saying [never mind I found it](message)
    - tell [Gail]{"entity": "person_name", "role": "to"} [I'd love to but I can't](message)
    - text [Marek]{"entity": "person_name", "role": "to"} [sorry I'm late](message)
    - message [Ola]{"entity": "person_name", "role": "to"} [actually I can come](message)

- intent: create_note
  examples: |
    - jot down that [the blue pills are not for mornings](note_text)
    - make a note [don't use the left tap](note_text)
    - write down [no nuts for Elsie](note_text)

- intent: search_web
  examples: |
    - look up [why won't my car start](search_query)
    - search for [cakes without eggs](search_query)
    - google [how to cancel a gym contract](search_query)
    - search [never ending story cast](search_query)
    - look up [what to do if a tyre bursts](search_query)
# A task keeps its own negation.
- intent: create_reminder
  examples: |
    - remind me [not to eat before the blood test](todo)
    - remind me [tonight](date_time) [not to lock the side door](todo)
    - remind me to [not leave the oven on](todo)
    - please remind me [not to park on the street](todo) on [Tuesday](date_time)
    - set a reminder [not to drink coffee](todo) [after 3 pm](date_time)
    - can you remind me [not to be late](todo) [tomorrow](date_time)
    - remind me at [nine](date_time) [not to book the flight yet](todo)
    - add a reminder to [not pay the old invoice](todo)
    - remind me [never to use the east exit](todo)
    - remind me [not to mention the party](todo)
    - make a reminder [not to water the cactus](todo) [this week](date_time)
    - remind me on [Friday](date_time) [not to bring lunch](todo)
