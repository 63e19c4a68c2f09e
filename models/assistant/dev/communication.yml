version: "3.1"
nlu:
- intent: make_call
  examples: |
    - Um, I was hoping to call [Beatriz](person_name).
    - could you get my [stepdad](relationship) on the phone for me
    - ring [Ewan](person_name) for us would you
    - I need to get ahold of [Tamika Rhodes](person_name), call her
    - Please place a quick call to [uncle Femi](person_name).
    - hey can we give [Lindsay](person_name) a shout on the phone
    - call, uh, call [Pranav](person_name) on his [mobile](phone_type)
    - I wanna do a [video](media_type) call with [Soo-jin](person_name)
    - dial [six five zero five five five zero one eight eight](phone_no) please
    - Phone my [sister in law](relationship), I need her recipe.
    - try [Gordon](person_name) at the [office](phone_type)
    - I'd love to talk to [grandpa Walt](person_name)
    - call [Kristen]{"entity": "person_name", "role": "retracted"}, no, [Kirsten](person_name)
    - make a call to [Anuradha](person_name) now itself
    - okay call [Rex](person_name) and [Odette](person_name) on [Skype](app_name)
    - go ahead and dial [Mr. Abernathy](person_name)'s [home](phone_type) number
    - can I make a phone call
    - start a [FaceTime](app_name) with [Juniper](person_name)
    - get me [Cedric](person_name)
    - would you be able to phone [Marisol](person_name)
    - put a call in to the [vet](place_name)
    - call [Ty](person_name) real quick before he leaves
    - I want to call my, my [grandma](relationship)
    - use [Viber](app_name) and call [Oksana](person_name)
    - call back whoever just rang
    - please call [Lamar Whitaker](person_name)'s [cell](phone_type) phone
    - hit up [Deshawn](person_name) on the phone
    - I need to make a call to [602 555 0175](phone_no)
    - yeah call [Tabitha](person_name) again she didn't pick up
    - let's try ringing [Fergus](person_name)
    - hi yes I'd like to call [Ottoline](person_name) please
    - get my [little sis](relationship) on [video](media_type)
    - go on and ring [Padraig](person_name)
    - do you think you could call [Mr. Szabo](person_name)
    - buzz my [flatmate](person_name)
    - call [Ngozi](person_name), I wanna tell her something
    - place a, place a call to [Hollis](person_name)
    - connect me with [Thaddeus](person_name) at [work](phone_type)

- intent: make_call
  metadata:
    listed: [contacts]
  examples: |
    - call [Harbor Fish Bar](person_name)
    - phone [Sterling](person_name)
    - give [Meadow](person_name) a ring

- intent: make_call
  metadata:
    unlisted: [contacts]
  examples: |
    - call [Harbor Fish Bar](place_name)
    - ring the local [garden centre](place_name)

