# The shipped assistant. Train it with: kith train models/assistant/recipe.yaml --data DIR --out DIR
format: 2
name: assistant

# For each domain, its intents and the slots that each may fill.
domains:
  communication:
    make_call: [person_name, relationship, place_name, phone_no, phone_type, media_type, app_name, position_ref, date_time, scope, reference, condition]
    send_text: [person_name, relationship, place_name, phone_no, phone_type, message, media_type, app_name, position_ref, date_time, scope, reference, condition]
    send_email: [person_name, relationship, place_name, email_address, subject, message, media_type, app_name, position_ref, date_time, scope, reference, condition]
    read_messages: [person_name, relationship, phone_no, media_type, app_name, position_ref, date_time, scope, reference]
    read_email: [person_name, relationship, place_name, email_address, subject, app_name, position_ref, date_time, scope, reference]
    find_contact: [person_name, relationship, phone_no, phone_type, reference]
    add_contact: [person_name, relationship, phone_no, phone_type, email_address, reference, condition]
    answer_call: [person_name, relationship, media_type, app_name, condition]
    decline_call: [person_name, relationship, media_type, app_name, condition]
    end_call: [person_name, relationship, media_type, app_name, condition]
    find_calls: [person_name, relationship, phone_no, media_type, app_name, position_ref, date_time, scope, reference]
  device_control:
    open_application: [app_name, device_type, reference, condition]
    close_application: [app_name, device_type, position_ref, scope, reference, condition]
    install_application: [app_name, device_type, reference, condition]
    uninstall_application: [app_name, device_type, scope, reference, condition]
    open_setting: [setting_type, app_name, device_type, condition]
    change_setting: [setting_type, setting_value, app_name, device_type, reference, condition]
    check_wifi: [device_type]
    locate_device: [device_type, condition]
    power_off: [device_type, condition]
    restart_device: [device_type, condition]
    take_photo: [media_type, position_ref, app_name, condition]
  web:
    open_website: [website, app_name, reference, condition]
    search_web: [search_query, website, app_name, reference]
  calendar:
    create_event: [event_title, date_time, duration, person_name, relationship, place_name, reference, condition]
    find_event: [event_title, date_time, person_name, relationship, place_name, scope]
    change_event: [event_title, date_time, duration, person_name, relationship, place_name, scope, reference, condition]
    delete_event: [event_title, date_time, person_name, relationship, place_name, scope, reference, condition]
  alarm:
    set_alarm: [date_time, duration, label, condition]
    find_alarm: [date_time, label, scope]
    change_alarm: [date_time, duration, label, scope, reference, condition]
    delete_alarm: [date_time, label, scope, reference, condition]
    snooze_alarm: [date_time, duration, label, scope, condition]
    stop_alarm: [date_time, label, scope, condition]
    set_timer: [duration, date_time, label, condition]
    find_timer: [duration, label, scope]
    change_timer: [duration, label, condition]
    pause_timer: [duration, label, scope, condition]
    resume_timer: [duration, label, scope, condition]
    cancel_timer: [duration, label, scope, condition]
  notes:
    create_note: [note_text, reference, condition]
    find_note: [note_text, date_time, scope]
    delete_note: [note_text, date_time, scope, reference, condition]
    create_reminder: [todo, date_time, list_name, reference, condition]
    find_reminder: [todo, date_time, list_name, scope]
    change_reminder: [todo, date_time, list_name, scope, reference, condition]
    complete_reminder: [todo, date_time, list_name, scope, reference, condition]
    delete_reminder: [todo, date_time, list_name, scope, reference, condition]
  music:
    play_music: [playlist, artist, track, album, genre, app_name, reference, condition]
    pause_music: [playlist, artist, track, app_name, condition]
    next_track: [playlist, artist, track, app_name, condition]
    previous_track: [playlist, artist, track, app_name, condition]
    add_to_playlist: [playlist, artist, track, album, genre, app_name, condition]
  places:
    find_place: [place_name, person_name, app_name, reference]
    get_directions: [place_name, person_name, app_name, reference, condition]
  weather:
    check_weather: [place_name, date_time, reference]
  dialogue:
    affirm: []
    deny: []
    cancel: []
    choose: [position_ref]
  none:
    out_of_scope: []

# The roles that an intent's slots may have. Here and below, a key may hold several names.
roles:
  get_directions: {place_name person_name: [from, to, via]}
  send_text send_email read_messages read_email find_calls: {person_name relationship: [from, to]}
  change_alarm: {date_time: [from, to], duration: [more, less, to]}
  change_event: {date_time place_name: [from, to], duration: [more, less, to]}
  change_reminder: {date_time todo: [from, to]}
  change_timer: {duration: [more, less, to, from]}
  change_setting: {setting_value: [more, less]}

