version: "3.1"
nlu:
- intent: open_application
  examples: |
    - abre [Mercado Libre](app_name)
    - abrir [Teams](app_name)
    - ábreme [Gmail](app_name)
    - abra [Facebook](app_name)
    - inicia [Twitter](app_name)
    - lanza [Duolingo](app_name)
    - ejecuta [Firefox](app_name)
    - arranca [TikTok](app_name)
    - abrí [Glovo](app_name)
    - iniciar [Rappi](app_name)
    - abre la [cámara](app_name)
    - ábreme el [correo](app_name)
    - inicia la [calculadora](app_name)
    - abre la aplicación [PayPal](app_name)
    - abre la app de [Instagram](app_name)
    - abre la aplicación de [Waze](app_name)
    - abre mi [Zoom](app_name)
    - abre el [YouTube](app_name)
    - abre el juego [Candy Crush](app_name)
    - entra en [Chrome](app_name)
    - entra a la app de [Idealista](app_name)
    - métete en [Renfe](app_name)
    - accede a la app de [Signal](app_name)
    - puedes abrir [Telegram](app_name)
    - podrías abrir [BBVA](app_name)
    - me puedes abrir [Wallapop](app_name)
    - me abres [Spotify](app_name)
    - quiero abrir [Pinterest](app_name)
    - necesito usar [Uber](app_name)
    - me gustaría entrar en [Amazon](app_name)
    - cambia a [Outlook](app_name)
    - ve a la aplicación [Google Maps](app_name)
    - muéstrame la app de [WhatsApp](app_name)
    - llévame a la aplicación de [Cabify](app_name)
    - necesito la [calculadora](app_name)
    - vuelve a [RTVE Play](app_name)
    - pon la aplicación [LinkedIn](app_name)
    - abre [Snapchat](app_name) en el [iPhone](device_type)
    - abre una aplicación
    - abre [Netflix](app_name), no [Uber]{"entity": "app_name", "role": "excluded"}
    - abre [RTVE Play]{"entity": "app_name", "role": "retracted"}, digo, [Chrome](app_name)
    - abre [Facebook](app_name) [si llueve](condition)
    - arranca [Wikiloc](app_name)
    - lanza la aplicación [Glovo](app_name)
    - cámbiate a [Signal](app_name)

- intent: open_application
  metadata:
    listed: [apps]
  examples: |
    - ve a [Amazon](app_name)
    - vete a [Facebook](app_name)
    - ve a [Wallapop](app_name)
    - vete a [YouTube](app_name)
    - pon [Minecraft](app_name)
    - pon [Netflix](app_name)
    - juega al [solitario](app_name)
    - quiero jugar al [parchís](app_name)
    - muéstrame [Instagram](app_name)

- intent: open_website
  metadata:
    unlisted: [apps]
  examples: |
    - ve a [Amazon](website)
    - vete a [Facebook](website)
    - ve a [Wallapop](website)
    - vete a [YouTube](website)

- intent: play_music
  metadata:
    unlisted: [apps, playlists]
  examples: |
    - pon [Minecraft](track)

