failure-bad-upload = Impossible de transférer cette partie dans un salon : { $why }.
failure-storage = Le serveur ne peut pas enregistrer pour le moment : { $error }. Rien de ce qui a été joué n’est perdu.
failure-bad-token = Un jeton d’accès compte de 32 à 128 caractères aléatoires.
failure-bad-id = Un identifiant de commande compte de 1 à { $most } caractères imprimables.
failure-already-seated = Cet appareil a déjà une place ici. Ouvre le lien sur un autre.
failure-link-used = Ce lien de transfert a déjà servi, ou a expiré. Crées-en un autre, ou demande à la table de te donner la place.
failure-move-failed = Le serveur n’a pas pu jouer ce coup. La partie n’a pas changé.
failure-no-room = Il n’y a pas de salon { $code }. Vérifie le code, ou demande un nouveau lien : les salons sont supprimés après { $days } jours sans coup joué.
failure-unreadable = Impossible d’ouvrir ce salon : { $why }. Il a été laissé tel quel.
failure-limit-requests = Ce serveur a atteint sa limite de { $limit } requêtes par minute pour une adresse.
failure-limit-rooms = Ce serveur a atteint sa limite de { $limit } salons.
failure-limit-new-rooms = Ce serveur a atteint sa limite de { $limit } nouveaux salons par minute pour une adresse.
failure-limit-guesses = Ce serveur a atteint sa limite de { $limit } codes de salon erronés par minute pour une adresse.
failure-limit-commands = Ce serveur a atteint sa limite de { $limit } commandes dans un salon.
failure-limit-watchers = Ce serveur a atteint sa limite de { $limit } connexions à un salon.
failure-limit-sockets = Ce serveur a atteint sa limite de { $limit } sockets.
failure-limit-own-sockets = Ce serveur a atteint sa limite de { $limit } sockets pour une adresse.
failure-limit-stored =
    { $what ->
        [uploads] Ce serveur a atteint sa limite de { $limit } Mo de parties envoyées par jour pour une adresse.
        [chat] Ce serveur a atteint sa limite de { $limit } Mo de chat par jour pour une adresse.
       *[play] Ce serveur a atteint sa limite de { $limit } Mo de jeu par jour pour une adresse.
    }
failure-limit-open-rooms = Ce serveur a atteint sa limite de { $limit } Mo de salons ouverts pour une adresse.
failure-limit-own-connections = Ce serveur a atteint sa limite de { $limit } connexions par personne à un salon.
failure-limit-room-size = Ce serveur a atteint sa limite de { $limit } Ko par partie.
failure-removed = On t’a fait sortir. Ce salon est verrouillé : tu ne pourras revenir que si l’hôte le déverrouille.
failure-malformed = La requête est illisible : { $why }
failure-cut-short = La requête a été tronquée.
failure-slow = La requête a mis plus de { $seconds } secondes à arriver.
failure-too-large = La requête dépasse la limite de { $limit } Ko.
failure-origin = L’en-tête Origin du socket n’est pas ce site. Un proxy doit transmettre l’en-tête Host.
failure-not-a-socket = Cette adresse attend un WebSocket : { $why }
failure-watch-first = Le premier message indique quel salon suivre.
failure-message-too-large = Un message fait { $limit } Ko au plus.
failure-message-malformed = Le message est illisible : { $why }
failure-unreachable = Le serveur est injoignable. Vérifie ta connexion.
failure-outdated = Il y a une nouvelle version de Stragglers. Recharge pour continuer.
failure-limit-connections = Ce serveur a atteint sa limite de { $limit } connexions pour une adresse.
failure-limit-receiving =
    { $whose ->
        [address] Ce serveur a atteint sa limite de { $limit } Mo de requêtes en cours de réception pour une adresse.
       *[server] Ce serveur a atteint sa limite de { $limit } Mo de requêtes en cours de réception.
    }
failure-limit-sending =
    { $whose ->
        [address] Ce serveur a atteint sa limite de { $limit } Mo de réponses en attente de lecture pour une adresse.
       *[server] Ce serveur a atteint sa limite de { $limit } Mo de réponses en attente de lecture.
    }
store-full = le disque est plein
store-failing = impossible d’écrire sur le disque, qui est peut-être plein
store-locked = la base de données est verrouillée par un autre programme
store-read-only = le fichier de la base de données ou son dossier est en lecture seule
store-closed = la base de données a été fermée
store-silent = la base de données ne répond pas
store-refused = PostgreSQL indique : { $message }
store-unreachable = la base de données est injoignable ({ $why })
