version: "3.1"
nlu:
- intent: affirm
  examples: |
    - go for it
    - yes
    - okay
    - yes please
    - sure go ahead
    - yeah
    - yep
    - yup
    - yes yes
    - yeah yeah
    - uh huh
    - mm hmm
    - aye
    - ok
    - sure
    - sure thing
    - of course
    - absolutely
    - definitely
    - certainly
    - correct
    - that's correct
    - that's right
    - yes that's right
    - yeah that's it
    - exactly
    - spot on
    - right
    - alright
    - fine
    - that's fine
    - fine by me
    - sounds good
    - sounds right
    - looks good
    - that works
    - that'll do
    - perfect
    - great
    - go ahead
    - yes go ahead
    - go on then
    - yeah go on
    - do it
    - yes do it
    - please do
    - yes please do that
    - let's do it
    - okay do that
    - confirm
    - confirmed
    - I confirm
    - affirmative
    - proceed
    - you got it
    - you bet
    - why not
    - yeah why not
    - I guess so
    - I think so yes
    - yes I'm sure
    - yes I am
    - yes I do
    - yes it is
    - yes thank you
    - yeah that's the one
    - that's the one
    - yes that one
    - yes that's what I said
    - that's what I meant
    - good to go
    - okey dokey
    - oh yes
    - um yeah okay
    - Yes.
    - Yeah, sure.
    - OK, go ahead.
    - by all means
    - yeah no that's right
    - yes carry on

- intent: affirm
  metadata:
    previous_intent: send_text
  examples: |
    - yes
    - send it
    - yes send it
    - yeah send that
    - okay send
    - go ahead and send it
    - that's fine send it
    - yep fire it off
    - looks good send it
    - sure

- intent: affirm
  metadata:
    previous_intent: send_email
  examples: |
    - yes send it
    - send it off
    - yeah that's good
    - okay

- intent: affirm
  metadata:
    previous_intent: make_call
  examples: |
    - yes
    - yeah that's him
    - yes that's her
    - yep go ahead
    - yes that number
    - correct

- intent: affirm
  metadata:
    previous_intent: delete_event
  examples: |
    - yes I'm sure
    - yeah do it
    - yes please
    - confirm

- intent: affirm
  metadata:
    previous_intent: delete_alarm
  examples: |
    - yep
    - yes go on
    - I'm certain

- intent: affirm
  metadata:
    previous_intent: create_event
  examples: |
    - yes save it
    - that's all correct
    - yeah perfect

- intent: affirm
  metadata:
    previous_intent: send_text
    expects: message
  examples: |
    - yes
    - yeah
    - yes please
    - yep

- intent: affirm
  metadata:
    previous_intent: make_call
    expects: person_name
  examples: |
    - yes
    - yeah that one
    - yes that's right
    - correct
    - yep that's her

- intent: affirm
  metadata:
    previous_intent: set_alarm
    expects: date_time
  examples: |
    - yes
    - yeah that's fine
    - okay
    - sure

- intent: affirm
  metadata:
    previous_intent: create_reminder
    expects: todo
  examples: |
    - yes
    - yep
    - yes please

- intent: deny
  examples: |
    - no
    - that's wrong
    - no thanks
    - I don't think that's right
    - nope
    - nah
    - no no
    - no no no
    - no thank you
    - nah thanks
    - nope not that
    - not that
    - not that one
    - no not that one
    - no not him
    - not her
    - wrong
    - wrong one
    - wrong person
    - that's the wrong one
    - no wrong number
    - incorrect
    - that's incorrect
    - that's not right
    - that isn't right
    - that's not it
    - no it isn't
    - that's not what I said
    - not what I asked for
    - no that's not what I meant
    - you got it wrong
    - you misheard me
    - you misunderstood
    - negative
    - no way
    - absolutely not
    - definitely not
    - of course not
    - certainly not
    - not really
    - not quite
    - not exactly
    - I don't think so
    - I'd rather not
    - better not
    - no I don't
    - no I'm not
    - no I didn't
    - neither
    - neither of them
    - neither one
    - none of those
    - none of them
    - uh uh
    - um no
    - oh no no
    - No.
    - No, thanks.
    - yeah no
    - nah I'm good
    - no I'm fine thanks
    - not now
    - not yet
    - not right now
    - not this time
    - I said no