# What each command needs: one slot of every group. A conversation asks for the groups in this order,
# and for the first slot of each. A slot may be named with a role.
required:
  make_call: [[person_name, relationship, phone_no, place_name, phone_type, position_ref, scope, reference]]
  send_text:
    - [person_name, relationship, phone_no, place_name, position_ref, scope, reference]
    - [message]
  send_email:
    - [person_name, relationship, email_address, place_name, position_ref, scope, reference]
    - [message, subject]
  add_contact: [[person_name, relationship, reference]]
  open_application install_application: [[app_name, reference]]
  close_application: [[app_name, position_ref, scope, reference]]
  uninstall_application: [[app_name, scope, reference]]
  change_setting: [[setting_type, setting_value]]
  open_website: [[website, reference]]
  search_web: [[search_query, reference]]
  create_event: [[event_title, person_name, relationship, place_name, reference], [date_time]]
  change_event:
    - [event_title, 'date_time:from', person_name, relationship, 'place_name:from', scope, reference]
    - ['date_time:to', duration, 'place_name:to']
  delete_event: [[event_title, date_time, person_name, relationship, place_name, scope, reference]]
  set_alarm: [[date_time, duration]]
  change_alarm: [['date_time:to', duration]]
  delete_alarm: [[date_time, label, scope, reference]]
  set_timer: [[duration, date_time]]
  create_note: [[note_text, reference]]
  delete_note: [[note_text, date_time, scope, reference]]
  create_reminder: [[todo, reference]]
  change_reminder: [[todo, 'date_time:from', list_name, scope, reference], ['date_time:to', 'todo:to']]
  complete_reminder delete_reminder: [[todo, date_time, list_name, scope, reference]]
  find_place get_directions: [[place_name, person_name, reference]]

# The intents that always need a yes, and the slots with which others do: "delete all my alarms".
confirm: []
confirm_with:
  delete_alarm cancel_timer delete_event delete_note delete_reminder uninstall_application: [scope]

# The intent whose result each of these changes.
changes:
  change_alarm: set_alarm
  change_timer: set_timer
  change_event: create_event
  change_reminder: create_reminder

# What these intents imply of their times, which docs/values.md explains.
time_hints:
  past: [find_calls, read_messages, read_email, find_note]
  look_up: [find_calls, read_messages, read_email, find_note, check_weather]
  plan: [create_event, create_note, create_reminder, set_alarm, set_timer, change_event, change_alarm, change_timer, change_reminder]
  change: [change_event, change_alarm, change_timer, change_reminder]
  alarm: [set_alarm, find_alarm, change_alarm, delete_alarm, snooze_alarm, stop_alarm]
  minutes: [snooze_alarm, set_timer, find_timer, change_timer, pause_timer, resume_timer, cancel_timer]

# The slots that are tied to a personal list, resolved to a value, or left to the caller to work out.
slots:
  person_name: {personal_list: contacts}
  relationship: {personal_list: contacts}
  app_name: {personal_list: apps}
  playlist: {personal_list: playlists}
  event_title: {personal_list: events}
  todo: {personal_list: todos}
  website: {personal_list: websites, type: website}
  date_time: {type: date_time}
  duration: {type: duration}
  phone_no: {type: phone_no}
  email_address: {type: email_address}
  setting_type: {type: setting_type}
  setting_value: {type: setting_value}
  condition: {kind: condition}
  reference: {kind: reference}

# Slots that need not name an entry of their list, so that a frame with no match may still be `act`.
may_be_new:
  add_contact: [person_name, relationship]
  install_application: [app_name]
  open_website search_web: [website]
  create_event find_event: [event_title]
  create_reminder find_reminder: [todo]
  play_music: [playlist]

