version: "3.1"
nlu:
- intent: out_of_scope
  examples: |
    - draft a new e-mail
    - draft an email to Glenn
    - draft a mail to Hannah on the subject of parking permits
    - draft a text for Sunita
    - send Celeste my current location
    - drop a pin and send it to Raf
    - could you delete the text that Moira sent
    - please get rid of those emails from the bank
    - can you block whoever just rang
    - I need to archive my old messages
    - go ahead and unsubscribe from that
    - would you mute Danny's messages
    - I want to remove Ivy from my phone book
    - can you invite my boss along to the demo
    - okay stop the sat nav now
    - we're here you can stop the route
    - I know the way from here end directions
    - kill the navigation
    - can you put the heating on in the back
    - it's stuffy open the windows a bit
    - I'm freezing turn the heat up
    - add this song to my library and like it
    - could you write Marta something nice for her anniversary
    - put together a short email explaining the delay
    - tell Bob a joke by text
    - text Ann something funny
    - reply with something polite
    - answer him in Spanish
    - tell me what my emails are about in brief
    - was I supposed to call somebody
    - remind me how to pair bluetooth
    - do you remember how to delete alarms
    - I wonder whether I ought to ring Fay
    - not sure if I should cancel lunch
    - I can't decide whether to text him
    - any idea how to uninstall this
    - can you tell me how to set a reminder
    - I'd like to know how to turn off wifi
    - I don't know how to send a photo
    - apparently she deleted the app
    - so I called him and he didn't pick up
    - turns out the meeting was moved
    - I've just been on the phone to Mum
    - I've set the timer myself
    - I've already told Greg
    - it's okay I texted her myself
    - we already cancelled that
    - he's been ringing all morning
    - she said don't call her
    - they're going to move the meeting anyway
    - my husband always turns the volume up
    - the dentist rang to cancel
    - Tom says hi
    - Anna's mum called her yesterday
    - everyone except Joe came
    - all my alarms are too loud
    - when I get home I usually call Dad
    - if it rains we get wet
    - when I was young
    - unless you know better
    - except on Sundays
    - all of them were there
    - he was there
    - I like her
    - no man is an island
    - yes minister
    - first things first
    - the second world war
    - the last of the mohicans
    - number one fan
    - cancel culture is everywhere
    - stop signs are red
    - never say never

- intent: make_call
  examples: |
    - would you get hold of [Ansel](person_name) for me not [Hansel]{"entity": "person_name", "role": "excluded"}
    - um call the other [Sam](person_name)
    - call [Birdie](person_name) on anything but her [work]{"entity": "phone_type", "role": "excluded"} line
    - ring [all](scope) my [cousins](relationship)
    - can you get [everybody](scope) on a call
    - give [Kester's wife](person_name) a bell
    - try [Lorcan's mam](person_name)
    - call my [husband's work](person_name)

- intent: send_text
  examples: |
    - I want [everyone](scope) to know [the match is off](message) text them but not [Coach Dunn]{"entity": "person_name", "role": "excluded"}
    - text [all](scope) the [parents]{"entity": "relationship", "role": "to"} [pickup is at four](message)
    - send a message to [everyone](scope) in my contacts with the exception of [Wilf]{"entity": "person_name", "role": "excluded"} saying [I've moved](message)
    - tell [everybody](scope) who isn't [Marcy]{"entity": "person_name", "role": "excluded"} that [the cake is hidden](message)
    - text [everyone](scope) other than [him]{"entity": "reference", "role": "excluded"} [meet at six](message)
    - message [them](reference) [both](scope) that [I'm sorry](message)
    - tell [everyone](scope) [I'm late](message) except my [boss]{"entity": "person_name", "role": "excluded"}
    - text the [neighbours]{"entity": "person_name", "role": "to"} [bins are tomorrow](message) but leave out [Cyril]{"entity": "person_name", "role": "excluded"}

- intent: delete_alarm
  examples: |
    - I want [all](scope) my alarms gone except for the one at [seven]{"entity": "date_time", "role": "excluded"}
    - the only alarm I want to keep is the [6:30]{"entity": "date_time", "role": "excluded"} delete [all](scope) the rest
    - other than the [school run]{"entity": "label", "role": "excluded"} alarm remove [everything](scope)
    - could you delete [every](scope) alarm that isn't for [tomorrow]{"entity": "date_time", "role": "excluded"}
    - delete my alarms just not the [early]{"entity": "label", "role": "excluded"} one
    - lose [all](scope) the alarms bar the [eight]{"entity": "date_time", "role": "excluded"}

- intent: delete_event
  examples: |
    - I'm ill so cancel [everything](scope) [today](date_time) aside from the [doctor]{"entity": "event_title", "role": "excluded"}
    - can you clear [Thursday](date_time) except for my meeting with [Lotte]{"entity": "person_name", "role": "excluded"}
    - cancel [all](scope) my appointments but not the [two o'clock]{"entity": "date_time", "role": "excluded"}
    - drop [every](scope) meeting [tomorrow](date_time) that isn't with [Harun]{"entity": "person_name", "role": "excluded"}

- intent: close_application
  examples: |
    - close [all](scope) of my apps aside from [Maps]{"entity": "app_name", "role": "excluded"}
    - I only need [Waze]{"entity": "app_name", "role": "excluded"} so close [everything](scope) else
    - swipe away [everything](scope) but the [music]{"entity": "app_name", "role": "excluded"} app

- intent: play_music
  examples: |
    - I'm in the mood for anything except [hip hop]{"entity": "genre", "role": "excluded"}
    - play music just no [Ed Sheeran]{"entity": "artist", "role": "excluded"} please
    - play the [eighties](genre) without any [Madonna]{"entity": "artist", "role": "excluded"}
    - put the radio on but nothing by [Coldplay]{"entity": "artist", "role": "excluded"}
    - play something other than [lullabies]{"entity": "genre", "role": "excluded"}
    - shuffle everything excluding [podcasts]{"entity": "genre", "role": "excluded"}

- intent: get_directions
  examples: |
    - I want to go to [Exeter]{"entity": "place_name", "role": "to"} but I hate the [A303]{"entity": "place_name", "role": "excluded"} so avoid it
    - get us to the [cabin]{"entity": "place_name", "role": "to"} without going through [Denver]{"entity": "place_name", "role": "excluded"}
    - can you find a route [home]{"entity": "place_name", "role": "to"} that avoids [roadworks]{"entity": "place_name", "role": "excluded"} and [tolls]{"entity": "place_name", "role": "excluded"}
    - avoid [motorways]{"entity": "place_name", "role": "excluded"}
    - avoid the [tolls]{"entity": "place_name", "role": "excluded"}
    - reroute around the [bridge]{"entity": "place_name", "role": "excluded"}
    - we're coming from [Ely]{"entity": "place_name", "role": "from"} and going to [Diss]{"entity": "place_name", "role": "to"} what's the route
    - I need to get from my [sister]{"entity": "person_name", "role": "from"}'s to [work]{"entity": "place_name", "role": "to"}