- intent: deny
  metadata:
    previous_intent: send_text
  examples: |
    - no
    - no that's not the message
    - nope wrong person
    - no you got that wrong
    - not quite

- intent: deny
  metadata:
    previous_intent: make_call
  examples: |
    - no
    - not that one
    - no the wrong guy
    - nah

- intent: deny
  metadata:
    previous_intent: delete_event
  examples: |
    - no
    - no not that one
    - nope

- intent: deny
  metadata:
    previous_intent: send_text
    expects: message
  examples: |
    - no
    - nope
    - no no

- intent: deny
  metadata:
    previous_intent: make_call
    expects: person_name
  examples: |
    - no
    - neither of those
    - none of these
    - no not them
    - nope
    - neither

- intent: deny
  metadata:
    previous_intent: create_event
    expects: date_time
  examples: |
    - no
    - no that's not right
    - nope

- intent: deny
  metadata:
    previous_intent: create_reminder
    expects: todo
  examples: |
    - no
    - nah
    - no thanks

- intent: cancel
  examples: |
    - cancel
    - never mind
    - forget it
    - nothing
    - cancel that
    - cancel it
    - no cancel
    - don't send it
    - don't send that message
    - don't do that
    - do not call anyone
    - scratch that
    - forget what I said
    - I changed my mind
    - I didn't mean that
    - nevermind
    - never mind that
    - oh never mind then
    - actually never mind
    - nah never mind
    - forget that
    - forget about it
    - just forget it
    - oh forget the whole thing
    - forget I asked
    - skip it I'll do it myself
    - abort
    - abort that
    - stop stop stop
    - no stop
    - wait stop
    - stop don't
    - cancel cancel
    - cancel please
    - cancel the request
    - cancel that last thing
    - disregard
    - disregard that
    - ignore that
    - ignore what I just said
    - ignore me
    - strike that
    - scrap that
    - drop it
    - leave it
    - just leave it
    - leave it for now
    - let's not
    - let's not do that
    - don't bother
    - don't worry about it
    - it doesn't matter
    - doesn't matter
    - no need
    - no need anymore
    - I've changed my mind
    - on second thought don't
    - on second thoughts no
    - I take that back
    - I don't want to anymore
    - I don't want to do that
    - hold off
    - hold off on that
    - don't
    - no don't
    - please don't
    - don't do anything
    - wait don't do it
    - nothing never mind
    - it's nothing
    - sorry I wasn't talking to you
    - I didn't ask for anything
    - that was an accident
    - false alarm
    - I'll do it later
    - I'll do it myself
    - get me out of this
    - Never mind.
    - Cancel!
    - no need to ring Alastair
    - there's no need to text Marisol
    - I don't want to call anybody
    - I don't want you to email Dmitri
    - I don't need you to set a timer
    - I didn't ask you to phone Keith
    - I never said to delete it
    - I didn't say call Yvonne
    - I didn't want you to open Reddit
    - I did not tell you to send anything
    - I'd rather you didn't message my boss
    - I'd prefer not to ring her
    - you don't have to book the meeting
    - you needn't look that up
    - you shouldn't erase that note
    - you mustn't uninstall Signal
    - let's not phone grandpa
    - let's not go to the mall
    - better not text him
    - best not to move the meeting
    - whatever you do don't ring my ex
    - under no circumstances delete my notes
    - never call that number
    - never ever text Gavin
    - don't you dare send that
    - don't even think about restarting
    - make sure you don't wipe my reminders
    - be careful not to cancel the haircut
    - try not to close the map
    - hold off on emailing Priti
    - hold off calling the plumber
    - don't bother ringing Osei
    - don't bother with directions
    - forget about texting Hamish
    - forget calling the bank
    - never mind the call to Beatriz
    - never mind about the weather
    - never mind looking it up
    - skip the text to Arlo
    - scrap the message to Wendell
    - cancel the text to Imogen
    - cancel that email
    - cancel the message
    - cancel sending
    - discard the message
    - throw that draft away
    - stop don't dial
    - no no don't ring him
    - wait I don't want to send that
    - I no longer want to text Corinne
    - I've changed my mind about calling Abe
    - I decided not to email the landlord
    - we're not calling anybody
    - I'm not going to text her after all
    - no calls please
    - leave my alarms alone
    - leave the timer as it is
    - leave the meeting where it is
    - keep the reminder don't delete it
    - keep the appointment
    - don't touch the volume
    - don't change anything
    - do not under any circumstances turn off my phone
    - dont send anything yet
    - don't end the call
    - don't stop the music
    - don't turn the wifi off just yet
    - don't skip this one
    - don't pause it
    - stay on the line don't hang up
    - don't decline it
    - don't remove anything from my list
    - ring Dominic actually no don't
    - text Sunita that oh forget it
    - set a timer for uh you know what never mind
    - call my no leave it
    - navigate to the no wait I know the way
    - email Pierre about the no I'll do it later
    - play some actually I want quiet forget it
    - delete my alarm no wait keep it
    - cancel the yoga class no hang on don't
    - remind me to um oh it doesn't matter
    - phone the garage on second thought don't bother
    - open Spotify no scratch that
    - turn off bluetooth wait no leave it on
    - book lunch for Friday actually hold off
    - message Kofi no I'll tell him myself
    - uninstall Snapchat no no I still need it
    - wake me at six ah no forget that
    - take me to the gym nah changed my mind
    - call Freya or no it's too late

