version: "3.1"
nlu:
- intent: send_text
  examples: |
    - forward [Hamza]{"entity": "person_name", "role": "from"}'s text to [Lucia]{"entity": "person_name", "role": "to"}
    - forward the message from [Birgit]{"entity": "person_name", "role": "from"} to my [husband]{"entity": "relationship", "role": "to"}
    - send [Owen]{"entity": "person_name", "role": "to"} the text from [Carys]{"entity": "person_name", "role": "from"}
    - pass [Nell]{"entity": "person_name", "role": "from"}'s message on to [Theo]{"entity": "person_name", "role": "to"}
    - forward to [Amal]{"entity": "person_name", "role": "to"} the [last](position_ref) message from my [mum]{"entity": "relationship", "role": "from"}
    - send the [photo](media_type) from [Dai]{"entity": "person_name", "role": "from"} to [Rhian]{"entity": "person_name", "role": "to"}
    - forward what [Quentin]{"entity": "person_name", "role": "from"} sent me to [Sol]{"entity": "person_name", "role": "to"}
    - take the text I got from my [boss]{"entity": "person_name", "role": "from"} and send it to [Magda]{"entity": "person_name", "role": "to"}
    - forward my [sister]{"entity": "relationship", "role": "from"}'s message to my [brother]{"entity": "relationship", "role": "to"}
    - forward [Ed]{"entity": "person_name", "role": "to"} the message [Flo]{"entity": "person_name", "role": "from"} sent
    - send my [dad]{"entity": "relationship", "role": "to"} the [video](media_type) that [Kenji]{"entity": "person_name", "role": "from"} sent [yesterday](date_time)
    - forward the text from [Isa]{"entity": "person_name", "role": "from"}
    - forward [Lou]{"entity": "person_name", "role": "from"}'s [voicemail](media_type) to [Pat]{"entity": "person_name", "role": "to"} and [Chidi]{"entity": "person_name", "role": "to"}
    - forward [her](reference) the message from [Vik]{"entity": "person_name", "role": "from"}
    - reply to the text from [Gemma]{"entity": "person_name", "role": "to"} with [okay](message)
    - answer the message from my [aunt]{"entity": "relationship", "role": "to"} saying [see you Sunday](message)

- intent: send_email
  examples: |
    - forward the email from [Anselm]{"entity": "person_name", "role": "from"} to [Bea]{"entity": "person_name", "role": "to"}
    - forward [Carlotta]{"entity": "person_name", "role": "from"}'s email to my [accountant]{"entity": "person_name", "role": "to"}
    - send [Dev]{"entity": "person_name", "role": "to"} the email from [Erin]{"entity": "person_name", "role": "from"}
    - forward to [Fumiko]{"entity": "person_name", "role": "to"} the mail from my [landlord]{"entity": "person_name", "role": "from"}
    - pass the [latest](position_ref) email from [Gus]{"entity": "person_name", "role": "from"} along to [Hilde]{"entity": "person_name", "role": "to"}
    - forward the email [Ivo]{"entity": "person_name", "role": "from"} sent about the [contract](subject) to [Jun]{"entity": "person_name", "role": "to"}
    - forward my [wife]{"entity": "relationship", "role": "to"} the email from the [school]{"entity": "person_name", "role": "from"}
    - forward [Kai]{"entity": "person_name", "role": "from"}'s mail to [lena@example.org](email_address)
    - the email from [Moss]{"entity": "person_name", "role": "from"} send it on to [Nuala]{"entity": "person_name", "role": "to"}
    - forward my [dad]{"entity": "relationship", "role": "from"}'s email to [Orla]{"entity": "person_name", "role": "to"} and say [have a look](message)
    - forward the one from [Piers]{"entity": "person_name", "role": "from"} to [Quinn]{"entity": "person_name", "role": "to"} and [Rafa]{"entity": "person_name", "role": "to"}
    - forward the email from [Sabine]{"entity": "person_name", "role": "from"}
    - answer the email from [Tove]{"entity": "person_name", "role": "to"}

- intent: read_messages
  examples: |
    - what did I text [Ulla]{"entity": "person_name", "role": "to"}
    - read the [last](position_ref) message I sent to [Vince]{"entity": "person_name", "role": "to"}
    - show my texts to my [mum]{"entity": "relationship", "role": "to"}
    - what did I send [Wanda]{"entity": "person_name", "role": "to"} [yesterday](date_time)
    - did I reply to [Xavier]{"entity": "person_name", "role": "to"}
    - what did I tell [Yara]{"entity": "person_name", "role": "to"}
    - read what I wrote to [Zeke]{"entity": "person_name", "role": "to"}
    - did my message to [Abel]{"entity": "person_name", "role": "to"} go out
    - show my messages with [Bina](person_name)
    - read the thread between me and [Cal](person_name)
    - what did [Dora]{"entity": "person_name", "role": "from"} send me
    - messages from [Eli]{"entity": "person_name", "role": "from"} to the [family]{"entity": "person_name", "role": "to"}
    - have I texted [Fay]{"entity": "person_name", "role": "to"} [today](date_time)
    - has [Fay]{"entity": "person_name", "role": "from"} texted me [today](date_time)