- intent: send_text
  examples: |
    - I wanna send a text to [Beatriz]{"entity": "person_name", "role": "to"}.
    - Text [Ewan]{"entity": "person_name", "role": "to"}, [I've left the tickets at reception](message).
    - um tell [Tamika]{"entity": "person_name", "role": "to"} [the babysitter cancelled](message)
    - can you shoot my [stepmom]{"entity": "relationship", "role": "to"} a text and say [we'll be there by noon](message)
    - message [Pranav]{"entity": "person_name", "role": "to"} [reached office will call in the evening](message)
    - please let [Lindsay]{"entity": "person_name", "role": "to"} know that [I fed the rabbits](message)
    - send [Soo-jin]{"entity": "person_name", "role": "to"} a message
    - I need to get a message to [Gordon]{"entity": "person_name", "role": "to"}
    - text my [hubby]{"entity": "relationship", "role": "to"} [bring home some limes](message)
    - send a text to, uh, to [Kirsten]{"entity": "person_name", "role": "to"} saying [who has the spare remote](message)
    - write [Anuradha]{"entity": "person_name", "role": "to"} a message that [the tailor is closed today](message)
    - reply to [Rex]{"entity": "person_name", "role": "to"} [ha that's perfect](message)
    - ask [Odette]{"entity": "person_name", "role": "to"} if [she still has my umbrella](message)
    - Tell [Cedric]{"entity": "person_name", "role": "to"} to [ring Marcia before five](message).
    - text [Marisol]{"entity": "person_name", "role": "to"} and [Ty]{"entity": "person_name", "role": "to"} that [the grill is hot](message)
    - send a [Telegram](app_name) message to [Oksana]{"entity": "person_name", "role": "to"} saying [boarding now](message)
    - on [Messenger](app_name) send [Lamar]{"entity": "person_name", "role": "to"} [nice goal](message)
    - could you text [Deshawn]{"entity": "person_name", "role": "to"} for me
    - send [running a few behind](message) to [Tabitha]{"entity": "person_name", "role": "to"}
    - text [Fergus]{"entity": "person_name", "role": "to"} [set the alarm before you leave](message)
    - respond to my [daughter]{"entity": "relationship", "role": "to"} with [yes you may](message)
    - I'd like to message [Mrs. Oyelaran]{"entity": "person_name", "role": "to"} that [Theo will be absent](message)
    - send a [pic](media_type) to [Juniper]{"entity": "person_name", "role": "to"}
    - text [Darren]{"entity": "person_name", "role": "retracted"} I mean [Darryl]{"entity": "person_name", "role": "to"} [bins tonight](message)
    - text [Winnie]{"entity": "person_name", "role": "to"} [soup on the stove](message)
    - shoot a quick message over to [Bart]{"entity": "person_name", "role": "to"} that says [found it](message)
    - can you send a text for me
    - let [Noreen]{"entity": "person_name", "role": "to"} know [I'm parked round the back](message)
    - send a message on [Signal](app_name) to my [cousin]{"entity": "relationship", "role": "to"}
    - tell my [dad]{"entity": "relationship", "role": "to"} [happy father's day](message)
    - text back [Ilya]{"entity": "person_name", "role": "to"} [give me an hour](message)
    - send [Corinne]{"entity": "person_name", "role": "to"} a text asking [are the roads clear](message)
    - Message [Hal]{"entity": "person_name", "role": "to"} saying [open the side gate, I'm carrying boxes](message).
    - I want you to text [Priyanka]{"entity": "person_name", "role": "to"} that [the results are out](message)
    - send this [video](media_type) to [Moses]{"entity": "person_name", "role": "to"} on [Instagram](app_name)
    - text [347 555 0151](phone_no) [is the sofa still available](message)
    - make a new text to [Edna]{"entity": "person_name", "role": "to"}
    - say to [Quentin]{"entity": "person_name", "role": "to"} [I'll handle it](message)
    - send text message to [Yara]{"entity": "person_name", "role": "to"} [good luck on the test](message)
    - hey tell [Boris]{"entity": "person_name", "role": "to"} that, um, [I can't do Wednesday](message)
    - be a dear and text [Ottoline]{"entity": "person_name", "role": "to"} [I've got the cake](message)
    - pop a message to [Padraig]{"entity": "person_name", "role": "to"} saying [pub at eight](message)
    - get a text out to [Ngozi]{"entity": "person_name", "role": "to"}
    - um I need [Hollis]{"entity": "person_name", "role": "to"} to know [the van is booked](message), text him
    - can I text [Mr. Szabo]{"entity": "person_name", "role": "to"} real quick
    - message my [other half]{"entity": "relationship", "role": "to"} [what's for tea](message)
    - send [Thaddeus]{"entity": "person_name", "role": "to"} a [Signal](app_name) message, [door's unlocked](message)
    - text [Imogen]{"entity": "person_name", "role": "to"} [Callie has a fever so we're staying home](message)
    - tell [Zeke]{"entity": "person_name", "role": "to"}, [skip this song](message)
    - write back to [Imogen]{"entity": "person_name", "role": "to"} that [nine is too early](message)
    - send my [folks]{"entity": "relationship", "role": "to"} a [photo](media_type) of the baby
    - text, um, text my [niece]{"entity": "relationship", "role": "to"} [well done you](message)

- intent: send_text
  metadata:
    listed: [contacts]
  examples: |
    - text [Sterling]{"entity": "person_name", "role": "to"} [silver car is mine](message)
    - tell [Meadow]{"entity": "person_name", "role": "to"} [lane two is free](message)
    - message [Cash]{"entity": "person_name", "role": "to"} [register is locked](message)

- intent: send_email
  examples: |
    - I gotta email [Beatriz]{"entity": "person_name", "role": "to"}
    - shoot an e-mail to [Ewan Mackie]{"entity": "person_name", "role": "to"} about the [quarterly audit](subject)
    - Email my [supervisor]{"entity": "person_name", "role": "to"} that [my train was cancelled](message).
    - please write an email to [tamika at example dot org](email_address)
    - send [Pranav]{"entity": "person_name", "role": "to"} a mail with subject [leave request](subject)
    - can you draft an email for [Lindsay]{"entity": "person_name", "role": "to"} saying [the draft looks good](message)
    - email [Gordon]{"entity": "person_name", "role": "to"}, subject [boiler](subject), message [it's leaking again](message)
    - I'd like to compose an email
    - reply to [Kirsten]{"entity": "person_name", "role": "to"}'s e-mail and say [Thursday is fine](message)
    - forward that email on to my [husband]{"entity": "relationship", "role": "to"}
    - use [Outlook](app_name) and email [Rex]{"entity": "person_name", "role": "to"}
    - um email [Odette]{"entity": "person_name", "role": "to"} [can you resend the link](message)
    - email the [photos](media_type) to [Cedric]{"entity": "person_name", "role": "to"}
    - put together an email to [Marisol]{"entity": "person_name", "role": "to"} regarding [catering](subject)
    - get an e-mail over to [Imogen]{"entity": "person_name", "role": "to"} saying [the venue is confirmed](message)
    - I want to mail [Zeke]{"entity": "person_name", "role": "to"} the [spreadsheet](media_type)
    - new email, to [Ottoline]{"entity": "person_name", "role": "to"}, about [flowers](subject)
    - write to [hollis.b@example.net](email_address)
    - can you email [Ngozi]{"entity": "person_name", "role": "to"} and ask if [the rota is final](message)

- intent: read_messages
  examples: |
    - have I had any texts
    - what did [Ty]{"entity": "person_name", "role": "from"} just send me
    - read me the [last](position_ref) thing [Oksana]{"entity": "person_name", "role": "from"} texted
    - any new messages on [Signal](app_name)
    - can you read out my texts please
    - did my [brother]{"entity": "relationship", "role": "from"} ever text back
    - play me my [latest](position_ref) [voicemail](media_type)
    - I wanna see my messages from [Lamar]{"entity": "person_name", "role": "from"}
    - see if [Padraig]{"entity": "person_name", "role": "from"} has messaged
    - what's that text say

- intent: read_email
  examples: |
    - got any new emails
    - read me whatever [Deshawn]{"entity": "person_name", "role": "from"} emailed
    - is there anything from [Tabitha]{"entity": "person_name", "role": "from"} in my inbox
    - go through my emails from [this morning](date_time)
    - open up the email about the [refund](subject)
    - did the [landlord]{"entity": "person_name", "role": "from"} email

- intent: find_contact
  examples: |
    - what number have I got for [Fergus](person_name)
    - can you look up [Winnie](person_name) in my contacts
    - I need the email address of [Bart Simms](person_name)
    - show me my [aunt](relationship)'s contact info
    - do you have a [work](phone_type) number for [Noreen](person_name)
    - get [Ilya](person_name)'s details up
    - which number is saved for [Zeke](person_name)
    - bring up [Imogen](person_name) in contacts

- intent: add_contact
  examples: |
    - can you save [Corinne](person_name) as a new contact
    - make a contact for [Hal Jessup](person_name), [five five five oh one nine two](phone_no)
    - I wanna add a new contact
    - put [Priyanka](person_name) in my phone with the number [99887 76655](phone_no)
    - add, uh, [Moses](person_name) to contacts
    - save this caller as [Edna](person_name)
    - new contact [Quentin](person_name) email [q.hart@example.com](email_address)
    - store [Padraig Doyle](person_name), [087 555 0141](phone_no), in my contacts
    - I'd like [Ngozi](person_name) added to my address book

- intent: answer_call
  examples: |
    - yeah pick that up
    - go ahead and answer
    - accept the call from [Yara](person_name)
    - take it on speaker

- intent: decline_call
  examples: |
    - nope reject that call
    - just send him to voicemail
    - I can't talk, decline it
    - ignore [Boris](person_name)'s call

- intent: end_call
  examples: |
    - alright hang up please
    - end the phone call now
    - get off the call with [Beatriz](person_name)
    - disconnect this call

- intent: find_calls
  examples: |
    - who's been calling me
    - did I miss anything from [Ewan]{"entity": "person_name", "role": "from"} on the phone
    - show me who rang [yesterday](date_time)
    - has my [wife]{"entity": "relationship", "role": "from"} phoned [today](date_time)
    - what were my [last](position_ref) few calls
