unwritten-use = Réutiliser
unwritten-copy = Copier
    .done = Tes mots sont copiés.
unwritten-part = Pas écrit. Tu avais tapé : « { $text } »
unwritten-chat = Non envoyé : « { $text } »
unwritten-send = Renvoyer

earlier = Parties précédentes
earlier-none = Ce salon n’a aucune partie précédente à montrer.
earlier-retry = Réessayer
earlier-open = Ouvrir { $title }
earlier-ended-early = Arrêtée avant la fin
earlier-ended = Terminée en ton absence : { $place }
earlier-ended-unseen = Une partie s’est terminée en ton absence : { $place }.
earlier-not-kept = La partie n’a pas pu être gardée : le stockage du navigateur est bloqué ou plein.
