# French
headers:
  review: avis évaluation critique
  business: entreprise établissement société commerce lieu produit banque assureur boutique hôtel
  branch: agence magasin succursale
  location: localisation emplacement
  brand: marque enseigne
  reviewer: auteur utilisateur pseudo voyageur membre
  reply: réponse propriétaire
  id: identifiant
  name: nom
  date: publié création heure
  year: année
  month: mois
  day: jour
  edited: modifié modification
  collected: collecte
  visit: visite séjour achat commande expérience exp
  stars: note étoiles étoile notation évaluation
  overall: globale générale
  average: moyenne
  count: nb
  text: texte commentaire contenu
  title: titre objet résumé
  pros: avantages positifs positif
  cons: inconvénients négatifs négatif
  helpful: utile
  source: plateforme
  address: adresse rue
  city: ville commune
  category: catégorie
  origin: pays langue
  contact: courriel téléphone
  derived: traduit
  filler: de du des la le l d sur votre points
fillers: [aucun commentaire, pas de commentaire, sans commentaire, aucun texte, aucune réponse, pas de réponse, aucun, aucune]
nothing_to_add: [rien, ras]
anonymous: [anonyme, un utilisateur de google, utilisateur de google, "client d'amazon"]
one: un une
ratings:
  - [une, deux, trois, quatre, cinq]
  - [très insatisfait, insatisfait, neutre, satisfait, très satisfait]
  - [pas du tout satisfait, peu satisfait, moyennement satisfait, plutôt satisfait, tout à fait satisfait]
  - [très mauvais, mauvais, moyen, bon, très bon]
  - [horrible, médiocre, moyen, très bon, excellent]
translated_mark: (Traduit par Google)
original_mark: (Avis d'origine)|(Original)
example:
  - [Établissement, Date de publication, Note, Avis]
  - [Elm, le 5 sept. 2023, Très satisfait, Warm bread and kind people.]
  - [Elm, il y a un mois, 4 sur 5, Aucun commentaire]
