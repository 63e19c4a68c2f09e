version: "3.1"
nlu:
- intent: open_website
  examples: |
    - ouvre [sncf.com](website)
    - va sur [radio-canada.ca](website)
    - aller sur [lemonde.fr](website)
    - visite [leboncoin point fr](website)
    - charge [impots.gouv.fr](website)
    - montre-moi [meteofrance point com](website)
    - navigue vers [marmiton.org](website)
    - ouvrez [w w w point liberation point fr](website)
    - rends-toi sur [google.com](website)
    - affiche [rts.ch](website)
    - accède à [ameli point fr](website)
    - ouvrir [amazon.fr](website)
    - ouvre la page [wikipedia.org](website)
    - ouvre le site d'[Air France](website)
    - ouvre le site web de [Marmiton](website)
    - ouvre le site internet de [YouTube](website)
    - ouvre le site [www.lefigaro.fr](website)
    - ouvre le site [Wikipédia](website)
    - va sur le site de [Facebook](website)
    - connecte-toi sur le site de [Libération](website)
    - emmène-moi sur le site d'[eBay](website)
    - va sur la page d'accueil de [Decathlon](website)
    - ouvre [Ouest-France](website) dans le navigateur
    - ouvre [allocine.fr](website) dans [Chrome](app_name)
    - ouvre [lequipe point fr](website) avec [Firefox](app_name)
    - je veux aller sur [rtbf.be](website)
    - je veux voir le site d'[Allociné](website)
    - peux-tu ouvrir [service-public.fr](website)
    - ouvre un site web
    - va sur [w w w point liberation point fr](website), pas sur [www.lefigaro.fr]{"entity": "website", "role": "excluded"}
    - ouvre [impots.gouv.fr](website) [dès que j'ai du wifi](condition)

- intent: open_website
  metadata:
    listed: [websites]
    unlisted: [apps]
  examples: |
    - ouvre [Marmiton](website)
    - ouvre [Les Numériques](website)
    - ouvre [Pronote](website)

- intent: open_application
  metadata:
    unlisted: [websites]
  examples: |
    - ouvre [Marmiton](app_name)
    - ouvre [Les Numériques](app_name)
    - ouvre [Pronote](app_name)

- intent: search_web
  examples: |
    - cherche [classement de la ligue 1](search_query)
    - cherche-moi [recette de la tarte tatin](search_query)
    - recherche [vidéos de chats](search_query)
    - google [hauteur du mont Blanc](search_query)
    - cherche sur internet [taux de change franc suisse](search_query)
    - recherche sur le web [vols pas chers pour Lisbonne](search_query)
    - cherchez [horaires de la préfecture](search_query)
    - rechercher [comment enlever une tache de vin](search_query)
    - regarde sur internet [symptômes de la grippe](search_query)
    - cherche des infos sur [lave-linge qui ne vidange plus](search_query)
    - fais une recherche sur [yoga pour débutants](search_query)
    - lance une recherche [vélos d'occasion](search_query)
    - googlise [randonnées dans le Vercors](search_query)
    - cherche [remède contre les moustiques](search_query) sur internet
    - cherche [dates des vacances scolaires](search_query) sur le net
    - cherche [modèle de lettre de résiliation](search_query) en ligne
    - peux-tu chercher [histoire des cathares](search_query)
    - je veux chercher sur internet [perceuse sans fil](search_query)
    - tu peux rechercher [photos d'aurores boréales](search_query)
    - trouve sur internet quelque chose sur [comment supprimer mon compte](search_query)
    - cherche sur [Google](website) [montant du SMIC](search_query)
    - cherche [Simone Veil](search_query) sur [Wikipédia](website)
    - cherche [qui a inventé le téléphone](search_query) sur [Google](website)
    - cherche [résultats du loto](search_query) sur [leboncoin point fr](website)
    - cherche avec [Firefox](app_name) [séances de cinéma](search_query)
    - cherche sur le net [si on peut réchauffer des champignons](search_query)
    - renseigne-toi en ligne sur [le changement d'heure](search_query)
    - fais une recherche sur internet
    - demande à [Google](website) [combien de temps vit un éléphant](search_query)
    - regarde sur le net [grève des trains](search_query)
    - renseigne-toi en ligne sur [aides pompe à chaleur](search_query)

- intent: search_web
  metadata:
    listed: [apps]
  examples: |
    - cherche sur [YouTube](app_name) [meilleurs écouteurs](search_query)
    - cherche sur [Amazon](app_name) [pourquoi le ciel est bleu](search_query)
    - cherche [yoga pour débutants](search_query) sur [Pinterest](app_name)

- intent: search_web
  metadata:
    unlisted: [apps]
  examples: |
    - cherche sur [YouTube](website) [pourquoi le ciel est bleu](search_query)
    - cherche sur [Amazon](website) [Simone Veil](search_query)
    - cherche [classement de la ligue 1](search_query) sur [Pinterest](website)