- intent: cancel
  metadata:
    previous_intent: send_text
    expects: message
  examples: |
    - never mind
    - nevermind
    - oh never mind
    - actually never mind
    - cancel
    - cancel that
    - cancel it
    - cancel the message
    - cancel the text
    - forget it
    - just forget it
    - forget about it
    - forget the text
    - scratch that
    - stop
    - no stop
    - abort
    - nothing
    - nothing never mind
    - don't send it
    - don't send anything
    - do not send
    - don't text him
    - no don't text her
    - I changed my mind
    - I don't want to send it
    - I don't want to send a message anymore
    - no cancel
    - wait no cancel that
    - discard it
    - leave it
    - don't bother
    - no forget it
    - on second thought don't send one
    - um never mind thanks
    - quit
    - exit
    - no message
    - skip it

- intent: cancel
  metadata:
    previous_intent: send_email
    expects: message
  examples: |
    - never mind
    - cancel
    - cancel the email
    - forget it
    - don't send the email
    - discard the draft
    - scrap it
    - I've changed my mind
    - stop

- intent: cancel
  metadata:
    previous_intent: send_email
    expects: subject
  examples: |
    - never mind
    - cancel that
    - forget the email
    - oh forget it

- intent: cancel
  metadata:
    expects: message
  examples: |
    - never mind
    - cancel
    - forget it
    - don't send that
    - stop
    - cancel please

- intent: cancel
  metadata:
    previous_intent: make_call
    expects: person_name
  examples: |
    - never mind
    - nobody
    - no one
    - nobody forget it
    - cancel
    - don't call anyone
    - forget it
    - stop
    - cancel the call
    - I don't want to call

- intent: cancel
  metadata:
    previous_intent: send_text
    expects: person_name
  examples: |
    - never mind
    - no one cancel
    - forget it
    - don't send it
    - cancel

- intent: cancel
  metadata:
    previous_intent: set_alarm
    expects: date_time
  examples: |
    - never mind
    - cancel
    - forget it
    - don't set one
    - I don't need one after all
    - leave it