- intent: read_email
  examples: |
    - show the emails I sent to [Gareth]{"entity": "person_name", "role": "to"}
    - what did I email [Hedy]{"entity": "person_name", "role": "to"}
    - read my [last](position_ref) email to my [boss]{"entity": "person_name", "role": "to"}
    - did I email [Ilse]{"entity": "person_name", "role": "to"} about the [quote](subject)
    - find the mail from [Jonas]{"entity": "person_name", "role": "from"} to [Kira]{"entity": "person_name", "role": "to"}
    - show my emails with [Lev](person_name)
    - did I write back to [Mo]{"entity": "person_name", "role": "to"}
    - open the email to [Nils]{"entity": "person_name", "role": "to"} from [Oda]{"entity": "person_name", "role": "from"}
    - sent mail to my [sister]{"entity": "relationship", "role": "to"}

- intent: find_calls
  examples: |
    - when did I [last](position_ref) call [Perry]{"entity": "person_name", "role": "to"}
    - did I ring my [mum]{"entity": "relationship", "role": "to"} [yesterday](date_time)
    - show my calls to [Queenie]{"entity": "person_name", "role": "to"}
    - how many times have I phoned [Ross]{"entity": "person_name", "role": "to"}
    - list outgoing calls to [Sana]{"entity": "person_name", "role": "to"}
    - when did [Sana]{"entity": "person_name", "role": "from"} [last](position_ref) phone me
    - show calls with [Tad](person_name)
    - have I called [Uma]{"entity": "person_name", "role": "to"} back
    - any missed calls from [Vic]{"entity": "person_name", "role": "from"}
    - what time did I call the [garage]{"entity": "person_name", "role": "to"}