# Where every source intent goes: to one of ours, or out of the data (`drop`).
# - A key may name several source intents, and `otherwise` takes the rest.
# - A mapping splits an intent by the first pattern found in the sentence, less its dictated words.
# - A star means that the source does not mark all our slots: the row counts for its intent only.
sources:
  mtop: &top
    CREATE_CALL: make_call
    ANSWER_CALL: answer_call
    IGNORE_CALL: decline_call
    END_CALL CANCEL_CALL: end_call
    GET_CALL GET_CALL_CONTACT GET_CALL_TIME: find_calls
    GET_CONTACT_METHOD: {'number|phone|mail|contact': find_contact, otherwise: drop}
    SEND_MESSAGE SEND_TEXT_MESSAGE: {'\be-?mail': send_email, otherwise: send_text}
    GET_MESSAGE GET_MESSAGE_CONTACT: {'\be-?mail': read_email, otherwise: read_messages}
    GET_ALARM: find_alarm
    UPDATE_ALARM: change_alarm
    DELETE_ALARM: delete_alarm
    SNOOZE_ALARM: snooze_alarm
    SILENCE_ALARM: {&reset '\breset\b': change_alarm, otherwise: stop_alarm}
    CREATE_ALARM: {*reset : change_alarm, otherwise: set_alarm}
    CREATE_TIMER: set_timer
    GET_TIMER: find_timer
    ADD_TIME_TIMER SUBTRACT_TIME_TIMER UPDATE_TIMER RESTART_TIMER: change_timer
    PAUSE_TIMER: pause_timer
    RESUME_TIMER: resume_timer
    DELETE_TIMER: cancel_timer
    CREATE_REMINDER: create_reminder
    GET_REMINDER GET_REMINDER_AMOUNT GET_REMINDER_DATE_TIME GET_REMINDER_LOCATION: find_reminder
    UPDATE_REMINDER UPDATE_REMINDER_DATE_TIME UPDATE_REMINDER_LOCATION UPDATE_REMINDER_TODO: change_reminder
    DELETE_REMINDER: delete_reminder
    PLAY_MUSIC PLAY_MEDIA START_SHUFFLE_MUSIC RESUME_MUSIC: &play
      '^(please |can you )?(open|launch|start)( up)?( my| the)? (spotify|pandora|i ?heart ?(radio)?|itunes|deezer|(apple|amazon|google( play)?) music)( app)?( for me| now)?,?( please)?\W*$': open_application
      '\b(last|previous) (song|track)\W*$|\b(song|track) again|\breplay': previous_track
      otherwise: play_music
    PAUSE_MUSIC STOP_MUSIC: {'\bmute|volume': drop, otherwise: pause_music}
    SKIP_TRACK_MUSIC: next_track
    PREVIOUS_TRACK_MUSIC REPLAY_MUSIC: previous_track
    ADD_TO_PLAYLIST_MUSIC: add_to_playlist
    GET_DIRECTIONS UPDATE_DIRECTIONS GET_DISTANCE GET_ESTIMATED_DURATION: get_directions
    GET_WEATHER GET_SUNRISE GET_SUNSET GET_AIRQUALITY: check_weather
    # In MTOP this asks where a person lives, in TOPv2 where a place is.
    GET_LOCATION: {'\b(nearest|closest|nearby|near me)\b': find_place, otherwise: drop}
    # One of our intents would serve some of these rows, or half of a row.
    GET_ESTIMATED_ARRIVAL GET_ESTIMATED_DEPARTURE GET_INFO_ROUTE: drop
    GET_CONTACT GET_INFO_CONTACT UPDATE_CALL UPDATE_METHOD_CALL SWITCH_CALL RESUME_CALL: drop
    CANCEL_MESSAGE IGNORE_MESSAGE REACT_MESSAGE HELP_REMINDER SET_AVAILABLE SET_UNAVAILABLE: drop
    LIKE_MUSIC LOOP_MUSIC UNLOOP_MUSIC CREATE_PLAYLIST_MUSIC FAST_FORWARD_MUSIC REWIND_MUSIC: drop
    REPEAT_ALL_MUSIC REPEAT_ALL_OFF_MUSIC STOP_SHUFFLE_MUSIC: drop
    SET_DEFAULT_PROVIDER_CALLING SET_DEFAULT_PROVIDER_MUSIC SHARE_EVENT: drop
    UNSUPPORTED_ALARM UNSUPPORTED_EVENT UNSUPPORTED_MESSAGING UNSUPPORTED_MUSIC: drop
    UNSUPPORTED_NAVIGATION UNSUPPORTED_TIMER UNSUPPORTED_WEATHER: drop
    GET_EVENT GET_DATE_TIME_EVENT: {'\bmy (?!area|city|town)|''s (birthday|party|wedding)': drop, otherwise: out_of_scope}
    otherwise: out_of_scope
  topv2: *top
  massive:
    alarm_set: {'\bremind|\btimer|^open|setting': drop, otherwise: set_alarm}
    alarm_query: {'\bremind': drop, otherwise: find_alarm}
    alarm_remove: {'\b(off|stop|silence)\b': stop_alarm, otherwise: delete_alarm}
    audio_volume_up audio_volume_down audio_volume_mute audio_volume_other:
      'settings': drop
      'volume|mute|loud|soft|quiet|sound|speaker|silen|turn .*(up|down)': change_setting*
      otherwise: drop
    calendar_set:
      '\balarm|\btimer|^(when|what) ': drop
      '\bremind|\bremainder': create_reminder*
      '\b(notif|alert|remember|forget|tell me|let me know|inform)': drop
      '\b(reschedule|move|change|postpone)\b': change_event
      'calendar|event|schedul|meet|appointment|\b(add|set|put|book|mark|create|make|block|plan|place)\b': create_event
      otherwise: drop
    calendar_query:
      '\bremind me|\balarm': drop
      '\bremind|\bremainder(?! of)|\btasks?\b|\bto do list': find_reminder*
      '\b(my|i|we)\b|calendar|schedule|meeting|appointment|agenda': find_event
      otherwise: drop
    calendar_remove: {'\balarm': drop, '\bremind|\bremainder': delete_reminder*, otherwise: delete_event}
    lists_createoradd: {'play ?list|contact': drop, '\b(add|put|include|insert|remind)\b': create_reminder*, otherwise: drop}
    lists_query:
      'play ?list|contact|\blists\b|music|song': drop
      '\b(my|the) (\w+ ){0,3}list\b|\bto do\b|\btasks': find_reminder*
      otherwise: drop
    lists_remove: {'play|contact|music|song': drop, '\blist\b': delete_reminder*, otherwise: drop}
    email_sendemail: {'\b(delete|add)\b': drop, 'mail': send_email*, otherwise: drop}
    email_query:
      '^(?!.*(mail|inbox))': drop
      '\b(about|subject|regarding|titled?|related|concerning)\b': read_email*
      otherwise: read_email
    email_querycontact: {'\b(call|dial|send|add)\b': drop, 'contact|number|address|phone|mail': find_contact, otherwise: drop}
    email_addcontact: {'\bsend\b': drop, '\b(add|new|save|create|put)\b': add_contact, otherwise: drop}
    play_music play_radio: *play
    music_settings: {'shuffle': play_music, '\b(skip|next)\b': next_track, 'previous|replay|again': previous_track, otherwise: drop}
    # Whether "play chess" opens an app is for the profile to say.
    play_game: {'\bgames?\b': drop, '\b(open|launch|app)\b': open_application, otherwise: drop}
    recommendation_locations: find_place
    transport_query: {'direction|navigate|how (do|can) i get|\broute\b|\bway to': get_directions, '\btrains?\b': out_of_scope, otherwise: drop}
    weather_query: check_weather
    play_podcasts play_audiobook music_likeness social_query takeaway_query: drop
    otherwise: out_of_scope
  snips:
    PlayMusic: *play
    AddToPlaylist: add_to_playlist
    GetWeather: check_weather
    SearchCreativeWork: drop
    otherwise: out_of_scope
  clinc150:
    make_call: make_call*
    text: send_text*
    find_phone: locate_device*
    change_volume: change_setting*
    alarm: {'\bremind|\btimer': drop, otherwise: set_alarm*}
    timer: {'\balarm': drop, otherwise: set_timer*}
    reminder: find_reminder*
    reminder_update: create_reminder*
    todo_list shopping_list: find_reminder*
    todo_list_update shopping_list_update:
      '\b(cross|check|mark|scratch|tick)\b.*\b(off|done)|\band (add|put|remove)|\bif\b': drop
      '\b(remove|delete|erase|clear|off|rid|nix|empty|wipe|blank)\b': delete_reminder*
      '\b(add|added|put|include|place|throw)\b': create_reminder*
      otherwise: drop
    calendar meeting_schedule: find_event*
    calendar_update:
      '\b(remove|delete|erase|clear|off|rid|cancel|no longer)': delete_event*
      '\b(add|added|put|set|make|write|mark)\b': create_event*
      otherwise: drop
    schedule_meeting: {'\broom|\bhow\b': drop, otherwise: create_event*}
    play_music: {'\bnext\b': drop, otherwise: play_music*}
    next_song: next_track*
    update_playlist: add_to_playlist*
    directions: {'direction|get to|way to|navigate|route': get_directions*, otherwise: find_place*}
    distance: get_directions*
    restaurant_suggestion: find_place*
    weather: check_weather*
    whisper_mode change_speed change_language change_accent reset_settings sync_device: drop
    share_location current_location: drop
    'yes': affirm
    'no': {'don.t do|are you sure': drop, otherwise: deny}
    cancel: {'pause|mute|silence|quiet|talk|speak|say|shut|shh|how|procedure|switch off|undo|program': drop, otherwise: cancel}
    otherwise: out_of_scope
  luis:
    Phone.OutgoingCall: make_call
    Email.SendEmail Email.Forward: send_email
    Email.Reply: {'mail': send_email, otherwise: send_text}
    Email.CheckMessages Email.QueryLastText Email.ReadAloud Email.SearchMessages:
      'mail|inbox|outlook': read_email
      otherwise: drop
    # Its calendar rows mark no people, and its to-do rows no times.
    Calendar.CreateCalendarEntry: {&person '\b(with|meet|invite)\b|s (calendar|schedule)': create_event*, otherwise: create_event}
    Calendar.ChangeCalendarEntry: {*person : change_event*, otherwise: change_event}
    Calendar.DeleteCalendarEntry: {'\broom\b|\bone$': drop, *person : delete_event*, otherwise: delete_event}
    Calendar.CheckAvailability: {'\bam i\b': find_event, otherwise: drop}
    Calendar.FindCalendarEntry Calendar.FindCalendarDetail Calendar.FindCalendarWhen:
      *person : find_event*
      '\bfrom\b': find_event*
      otherwise: find_event
    Calendar.FindCalendarWhere Calendar.FindCalendarWho Calendar.FindDuration:
      'meeting|appointment|event|schedule': find_event*
      otherwise: drop
    Calendar.TimeRemaining: {*person : find_event*, '\bmy\b': find_event, otherwise: drop}
    ToDo.AddToDo: {&time 'day\b|tomorrow|tonight|week|\d': create_reminder*, otherwise: create_reminder}
    ToDo.ShowToDo: {'\bnotes?\b': drop, *time : find_reminder*, otherwise: find_reminder}
    ToDo.MarkToDo: complete_reminder
    ToDo.DeleteToDo: {*time : delete_reminder*, otherwise: delete_reminder}
    General.Confirm: {'come o|very much|that.s all|want|^nice': drop, otherwise: affirm}
    General.Reject: {'reject|nothing|leave it|^not$': drop, otherwise: deny}
    General.Cancel: cancel
    General.SelectItem: {'\d|\bno\.|number|^\w+$|five|what about': drop, otherwise: choose}
    General.Help General.Escalate: out_of_scope
    otherwise: drop
  # A dialogue's first turn has the intent that it asks for, and a later turn its acts.
  sgd:
    GetEvents GetAvailableTime: find_event
    FindRestaurants: find_place*
    LookupMusic: drop
    AFFIRM: affirm
    NEGATE NEGATE_INTENT NEGATE+THANK_YOU: {'^no\b': deny, otherwise: drop}
    THANK_YOU GOODBYE+THANK_YOU: {'^(thank|i appreciate|that.s all)': out_of_scope, otherwise: drop}
    REQUEST REQUEST_ALTS: {'number|contact|address|where|song|music|calendar|schedule|event|from': drop, otherwise: out_of_scope}
    TransferMoney GetEventDates SearchRoundtripFlights SearchOnewayFlight ReserveHotel BookHouse: out_of_scope
    FindMovies GetCarsAvailable ReserveRestaurant GetRide: out_of_scope
    otherwise: drop
  android_control:
    open_app: open_application
    app_not_named: drop

