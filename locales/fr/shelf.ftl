shelf-title = Tes parties
shelf-empty = Chaque partie est enregistrée pendant que tu joues, et t’attend ici.
shelf-not-read = Le stockage du navigateur est illisible pour le moment : ce qu’il contient n’est pas affiché. Rien n’a été supprimé.
shelf-import = Importer une partie
shelf-import-failed = Impossible d’importer { $file } : { $why }.
shelf-here-already = Cette partie était déjà ici.
shelf-more = Voir plus (encore { $count })
shelf-room = Salon { $code }
shelf-unreadable = Une partie impossible à ouvrir
    .about = Elle est conservée. Ouvre-la pour savoir pourquoi.
shelf-kind =
    { $kind ->
        [map] Un plan
        [island] Une île
       *[deck] Un paquet
    }
shelf-return = Revenir
    .label = Revenir : { $title }
shelf-resume = Reprendre
    .label = Reprendre { $title }
shelf-reread = Relire
    .label = Relire { $title }
shelf-review = Revoir
    .label = Revoir { $title }
shelf-open = Ouvrir
    .label = Ouvrir pour savoir pourquoi
shelf-export = Exporter { $title }
shelf-export-unreadable = L’exporter
shelf-export-failed = Impossible d’exporter cette partie : { $why }.
shelf-delete = Supprimer { $title }
shelf-forget = Oublier { $title }
shelf-deleted = { $title } n’est plus sur l’étagère.
shelf-forgotten = { $title } n’est plus sur l’étagère. Ta place, et le rôle d’hôte s’il est à toi, attendent { $days } jours dans la Corbeille, puis disparaissent pour de bon.
shelf-lobby = Pas commencée
shelf-writing =
    { $filled ->
        [one] { $filled } case sur { $spaces }
       *[other] { $filled } cases sur { $spaces }
    }
shelf-escaped =
    { $sentences ->
        [one] Évasion en { $sentences } phrase (par { $par })
       *[other] Évasion en { $sentences } phrases (par { $par })
    }
shelf-perished = Défaite à la case { $filled } sur { $spaces }
shelf-stranded =
    { $letters ->
        [0] Manche { $round }
        [one] Manche { $round }, { $letters } lettre posée
       *[other] Manche { $round }, { $letters } lettres posées
    }
shelf-rescued =
    { $rounds ->
        [one] Sauvetage en { $rounds } manche
       *[other] Sauvetage en { $rounds } manches
    }
shelf-lost = Défaite à la manche { $round }
shelf-moved = Transférée au salon { $code }
shelf-version = Version { $nth } sur { $count }
shelf-unsent = Un envoi est en attente
shelf-unsaved = Non enregistrée : le stockage du navigateur est bloqué ou plein
shelf-just-now = à l’instant
shelf-minutes-ago =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
shelf-hours-ago =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
shelf-days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
shelf-recently-deleted = Corbeille
shelf-days-left =
    { $count ->
        [one] Encore { $count } jour
       *[other] Encore { $count } jours
    }
shelf-put-back = Récupérer { $title }
    .short = Récupérer
shelf-erase = Effacer { $title } maintenant
    .title = Effacer pour de bon ?
    .question = Tu ne pourras plus récupérer { $title }.
    .question-room = Tu ne pourras plus récupérer ta place ({ $title }), ni le rôle d’hôte s’il est à toi.
    .go-ahead = Effacer
shelf-back-up = Tout sauvegarder
shelf-back-up-about = Une sauvegarde contient tes parties, tes records, tes créations et tes places dans les salons. Quiconque a le fichier peut y jouer en ton nom.
shelf-restore = Restaurer
shelf-restore-failed = Impossible de restaurer { $file } : { $why }.
shelf-backed-up = Sauvegarde faite. Le fichier contient tes places : garde-le pour toi.
shelf-backed-up-unread = Cette sauvegarde est incomplète : le stockage du navigateur est illisible pour le moment. Garde les précédentes et recommence plus tard.
shelf-not-backed-up = Aucune sauvegarde n’a été faite : le stockage du navigateur est illisible pour le moment.
shelf-backed-up-in-part =
    { $count ->
        [one] { $count } partie était illisible et n’est pas dans la sauvegarde. Le fichier contient tes places : garde-le pour toi.
       *[other] { $count } parties étaient illisibles et ne sont pas dans la sauvegarde. Le fichier contient tes places : garde-le pour toi.
    }
shelf-restored-nothing = Tout ce que contient cette sauvegarde est déjà ici.
shelf-restored =
    Restauration : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $creations ->
        [one] { $creations } création
       *[other] { $creations } créations
    } et { $seats ->
        [one] { $seats } place
       *[other] { $seats } places
    }. { $skipped ->
        [0] Rien n’a été écrasé.
        [one] { $skipped } autre élément a été ignoré : il est abîmé, ou tu as une autre place dans ce salon.
       *[other] { $skipped } autres éléments ont été ignorés : ils sont abîmés, ou tu as d’autres places dans ces salons.
    }
shelf-not-kept = Non gardé : { $things }. Le stockage du navigateur est bloqué ou plein : garde le fichier et restaure-le de nouveau.
shelf-count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
shelf-count-creations =
    { $count ->
        [one] { $count } création
       *[other] { $count } créations
    }
shelf-count-seats =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
shelf-count-records =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
    }

wiping = Safari peut effacer tes parties après une semaine sans visite.
wiping-install = Sauvegarde-les. Pour les garder pour de bon, ajoute Stragglers à l’écran d’accueil ou au Dock depuis le menu Partager, puis restaures-y la sauvegarde.
wiping-last-backup = Dernière sauvegarde : { $when }.
wiping-no-backup = Elles n’ont pas encore été sauvegardées.