- intent: get_directions
  examples: |
    - from [Leeds]{"entity": "place_name", "role": "from"} to [Hull]{"entity": "place_name", "role": "to"}
    - directions to [Austin]{"entity": "place_name", "role": "to"} from [Waco]{"entity": "place_name", "role": "from"}
    - how far is [Derby]{"entity": "place_name", "role": "to"} from [Stoke]{"entity": "place_name", "role": "from"}
    - starting at the [hotel]{"entity": "place_name", "role": "from"} how do I reach the [museum]{"entity": "place_name", "role": "to"}
    - route from [work]{"entity": "place_name", "role": "from"} to the [gym]{"entity": "place_name", "role": "to"} via the [bank]{"entity": "place_name", "role": "via"}
    - take me [home]{"entity": "place_name", "role": "to"} via [Tesco]{"entity": "place_name", "role": "via"}
    - go through [Salem]{"entity": "place_name", "role": "via"} on the way to [Eugene]{"entity": "place_name", "role": "to"}
    - navigate to [Cardiff]{"entity": "place_name", "role": "to"} by way of [Newport]{"entity": "place_name", "role": "via"}
    - drive to the [office]{"entity": "place_name", "role": "to"} stopping at a [petrol station]{"entity": "place_name", "role": "via"}
    - stop at the [pharmacy]{"entity": "place_name", "role": "via"} on the way [home]{"entity": "place_name", "role": "to"}
    - take me to [Priya]{"entity": "person_name", "role": "to"}'s via [Dan]{"entity": "person_name", "role": "via"}'s
    - from [Ola]{"entity": "person_name", "role": "from"}'s house to the [airport]{"entity": "place_name", "role": "to"}
    - get me to the [station]{"entity": "place_name", "role": "to"} from my [mum]{"entity": "person_name", "role": "from"}'s
    - take the [A1]{"entity": "place_name", "role": "via"} to [Newcastle]{"entity": "place_name", "role": "to"}
    - directions to [Tahoe]{"entity": "place_name", "role": "to"} using [Highway 50]{"entity": "place_name", "role": "via"}
    - via the [tunnel]{"entity": "place_name", "role": "via"} to [Brooklyn]{"entity": "place_name", "role": "to"} please
    - I'm at the [library]{"entity": "place_name", "role": "from"} how do I get to the [pool]{"entity": "place_name", "role": "to"}
    - leaving [Dover]{"entity": "place_name", "role": "from"} how long to [London]{"entity": "place_name", "role": "to"}
    - how long is the drive between [Reno]{"entity": "place_name", "role": "from"} and [Vegas]{"entity": "place_name", "role": "to"}
    - [Glasgow]{"entity": "place_name", "role": "from"} to [Oban]{"entity": "place_name", "role": "to"} directions
    - swing by [Costco]{"entity": "place_name", "role": "via"} on the way to [Ben]{"entity": "person_name", "role": "to"}'s place
    - add a stop at [Starbucks]{"entity": "place_name", "role": "via"}
    - head to the [beach]{"entity": "place_name", "role": "to"} with a stop at the [bakery]{"entity": "place_name", "role": "via"}
    - how do I get back from the [arena]{"entity": "place_name", "role": "from"}
    - to [Lyon]{"entity": "place_name", "role": "to"} from [Geneva]{"entity": "place_name", "role": "from"} through [Annecy]{"entity": "place_name", "role": "via"}
    - route to [school]{"entity": "place_name", "role": "to"} passing the [park]{"entity": "place_name", "role": "via"}
    - take me [home]{"entity": "place_name", "role": "to"} along the [coast road]{"entity": "place_name", "role": "via"}
    - go to [Denton]{"entity": "place_name", "role": "to"} over the [toll bridge]{"entity": "place_name", "role": "via"}
    - navigate [home]{"entity": "place_name", "role": "to"}
    - [home]{"entity": "place_name", "role": "to"} please navigate
    - drive [home]{"entity": "place_name", "role": "to"}
    - go [home]{"entity": "place_name", "role": "to"}
    - get me [home]{"entity": "place_name", "role": "to"}
    - route [home]{"entity": "place_name", "role": "to"}
    - head to [work]{"entity": "place_name", "role": "to"}
    - navigate to [work]{"entity": "place_name", "role": "to"}
    - guide me [home]{"entity": "place_name", "role": "to"}
    - show me the way [home]{"entity": "place_name", "role": "to"}
    - how long to get [home]{"entity": "place_name", "role": "to"}
    - bring me [home]{"entity": "place_name", "role": "to"}
    - Navigate [home]{"entity": "place_name", "role": "to"}.
    - navigate to the [port]{"entity": "place_name", "role": "to"} with [Waze](app_name)
    - directions [home]{"entity": "place_name", "role": "to"} on [Google Maps](app_name)
    - in [Apple Maps](app_name) take me to [Fresno]{"entity": "place_name", "role": "to"}
    - have [Waze](app_name) get me to [work]{"entity": "place_name", "role": "to"}
    - use [Citymapper](app_name) to get to [Soho]{"entity": "place_name", "role": "to"}
    - route to the [campsite]{"entity": "place_name", "role": "to"} using [Komoot](app_name)
    - open [Waze](app_name) and drive to the [clinic]{"entity": "place_name", "role": "to"}
    - ask [maps](app_name) how to get to the [ferry]{"entity": "place_name", "role": "to"}
    - use [HERE WeGo](app_name) for directions to [Ghent]{"entity": "place_name", "role": "to"}
    - take me [there](reference)
    - navigate [there](reference)
    - how do I get [there](reference)
    - how long will it take to get [there](reference)
    - directions [there](reference) please
    - drive [there](reference) via the [bypass]{"entity": "place_name", "role": "via"}
    - get me [there](reference) with [Waze](app_name)
    - take me to [her](reference) place
    - navigate to [him](reference)
    - how far is it from [there](reference) to the [hotel]{"entity": "place_name", "role": "to"}
    - let's go [there](reference)
    - drive me to [them](reference)

- intent: find_place
  examples: |
    - find a [car park](place_name) on [Waze](app_name)
    - search [Yelp](app_name) for [tacos](place_name)
    - look for a [charger](place_name) in [Google Maps](app_name)
    - use [TripAdvisor](app_name) to find a [hotel](place_name)
    - show [cash machines](place_name) on [maps](app_name)
    - with [Apple Maps](app_name) find a [florist](place_name)
    - find [parking](place_name) near [there](reference)
    - is there a [cafe](place_name) [there](reference)
    - any [restaurants](place_name) around [there](reference)
    - what [hotels](place_name) are close to [her](reference)
    - is there a [chemist](place_name) nearby
    - are there any [toilets](place_name) here

- intent: check_weather
  examples: |
    - what's the weather like [there](reference)
    - is it raining [there](reference)
    - how cold will it be [there](reference) [tomorrow](date_time)
    - forecast for over [there](reference) [this weekend](date_time)
    - will there be snow [there](reference) on [Friday](date_time)
    - is there any rain coming
    - will there be frost [tonight](date_time)

