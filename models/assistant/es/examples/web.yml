version: "3.1"
nlu:
- intent: open_website
  examples: |
    - abre [wikipedia.org](website)
    - ve a [as punto com](website)
    - entra en [aemet punto es](website)
    - visita [rtve.es](website)
    - carga [eltiempo.es](website)
    - muéstrame [uve doble uve doble uve doble punto abc punto es](website)
    - navega a [www.elmundo.es](website)
    - abra [elpais.com](website)
    - ir a [clarin.com](website)
    - métete en [xataka.com](website)
    - accede a [boe.es](website)
    - abrir [amazon.es](website)
    - abre la página [marca punto com](website)
    - abre la web de [Infobae](website)
    - abre el sitio web de [eBay](website)
    - abre la página web de [Wikipedia](website)
    - abre el sitio [mercadolibre punto com punto mx](website)
    - ve a la página de [Iberia](website)
    - entra en la web de [Xataka](website)
    - llévame a la página de [Marca](website)
    - abre [Correos](website) en el navegador
    - abre [google.com](website) en [Chrome](app_name)
    - abre [rae punto es](website) con [Firefox](app_name)
    - quiero entrar a [renfe.com](website)
    - quiero ver la web de [El País](website)
    - puedes abrir [unam.mx](website)
    - llévame a [xataka.com](website)
    - abre una página web
    - ve a [unam.mx](website), no a [amazon.es]{"entity": "website", "role": "excluded"}
    - abre [boe.es](website) [tan pronto como tenga wifi](condition)

- intent: open_website
  metadata:
    listed: [websites]
    unlisted: [apps]
  examples: |
    - abre [Directo al Paladar](website)
    - abre [Menéame](website)
    - abre [Campus Virtual](website)

- intent: open_application
  metadata:
    unlisted: [websites]
  examples: |
    - abre [Directo al Paladar](app_name)
    - abre [Menéame](app_name)
    - abre [Campus Virtual](app_name)

- intent: search_web
  examples: |
    - busca [vuelos baratos a Lisboa](search_query)
    - búscame [cómo quitar manchas de vino](search_query)
    - buscar [quién inventó el teléfono](search_query)
    - googlea [cambio de peso a dólar](search_query)
    - busca en internet [clasificación de la liga](search_query)
    - busca en la web [cuánto mide el Teide](search_query)
    - busque [vídeos de gatos](search_query)
    - investiga [remedios contra los mosquitos](search_query)
    - consulta en internet [bicicletas de segunda mano](search_query)
    - buscá [recetas de tortilla de patatas](search_query)
    - búsqueda de [por qué el cielo es azul](search_query)
    - mira en internet [historia de los incas](search_query)
    - busca información sobre [calendario escolar](search_query)
    - haz una búsqueda de [horario del registro civil](search_query)
    - busca [fotos de auroras boreales](search_query) en internet
    - busca [resultados de la lotería](search_query) en la red
    - busca [taladros](search_query) en línea
    - puedes buscar [síntomas de la gripe](search_query)
    - quiero buscar en internet [la lavadora no desagua](search_query)
    - me buscas [rutas por los Picos de Europa](search_query)
    - encuentra en internet algo sobre [mejores auriculares](search_query)
    - busca en [Google](website) [cómo borrar mi cuenta](search_query)
    - busca [salario mínimo](search_query) en [Wikipedia](website)
    - busca [yoga para principiantes](search_query) en [Google](website)
    - busca [modelo de carta de renuncia](search_query) en [as punto com](website)
    - busca con [Firefox](app_name) [cartelera de cine](search_query)
    - googlea [si se pueden recalentar las setas](search_query)
    - averigua en internet [cuándo cambian la hora](search_query)
    - busca algo en internet
    - pregúntale a [Google](website) [cuánto vive un elefante](search_query)
    - mira en la red [huelga de trenes](search_query)
    - investiga en línea [ayudas para placas solares](search_query)

- intent: search_web
  metadata:
    listed: [apps]
  examples: |
    - busca en [YouTube](app_name) [Frida Kahlo](search_query)
    - busca en [Amazon](app_name) [mejores auriculares](search_query)
    - busca [yoga para principiantes](search_query) en [Pinterest](app_name)

- intent: search_web
  metadata:
    unlisted: [apps]
  examples: |
    - busca en [YouTube](website) [modelo de carta de renuncia](search_query)
    - busca en [Amazon](website) [salario mínimo](search_query)
    - busca [cartelera de cine](search_query) en [Pinterest](website)
