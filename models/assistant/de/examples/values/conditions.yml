version: "3.1"
nlu:
- lookup: condition
  examples: |
    - wenn ich zu Hause bin
    - sobald ich ankomme
    - falls es regnet
    - wenn ich losfahre
    - sobald ich im Büro bin
    - wenn das Meeting vorbei ist
    - nachdem ich geparkt habe
    - wenn ich im Auto sitze
    - sobald ich WLAN habe
    - falls ich nicht antworte
    - wenn der Akku fast leer ist
    - bevor ich gehe
    - wenn der Timer abläuft
    - sofern ich Zeit habe
    - außer wenn es schneit
    - wenn ich fertig bin
    - sobald das Lied zu Ende ist
    - falls Lena absagt
    - wenn ich die Arbeit verlasse
    - wenn es dunkel wird