# A row bound for out_of_scope is dropped if it has these words: one of our intents may serve it.
never_out_of_scope: |-
  \b(search|google|look (\w+ )?up|look online|browser?|website|dot com|\w+\.com)\b
  |\b(wi-?fi|bluetooth|volume|airplane mode|flashlight|screenshot|selfie|take a (photo|picture))\b
  |^(please |can you )?(open|launch|close|install|uninstall|download|restart|call|dial|text|message|play)\b
  |\b(e-?mails?|texts?|voicemails?|missed calls?|my contacts|apps?)\b
  |\b(remind|reminders?|alarms?|timers?|my (calendar|schedule|notes?)|to.?do list)\b
  |\b(nearest|closest|directions to|how (far|many miles) is|weather|forecast|sunset|sunrise)\b

# Our slots, and the sources' slots that become each. The labelling rules then tell person_name
# from relationship and date_time from duration, and a slot that the intent lacks is left out.
source_slots:
  person_name: [CONTACT, CONTACT_RELATED, TYPE_RELATION, RECIPIENT, SENDER, GROUP, ORGANIZER_EVENT, person, relation, contactName, ContactName, SenderName, RelationshipName, FromRelationshipName]
  date_time: [DATE_TIME, DATE_TIME_NEW, DATE_TIME_RECURRING, RECURRING_DATE_TIME, RECURRING_DATE_TIME_NEW, DURATION, PERIOD, date, time, timeofday, general_frequency, timeRange, Date, Time, FromDate, FromTime, ToDate, ToTime, Duration, MoveEarlierTimeSpan, MoveLaterTimeSpan, event_date]
  place_name: [LOCATION, LOCATION_MODIFIER, DESTINATION, SOURCE, WAYPOINT, WAYPOINT_ADDED, WAYPOINT_AVOID, PATH, PATH_AVOID, POINT_ON_MAP, CATEGORY_LOCATION, CATEGORY_EVENT, NAME_EVENT, place_name, business_name, business_type, food_type, city, state, country, geographic_poi, Location]
  message: [CONTENT_EXACT, Message]
  subject: [EmailSubject, SearchTexts]
  phone_no: [PHONE_NUMBER]
  email_address: [email_address]
  position_ref: [ORDINAL, DirectionalReference]
  app_name: [NAME_APP, RESOURCE, MUSIC_PROVIDER_NAME, app_name, game_name, service, app]
  event_title: [event_name, meal_type, Subject]
  label: [ALARM_NAME, TIMER_NAME]
  todo: [TODO, TODO_NEW, TaskContent]
  playlist: [MUSIC_PLAYLIST_TITLE, playlist_name, playlist]
  artist: [MUSIC_ARTIST_NAME, artist_name, artist]
  track: [MUSIC_TRACK_TITLE, song_name, track, entity_name]
  album: [MUSIC_ALBUM_TITLE, music_album, album]
  genre: [MUSIC_GENRE, music_genre, music_descriptor, genre, year]