- intent: cancel
  metadata:
    previous_intent: set_timer
    expects: duration
  examples: |
    - never mind
    - forget it
    - cancel that
    - don't bother

- intent: cancel
  metadata:
    previous_intent: create_reminder
    expects: todo
  examples: |
    - never mind
    - nothing
    - cancel
    - forget it
    - oh I forgot never mind
    - scratch that
    - stop
    - I changed my mind

- intent: cancel
  metadata:
    previous_intent: create_note
    expects: note_text
  examples: |
    - never mind
    - cancel
    - forget it
    - nothing
    - don't save it
    - cancel that

- intent: cancel
  metadata:
    previous_intent: search_web
    expects: search_query
  examples: |
    - never mind
    - cancel
    - nothing
    - forget it

- intent: cancel
  metadata:
    previous_intent: get_directions
    expects: place_name
  examples: |
    - nowhere
    - never mind
    - cancel
    - forget it I know the way

- intent: cancel
  metadata:
    previous_intent: create_event
    expects: event_title
  examples: |
    - never mind
    - cancel that
    - forget it

- intent: cancel
  metadata:
    previous_intent: open_application
    expects: app_name
  examples: |
    - never mind
    - none forget it
    - cancel

- intent: choose
  examples: |
    - the [first](position_ref) one
    - the [third](position_ref) one
    - the [last](position_ref) one
    - [first](position_ref) one
    - [second](position_ref)
    - the [fourth](position_ref)
    - number [two](position_ref)
    - number [3](position_ref)
    - option [one](position_ref)
    - option [2](position_ref) please
    - the [top](position_ref) one
    - the [bottom](position_ref) one
    - the [middle](position_ref) one
    - the [other](position_ref) one
    - no the [other](position_ref) one
    - the [former](position_ref)
    - the [latter](position_ref)
    - the [2nd](position_ref) option
    - the [1st](position_ref) result
    - pick the [third](position_ref)
    - choose the [first](position_ref) option
    - select number [four](position_ref)
    - I'll take the [second](position_ref)
    - I want the [last](position_ref) one
    - let's go with the [first](position_ref)
    - go with number [one](position_ref)
    - use the [second](position_ref) one
    - I meant the [third](position_ref) one
    - yeah the [first](position_ref) one
    - um the [second](position_ref) I think
    - the [fifth](position_ref) on the list
    - the one at the [top](position_ref)
    - the [second to last](position_ref) one
    - it's the [first](position_ref)
    - the [first]{"entity": "position_ref", "role": "retracted"} no the [second](position_ref) one
    - not the [first]{"entity": "position_ref", "role": "excluded"} the [third](position_ref)
    - the [last](position_ref) one you said
    - The [third](position_ref), please.

- intent: choose
  metadata:
    previous_intent: make_call
    expects: person_name
  examples: |
    - the [first](position_ref) one
    - [second](position_ref) one
    - the [last](position_ref) one
    - the [third](position_ref)
    - [first](position_ref)
    - number [two](position_ref)
    - number [one](position_ref)
    - the [other](position_ref) one
    - the [top](position_ref) one please
    - uh the [2nd](position_ref)
    - option [three](position_ref)
    - the [latter](position_ref)

- intent: choose
  metadata:
    previous_intent: send_text
    expects: person_name
  examples: |
    - the [first](position_ref)
    - the [second](position_ref) guy
    - number [three](position_ref)
    - the [last](position_ref) one
    - the [other](position_ref) one

- intent: choose
  metadata:
    previous_intent: make_call
    expects: phone_type
  examples: |
    - the [first](position_ref) one
    - the [second](position_ref) number

- intent: choose
  metadata:
    previous_intent: get_directions
    expects: place_name
  examples: |
    - the [first](position_ref) one
    - the [third](position_ref) result
    - number [two](position_ref)
    - the [last](position_ref) one

- intent: choose
  metadata:
    previous_intent: find_place
  examples: |
    - the [second](position_ref) one
    - number [one](position_ref)
    - let's do the [third](position_ref)
    - the [first](position_ref) one sounds good

