# German
headers:
  review: bewertung bewertungen rezension erfahrungsbericht meinung
  business: unternehmen firma betrieb geschäft produkt unterkunft klinik praxis arbeitgeber laden anbieter
  branch: filiale niederlassung
  location: standort ort
  brand: marke kette
  reviewer: autor nutzer benutzer kunde gast verfasser bewerter rezensent
  reply: antwort inhaber
  code: nummer
  date: datum zeit zeitpunkt erstellt erstellung veröffentlicht tag am
  year: jahr
  month: monat
  day: tag
  edited: geändert aktualisiert bearbeitet
  collected: abgerufen abruf
  visit: besuch aufenthalt kauf bestell reise
  stars: sterne sternen stern bewertung note punkte punktzahl zufriedenheit wertung
  overall: gesamt
  average: durchschnitt schnitt
  count: anzahl
  text: kommentar inhalt beschreibung nachricht
  title: titel überschrift betreff
  pros: vorteile positiv
  cons: nachteile kontra contra negativ
  helpful: hilfreich
  source: quelle plattform portal
  address: adresse anschrift straße
  city: stadt
  state: bundesland
  postal_code: plz postleitzahl
  latitude: breitengrad
  longitude: längengrad
  category: kategorie branche
  origin: land sprache
  contact: telefon
  derived: übersetzt typ
  filler: der des die das von ihre
missing: [keine angabe, k.a.]
fillers: [kein text, kein kommentar, keine antwort, ohne text, ohne kommentar, keine]
nothing_to_add: [nichts]
anonymous: [anonym, ein google-nutzer, google-nutzer, amazon kunde]
one: einem einer
ratings:
  - [ein, zwei, drei, vier, fünf]
  - [sehr unzufrieden, unzufrieden, neutral, zufrieden, sehr zufrieden]
  - [sehr schlecht, schlecht, mittel, gut, sehr gut]
  - [ungenügend, mangelhaft, befriedigend, sehr gut, ausgezeichnet]
translated_mark: (Übersetzt von Google)|(Von Google übersetzt)
original_mark: (Original)
example:
  - [Filiale, Bewertungsdatum, Gesamtbewertung, Bewertungstext]
  - [Elm, 5. September 2023, Sehr zufrieden, Warm bread and kind people.]
  - [Elm, vor einem Monat, "4,0 von 5 Sternen", Kein Text]
