version: "3.1"
nlu:
- intent: open_application
  examples: |
    - Um, could you open [Flixster](app_name) for me?
    - I wanna get into my [Ally](app_name) app
    - open up, uh, [Wattpad](app_name)
    - pull up the [Sonic](app_name) app so I can order
    - please launch [Yuka](app_name)
    - can you start up [Zwift](app_name)
    - I need my [Petco](app_name) app
    - get [Splice](app_name) opened
    - open the, the [Hopper](app_name) app
    - Bring up the [KeyBank](app_name) application.
    - go into [Carvana](app_name)
    - I'd like to use [Remitly](app_name)
    - let's open up [Lichess](app_name)
    - open [Wish](app_name) no wait [Overstock](app_name)
    - would you please open the [Publix](app_name) app for me thanks
    - launch [Fishbrain](app_name) and log a catch
    - switch me over to [Thunderbird](app_name)
    - open my [stopwatch](app_name)
    - can you get the [JetBlue](app_name) app up
    - I want to check in so open [Alaska Airlines](app_name)
    - start the [Daily Yoga](app_name) app
    - hey open [Merlin Bird ID](app_name) I just heard something
    - use [Turo](app_name) to rent a car
    - run [Disk Cleanup](app_name)
    - open [Nykaa](app_name) application please
    - could I have the [Greggs](app_name) app
    - fire [Kodi](app_name) up
    - open the app, um, [Rover](app_name)
    - Open [Seven Minute Workout](app_name).
    - I want to open an application
    - take me into the [Aetna](app_name) app
    - open [Toca Life World](app_name) on the [iPad](device_type)
    - access my [Schwab](app_name) app
    - I'm gonna need you to open [Bitmoji](app_name)
    - load [Stitcher](app_name) please
    - go to [Wealthfront](app_name) app
    - open [Cars dot com](app_name) app
    - jump over to the [AMC](app_name) app and see what's playing
    - be a pal and open [Komoot](app_name)
    - yo get [Untappd](app_name) up
    - I'm wanting to use my [Nationwide](app_name) app
    - can we have [Storytel](app_name) open please
    - time for [Elevate](app_name), open it
    - open, oh what's its name, [PlantNet](app_name)
    - bring me into the [Sleep Number](app_name) app
    - pop [Vivino](app_name) open for me
    - I've got to get on the [Paychex](app_name) app
    - open [Gas Guru](app_name) to find cheap fuel
    - just launch the [Ace Hardware](app_name) one
    - would it be possible to start [Yousician](app_name)
    - open [Roku]{"entity": "app_name", "role": "retracted"}, sorry, [Fubo](app_name)
    - get the [Good Morning](app_name) app going
    - start [Call Break](app_name)
    - open [Text Twist](app_name)

- intent: open_application
  metadata:
    listed: [apps]
  examples: |
    - go to [Newegg](app_name)
    - take me to [Trulia](app_name)
    - pull up [Vudu](app_name) please
    - can we go on [Kickstarter](app_name)
    - play [Bubble Witch](app_name)
    - I'd like to play [Paper Toss](app_name)
    - let's play some [Rocket League](app_name)

- intent: close_application
  examples: |
    - can you close out of [Flixster](app_name)
    - shut down the [Sonic](app_name) app
    - quit [Zwift](app_name) please
    - I'm done, exit [Lichess](app_name)
    - kill [Thunderbird](app_name) it's stuck
    - close the, uh, [Publix](app_name) app
    - get me out of this app
    - stop the [Kodi](app_name) app
    - please close [Daily Yoga](app_name) for me
    - I've finished with [Komoot](app_name), close it down
    - come out of the [Vivino](app_name) app
    - force [Fubo](app_name) to quit

- intent: install_application
  examples: |
    - can you get [Yuka](app_name) from the play store
    - I wanna download the [Petco](app_name) app
    - install [Remitly](app_name) on this [phone](device_type)
    - please download [Bubble Witch](app_name) for me
    - put the [JetBlue](app_name) app on my [tablet](device_type)
    - I need [Storytel](app_name) downloaded
    - go get [PlantNet](app_name) from the app store

- intent: uninstall_application
  examples: |
    - take the [Carvana](app_name) app off my [phone](device_type)
    - please uninstall [Splice](app_name)
    - I want to delete the [Greggs](app_name) app
    - get rid of [Bitmoji](app_name) from my [iPad](device_type)
    - remove the [Rover](app_name) application
    - bin the [Elevate](app_name) app
    - I want [Untappd](app_name) uninstalled

- intent: open_setting
  examples: |
    - get me into the [bluetooth](setting_type) settings
    - I wanna see my [notification](setting_type) settings
    - can you bring up settings
    - show the [accessibility](setting_type) menu
    - open up the settings for my [hotspot](setting_type)
    - take me into [battery](setting_type) settings
    - I need the [sound](setting_type) settings page

