server-silent = Le serveur ne répond pas. Vérifie ta connexion.
seat-not-kept = Ce navigateur ne peut pas garder ta place : son stockage est bloqué ou plein. Si tu fermes cette page, quelqu’un dans la partie devra te la rendre.
chat-unsent = En attente d’envoi
move-still-waiting = Ton dernier coup est encore en route. Attends qu’il s’affiche.
move-replaced = Ce coup sera joué à la place, sauf si le premier est déjà passé.
move-first-went-through = Ton premier coup était passé : celui-ci n’a donc pas été joué.
move-expired = Un envoi en attente concernait une partie précédente : il a été abandonné.
move-refused-in-room = Le salon { $code } a refusé ton envoi. { $why }
moves-dropped =
    { $count ->
        [one] { $why } Ton coup suivant en dépendait, il n’a donc pas été joué non plus.
       *[other] { $why } Tes { $count } coups suivants en dépendaient, ils n’ont donc pas été joués non plus.
    }
game-not-here = Cette partie n’est pas enregistrée dans ce navigateur. Une partie jouée sur un appareil y reste ; exporte-la pour la déplacer.
game-storage-blocked = Le stockage du navigateur est bloqué : aucune partie ne peut s’ouvrir. Autorise ce site à stocker des données, puis recharge.
game-unreadable = Impossible d’ouvrir cette partie : { $why }. Elle est conservée, et tu peux l’exporter depuis l’accueil.
game-not-open = Impossible d’ouvrir cette partie.
game-parted = Cette partie a continué dans un autre onglet. Ce que tu as joué ici reste sur l’étagère, comme une partie distincte.
creation-untitled =
    { $kind ->
        [map] Plan sans titre
        [island] Île sans titre
       *[deck] Paquet sans titre
    }
file-unreadable-game = partie illisible
file-backup = sauvegarde stragglers { $date }
file-over-kilobytes = la limite de { $limit } Ko est dépassée
file-over-megabytes = la limite de { $limit } Mo est dépassée
file-unreadable = le navigateur ne peut pas lire le fichier
storage-unreadable = le stockage du navigateur est illisible pour le moment
creation-deleted = cette création a été supprimée ; récupère-la dans « { shelf-recently-deleted } », sur la page d’accueil
packed-old-browser = ce navigateur est trop ancien pour ces liens ; utilise plutôt un fichier
packed-broken = il est coupé ou abîmé ; demande le lien entier, ou le fichier
backup-not-one = ce n’est pas une sauvegarde faite par Stragglers
backup-is-a-game = c’est une seule partie, utilise donc « Importer une partie »
import-is-a-backup = c’est une sauvegarde : utilise « { shelf-restore } »
backup-cut-short = le fichier est tronqué : il manque la fin
backup-garbled = le fichier est illisible à la ligne { $line }, colonne { $column }
backup-newer = le fichier vient d’un Stragglers plus récent, mets donc l’appli à jour
