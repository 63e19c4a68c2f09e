version: "3.1"
nlu:
- intent: set_alarm
  examples: |
    - I have to be up at [20 to 5](date_time)
    - alarm for [oh six forty](date_time)
    - set an alarm for [5 am Sydney time](date_time)
    - wake me on [Easter Monday at nine](date_time)
    - set an alarm for [25 past 6](date_time)
    - wake me [every day at 6 until the end of March](date_time)
    - set an alarm for [zero five hundred hours](date_time)
    - wake me [in three quarters of an hour](date_time)
    - alarm [every night at 11:30 next week](date_time)

- intent: set_timer
  examples: |
    - the dough needs [3 and a 1/4 hours](duration) start a timer
    - timer [.75 hours](duration)
    - start a [1 1/2 hour](duration) timer
    - set a timer for [point five minutes](duration)
    - count down [one and a quarter hours](duration)
    - timer for [2 hrs 5 mins 30 secs](duration)

- intent: create_event
  examples: |
    - book the [offsite](event_title) [from 9:30 to 4 pm on June 12](date_time)
    - schedule a [call](event_title) with [Mika](person_name) at [8 am Tokyo time](date_time)
    - add the [webinar](event_title) at [15:00 CET on Thursday](date_time)
    - put [brunch](event_title) on [Mother's Day](date_time)
    - add [closing](event_title) on [11-04-2028](date_time)
    - schedule the [audit](event_title) for [7/22](date_time)
    - book [inventory](event_title) for [the second to last Friday of the month](date_time)
    - set up [physio](event_title) [every Tuesday at 4 for six weeks](date_time)
    - add [leave](event_title) [from the 3rd to the 14th of August](date_time)
    - book a [review](event_title) [in 3 Tuesdays](date_time)
    - add [training](event_title) [Monday through Wednesday 9 to 5](date_time)
    - put [parade](event_title) on [Martin Luther King Day at noon](date_time)
    - schedule a meeting [between 1 and 2:30 next Friday](date_time) with [Noa](person_name)
    - add [lunch](event_title) [12-1 tomorrow](date_time)

- intent: create_reminder
  examples: |
    - remind me [in 5 business days](date_time) to [chase the refund](todo)
    - remind me to [ring Oslo](todo) at [9 Norwegian time](date_time)
    - remind me on [Ash Wednesday](date_time) to [buy fish](todo)
    - remind me to [renew my passport](todo) in [March 2029](date_time)
    - remind me to [file the return](todo) by [04/15/2028](date_time)
    - remind me [two days before Christmas Eve](date_time) to [thaw the turkey](todo)
    - remind me to [take the drops](todo) [every 8 hours until Sunday](date_time)
    - remind me to [invoice](todo) on [the last working day of the month](date_time)
    - remind me [a week on Thursday](date_time) to [return the books](todo)

- intent: find_note
  examples: |
    - pull up whatever I noted in [2019](date_time)
    - find notes from [October 2023](date_time)
    - read the note from [1-9-2026](date_time)

- intent: find_event
  examples: |
    - what do I have on [Good Friday](date_time)
    - what's on [from 2 to 6 pm on the 19th](date_time)
    - anything on [2028-02-29](date_time)
    - am I free at [4 pm Eastern](date_time)

- intent: read_email
  examples: |
    - show emails from [2022](date_time)
    - any mail from [the last 3 working days](date_time)

- intent: change_event
  examples: |
    - move the [sync](event_title) to [10 am Pacific time on Monday]{"entity": "date_time", "role": "to"}
    - move the [review](event_title) to [10 to 4]{"entity": "date_time", "role": "to"}
    - push the [deadline](event_title) back [two business days]{"entity": "duration", "role": "more"}