- intent: change_setting
  examples: |
    - can you switch my [wifi](setting_type) back [on](setting_value)
    - turn the [brightness](setting_type) [up](setting_value) some
    - um, [disable](setting_value) [location](setting_type) please
    - put the [ringer](setting_type) on [vibrate](setting_value)
    - I need [airplane mode](setting_type) turned [off](setting_value)
    - [volume](setting_type) to [thirty percent](setting_value)
    - it's way too quiet, turn it [up](setting_value)
    - could you [mute](setting_value) the [phone](device_type)
    - get the [flashlight](setting_type) [on](setting_value)
    - make my [screen](setting_type) [dimmer](setting_value)
    - please turn [on](setting_value) [battery saver](setting_type) mode
    - set [font size](setting_type) to [small](setting_value)
    - knock the [volume](setting_type) [down](setting_value) a touch
    - I'd like [bluetooth](setting_type) switched [off](setting_value)
    - whack the [brightness](setting_type) [up](setting_value)
    - stick my [phone](device_type) on [silent](setting_value)
    - could we have [dark mode](setting_type) [off](setting_value)

- intent: check_wifi
  examples: |
    - is my wifi even connected
    - are we online right now
    - can you tell me which network I'm on
    - check on the wi-fi for me
    - is the [tablet](device_type) getting wifi
    - has the internet gone down
    - what's going on with the wifi

- intent: locate_device
  examples: |
    - ugh where did my [phone](device_type) go
    - can you make my [watch](device_type) ring
    - I can't seem to find my [earbuds](device_type)
    - help me track down my [iPad](device_type)
    - any idea where my [mobile](device_type) is
    - get my [phone](device_type) to make a noise

- intent: power_off
  examples: |
    - go ahead and shut my [phone](device_type) down
    - power the [computer](device_type) off please
    - I want this [tablet](device_type) switched off
    - turn off this [laptop](device_type)

- intent: restart_device
  examples: |
    - can you reboot this thing
    - please restart my [iPad](device_type)
    - my [phone](device_type) froze, reboot it
    - switch the [laptop](device_type) off and on

- intent: take_photo
  examples: |
    - snap a quick [picture](media_type) for me
    - I wanna take a [selfie](media_type)
    - get a [photo](media_type) of this sign
    - can you start a [video](media_type) recording
    - take a [screenshot](media_type) of this page
    - grab a [photo](media_type) of the menu
    - can you do a [selfie](media_type) of us

- intent: open_website
  examples: |
    - can you go to [newegg dot com](website)
    - Take me to the [Trulia](website) website, please.
    - I wanna visit [smithsonianmag.com](website)
    - open up [w w w dot petfinder dot com](website)
    - pull up the website for [Amnesty International](website)
    - um go to, go to [kickstarter.com](website)
    - load [ravelry dot com](website) in [Firefox](app_name)
    - get me onto the [Ofsted](website) site
    - bring up [REI](website)'s web page
    - open [transport dot gov dot uk](website)
    - let's check out [epicurious.com](website)
    - I need to get to the [PG&E](website) website to pay my bill
    - use [Safari](app_name) and go to [snopes.com](website)
    - head on over to [bandcamp dot com](website)
    - I'm after the [National Trust](website) website
    - show me the homepage of [Patagonia](website)
    - open [my dash energy dot co dot uk](website)

- intent: open_website
  metadata:
    unlisted: [apps]
  examples: |
    - go to [Newegg](website)
    - take me to [Trulia](website)
    - pull up [Vudu](website) please
    - can we go on [Kickstarter](website)

- intent: open_website
  metadata:
    listed: [websites]
    unlisted: [apps]
  examples: |
    - open [Kottke](website)
    - open up my [timesheet portal](website)

- intent: search_web
  examples: |
    - can you google [how to descale a kettle](search_query)
    - search for, um, [waterproof hiking jackets](search_query)
    - look up [who directed Alien](search_query) for me
    - I wanna search the web for [cheap ski passes](search_query)
    - do a quick google on [magnesium supplements](search_query)
    - search [ferry times to Arran](search_query)
    - find [reviews of the Kia Niro](search_query) online
    - use [Firefox](app_name) to look up [compost bins](search_query)
    - Please search the internet for [how glaciers form](search_query).
    - look on the web for [a good biryani recipe](search_query)
    - google [what is a leap second](search_query)
    - run a google search for [piano tuners](search_query)
    - search [newegg.com](website) for [graphics cards](search_query)
    - have a look online for [second hand pianos](search_query)
    - could you do a search on [tick bites](search_query)
    - google, um, [how long do parrots live](search_query)
    - search up [Ada Limon poems](search_query)
