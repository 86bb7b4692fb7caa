-language = Deutsch
language = Sprache
    .about = Alle Sprachen außer Englisch hat ein KI-Modell übersetzt; sie wurden nicht muttersprachlich geprüft.
    .failed = { $language } ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
list-more = { $first }, { $second }
list-series = { $first }, { $second }
name-suggestions = Tapp Klick Oje Aua Huch Plumps Schluck Hoppla Fiep Rums Platsch Auweia Zuck Uff Bibber Ratsch Plopp Igitt Schnief Klonk Ächz Ähm Quiek Tja
rules-house-mark = Hausregel
