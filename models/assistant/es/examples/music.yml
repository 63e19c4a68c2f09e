version: "3.1"
nlu:
- intent: play_music
  examples: |
    - pon música
    - ponme algo de [metal](genre)
    - reproduce [reggae](genre)
    - toca algo de [Aitana](artist)
    - pon [Mediterráneo](track) de [Luis Miguel](artist)
    - quiero escuchar a [Mecano](artist)
    - pon mi lista [canciones infantiles](playlist)
    - pon mi playlist [clásicos de siempre](playlist) en [YouTube Music](app_name)
    - reproduce la lista de reproducción [buen rollo](playlist)
    - pon el disco [Motomami](album)
    - sigue con la música
    - reanuda la música
    - continúa la reproducción
    - pon la radio
    - modo aleatorio
    - dale al play
    - pon cualquier cosa menos [flamenco]{"entity": "genre", "role": "excluded"}
    - pon lo que sea excepto [Coldplay]{"entity": "artist", "role": "excluded"}
    - pon [clásica](genre), pero nada de [Karol G]{"entity": "artist", "role": "excluded"}
    - pon música que no sea [jazz]{"entity": "genre", "role": "excluded"}
    - pon a [Soda Stereo]{"entity": "artist", "role": "retracted"}, no, a [Estopa](artist)
    - pon [indie](genre) [cuando acabe](condition)
    - que suene [Joaquín Sabina](artist) en [Deezer](app_name)
    - pon el último disco de [Taylor Swift](artist)
    - reproduce una canción de [Coldplay](artist) en [YouTube Music](app_name)
    - pon los éxitos de [Mecano](artist)
    - reproduce algo de [Juanes](artist) en [Deezer](app_name)
    - puedes poner [Bohemian Rhapsody](track)
    - puedes reproducir [Mediterráneo](track)
    - reproducir [merengue](genre)
    - me apetece algo de [hip hop](genre)
    - déjame oír [De música ligera](track)
    - abre [Apple Music](app_name) y pon a [Soda Stereo](artist)
    - échale un poco de [tango](genre)
    - pon la banda sonora de [Coco](album)

- intent: play_music
  metadata:
    listed: [playlists]
  examples: |
    - pon [buen rollo](playlist)
    - reproduce [domingo por la mañana](playlist)
    - pon [días de lluvia](playlist)

- intent: play_music
  metadata:
    unlisted: [playlists, apps]
  examples: |
    - pon [buen rollo](track)
    - reproduce [domingo por la mañana](track)
    - pon [días de lluvia](track)

- intent: pause_music
  examples: |
    - pausa
    - pausar
    - fuera música
    - basta de música
    - no más música
    - deja de reproducir
    - ponlo en pausa
    - para la música
    - detén la música
    - apaga la música
    - quita la música
    - corta la música
    - pausa la canción
    - para esta canción
    - detener la reproducción
    - apaga la radio
    - pausa [Spotify](app_name)
    - para la lista [fiesta](playlist)
    - pausa [Yesterday](track)
    - ya basta de [Maná](artist)
    - para la música [si Marta cancela](condition)
    - pausar la música
    - parar canción
    - dale a pausa
    - suficiente música
    - calla la música
    - termina la reproducción
    - puedes parar la música un momento

- intent: next_track
  examples: |
    - siguiente
    - siguiente canción
    - la siguiente
    - otra canción
    - próximo tema
    - sáltala
    - cambia de canción
    - salta esta canción
    - pasa de canción
    - sáltate [Bohemian Rhapsody](track)
    - omite la canción de [Paco de Lucía](artist)
    - pon la siguiente canción
    - pon la próxima pista en [Apple Music](app_name)
    - pasa a la siguiente
    - pasa a la siguiente de [éxitos del verano](playlist)
    - esta no me gusta, pasa
    - salta la canción [si es reguetón](condition)
    - pasa a la próxima canción
    - la que sigue
    - salta el tema
    - saltar canción
    - pon la que sigue
    - pon otra
    - cambia de tema musical
    - adelanta una canción
    - puedes saltar esta canción
    - quiero oír la siguiente

- intent: previous_track
  examples: |
    - anterior
    - canción anterior
    - la de antes
    - repite la canción
    - otra vez esa canción
    - desde el principio
    - pon otra vez esta canción
    - vuelve a poner [De música ligera](track)
    - repite la de [Mozart](artist)
    - vuelve a la canción anterior
    - vuelve a la pista anterior en [Amazon Music](app_name)
    - vuelve a la anterior de [favoritas](playlist)
    - pon la canción de antes
    - retrocede una canción
    - repítela [cuando termine](condition)
    - regresa a la canción anterior
    - tema anterior
    - la de hace un momento otra vez
    - reinicia la canción
    - pon la pista previa
    - una canción atrás
    - puedes poner la anterior
    - quiero oír esta canción de nuevo

- intent: add_to_playlist
  examples: |
    - añade esta canción a mi lista [perreo](playlist)
    - agrega este tema a la playlist [gimnasio](playlist)
    - añade [Corazón partío](track) a [vacaciones 2026](playlist)
    - agrega [Cielito lindo](track) de [Rosalía](artist) a mi lista [dormir](playlist)
    - añade el álbum [Sueños](album) a la playlist [concentración](playlist)
    - mete esta canción en la lista [domingo por la mañana](playlist)
    - pon esta canción en mi playlist
    - guarda esta canción en [días de lluvia](playlist)
    - incluye a [Queen](artist) en la lista de reproducción [cocinar](playlist)
    - añadir a la playlist
    - puedes agregar esto a [noches tranquilas](playlist) en [Spotify](app_name)
    - añade más [electrónica](genre) a la playlist [relax](playlist)
    - guárdala en [viaje en coche](playlist), no en [limpieza]{"entity": "playlist", "role": "excluded"}
    - añade esta canción a [carretera](playlist) [si no está ya](condition)
    - agrega a [Bad Bunny](artist) a mi playlist [correr](playlist)
    - añade [La camisa negra](track) a la lista de reproducción [dormir](playlist)
    - añadir este artista a mi lista de [gimnasio](playlist)
    - agregar este álbum a mi playlist [noches tranquilas](playlist)
    - incluye la pista a la lista de reproducción [fiesta](playlist)
    - suma una canción de [Adele](artist) a mi lista de [relax](playlist)
    - incorpora lo que está sonando a mi playlist [limpieza](playlist)
    - quiero [Despacito](track) en mi lista [buen rollo](playlist)
    - me gustaría tener esta canción en mi lista [canciones infantiles](playlist)
    - quiero a [Juanes](artist) en mi lista [éxitos del verano](playlist)
    - mete [Vivir mi vida](track) en la playlist [carretera](playlist)
    - guarda el disco en mi lista [vacaciones 2026](playlist)
    - coloca esta melodía en la playlist [viaje en coche](playlist)
    - puedes poner [Bésame mucho](track) de [Alejandro Sanz](artist) en mi playlist [favoritas](playlist)
    - esta canción va para mi lista [clásicos de siempre](playlist)
    - añade el tema a mi lista de reproducción llamada [perreo](playlist)
    - métela en la playlist [concentración](playlist)
    - agregue [La flaca](track) a la lista [domingo por la mañana](playlist)
    - agrégame esta rola a [cocinar](playlist)
