version: "3.1"
nlu:
- lookup: condition
  examples: |
    - cuando llegue a casa
    - en cuanto llegue
    - si llueve
    - cuando salga
    - en cuanto esté en la oficina
    - cuando termine la reunión
    - después de que aparque
    - cuando me suba al coche
    - tan pronto como tenga wifi
    - si no contesto
    - si queda poca batería
    - antes de que me vaya
    - cuando suene el temporizador
    - si me da tiempo
    - a menos que nieve
    - cuando acabe
    - al llegar al trabajo
    - si Marta cancela
    - cuando salga del trabajo
    - apenas oscurezca
    - en caso de que haya tráfico