# Slots that the sources leave unmarked, or mark unevenly. Each pattern is tried on the words
# outside other slots, in every intent that has the slot.
unmarked:
  duration: '\b(\d+|one|two|three|four|five|ten|fifteen|twenty|thirty) ?(sec(ond)?|min(ute)?|hour)s?\b'
  date_time: |-
    \b(today|tomorrow|tonight|yesterday|(?<!good )(morning|afternoon|evening|night)
    |(mon|tues|wednes|thurs|fri|satur|sun)day|(\d+|an?) (minute|hour|day|week|month)s? from now)\b
  label: |-
    (?:(?<=\bmy )|(?<=\bthe )|(?<=\ba ))
    (?!(?:current|new|next|last|first|second|third|other|previous|existing|active|running|paused
    |countdown|set|same|whole|entire|recent|latest|old|upcoming|ongoing|repeat\w*|re\w*ring|phone
    |the|my|all|every|snooze|following)\b)
    (?:wake up|[a-z]+)(?= (?:timer|alarm)s?\b)
  email_address: '[\w.]+@[\w.]*\w|\b\w+( dot \w+)? at \w+ dot com\b'
  phone_no: '(\+|\(|\b)\d[\d ()-]{5,}\d\b|\b911\b|\b(plus )?((zero|one|two|three|four|five|six|seven|eight|nine) ?){7,}\b(?<! )'
  media_type: '\b(videos?|voice ?mails?|voice|audio|photos?|pictures?|pics?|images?|gifs?|links?|stickers?)\b'
  phone_type: '\b(home|work|office|business|cellphone|cell|mobile|landline)\b(?! ?(e-?)?mail| address| group| chat)'
  position_ref: '\b(most recent|last|latest|recent|previous|newest|first)\b(?! name| time| night| week| month| year| hour| few| couple)'
  app_name: '\b(whats ?app|(facebook )?messenger|facebook|skype|face ?time|imessage|hangouts|viber|telegram|instagram|snapchat|gmail|outlook|hotmail|spotify|pandora|itunes|i ?heart ?radio|(google|apple) maps?|waze|mapquest|yelp|maps(?= app| to (find|get|show|navigate))|(?<=using )maps)\b'

