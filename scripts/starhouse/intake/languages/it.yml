# Italian
headers:
  review: recensione recensioni opinione
  business: azienda attività ristorante locale struttura prodotto luogo negozio albergo banca
  branch: filiale sede
  location: località
  brand: marchio catena
  reviewer: utente autore cliente recensore ospite
  reply: risposta proprietario
  code: codice
  name: nome
  date: data pubblicazione quando
  year: anno
  month: mese
  day: giorno
  edited: modifica aggiornamento
  collected: estrazione
  visit: visita soggiorno acquisto ordine esperienza
  stars: voto stelle stella valutazione punteggio giudizio soddisfazione
  overall: complessivo generale
  average: medio media
  count: numero totale
  text: testo commento contenuto descrizione
  title: titolo oggetto
  source: fonte piattaforma
  address: indirizzo
  city: città comune
  postal_code: cap
  latitude: latitudine
  longitude: longitudine
  origin: paese lingua nazione
  derived: tradotto
  filler: di della su
fillers: [nessun testo, nessun commento, nessuna risposta, nessuna recensione, senza testo, nessuna, nessuno]
nothing_to_add: [niente, nulla]
anonymous: [anonimo, un utente google, utente google]
one: un una
ratings:
  - [una, due, tre, quattro, cinque]
  - [molto insoddisfatto, insoddisfatto, neutro, soddisfatto, molto soddisfatto]
  - [pessimo, scarso, nella media, molto buono, eccellente]
  - [pessimo, scarso, sufficiente, buono, ottimo]
translated_mark: (Traduzione di Google)|(Tradotto da Google)
original_mark: (Originale)
example:
  - [Ristorante, Data recensione, Voto, Testo]
  - [Elm, 5 set 2023, Molto soddisfatto, Warm bread and kind people.]
  - [Elm, un mese fa, 4 stelle, Nessun testo]
