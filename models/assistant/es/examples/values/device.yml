version: "3.1"
nlu:
- lookup: setting_type
  examples: |
    - wifi
    - bluetooth
    - GPS
    - NFC
    - modo avión
    - modo no molestar
    - roaming
    - ahorro de batería
    - modo oscuro
    - punto de acceso
    - modo noche
    - sonido
    - altavoz
    - corrector
    - wi-fi
    - modo silencio
    - giro automático
    - linterna
    - ubicación
    - vibración
    - rotación de pantalla
    - localización
    - sincronización
    - VPN
    - zona wifi
    - volumen
    - brillo
    - brillo de la pantalla
    - volumen multimedia
    - volumen del timbre
    - batería
    - pantalla
    - privacidad
    - almacenamiento
    - idioma
    - teclado
    - red
    - seguridad
    - notificaciones
    - accesibilidad
    - datos móviles

- lookup: device_type
  examples: |
    - móvil
    - teléfono
    - celular
    - smartphone
    - iPhone
    - iPad
    - dispositivo
    - portátil
    - ordenador
    - reloj

- lookup: phone_no
  examples: |
    - 612 345 678
    - 91 555 01 42
    - 655 50 01 43
    - 55 1234 5678
    - +34 600 555 019
    - seis uno dos tres cuatro cinco seis siete ocho
    - 93 555 0177
    - 112
    - 911
    - 091
    - seis cincuenta y cinco veinte treinta cuarenta
    - 11 5555 0123
    - 677889900

- lookup: email_address
  examples: |
    - lucia@example.com
    - info@example.org
    - j.ruiz@example.net
    - javier punto gomez arroba example punto com
    - oficina@example.com
    - paco92 arroba example punto org
    - rosa_martin@example.net
    - contacto arroba example punto net
