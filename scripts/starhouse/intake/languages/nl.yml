# Dutch
headers:
  review: beoordeling recensie ervaring mening
  business: bedrijf zaak onderneming
  branch: vestiging filiaal winkel
  location: locatie
  brand: merk keten
  reviewer: klant gebruiker auteur schrijver beoordelaar
  reply: reactie antwoord eigenaar
  name: naam
  date: datum geplaatst tijd
  year: jaar
  month: maand
  day: dag
  edited: gewijzigd bijgewerkt
  collected: opgehaald
  visit: bezoek verblijf aankoop
  stars: sterren ster cijfer beoordeling waardering tevredenheid
  overall: algemeen
  average: gemiddelde gemiddeld
  count: aantal
  text: tekst opmerking opmerkingen toelichting inhoud commentaar omschrijving
  title: titel onderwerp kop
  pros: pluspunten voordelen
  cons: minpunten nadelen
  source: bron
  address: adres straat
  city: stad plaats
  state: provincie
  category: categorie
  origin: taal
  derived: vertaald
  filler: van de het op
fillers: [geen tekst, geen commentaar, geen reactie, geen opmerking, geen]
nothing_to_add: [niets, niks]
anonymous: [anoniem, een google-gebruiker, google-gebruiker]
one: een één
ratings:
  - [een, twee, drie, vier, vijf]
  - [zeer ontevreden, ontevreden, neutraal, tevreden, zeer tevreden]
  - [zeer slecht, slecht, redelijk, goed, zeer goed]
  - [vreselijk, slecht, gemiddeld, heel goed, uitstekend]
translated_mark: (Vertaald door Google)
original_mark: (Origineel)
example:
  - [Bedrijfsnaam, Datum, Sterren, Toelichting]
  - [Elm, 5 september 2023, Zeer tevreden, Warm bread and kind people.]
  - [Elm, een maand geleden, 4 sterren, Geen tekst]