- intent: make_call
  examples: |
    - ring [her](reference)
    - phone [him](reference) back
    - give [them](reference) a ring
    - get [him](reference) on the line
    - call [her](reference) on her [mobile](phone_type)
    - try [him](reference) at [work](phone_type)
    - [video](media_type) call [them](reference)
    - call [there](reference)
    - try [her](reference) again
    - can you dial [him](reference) for me
    - call [her](reference) [office](phone_type)
    - call it
    - call that number
    - call back
    - ring [home](person_name)
    - dial [home](person_name)
    - phone [work](person_name)
    - ring the [office](person_name)
    - call [home](person_name) please
    - give [home](person_name) a call
    - can you call [work](person_name) for me
    - I need to ring [home](person_name)
    - get [work](person_name) on the phone
    - call [home](person_name) on speaker
    - call my [office](person_name)
    - call the [house](person_name)
    - try [home](person_name)
    - ring [Greer](person_name) at [work](phone_type)
    - phone my [dad](relationship) at [home](phone_type)
    - call [Isla](person_name) [home](phone_type)
    - call [Jory](person_name)'s [work](phone_type) number
    - dial [Kemal](person_name)'s [home](phone_type)
    - try [Lise](person_name) at the [office](phone_type)
    - call [Manu](person_name) [work](phone_type)
    - call [Olive's dad](person_name)
    - ring [Pedro's wife](person_name)
    - phone [Quincy's mother](person_name)
    - call [Rana's brother](person_name) on his [mobile](phone_type)
    - get [Stu's sister](person_name) on the phone
    - call [Tia's mom](person_name)'s [cell](phone_type)
    - call my [wife's mother](person_name)
    - ring my [son's teacher](person_name)
    - call my [boss's assistant](person_name)
    - dial [Umar's son](person_name)
    - call [James' girlfriend](person_name)
    - call [Vera's mum](person_name) at [home](phone_type)
    - phone my [friend's dad](person_name)
    - call [Will's boss](person_name)
    - ring [Xena's partner](person_name)
    - call [yasmins mom](person_name)
    - call the [mother of Zoe](person_name)
    - call my [daughter's school](person_name)
    - give [Alf's nan](person_name) a ring
    - call [Bree's parents](person_name)
    - call [Cyrus's daughter](person_name)
    - call [Olive](person_name)'s [landline](phone_type)
    - ring [Pedro](person_name)'s [office](phone_type)
    - phone [Quincy](person_name)'s [cell](phone_type)
    - call my [wife](relationship)'s [work](phone_type) phone
    - call [Rana](person_name)'s phone
    - ring my [mum](relationship)'s [mobile](phone_type)
    - call [Stu](person_name) and my [sister](relationship)
    - dial [*69](phone_no)
    - call [*82 415 555 0119](phone_no)
    - dial [#31#07700 900123](phone_no)
    - call [*86](phone_no)
    - dial [star six seven 212 555 0188](phone_no)
    - dial [*#06#](phone_no)
    - call [pound two five zero](phone_no)
    - ring [+44 20 7946 0321](phone_no)
    - dial [hash 100 hash](phone_no)
    - call [800 555 0150 extension 12](phone_no)
    - call [Dina](person_name) at [303 555 0171](phone_no)
    - ring [Eoin](person_name) on [07700 900456](phone_no)

- intent: make_call
  metadata:
    unlisted: [contacts]
  examples: |
    - phone [Chukwuemeka](person_name)
    - ring [Siddharth](person_name)
    - phone [Xiaoling](person_name)
    - ring [Nomvula](person_name)
    - phone [Przemek](person_name)
    - ring [Thandeka](person_name)
    - phone [Abimbola](person_name)
    - phone [Tadhg](person_name)
    - ring [Yevgenia](person_name)
    - phone [Nguyen Thi Lan](person_name)
    - ring [Kahurangi](person_name)
    - phone [Gudrun](person_name)
    - phone [Mehrdad](person_name)
    - ring [Seo-yeon](person_name)
    - phone [Itzel](person_name)
    - ring [Babajide](person_name)
    - phone [Venkatesh](person_name)
    - phone [Zsofia](person_name)
    - ring [Tesfaye](person_name)
    - phone [Anahera](person_name)
    - phone [Kwabena](person_name) please
    - ring [Oyelaran](person_name) for me
    - phone [Dilnoza](person_name)
    - phone [Somchai](person_name)
    - ring [Eilidh](person_name)
    - phone [Temitope Adeyemi](person_name)
    - call [Ifeanyichukwu](person_name)
    - dial [Narantuya](person_name)
    - phone [Wojciech](person_name)
    - ring [Farzaneh](person_name)
    - phone [Haruto](person_name)
    - phone [Mbali](person_name)

- intent: send_text
  examples: |
    - text [Dell's mum]{"entity": "person_name", "role": "to"} that [we're on our way](message)
    - tell [Enzo's dad]{"entity": "person_name", "role": "to"} [practice ends at five](message)
    - message [Fran's husband]{"entity": "person_name", "role": "to"}
    - send a text to my [brother's wife]{"entity": "person_name", "role": "to"} saying [happy birthday](message)
    - ask [Gio's sister]{"entity": "person_name", "role": "to"} if [she can babysit](message)
    - text [Hope]{"entity": "person_name", "role": "to"} [mum is here](message)
    - tell [Ian]{"entity": "person_name", "role": "to"} [dad's car is fixed](message)
    - text [Jo]{"entity": "person_name", "role": "to"}'s [work](phone_type) phone [call me](message)
    - text [home]{"entity": "person_name", "role": "to"} [I'll be late](message)
    - message [work]{"entity": "person_name", "role": "to"} that [I'm sick](message)
    - message [him](reference) that [the gate code changed](message)
    - send [them](reference) a text
    - ask [her](reference) if [she needs anything](message)
    - let [them](reference) know [we're close](message)
    - write back to [her](reference) [sounds great](message)
    - text [him](reference) [I'll meet her there](message)
    - send [him](reference) that [photo](media_type)
    - drop [her](reference) a line on [WhatsApp](app_name)
    - text [Kes]{"entity": "person_name", "role": "to"} and tell her [I saw him there](message)
    - tell [Lars]{"entity": "person_name", "role": "to"} [to call her](message)

- intent: send_email
  examples: |
    - email [her](reference) about the [schedule](subject)
    - send [them](reference) an email
    - forward that to [him](reference)
    - reply to [her](reference) email saying [received](message)
    - email [Mara's father]{"entity": "person_name", "role": "to"} about the [trip](subject)
    - email [Nico]{"entity": "person_name", "role": "to"} at [nico.bell@example.com](email_address)
    - send an email to [Opal]{"entity": "person_name", "role": "to"} at [opal at example dot org](email_address)
    - email [Pru Hale]{"entity": "person_name", "role": "to"} at [phale@example.net](email_address) about the [rota](subject)
    - write to [Quil]{"entity": "person_name", "role": "to"} at [quil99@example.co.uk](email_address) saying [thanks again](message)
    - mail my [brother]{"entity": "relationship", "role": "to"} at [ray dot m at gmail dot com](email_address)
    - email [Sana]{"entity": "person_name", "role": "to"} on [sana_k@example.com](email_address)
    - email [Tod]{"entity": "person_name", "role": "to"}, [tod@example.org](email_address)
    - send [Una]{"entity": "person_name", "role": "to"} an email at [una at outlook dot com](email_address)
    - email the [landlord]{"entity": "person_name", "role": "to"} at [lettings@example.com](email_address) that [the tap leaks](message)
    - email [vic at example dot com](email_address)
    - email [Wim]{"entity": "person_name", "role": "to"} at his address [w.devries@example.nl](email_address)
    - forward this to [Yolanda]{"entity": "person_name", "role": "to"} at [yo.diaz@example.com](email_address)

- intent: read_messages
  examples: |
    - what did [she](reference) say
    - read [her](reference) [last](position_ref) message
    - any texts from [him](reference)
    - did I hear from [them](reference)
    - read the message from [Zia's mum]{"entity": "person_name", "role": "from"}
    - has [he](reference) replied

- intent: read_email
  examples: |
    - any emails from [her](reference)
    - read the [latest](position_ref) mail from [them](reference)
    - what did [he](reference) email me
    - show me [his](reference) email about the [lease](subject)

- intent: find_calls
  examples: |
    - did I miss a call from [him](reference)
    - when did I last ring [her](reference)
    - any calls from [home]{"entity": "person_name", "role": "from"}
    - did [work]{"entity": "person_name", "role": "from"} call
    - did [Abe's wife]{"entity": "person_name", "role": "from"} ring

- intent: find_contact
  examples: |
    - what's [her](reference) number
    - show me [his](reference) contact
    - do I have a number for [them](reference)
    - look [him](reference) up in my contacts
    - what's [Bo's mum](person_name)'s number
    - find the number for [Cleo's dad](person_name)
    - what's [Dag](person_name)'s [home](phone_type) number

- intent: add_contact
  examples: |
    - add [her](reference) to my contacts
    - save [him](reference) as a contact
    - save [them](reference) with the number [555 0177](phone_no)
    - add [Eva's mum](person_name) as a contact with [555 0102](phone_no)
    - add [Finn](person_name) at [finn@example.com](email_address) to my contacts
    - save [*611](phone_no) as [carrier](person_name)

- intent: create_event
  examples: |
    - set up a meeting with [her](reference) [tomorrow at ten](date_time)
    - book [lunch](event_title) with [them](reference) on [Friday](date_time)
    - schedule [dinner](event_title) [there](reference) at [eight](date_time)
    - put in a [catch up](event_title) with [him](reference) [there](reference) [next week](date_time)
    - add [coffee](event_title) with [Gia's mum](person_name) on [Monday](date_time)

- intent: change_alarm
  examples: |
    - make it [6:30]{"entity": "date_time", "role": "to"} instead of [6]{"entity": "date_time", "role": "from"} for my alarm
    - instead of [five]{"entity": "date_time", "role": "from"} wake me at [six]{"entity": "date_time", "role": "to"}
    - change my alarm from [7]{"entity": "date_time", "role": "from"} to [7:45]{"entity": "date_time", "role": "to"}
    - change my alarm to [nine]{"entity": "date_time", "role": "to"} from [eight]{"entity": "date_time", "role": "from"}
    - wake me at [half six]{"entity": "date_time", "role": "to"} rather than [seven]{"entity": "date_time", "role": "from"}
    - the [5:15]{"entity": "date_time", "role": "from"} alarm should be [5:45]{"entity": "date_time", "role": "to"}
    - swap the [ten o'clock]{"entity": "date_time", "role": "from"} alarm for [eleven]{"entity": "date_time", "role": "to"}
    - replace my [6 am]{"entity": "date_time", "role": "from"} alarm with one at [6:40]{"entity": "date_time", "role": "to"}
    - bring my alarm forward [twenty minutes]{"entity": "duration", "role": "less"}
    - set the [seven]{"entity": "date_time", "role": "from"} alarm [15 minutes]{"entity": "duration", "role": "less"} sooner
    - delay [tomorrow]{"entity": "date_time", "role": "from"}'s alarm by [an hour]{"entity": "duration", "role": "more"}
    - wake me [half an hour]{"entity": "duration", "role": "less"} earlier
    - wake me [ten minutes]{"entity": "duration", "role": "more"} later than usual
    - put the [gym](label) alarm back by [45 minutes]{"entity": "duration", "role": "more"}
    - edit my [8:30]{"entity": "date_time", "role": "from"} alarm
    - move the alarm up [five minutes]{"entity": "duration", "role": "less"}

- intent: change_event
  examples: |
    - move the [audit](event_title) to [Friday]{"entity": "date_time", "role": "to"} from [Tuesday]{"entity": "date_time", "role": "from"}
    - make the [standup](event_title) [ten]{"entity": "date_time", "role": "to"} instead of [nine]{"entity": "date_time", "role": "from"}
    - instead of [Monday]{"entity": "date_time", "role": "from"} put [physio](event_title) on [Wednesday]{"entity": "date_time", "role": "to"}
    - my [three o'clock]{"entity": "date_time", "role": "from"} needs to be at [four]{"entity": "date_time", "role": "to"}
    - reschedule [Thursday]{"entity": "date_time", "role": "from"}'s meeting with [Ade](person_name) for [the 12th]{"entity": "date_time", "role": "to"}
    - shift the [call](event_title) at [noon]{"entity": "date_time", "role": "from"} to [2:30]{"entity": "date_time", "role": "to"}
    - change [dinner](event_title) on [Saturday]{"entity": "date_time", "role": "from"} to [Sunday at seven]{"entity": "date_time", "role": "to"}
    - reschedule my [10 am]{"entity": "date_time", "role": "from"}
    - I need to move the [viewing](event_title) that's on [Friday]{"entity": "date_time", "role": "from"}
    - have the [review](event_title) [tomorrow]{"entity": "date_time", "role": "to"} rather than [today]{"entity": "date_time", "role": "from"}
    - push my [four o'clock]{"entity": "date_time", "role": "from"} back [twenty minutes]{"entity": "duration", "role": "more"}
    - bring the [briefing](event_title) forward by [half an hour]{"entity": "duration", "role": "less"}
    - pull the [sync](event_title) in [15 minutes]{"entity": "duration", "role": "less"}
    - postpone the [launch](event_title) by [a week]{"entity": "duration", "role": "more"}
    - put off the [inspection](event_title) for [two days]{"entity": "duration", "role": "more"}
    - make [lunch](event_title) [an hour]{"entity": "duration", "role": "less"} earlier
    - make the [workshop](event_title) [30 minutes]{"entity": "duration", "role": "more"} longer
    - make the [retro](event_title) [ten minutes]{"entity": "duration", "role": "less"} shorter
    - cut the [interview](event_title) by [a quarter of an hour]{"entity": "duration", "role": "less"}
    - cut the [interview](event_title) to [45 minutes]{"entity": "duration", "role": "to"}
    - extend the [lesson](event_title) to [two hours]{"entity": "duration", "role": "to"}
    - add [fifteen minutes]{"entity": "duration", "role": "more"} to my [one o'clock]{"entity": "date_time", "role": "from"}
    - take [ten minutes]{"entity": "duration", "role": "less"} off the [standup](event_title)
    - the [class](event_title) should last [90 minutes]{"entity": "duration", "role": "to"}
    - move the meeting from [room 4]{"entity": "place_name", "role": "from"} to the [boardroom]{"entity": "place_name", "role": "to"}
    - switch [dinner](event_title) to [Nando's]{"entity": "place_name", "role": "to"} from [Wagamama]{"entity": "place_name", "role": "from"}
    - hold the [party](event_title) at the [park]{"entity": "place_name", "role": "to"} instead of the [hall]{"entity": "place_name", "role": "from"}
    - move the meeting at the [bank]{"entity": "place_name", "role": "from"} to [Tuesday]{"entity": "date_time", "role": "to"}
    - relocate [yoga](event_title) to the [studio]{"entity": "place_name", "role": "to"}
    - change [coffee](event_title) with [Bel](person_name) to [Costa]{"entity": "place_name", "role": "to"} at [eleven]{"entity": "date_time", "role": "to"}

- intent: change_reminder
  examples: |
    - change my [5 pm]{"entity": "date_time", "role": "from"} reminder to [6]{"entity": "date_time", "role": "to"}
    - move the [bins]{"entity": "todo", "role": "from"} reminder from [Monday]{"entity": "date_time", "role": "from"} to [Tuesday]{"entity": "date_time", "role": "to"}
    - remind me about the [rent]{"entity": "todo", "role": "from"} on [the 2nd]{"entity": "date_time", "role": "to"} instead of [the 1st]{"entity": "date_time", "role": "from"}
    - change [buy milk]{"entity": "todo", "role": "from"} to [buy cream]{"entity": "todo", "role": "to"}
    - rename the [call Al]{"entity": "todo", "role": "from"} reminder to [email Al]{"entity": "todo", "role": "to"}
    - replace [apples]{"entity": "todo", "role": "from"} with [pears]{"entity": "todo", "role": "to"} on my [shopping](list_name) list
    - make it [brown rice]{"entity": "todo", "role": "to"} instead of [white rice]{"entity": "todo", "role": "from"} on the [grocery](list_name) list
    - swap [butter]{"entity": "todo", "role": "from"} for [margarine]{"entity": "todo", "role": "to"} on the list
    - change [tomorrow]{"entity": "date_time", "role": "from"}'s reminder to say [collect the suit]{"entity": "todo", "role": "to"}
    - push [today]{"entity": "date_time", "role": "from"}'s reminders to [Saturday]{"entity": "date_time", "role": "to"}
    - on my [work](list_name) list move [send invoices]{"entity": "todo", "role": "from"} to [Friday]{"entity": "date_time", "role": "to"}
    - edit the reminder for [noon]{"entity": "date_time", "role": "from"}

- intent: change_timer
  examples: |
    - remove [a minute]{"entity": "duration", "role": "less"} from the timer
    - subtract [90 seconds]{"entity": "duration", "role": "less"}
    - cut [four minutes]{"entity": "duration", "role": "less"} from the [rice](label) timer
    - reduce the timer by [ten minutes]{"entity": "duration", "role": "less"}
    - reduce the timer to [ten minutes]{"entity": "duration", "role": "to"}
    - [five minutes]{"entity": "duration", "role": "less"} less on the timer
    - make the timer [two minutes]{"entity": "duration", "role": "less"} shorter
    - make the timer [two minutes]{"entity": "duration", "role": "more"} longer
    - shave [thirty seconds]{"entity": "duration", "role": "less"} off the [egg](label) timer
    - drop the timer by [3 minutes]{"entity": "duration", "role": "less"}
    - drop the timer down to [3 minutes]{"entity": "duration", "role": "to"}
    - decrease my timer [one minute]{"entity": "duration", "role": "less"}
    - timer minus [five minutes]{"entity": "duration", "role": "less"}
    - timer plus [five minutes]{"entity": "duration", "role": "more"}
    - increase the timer by [a quarter of an hour]{"entity": "duration", "role": "more"}
    - increase the timer to [40 minutes]{"entity": "duration", "role": "to"}
    - tack [six minutes]{"entity": "duration", "role": "more"} onto the [oven](label) timer
    - change the [ten minute]{"entity": "duration", "role": "from"} timer to [twelve minutes]{"entity": "duration", "role": "to"}
    - change the timer from [20 minutes]{"entity": "duration", "role": "from"} to [25 minutes]{"entity": "duration", "role": "to"}
    - give my [15 minute]{"entity": "duration", "role": "from"} timer an extra [four minutes]{"entity": "duration", "role": "more"}
    - take [a minute]{"entity": "duration", "role": "less"} off my [half hour]{"entity": "duration", "role": "from"} timer
    - make the timer [7 minutes]{"entity": "duration", "role": "to"} instead of [5]{"entity": "duration", "role": "from"}
    - restart the [three minute]{"entity": "duration", "role": "from"} timer
    - wind the timer back by [45 seconds]{"entity": "duration", "role": "less"}
    - knock [10 mins]{"entity": "duration", "role": "less"} off the [roast](label)

- intent: change_setting
  examples: |
    - turn the [volume](setting_type) up by [three]{"entity": "setting_value", "role": "more"}
    - turn the [volume](setting_type) down by [two]{"entity": "setting_value", "role": "less"}
    - raise the [brightness](setting_type) by [ten percent]{"entity": "setting_value", "role": "more"}
    - reduce the [volume](setting_type) by [30%]{"entity": "setting_value", "role": "less"}
    - dim the [screen](setting_type) by [a quarter]{"entity": "setting_value", "role": "less"}
    - [volume](setting_type) up [two]{"entity": "setting_value", "role": "more"} notches
    - [volume](setting_type) down [five]{"entity": "setting_value", "role": "less"}
    - bump the [brightness](setting_type) up [15 percent]{"entity": "setting_value", "role": "more"}
    - drop the [volume](setting_type) [three]{"entity": "setting_value", "role": "less"} steps
    - make it [20 percent]{"entity": "setting_value", "role": "more"} louder
    - make it [ten percent]{"entity": "setting_value", "role": "less"} quieter
    - make the [screen](setting_type) [5%]{"entity": "setting_value", "role": "more"} brighter
    - cut the [brightness](setting_type) by [half]{"entity": "setting_value", "role": "less"}
    - boost the [bass](setting_type) by [2]{"entity": "setting_value", "role": "more"}
    - take [ten]{"entity": "setting_value", "role": "less"} off the [volume](setting_type)
    - add [five]{"entity": "setting_value", "role": "more"} to the [volume](setting_type)
    - turn it down by [four]{"entity": "setting_value", "role": "less"}
    - turn it up [one]{"entity": "setting_value", "role": "more"} level
    - decrease the [ringer volume](setting_type) by [1.5]{"entity": "setting_value", "role": "less"}
    - increase the [font size](setting_type) by [two]{"entity": "setting_value", "role": "more"}
    - by [twenty five percent]{"entity": "setting_value", "role": "less"} lower the [volume](setting_type)
    - set the [volume](setting_type) to [7.5](setting_value)
    - [brightness](setting_type) [35 percent](setting_value)
    - put the [volume](setting_type) at [eleven](setting_value)
    - set [brightness](setting_type) to [0.8](setting_value)
    - [volume](setting_type) [12](setting_value)
    - set the [playback speed](setting_type) to [one point five](setting_value)
    - make the [brightness](setting_type) [62.5%](setting_value)
    - set the [media volume](setting_type) at [a hundred per cent](setting_value)
    - [volume](setting_type) to [zero](setting_value)
    - set the [volume](setting_type) to [three quarters](setting_value)
    - [brightness](setting_type) to [half](setting_value)
    - change the [text size](setting_type) to [18](setting_value)

- intent: create_reminder
  examples: |
    - put [screws](todo) on the [hardware](list_name) list
    - add [sun cream](todo) to my [holiday packing](list_name) list
    - [Costco](list_name) list add [paper towels](todo)
    - on my [work](list_name) list add [renew the domain](todo)
    - stick [crackers](todo) on the [Christmas](list_name) list
    - add [Dune](todo) to my [reading](list_name) list
    - add to the [groceries](list_name) list [celery](todo)
    - add [tape](todo) to the list called [moving](list_name)
    - put [leeks](todo) in [groceries](list_name)
    - add [sweep the yard](todo) to my [chores](list_name) for [Saturday](date_time)
    - I need [bin bags](todo) on the [weekly shop](list_name) list
    - add [a scarf](todo) to my [wish](list_name) list

- intent: find_reminder
  examples: |
    - what's on the [hardware](list_name) list
    - read my [packing](list_name) list
    - show the [Target](list_name) list
    - do I have [onions](todo) on the [grocery](list_name) list
    - what's due [today](date_time) on my [work](list_name) list
    - how many things are on my [bucket](list_name) list
    - open my [chores](list_name) list

- intent: complete_reminder
  examples: |
    - tick [socks](todo) off the [packing](list_name) list
    - mark [file expenses](todo) done on my [work](list_name) list
    - got the [yeast](todo) cross it off the [baking](list_name) list

- intent: delete_reminder
  examples: |
    - remove [glue](todo) from the [craft](list_name) list
    - clear the [camping](list_name) list
    - from my [pharmacy](list_name) list delete [plasters](todo)
    - empty the [shopping](list_name) list
