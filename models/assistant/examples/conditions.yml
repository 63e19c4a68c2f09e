version: "3.1"
nlu:
- intent: create_reminder
  examples: |
    - remind me to [feed the fish](todo) [when I get back](condition)
    - [when I arrive at work](condition) remind me to [book the room](todo)
    - remind me [when I leave the office](condition) to [buy flowers](todo)
    - [if it's sunny tomorrow](condition) remind me to [wash the car](todo)
    - remind me to [ring Mo](todo) [as soon as I land](condition)
    - [once I'm home](condition) remind me to [defrost the fish](todo)
    - remind me to [get stamps](todo) [next time I'm at the post office](condition)
    - remind me to [stretch](todo) [after I park](condition)
    - remind me at [six](date_time) to [water the beds](todo) [unless it rains](condition)
    - [whenever I'm near Boots](condition) remind me to [collect my prescription](todo)
    - remind me to [lock up](todo) [before I leave](condition)
    - remind me to [ask if the shop delivers](todo)
    - remind me to [check when the train leaves](todo)
    - remind me to [see if Jo is free](todo) [tomorrow](date_time)
    - add [ice](todo) to the [shopping](list_name) list [if it isn't on there](condition)
    - remind me about the [parcel](todo) [when I reach the depot](condition)

- intent: send_text
  examples: |
    - [when I get to the station](condition) text [Asha]{"entity": "person_name", "role": "to"} [I'm here](message)
    - text [Bo]{"entity": "person_name", "role": "to"} [when I leave work](condition) that [I'm on my way](message)
    - [if I'm not home by six](condition) tell my [wife]{"entity": "relationship", "role": "to"} [to start without me](message)
    - [as soon as we land](condition) message my [mum]{"entity": "relationship", "role": "to"} [we made it](message)
    - [once I'm ten minutes away](condition) let [Cy]{"entity": "person_name", "role": "to"} know [to come down](message)
    - text [Di]{"entity": "person_name", "role": "to"} [when I arrive](condition)
    - [if he calls again](condition) text [Eric]{"entity": "person_name", "role": "to"} [I'm driving](message)
    - send [Fi]{"entity": "person_name", "role": "to"} a message [after I park](condition) saying [level three](message)
    - [unless she's replied](condition) text [Gwen]{"entity": "person_name", "role": "to"} [are you coming](message)
    - send [on my way](message) to [Hal]{"entity": "person_name", "role": "to"} [when I start driving](condition)
    - [if the traffic gets worse](condition) text my [boss]{"entity": "person_name", "role": "to"} that [I'll be late](message)
    - text [Ike]{"entity": "person_name", "role": "to"} [I'll ring when I get in](message)
    - tell [Jan]{"entity": "person_name", "role": "to"} [if it snows we're staying home](message)
    - ask [Kim]{"entity": "person_name", "role": "to"} [when she gets off work](message)
    - ask [Len]{"entity": "person_name", "role": "to"} if [the shop is open](message)
    - text [Mel]{"entity": "person_name", "role": "to"} that [I'll come once I've eaten](message)
    - tell [Ned]{"entity": "person_name", "role": "to"} [to call me as soon as he can](message)
    - message [Oz]{"entity": "person_name", "role": "to"} [let me know when you're outside](message)
    - tell [Pam]{"entity": "person_name", "role": "to"} that [I'm in unless it's too late](message)

- intent: send_email
  examples: |
    - email [Quinn]{"entity": "person_name", "role": "to"} the [report](subject) [when I'm back online](condition)
    - [if I miss the meeting](condition) email [Rob]{"entity": "person_name", "role": "to"} saying [sorry I was held up](message)
    - [once I have wifi](condition) send the email to [Sue]{"entity": "person_name", "role": "to"}
    - email [Ty]{"entity": "person_name", "role": "to"} [I can start when the parts arrive](message)

- intent: make_call
  examples: |
    - call [Uma](person_name) [when I get in the car](condition)
    - [when I'm off the motorway](condition) ring my [dad](relationship)
    - phone [Val](person_name) [if she hasn't texted by noon](condition)
    - [as soon as I have signal](condition) call the [office](person_name)
    - call [Wes](person_name) [after I finish this meeting](condition)
    - ring [Xia](person_name) [unless it's past ten there](condition)
    - [if he doesn't pick up](condition) call [Yan](person_name)
    - call [home](person_name) [once we're on the highway](condition)
    - call [her](reference) [when this song ends](condition)
    - call [Zed](person_name) [only if he's online](condition)
    - ring [Abi](person_name) if you would
    - call [Bram](person_name) to ask when he's coming

- intent: answer_call
  examples: |
    - answer [if it's my wife](condition)
    - [if Cass rings](condition) pick up
    - answer it [unless it's work](condition)
    - [when the doctor calls](condition) put her through

- intent: decline_call
  examples: |
    - reject it [if it's an unknown number](condition)
    - [if Dirk calls](condition) send him to voicemail
    - decline calls [while I'm driving](condition)
    - decline [unless it's the school](condition)

- intent: end_call
  examples: |
    - hang up [if nobody answers](condition)
    - [when it goes to voicemail](condition) end the call

- intent: set_alarm
  examples: |
    - wake me at [six](date_time) [if it isn't raining](condition)
    - [if it snows overnight](condition) set an alarm for [5:30](date_time)
    - wake me [when we get to Crewe](condition)
    - set an alarm for [seven](date_time) [unless it's a holiday](condition)

- intent: delete_alarm
  examples: |
    - cancel my alarm [if school is closed](condition)
    - [if the flight is delayed](condition) delete the [4 am](date_time) alarm

- intent: change_alarm
  examples: |
    - [if it's icy](condition) move my alarm [twenty minutes]{"entity": "duration", "role": "less"} earlier

- intent: snooze_alarm
  examples: |
    - snooze it [if I don't get up](condition)

- intent: stop_alarm
  examples: |
    - turn the alarm off [once I'm up](condition)

- intent: set_timer
  examples: |
    - start a [ten minute](duration) timer [when the water boils](condition)
    - [once I start running](condition) set a timer for [half an hour](duration)
    - [after this one ends](condition) start a timer for [5 minutes](duration)
    - tell me when [eight minutes](duration) have passed

- intent: pause_timer
  examples: |
    - pause the timer [if I get a call](condition)

- intent: cancel_timer
  examples: |
    - cancel the timer [when I leave the house](condition)

- intent: resume_timer
  examples: |
    - resume the timer [as soon as I'm back](condition)

- intent: change_timer
  examples: |
    - add [five minutes]{"entity": "duration", "role": "more"} [if the timer is nearly done](condition)

- intent: change_setting
  examples: |
    - turn [on](setting_value) [wifi](setting_type) [when I get to the office](condition)
    - [when I'm driving](condition) turn [on](setting_value) [do not disturb](setting_type)
    - [if the battery drops below twenty percent](condition) [enable](setting_value) [low power mode](setting_type)
    - [mute](setting_value) the [phone](device_type) [once the film starts](condition)
    - switch [bluetooth](setting_type) [off](setting_value) [after I get out of the car](condition)
    - turn the [volume](setting_type) [down](setting_value) [if someone calls](condition)
    - [as soon as it gets dark](condition) [lower](setting_value) the [brightness](setting_type)
    - keep [airplane mode](setting_type) [on](setting_value) [until we land](condition)
    - turn [off](setting_value) the [hotspot](setting_type) [unless someone is using it](condition)

- intent: play_music
  examples: |
    - play some [jazz](genre) [when I get in](condition)
    - [when this call is over](condition) put on my [driving](playlist) playlist
    - [if the kids are asleep](condition) play [Norah Jones](artist)
    - play [Coldplay](artist) [after this song finishes](condition)
    - [once bluetooth connects](condition) resume the music

- intent: pause_music
  examples: |
    - pause the music [when I arrive](condition)
    - stop playing [if I fall asleep](condition)
    - [when this album ends](condition) stop the music

- intent: next_track
  examples: |
    - skip it [if it's a live version](condition)

- intent: add_to_playlist
  examples: |
    - add this to my [chill](playlist) playlist [if it's not already there](condition)

- intent: get_directions
  examples: |
    - take me [home]{"entity": "place_name", "role": "to"} [when the meeting ends](condition)
    - [if the bridge is shut](condition) navigate to [Hull]{"entity": "place_name", "role": "to"} via [Goole]{"entity": "place_name", "role": "via"}
    - navigate to a [petrol station]{"entity": "place_name", "role": "to"} [if we get low on fuel](condition)
    - [after I drop off the kids](condition) get me to [work]{"entity": "place_name", "role": "to"}
    - directions to the [bakery]{"entity": "place_name", "role": "to"} [if it's still open](condition)

- intent: open_application
  examples: |
    - open [Waze](app_name) [when I start the car](condition)
    - [once I'm at the gym](condition) launch [Strava](app_name)
    - open [Netflix](app_name) [if there's wifi](condition)

- intent: close_application
  examples: |
    - close [YouTube](app_name) [when the video ends](condition)
    - [if it freezes](condition) quit [Chrome](app_name)

- intent: install_application
  examples: |
    - install [Duolingo](app_name) [when I'm on wifi](condition)
    - download [Minecraft](app_name) [if it's free](condition)

- intent: uninstall_application
  examples: |
    - uninstall [Zoom](app_name) [after the call is done](condition)
    - [if I'm out of space](condition) remove [TikTok](app_name)

- intent: create_event
  examples: |
    - book [golf](event_title) for [Saturday](date_time) [if the weather holds](condition)
    - [if I'm free at three](condition) schedule a meeting with [Eli](person_name)
    - add [drinks](event_title) on [Friday](date_time) [unless I have something on](condition)

- intent: delete_event
  examples: |
    - cancel the [barbecue](event_title) [if it rains](condition)
    - [if Fern can't come](condition) cancel [lunch](event_title)
    - delete the [hike](event_title) [unless it clears up](condition)

- intent: change_event
  examples: |
    - move the [standup](event_title) to [ten]{"entity": "date_time", "role": "to"} [if I'm running late](condition)
    - [if the room is taken](condition) push the [demo](event_title) back [an hour]{"entity": "duration", "role": "more"}

- intent: delete_reminder
  examples: |
    - delete the [parking](todo) reminder [once I've paid](condition)

- intent: complete_reminder
  examples: |
    - tick off [groceries](todo) [when I leave the store](condition)

- intent: change_reminder
  examples: |
    - move the [mowing]{"entity": "todo", "role": "from"} reminder to [Sunday]{"entity": "date_time", "role": "to"} [if it's wet](condition)

- intent: create_note
  examples: |
    - note [call the insurer if the crack spreads](note_text)
    - [when I stop](condition) make a note that [the tyre is low](note_text)
    - write down [when in doubt ask Rita](note_text)

- intent: power_off
  examples: |
    - shut down [when the download finishes](condition)
    - turn the [phone](device_type) off [if it overheats](condition)

- intent: restart_device
  examples: |
    - restart [once the update is installed](condition)
    - [if it's still slow](condition) reboot the [tablet](device_type)

- intent: take_photo
  examples: |
    - take a [picture](media_type) [when everyone is smiling](condition)

- intent: open_website
  examples: |
    - open [bbc.co.uk](website) [when I'm back online](condition)
