timer = Minuteur
    .about = Pour chaque décision. Le temps écoulé, les mots tapés sont écrits s’ils conviennent. Sinon un bot prend cette décision, sans jamais piocher une carte qui pourrait tuer.
timer-off = Aucun
timer-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
timer-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
timer-left =
    { $count ->
        [one] Il reste { $count } seconde
       *[other] Il reste { $count } secondes
    }
timer-resting = Personne ne joue depuis un moment, alors le minuteur s’est arrêté. Un coup ou un message le relance.
timer-moved-for-you = Temps écoulé : un bot a joué ce coup pour toi.
timer-wrote-for-you = Le temps est écoulé : ce qui était tapé a été écrit.
log-timer-set =
    { $count ->
        [one] { $name } a réglé le minuteur sur { $count } seconde.
       *[other] { $name } a réglé le minuteur sur { $count } secondes.
    }
log-timer-off = { $name } a désactivé le minuteur.
log-timed-out = Temps écoulé pour { $seat } : un bot a joué ce coup.
log-timed-out-typing = Temps écoulé pour { $seat } : ses mots ont été écrits tels quels.
refusal-bad-timer = Le minuteur va de { $least } à { $most } secondes.
away-turn = À toi
away-turn-with = À toi, avec { $names }
away-trade = { $name } te propose un échange
away-nudge = { $name } te fait signe : c’est à toi
away-waiting = On attend { $name }
away-lobby = Pas encore commencée
away-lobby-with = Pas encore commencée, avec { $names }
away-over = Terminée
away-over-with = Terminée, avec { $names }
away-game-in-room = { $game }, dans { $room }
returning = Te revoilà
returning-room = Un salon avec { $names }
returning-carry-on = Reprendre : { $place }
returning-on-device = { $game }, sur cet appareil
returning-unread =
    { $count ->
        [one] { $count } message non lu
       *[other] { $count } messages non lus
    }
returning-unread-many = Plus de { $count } messages non lus
returning-unreachable = Le serveur est injoignable : pas de nouvelles de tes salons.
nudge = Faire signe à { $name }
    .short = Faire signe
nudge-not-looking = { $name } ne regarde pas la partie.
nudge-sent = Une notification part pour { $name }.
nudge-looking = { $name } regarde la partie en ce moment.
nudge-unsubscribed = { $name } ne reçoit pas les notifications. Essaie de lui écrire toi-même.
failure-nobody-to-nudge = Il faut jouer pour faire signe, et seulement à la personne dont c’est le tour.
failure-limit-nudges = On ne peut faire signe à quelqu’un qu’une fois toutes les { $minutes } minutes.
notify-off = Quand c’est à toi, qu’un échange t’attend ou qu’on te fait signe.
notify-asking = Activation…
notify-pushing = Activées, même quand Stragglers est fermé.
notify-tab-only-server = Activées, mais seulement tant que l’onglet de la partie reste ouvert : ce serveur n’envoie pas de notifications push.
notify-tab-only-browser = Activées, mais seulement tant que l’onglet de la partie reste ouvert : ce navigateur n’a pas de service push utilisable.
notify-tab-only-failed = Activées, mais seulement tant que l’onglet de la partie reste ouvert. { $why }
notify-denied = Bloquées pour ce site dans les réglages du navigateur. Autorise-les d’abord là-bas.
notify-insecure = Impossible ici : les navigateurs ne les autorisent qu’en HTTPS.
notify-install = Sur iPhone ou iPad, installe d’abord l’appli : Partager, puis Sur l’écran d’accueil. Transfères-y ensuite ta place depuis « { menu-people } ».
notify-unsupported = Ce navigateur n’a pas de notifications.
failure-push-off = Ce serveur n’envoie pas de notifications push.
failure-push-service = Ce serveur n’envoie qu’en HTTPS, aux services push de sa liste, et celui de ce navigateur n’en fait pas partie.
failure-push-keys = Les clés de l’abonnement sont illisibles.
failure-push-language = Ce serveur n’a pas cette langue.
failure-too-many-rooms = Un appel peut nommer { $most } salons au plus.
failure-seat-moved = Ta place est passée sur un autre appareil.
failure-no-such-game = Ce salon n’a pas de telle partie terminée.
