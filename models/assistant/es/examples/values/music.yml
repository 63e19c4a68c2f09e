version: "3.1"
nlu:
- lookup: playlist
  examples: |
    - éxitos del verano
    - correr
    - viaje en coche
    - favoritas
    - dormir
    - fiesta
    - cocinar
    - buen rollo
    - domingo por la mañana
    - concentración
    - gimnasio
    - canciones infantiles
    - relax
    - vacaciones 2026
    - clásicos de siempre
    - días de lluvia
    - limpieza
    - perreo
    - carretera
    - noches tranquilas

- lookup: genre
  examples: |
    - jazz
    - reguetón
    - rock
    - clásica
    - hip hop
    - flamenco
    - salsa
    - bachata
    - pop
    - metal
    - cumbia
    - reggae
    - rancheras
    - boleros
    - tango
    - electrónica
    - villancicos
    - trap
    - indie
    - merengue

- lookup: artist
  examples: |
    - Rosalía
    - Shakira
    - Joaquín Sabina
    - Bad Bunny
    - Estopa
    - Luis Miguel
    - Mozart
    - Adele
    - Coldplay
    - Mecano
    - Juanes
    - Queen
    - Taylor Swift
    - Soda Stereo
    - Karol G
    - Maná
    - Paco de Lucía
    - Alejandro Sanz
    - Celia Cruz
    - Aitana

- lookup: track
  examples: |
    - La Bamba
    - Despacito
    - Mediterráneo
    - La flaca
    - Bohemian Rhapsody
    - Bésame mucho
    - Corazón partío
    - Yesterday
    - De música ligera
    - Vivir mi vida
    - La camisa negra
    - Cielito lindo