- intent: close_application
  examples: |
    - cierra [Teams](app_name)
    - cerrar [Idealista](app_name)
    - ciérrame [Glovo](app_name)
    - cierre [Telegram](app_name)
    - cerrá [WhatsApp](app_name)
    - finaliza [Firefox](app_name)
    - mata [Instagram](app_name)
    - cierra la [brújula](app_name)
    - cierra el [calendario](app_name)
    - cierra la aplicación
    - cierra esta app
    - cierra la app de [BBVA](app_name)
    - cierra la aplicación [Waze](app_name)
    - cierra la [última](position_ref) aplicación
    - sal de [Mercado Libre](app_name)
    - salir de [Duolingo](app_name)
    - salte de la aplicación
    - puedes cerrar [Rappi](app_name)
    - podrías cerrar [Spotify](app_name)
    - quiero cerrar [Pinterest](app_name)
    - quiero salir de [Renfe](app_name)
    - fuerza el cierre de [YouTube](app_name)
    - [TikTok](app_name) se ha colgado, ciérralo
    - cierra [Wallapop](app_name) en el [portátil](device_type)
    - cierra [todas](scope) las aplicaciones
    - cierra [todas](scope) las apps abiertas
    - cierra [todo](scope) menos [LinkedIn]{"entity": "app_name", "role": "excluded"}
    - cierra [todo](scope) excepto [PayPal]{"entity": "app_name", "role": "excluded"}
    - cierra [Cabify](app_name) y [Snapchat](app_name)
    - cierra [Twitter](app_name) pero no [Zoom]{"entity": "app_name", "role": "excluded"}
    - cierra [Netflix](app_name) [cuando me suba al coche](condition)
    - termina la aplicación en curso
    - mata [TikTok](app_name)

- intent: close_application
  metadata:
    listed: [apps]
  examples: |
    - para [Google Maps](app_name)
    - detén [Amazon](app_name)
    - apaga [Gmail](app_name)

- intent: install_application
  examples: |
    - instala [Outlook](app_name)
    - instalar [Signal](app_name)
    - instálame [Facebook](app_name)
    - instale [WhatsApp](app_name)
    - descarga [Instagram](app_name)
    - descárgame [Chrome](app_name)
    - bájame [Spotify](app_name)
    - descargar [Outlook](app_name)
    - bájate [PayPal](app_name)
    - instala la aplicación [Mercado Libre](app_name)
    - descarga la app de [Renfe](app_name)
    - baja la aplicación de [Signal](app_name)
    - descarga [Amazon](app_name) de la Play Store
    - puedes instalar [Gmail](app_name)
    - puedes descargarme [Netflix](app_name)
    - quiero instalar [Glovo](app_name)
    - quiero bajarme [Teams](app_name)
    - instala [BBVA](app_name) en mi [reloj](device_type)
    - consígueme la app de [Zoom](app_name)
    - vuelve a instalar [Firefox](app_name)
    - instalar una aplicación nueva
    - instala [Cabify](app_name) en lugar de [Duolingo]{"entity": "app_name", "role": "excluded"}
    - instala [Pinterest](app_name) [antes de que me vaya](condition)

- intent: uninstall_application
  examples: |
    - desinstala [Wallapop](app_name)
    - desinstalar [TikTok](app_name)
    - desinstálame [Uber](app_name)
    - desinstale [Google Maps](app_name)
    - borra la aplicación [Snapchat](app_name)
    - elimina la app de [Rappi](app_name)
    - quita la aplicación de [YouTube](app_name)
    - desinstala la aplicación [Telegram](app_name)
    - quita [Idealista](app_name) de mi [móvil](device_type)
    - elimina [Waze](app_name) de mi [teléfono](device_type)
    - borra [RTVE Play](app_name) de mi [celular](device_type)
    - saca [Twitter](app_name) del [ordenador](device_type)
    - puedes desinstalar [LinkedIn](app_name)
    - quiero deshacerme de la app [Instagram](app_name)
    - quiero desinstalar [Outlook](app_name)
    - ya no uso [BBVA](app_name), borra la app
    - desinstala esta aplicación
    - desinstala [Glovo](app_name) y [TikTok](app_name)
    - desinstala [todos](scope) los juegos menos [Sudoku]{"entity": "app_name", "role": "excluded"}
    - borra [ambas](scope) aplicaciones
    - desinstala [YouTube]{"entity": "app_name", "role": "retracted"}, perdón, [PayPal](app_name)
    - desinstala [Amazon](app_name) [cuando salga](condition)

- intent: uninstall_application
  metadata:
    listed: [apps]
  examples: |
    - borra [Twitter](app_name)
    - elimina [Snapchat](app_name)
    - quita [Teams](app_name)
    - eliminar [Chrome](app_name)