- intent: choose
  metadata:
    previous_intent: delete_event
    expects: event_title
  examples: |
    - the [first](position_ref) one
    - the [second](position_ref) one

- intent: choose
  metadata:
    previous_intent: delete_alarm
    expects: date_time
  examples: |
    - the [second](position_ref) one
    - the [last](position_ref) one
    - the [first](position_ref) one

- intent: choose
  metadata:
    expects: app_name
  examples: |
    - the [first](position_ref) one
    - number [two](position_ref)
    - the [other](position_ref) one

- intent: choose
  metadata:
    previous_intent: send_text
    expects: message
  examples: |
    - the [first](position_ref) one
    - the [second](position_ref) option

- intent: send_text
  metadata:
    previous_intent: send_text
    expects: message
  examples: |
    - [no worries at all](message)
    - [yes I can make it](message)
    - [never mind the mess, come in](message)
    - [no I haven't seen it](message)
    - [yes dinner sounds lovely](message)
    - [no thanks I already ate](message)
    - [yeah I'll bring it tomorrow](message)
    - [nope still at work](message)
    - [okay see you at eight](message)
    - [sure I can pick them up](message)
    - [sounds good to me see you then](message)
    - [no rush](message)
    - [no idea sorry](message)
    - [not yet maybe in an hour](message)
    - [don't wait up](message)
    - [don't forget the tickets](message)
    - [don't worry I've got it covered](message)
    - [don't send the parcel until Monday](message)
    - [do not open the box](message)
    - [cancel the pizza I'm cooking](message)
    - [cancel our table we can't come](message)
    - [forget about the milk I got some](message)
    - [forget what I said earlier you were right](message)
    - [stop by on your way home](message)
    - [stop worrying](message)
    - [never mind I found my keys](message)
    - [never again](message)
    - [nothing new here how about you](message)
    - [the first one looks better on you](message)
    - [the second train was cancelled too](message)
    - [I changed my mind let's get Thai](message)
    - [yes please and extra cheese](message)
    - [of course you can borrow it](message)
    - [that's right we meet at the gate](message)
    - [no way that's amazing](message)
    - [go ahead without me](message)
    - [leave it on the porch](message)
    - [wrong house we're number twelve](message)
    - [not a problem happy to help](message)
    - [absolutely count me in](message)
    - [No, Thursday doesn't work for me.](message)
    - [Yes, I got it, thank you!](message)
    - [call me when you land](message)
    - [if it rains we'll stay in](message)
    - [everyone except Joe is here](message)
    - [turn off the oven and then feed the dog](message)
    - say [no](message)
    - just say [yes](message)
    - tell her [never mind](message)
    - say [okay](message)
    - tell him [no thanks](message)
    - the message is [cancel it](message)
    - write [forget it](message)

- intent: send_email
  metadata:
    previous_intent: send_email
    expects: message
  examples: |
    - [no changes from my side](message)
    - [yes the figures are final](message)
    - [please cancel my booking](message)
    - [never mind my last email it's sorted](message)
    - [don't reply to the whole list](message)
    - [okay to proceed with the order](message)

- intent: create_reminder
  metadata:
    previous_intent: create_reminder
    expects: todo
  examples: |
    - [cancel the gym membership](todo)
    - [stop the newspaper](todo)
    - [say yes to Gwen](todo)
    - [not to eat before the test](todo)
    - [confirm the booking](todo)
    - [cancel the milk](todo)

- intent: create_note
  metadata:
    previous_intent: create_note
    expects: note_text
  examples: |
    - [no parking on Tuesdays](note_text)
    - [never use the back lift](note_text)
    - [don't buy the cheap glue again](note_text)
    - [yes to the blue tiles](note_text)

- intent: search_web
  metadata:
    previous_intent: search_web
    expects: search_query
  examples: |
    - [no bake cheesecake](search_query)
    - [cancel culture](search_query)
    - [yes album covers](search_query)
