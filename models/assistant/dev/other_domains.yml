version: "3.1"
nlu:
- intent: create_event
  examples: |
    - can you put [pottery class](event_title) on my calendar for [Thursday at six](date_time)
    - I need to set up a meeting with [Beatriz](person_name) [next Wednesday](date_time)
    - schedule [tea](event_title) with my [gran](relationship) [Sunday at four](date_time)
    - add, um, [MOT](event_title) to the calendar on [the 19th](date_time)
    - book [ninety minutes](duration) [tomorrow](date_time) for [grant writing](event_title)
    - make an event called [bake sale](event_title) at the [village hall](place_name)
    - stick [five a side](event_title) in my diary for [Monday night](date_time)
    - I've got [jury duty](event_title) on [March sixth](date_time), can you add that
    - set me up a [study session](event_title) with [Zeke](person_name) at [four](date_time)

- intent: find_event
  examples: |
    - what have I got going on [tomorrow](date_time)
    - when's my [pottery class](event_title) again
    - am I doing anything [Friday night](date_time)
    - do I have a meeting with [Ewan](person_name) [this week](date_time)
    - run me through my schedule
    - what time's the [orthodontist appointment](event_title)
    - what's first on my calendar [Monday](date_time)
    - is [jury duty](event_title) [this week](date_time)

- intent: change_event
  examples: |
    - can we push the [bake sale](event_title) to [Saturday]{"entity": "date_time", "role": "to"}
    - I need to move my meeting with [Tamika](person_name) to [two thirty]{"entity": "date_time", "role": "to"}
    - reschedule the [MOT](event_title) for [next Monday]{"entity": "date_time", "role": "to"}
    - make my [piano lesson](event_title) [half an hour]{"entity": "duration", "role": "more"} later

- intent: change_event
  metadata:
    listed: [events]
  examples: |
    - move [sync with design](event_title) to [Wednesday]{"entity": "date_time", "role": "to"}

- intent: delete_event
  examples: |
    - take [pottery class](event_title) off the calendar
    - cancel whatever I have at [three](date_time)
    - please delete my meeting with [Pranav](person_name)

- intent: delete_event
  metadata:
    listed: [events]
  examples: |
    - cancel [vendor demo](event_title)

- intent: set_alarm
  examples: |
    - um wake me up at [ten past six](date_time) please
    - I'm gonna need an alarm for [5:20 tomorrow](date_time)
    - put an alarm on for [seven](date_time)
    - could you set a [vitamins](label) alarm for [nine pm](date_time)

- intent: find_alarm
  examples: |
    - what's my alarm set for
    - have I got any alarms on [tomorrow](date_time)

- intent: change_alarm
  examples: |
    - actually make my alarm [six forty]{"entity": "date_time", "role": "to"}
    - shift the [7 am]{"entity": "date_time", "role": "from"} alarm to [half past seven]{"entity": "date_time", "role": "to"}

- intent: delete_alarm
  examples: |
    - get rid of the alarm for [Monday](date_time)
    - I won't need my [5:30](date_time) alarm, cancel it

- intent: snooze_alarm
  examples: |
    - ugh snooze for [nine minutes](duration)
    - just snooze it please

- intent: stop_alarm
  examples: |
    - alright turn the alarm off
    - please stop that ringing
    - shut the alarm off I'm up

- intent: set_timer
  examples: |
    - gimme a timer for [seven minutes](duration)
    - start a [forty minute](duration) timer for the [lasagna](label)
    - can you time [two minutes](duration)

- intent: find_timer
  examples: |
    - how long have I got left on the timer
    - is the [lasagna](label) timer nearly done

- intent: change_timer
  examples: |
    - stick another [four minutes]{"entity": "duration", "role": "more"} on the timer
    - make that timer [twelve minutes]{"entity": "duration", "role": "to"}

- intent: pause_timer
  examples: |
    - pause that timer a sec
    - can you hold the [yoga](label) timer

- intent: resume_timer
  examples: |
    - okay resume my timer
    - let the timer carry on

- intent: cancel_timer
  examples: |
    - scrap the timer
    - cancel that [ten minute](duration) timer please

- intent: create_note
  examples: |
    - make a quick note that [the fuse box is behind the coats](note_text)
    - can you write down [tile order is 14 boxes](note_text)
    - note to self, [Ewan takes his tea black](note_text)
    - I wanna create a new note
    - jot down that [the van needs a new wiper](note_text)
    - take a note, um, [ask Lindsay about Tuesday](note_text)
    - start a note called [camping gear](note_text)
    - put [twelve across is osprey](note_text) in a note
    - save a note for me, [the loft ladder sticks](note_text)
    - make a note of this [bus 42 stops outside](note_text)

- intent: find_note
  examples: |
    - what did my note about the [fuse box](note_text) say
    - pull up my [camping gear](note_text) note
    - read me the notes from [yesterday](date_time)
    - can I see my notes

