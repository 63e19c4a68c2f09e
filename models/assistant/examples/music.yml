version: "3.1"
nlu:
- intent: play_music
  examples: |
    - play some music
    - play something
    - put some music on
    - I want to listen to music
    - play some [jazz](genre)
    - put on some [lo-fi](genre)
    - throw on some [classic rock](genre)
    - I'm in the mood for [reggae](genre)
    - I feel like some [country](genre) music
    - play [Adele](artist)
    - play something by [Stevie Wonder](artist)
    - put on some [Bad Bunny](artist)
    - I want to hear [Fleetwood Mac](artist)
    - can I get some [Arijit Singh](artist) songs
    - shuffle [Radiohead](artist)
    - play [Yellow](track) by [Coldplay](artist)
    - play the song [Blinding Lights](track)
    - play [Call Me Maybe](track)
    - play the track [Open Arms](track)
    - let's hear [Dancing Queen](track)
    - stick on [Wonderwall](track)
    - can you play that song [Text Me Back](track)
    - play the album [Rumours](album)
    - put on [Taylor Swift](artist)'s [Folklore](album) album
    - play my [workout](playlist) playlist
    - play the playlist [road trip](playlist)
    - play the playlist called [dinner party](playlist)
    - shuffle my [chill](playlist) playlist
    - start my [running](playlist) mix
    - put on my [focus](playlist) playlist I need to work
    - play [Drake](artist) on [Pandora](app_name)
    - play [Hey Jude](track) on [SoundCloud](app_name)
    - play my [sleep](playlist) playlist in [Apple Music](app_name)
    - play some [blues](genre) using [Pandora](app_name)
    - play music on [Amazon Music](app_name)
    - use [Tidal](app_name) to play [Miles Davis](artist)
    - open [Deezer](app_name) and play some [hip hop](genre)
    - go into [Deezer](app_name) and put on [Daft Punk](artist)
    - on [SoundCloud](app_name) play [house](genre) music
    - resume the music
    - keep playing
    - unpause the song
    - play uh play some um [Beyonce](artist)
    - play [Queen]{"entity": "artist", "role": "retracted"} no [Prince](artist)

- intent: play_music
  metadata:
    listed: [playlists]
  examples: |
    - play [rainy morning](playlist)
    - play [late night drive](playlist)
    - play [good vibes](playlist)
    - play [golden hour](playlist)
    - play [call me later](playlist)
    - play [get up and go](playlist) on [Tidal](app_name)
    - play [turn it up](playlist)
    - play [summer nights](playlist) on [Apple Music](app_name)
    - put on [lazy afternoon](playlist)
    - put on [kitchen dancing](playlist)
    - shuffle [old favorites](playlist)
    - start [power hour](playlist)
    - can you play [easy Monday](playlist)
    - I want to listen to [deep focus](playlist)
    - I want to hear [heartbreak hotel](playlist)
    - let's listen to [open road](playlist)
    - play some [coffee and rain](playlist)
    - queue up [Friday feeling](playlist)

- intent: play_music
  metadata:
    unlisted: [playlists, apps]
  examples: |
    - play [rainy morning](track)
    - play [late night drive](track)
    - play [good vibes](track)
    - play [golden hour](track)
    - play [call me later](track)
    - play [turn it up](track)
    - put on [lazy afternoon](track)
    - put on [kitchen dancing](track)
    - can you play [easy Monday](track)
    - I want to listen to [deep focus](track)
    - I want to hear [heartbreak hotel](track)
    - let's listen to [open road](track)
    - queue up [Friday feeling](track)

- intent: play_music
  metadata:
    unlisted: [playlists]
  examples: |
    - play [get up and go](track) on [Apple Music](app_name)
    - play [summer nights](track) on [Apple Music](app_name)

- intent: pause_music
  examples: |
    - pause
    - pause it
    - pause the music
    - pause this song
    - pause [Pandora](app_name)
    - pause the music on [Pandora](app_name)
    - pause my [workout](playlist) playlist
    - pause playback
    - stop the music
    - stop playing
    - stop playing [Metallica](artist)
    - stop this song
    - turn off the music
    - turn the music off I'm on the phone
    - cut the music
    - kill the tunes
    - hold the music a second
    - enough music
    - music off
    - can you pause that for a minute

- intent: next_track
  examples: |
    - next
    - next song
    - next track
    - next one
    - skip
    - skip it
    - skip this song
    - skip this one I hate it
    - skip ahead to the next track
    - skip this [Nickelback](artist) song
    - skip to the next song on [Deezer](app_name)
    - play the next song
    - play the next one in my [party](playlist) playlist
    - go to the next track
    - change the song
    - play something else
    - move on to the next song
    - I don't like this song skip
    - can we skip this

- intent: previous_track
  examples: |
    - previous
    - previous song
    - previous track
    - go back a song
    - go back one track
    - go back to the last song
    - back one song
    - skip back
    - play the previous song
    - play the last song again
    - play the one before this
    - play that again
    - replay that song
    - replay [Hotel California](track)
    - start this song over
    - rewind to the previous track
    - previous song on [Tidal](app_name)
    - I want to hear that last one again
    - can you go back to the song before

- intent: add_to_playlist
  examples: |
    - add this to my playlist
    - add this song to a playlist
    - add this to my [workout](playlist) playlist
    - add this song to [road trip](playlist)
    - add this track to my [favorites](playlist)
    - add that one to the [party](playlist) playlist
    - add it to [summer jams](playlist)
    - add the current song to [chill vibes](playlist)
    - add what's playing to my [running](playlist) mix
    - add [Levitating](track) to my [dance](playlist) playlist
    - add [Jolene](track) by [Dolly Parton](artist) to [country classics](playlist)
    - add the song [Hello](track) to the playlist [ballads](playlist)
    - add some [Bob Marley](artist) to my [beach](playlist) playlist
    - add more [jazz](genre) to my [dinner](playlist) playlist
    - add the album [Thriller](album) to [eighties](playlist)
    - add this album to my [study](playlist) list on [Apple Music](app_name)
    - add this artist to my [discover](playlist) playlist
    - put this song on my [gym](playlist) playlist
    - put this in [driving songs](playlist)
    - put [Mr. Brightside](track) on the [wedding](playlist) playlist
    - put that [Kendrick Lamar](artist) track in my [rap](playlist) playlist
    - save this song to my [sleep](playlist) playlist
    - save this to [liked songs](playlist) in [Apple Music](app_name)
    - save [Clair de Lune](track) to [piano](playlist)
    - stick this on my [commute](playlist) playlist
    - throw this one in my [throwbacks](playlist) playlist
    - drop this track into [Friday night](playlist)
    - include [Africa](track) in my [karaoke](playlist) playlist
    - I want this song on my [morning](playlist) playlist
    - I love this add it to [best of the year](playlist)
    - I'd like to add [Halo](track) to my [love songs](playlist) playlist
    - this belongs in my [yoga](playlist) playlist
    - can you add this to my [cooking](playlist) playlist
    - could you put [Shakira](artist) on my [Zumba](playlist) playlist
    - let's add this to the [kids](playlist) playlist
    - in [Pandora](app_name) add this song to [new finds](playlist)
    - to my [hiking](playlist) playlist add [Wagon Wheel](track)
    - add this uh song to my um [cleaning](playlist) playlist
    - add this to [rock]{"entity": "playlist", "role": "retracted"} no to my [indie](playlist) playlist