# The rules from here to `half_marked` are tried on a row's outline, in which each slot is its name:
# `text <person_name> that <message>`. A slot that is ruled out is `<-person_name>`, and the one
# whose role is in question `[person_name]`. `only` and `but` match the start of an intent's name.
# With `inside`, a pattern is tried on the words of that slot instead.

# Slots that no source marks, found in the words that the other slots leave over.
leftovers:
  condition:
    has: |-
      (?<!ask )(?<!know )(?<!see )(?<!for )(?<!about )(?<!of )(?<!me )(?<!out )(?<!asking )(?<!him )(?<!her )(?<!them )
      \b(?P<slot>(when|whenever|if|unless|once|as soon as|after|before) (i|we|it|he|she|they|the|this|my)\b
      (?:(?! (?:please|remind|set|start|can you|and|so)\b)[\w'’: ])*\w)(?=(,? please)?[.!?]*$|,)
  list_name:
    has: |-
      \b((my|the|our|a) (?!(\w+ )?(my|the|to(?!.do)|of|on|in|from|me|reminders?|new|current|whole|entire|full|complete|last|next|first)\b)
      |(?=(shopping|grocery|to.?do) list))(?P<slot>(\w+ )?(to.do|[\w-]+)) lists?\b(?! of)
  scope:
    has: |-
      \b(((?<!\bat )(?<!that.s )|(?<=look at ))all(?! (day|night|week|right|the time)\b| set\W*$)|both|every(one|body|thing)
      |(every|each)(?= (one|of|single|set|<label>|<todo>|alarm|timer|remind|event|meeting|appoint|message|text|e-?mail|note|call|contact|app|task|item)))\b
  reference:
    has: |-
      ^(?!.*<(person_name|relationship|place_name|phone_no|email_address|scope)>).*?
      \b(?P<slot>her|him|his|(?<=did )s?he|(?<!read )(?<!show )(?<!play )them|(?<!is )(?<!are )(?<!was )(?<!were )(?<!will )(?<!has )(?<!have )(?<!out )there(?=[ ,]*(<date_time>|<condition>|now|by\b|at\b|from\b|in\b|[.?!]*$)))\b
  position_ref: {only: choose, has: '\b(second|third|fourth)\b'}

# The sources' slots and intents that stand for each role. INTENT.SLOT is a slot in that intent only.
source_roles:
  from: [SOURCE, SENDER, ALARM_NAME, TIMER_NAME, TODO, RECURRING_DATE_TIME, UPDATE_REMINDER.DATE_TIME, UPDATE_REMINDER_DATE_TIME.DATE_TIME, UPDATE_REMINDER_TODO.DATE_TIME, SenderName, FromRelationshipName, FromDate, FromTime]
  to: [DESTINATION, RECIPIENT, DATE_TIME_NEW, RECURRING_DATE_TIME_NEW, TODO_NEW, ToDate, ToTime]
  via: [WAYPOINT, WAYPOINT_ADDED, PATH]
  more: [ADD_TIME_TIMER, MoveLaterTimeSpan]
  less: [SUBTRACT_TIME_TIMER, MoveEarlierTimeSpan]
  excluded: [PATH_AVOID, WAYPOINT_AVOID]

# The words that show a role; the first that is found counts. Where they and the source disagree,
# or neither tells, the row teaches no roles.
role_cues:
  get_directions:
    from: '(?<!far )(?<!away )\bfrom (the |my )?\['
    via: '\b(via|through) (the )?\['
    to: '\b(to|towards?) (the |my |an? )?(nearest |closest )?\['
  send_text send_email:
    from: '\bforward.*(\bfrom (my )?\[|\].s )'
    to: '\['
  read_messages read_email find_calls:
    none: '\b(with|between|about|in) (my |the |our )?\[\w+\](?!.s)'
    to: '\b((?<!go )to|(i|we) (\w+ )?(ring|call|called|text|texted|message|messaged|e-?mail|e-?mailed|send|sent|dial|dialed)) (my |the )?\['
    from: '\b(from|by|of) (my |the )?(\w+ )?\[|\](.s)? (\w+ |<\w+> )?(call|ring|phone|chat|text|messag|e-?mail|mail|sen[dt]|repl|respon|wr[io]te|left|leave|sa[iy]|tr[iy])'
  change_alarm change_event change_reminder change_timer:
    from: |-
      \b(from(?! .todo)|instead of|rather than|not)( the| my| on| at| for)? \[
      |(?<!\bto )(?<!add )(?<!timer a )(?<!to a )(?<!to an )\[(?!todo)\w+\](.?s)? (<\w+> )?(alarm|timer|reminder|meeting|appointment|event|<event_title>)
      |(?<!add )\[(date_time|duration)\],? (to|until) (be )?<(date_time|duration)>(?! timer| alarm)|\badd <duration> to \[
    to: |-
      \b(to|until|till|into|go off)( be| now| ring| start| repeat| occur)?( at| on| for| an?| the)? \[(?!todo|duration. (later|earlier))
      |\[\w+\],? (instead|rather than|not <)
      |^(?!.*(\bto <|<(date_time|duration)>.*\bto\b)).*\b(reset|restart|reschedule)\b.* (for|at|with) \[\w+\]\W*(please\W*)?$
    less: '\[duration\] (earl|sooner|shorter|less)|\b(minus|shorten|reduce|decrease|subtract)\b.*\[duration'
    more: '\[duration\] (later|longer|more)|\b(delay|postpone|extend|increase|add|push\b.* back)\b.*\[duration'

# The words before a slot that rule it out.
excluding: |-
  \b(except|excluding|other than|besides|apart from|(all|every\w*|any\w*)\b[^,]* but|(?<!or )(?<!do )not|instead of)
  ( (for|on|at|the|my|one|ones|by|from|any|to|about|set|alarms?|reminders?|timers?))* \[

# Rows that are not trained on, because their label is the opposite of ours. They are still measured.
misleading:
  how_to:
    but: get_directions|find_place|check_|out_of_scope|search_web|locate_device|find_contact
    has: '^([\w'' ]{0,24} )?how (to|(do|can|would|should) (i|you|we|one))\b'
  pondering:
    but: get_directions|find_|check_|read_|out_of_scope
    has: '^(should|shall) i\b'
  negated:
    but: out_of_scope|cancel$|deny|decline_call
    has: '^(please |no,? )?(do not|don.?t|never) (?!forget|let me)'
  an_answer:
    but: affirm|deny|cancel$
    has: '^(please )?(yes|no|ok|okay|cancel|abort|never ?mind|forget)( it| that| this)?,?( please)?\W*$'
  several_commands:
    but: out_of_scope|cancel$|affirm|deny
    has: |-
      \b(set|start|restart|reset|resume|pause|stop|end|cancel|delete|remove|clear|create|add|call|turn|play|snooze|skip|timer for)\b.*
      (?<!<app_name>)(,? (and|then|and also)|[.;]) (then |please )?(?!(set|start) it\b)
      (set|start|restart|resume|begin|pause|stop|cancel|delete|remove|create|add|call|turn|open|close|play|snooze|replace|another|timer for)\b
      |\b(alarms?|timers?|reminders?) and (all |my )?(alarms?|timers?|reminders?)\b

# Rows that are not trained on, because they have words of a slot or a role that we could not mark.
half_marked:
  condition:
    but: out_of_scope|check_|read_|find_|search_web|send_|affirm|deny|cancel$
    has: '\b(when|whenever|if|unless|as soon as|once (i|it|the|we)|(while|until|after|before) (i|we|it|this|the|my))\b'
  delay:
    only: \w+_timer
    has: '\bafter\b'
  message_condition:
    only: send_
    has: '\b(when|whenever|unless|as soon as|once|if) (i|we)\b'
  exception:
    but: out_of_scope
    has: '\b(except|excluding|other than|besides|apart from|(<scope>|any\w*).* but)\b(?![^<]*<-)'
  list_name:
    only: \w+_reminder
    has: '<todo> lists?\b'
  part_of_a_time:
    has: |-
      (\d[/.:-]|\d and|\b(half|quarter|and a|past|noon|midnight|\w+day|january|february|march|april|june|july|august|september|october|november|december))[ /.:-]*(of |the )?<(date_time|duration)>
      |<(date_time|duration)>[ /.:-]*(and a (half|quarter)|(to|until|through) \d|(the )?\d+(st|nd|rd|th)|([ap]m|o.?clock|time zone|eve|ago|minutes?|seconds?|hours?)\b)

# The most public rows that one intent gives to training.
caps:
  otherwise: 280
  out_of_scope: 6000
  send_text: 3000
  create_reminder play_music: 2300
  make_call set_alarm check_weather: 1600
  get_directions: 1300
  create_event find_event read_email: 1000
  find_place: 450
  find_reminder delete_reminder change_reminder read_messages: 700
  send_email add_to_playlist set_timer change_timer change_alarm delete_alarm: 550
# A row under the cap takes turns, epoch by epoch, with up to this many of its kind past the cap.
stand_ins: 12
# Source intents whose rows are taken first. CLINC150's own out-of-scope rows are the most varied,
# and MASSIVE's are the nearest to speech.
uncapped: [oos, alarm_set, alarm_query, alarm_remove, calendar_set, calendar_query, calendar_remove, email_query, play_music, play_radio, recommendation_locations, weather_query]
# The examples in examples/ come twice, and up to four times to give their intent this many rows.
least_rows: 450
gibberish_rows: 300
# So many single words and pairs of words, which no short command has, are out_of_scope too.
fragment_rows: 500
# So many of MASSIVE's commands in each of these languages are out_of_scope.
other_languages: {de es fr: 170, hi: 120}
dev_rows: 6000

# Besides every dev and test row, training leaves out the sentences of these files, which lie
# beside the recipe or in the data folder.
held_out: [../../tests/cases/*.tsv, dev/*.tsv, spoken_commands/*.tsv]

dictated_slots: [message, subject, note_text, todo, search_query]

# How people store their contacts, and how they say them: each form with its weight.
# {word} is a name that is also a word, {native} a full name in its own script, {rare} a name made of
# others' syllables, as unfamiliar as most of the world's names are, and <a|b> one of these.
contact_entries:
  '{given} {family}': 48
  '{given}': 8
  '{rare} {rare_family}': 6
  "{given}'s <mom|mum|dad|wife|husband|sister|brother>": 1
  '{given} {middle} {family}': 3
  '{given} {family}-{initial}.': 1
  '{given} {initial}.': 2
  '{family}, {given}': 2
  '{native}': 8
  '{word} {family}': 4
  '{given} {word}': 4
  '<Dr.|Dr|Mr.|Mrs.|Ms|Prof.|Coach|Pastor|Nurse> {given} {family}': 2
  '<Dr.|Mr|Mrs|Miss|Coach> {family}': 1
  '<Aunt|Auntie|Uncle|Grandma|Grandpa|Cousin|Nana> {given}': 3
  '{given} <❤️|😍|🌸|⚽|🐶|⭐>': 2
  '{given} {family} (<work|home|old|new number|dentist|landlord|school|gym|next door>)': 3
  '{given} <Work|Gym|Plumber|Electrician|Babysitter|Neighbor|Tennis|Hair|Cell|Office|from school|Book Club>': 4
  "{family}'s <Pizza|Garage|Bakery|Deli|Salon|Diner|Pharmacy>": 1
  '<City|Main Street|Sunrise|Park|Golden|Quick> <Dental|Taxi|Vet|Cleaners|Clinic|Bank|Sushi|Auto Repair>': 2
  '<Mom|Dad|Mum|Grandma|Hubby|Wife|Sis|Home|Work|Office|School|Voicemail|Boss|Doctor|Do Not Answer>': 2
spoken_names:
  '{given}': 48
  '{given} {family}': 28
  '{rare}': 22
  '{rare} {rare_family}': 6
  '{given} {rare_family}': 3
  "{given}'s <mom|mum|mother|dad|father|wife|husband|sister|brother|son|daughter|boss>": 2
  '{family}': 3
  '{given} {middle} {family}': 1
  '{given} {initial}': 1
  '{native}': 2
  '{native_given}': 2
  '{word}': 2
  '{word} {family}': 2
  '{given} {word}': 1
  '<doctor|dr|mr|mrs|miss|professor|coach> {family}': 3
  '<aunt|auntie|uncle|grandma|grandpa|cousin> {given}': 3