- intent: delete_note
  examples: |
    - bin the note about the [tile order](note_text)
    - please delete my [camping gear](note_text) note
    - erase that last note

- intent: create_reminder
  examples: |
    - remind me to [ring the optician](todo) [tomorrow at ten](date_time)
    - um don't let me forget to [bring the cool box](todo)
    - can you set a reminder for [six](date_time) to [text Gordon](todo)
    - put [tin foil](todo) on the [shopping](list_name) list
    - I need reminding to [worm the cat](todo) on [Sunday](date_time)
    - give me a shout at [five](date_time) to [take the bread out](todo)
    - remind me, um, [in half an hour](date_time) to [hang the washing](todo)

- intent: find_reminder
  examples: |
    - what have I got on my [to do](list_name) list
    - any reminders for [this afternoon](date_time)
    - did I put [tin foil](todo) on the list

- intent: change_reminder
  examples: |
    - move the [optician]{"entity": "todo", "role": "from"} reminder to [eleven]{"entity": "date_time", "role": "to"}
    - change my reminder to [worm the cat]{"entity": "todo", "role": "from"} to [Monday]{"entity": "date_time", "role": "to"}

- intent: complete_reminder
  examples: |
    - you can tick off [descale the kettle](todo)
    - mark [pay the nursery](todo) complete
    - I've finished [sanding the door](todo), mark it done
    - cross [tin foil](todo) off
    - [hang the washing](todo) is all done
    - check [return the kettle](todo) off

- intent: delete_reminder
  examples: |
    - delete the reminder to [bring the cool box](todo)
    - take [kale](todo) off my [shopping](list_name) list

- intent: play_music
  examples: |
    - can you put on some [Nina Simone](artist)
    - I wanna hear [Landslide](track) by [Fleetwood Mac](artist)
    - play a bit of [bluegrass](genre)
    - shuffle my [gardening](playlist) playlist on [Deezer](app_name)
    - um play, play the album [Blue Train](album)

- intent: play_music
  metadata:
    listed: [playlists]
  examples: |
    - play [porch evenings](playlist)
    - put on [tiny disco](playlist)

- intent: play_music
  metadata:
    unlisted: [playlists, apps]
  examples: |
    - play [porch evenings](track)
    - play [Paper Toss](track)

- intent: pause_music
  examples: |
    - pause the song for a sec
    - can you stop the music please

- intent: next_track
  examples: |
    - ugh skip this track
    - go on to the next one

- intent: previous_track
  examples: |
    - go back to that last track
    - play the song before this one

- intent: add_to_playlist
  examples: |
    - add this one to my [gardening](playlist) playlist
    - can you put [Landslide](track) on [porch evenings](playlist)
    - save this track in my [marathon](playlist) playlist

- intent: find_place
  examples: |
    - use [maps](app_name) to find a [pharmacy](place_name)
    - is there a [launderette](place_name) anywhere near here
    - where's the closest [Wawa](place_name)
    - I need to find a [cash machine](place_name)
    - um find me a [ramen place](place_name) nearby
    - any [garden centres](place_name) around
    - whereabouts is the nearest [optician](place_name)
    - look for somewhere that does [dim sum](place_name)

- intent: get_directions
  examples: |
    - how do I get to the [aquarium]{"entity": "place_name", "role": "to"} from here
    - get me directions to [Kirsten]{"entity": "person_name", "role": "to"}'s house
    - take me to [Union Station]{"entity": "place_name", "role": "to"} please
    - I need to drive to [Tucson]{"entity": "place_name", "role": "to"}
    - navigate to, uh, [18 Birch Road]{"entity": "place_name", "role": "to"}
    - what's the best way to the [ferry terminal]{"entity": "place_name", "role": "to"}

- intent: check_weather
  examples: |
    - is it gonna be cold [tomorrow](date_time)
    - what's the weather doing in [Cardiff](place_name)
    - will I need a raincoat [this evening](date_time)
    - um how warm is it outside

- intent: out_of_scope
  examples: |
    - call it what you like
    - open the fridge
    - start the lawn mower
    - contact high
    - close the sunroof
    - text messaging was invented when
    - switch the hallway light on
    - launch a new product line
    - can you order me some noodles
    - what's nineteen times twelve
    - how tall is the Eiffel tower
    - tell me a fun fact
    - send twenty pounds to my brother
    - I had a weird dream last night
    - you there
    - who won the cup final
    - book a hotel room in Leeds
    - how many calories in a bagel
    - is the motorway busy
    - take a deep breath
    - go figure
    - my aunt has a new puppy
    - wpfk drrn oolx
    - good afternoon
    - what's your favourite colour
    - did my parcel ship
    - turn the heating up
    - open wide
    - call collect meaning
    - start from the top
    - contact improv
    - how do you make a paper plane
    - unlock the car
    - what year did the war end
    - order a dozen roses
    - sing me something
    - he said he'd text later
    - mnbv cxz lkj
