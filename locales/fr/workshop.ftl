workshop-title = L’atelier
workshop-about = Crée un endroit où te perdre, ou recopie les plateaux que tu possèdes. Tout reste sur cet appareil tant que tu ne le partages pas.
workshop-start =
    { $kind ->
        [map] Creuser un donjon
        [island] Peindre une île
       *[deck] Composer un paquet
    }
workshop-start-about =
    { $kind ->
        [map] Pour The Leftovers. Tape un parcours et parsème-le de mots.
        [island] Pour Castaway. Peins des fourrés, des lagons et des plages.
       *[deck] Pour Castaway. Décide de ce qui traîne, et de ce qui mord.
    }
workshop-new =
    { $kind ->
        [map] Nouveau plan
        [island] Nouvelle île
       *[deck] Nouveau paquet
    }
workshop-copy-of = Ou modifie une copie :
workshop-creations = Tes créations
workshop-tile-unsaved = Non enregistrée : ouvre-la et télécharge-la
workshop-tile-faulty = Une erreur à corriger
workshop-delete = Supprimer { $name }
workshop-deleted = Tu as supprimé { $name }.
workshop-open-file = Ouvrir un fichier
workshop-file-refused = Impossible d’ouvrir { $name } : { $why }.
workshop-file-is-a-game = c’est une partie enregistrée ; importe-la sur la page d’accueil
workshop-link-opened = { $name } est maintenant dans ton atelier.
workshop-link-refused = Impossible d’ouvrir ce lien : { $why }.
workshop-link-not-here = il désigne quelque chose qui n’est pas sur cet appareil ; demande le lien que donne Partager
workshop-blank-name =
    { $kind ->
        [map] Mon donjon
        [island] Mon île
       *[deck] Mon paquet
    }
workshop-copy-name = { $name } (copie)
workshop-first-chamber = L’Entrée
workshop-added-chamber = Toujours plus bas
workshop-back = Retour à l’atelier
workshop-edit =
    { $kind ->
        [map] Modifie ton plan
        [island] Modifie ton île
       *[deck] Modifie ton paquet
    }
workshop-as-text =
    { $kind ->
        [map] Le plan en texte
        [island] L’île en texte
       *[deck] Le paquet en texte
    }
workshop-name = Nom
workshop-nothing-to-undo = Il n’y a rien à défaire.
workshop-redo = Refaire
workshop-nothing-to-redo = Il n’y a rien à refaire.
workshop-unsaved = Le stockage de ce navigateur est plein ou bloqué : ton travail disparaîtra à la fermeture de la page.
workshop-play = Y jouer
workshop-show-mistake = Voir où
workshop-skipped = Lignes et colonnes ignorées
workshop-mend-first = Corrige d’abord ceci : { $mistake }.
workshop-map-text = Le parcours
    .key = Un nombre vaut autant de cases vides. Un mot est imprimé en noir, et un mot *étoilé en rose. Un [Titre] ouvre une salle.
workshop-map-drawn = Le donjon dessiné
workshop-monster-line = Quelque chose à la ligne { $line } me reste sur l’estomac.
workshop-monster-overall = Je ne peux pas encore rôder là-dedans.
workshop-theme = Thème
workshop-add-pink = Mot rose
workshop-add-black = Mot noir
workshop-add-chamber = Salle
workshop-island-text = Tape-la ou colle-la
    .key = Vingt rangées de vingt : . herbe, : plage, X fourré, ~ eau, et H, E, L et P pour les emplacements.
workshop-canvas = L’île
    .keys = Les flèches déplacent, Espace peint, Maj et une flèche font les deux, et 1 à 8 choisissent la peinture.
workshop-under-brush = { $square } : { $terrain }. Fais glisser pour peindre : { $paint }.
workshop-at-square = case { $square } : { $mistake }
workshop-paint = Peinture
workshop-wide-brush = Gros pinceau
workshop-sideways = En travers
workshop-deck-text = Tape-le ou colle-le
    .key = Une quantité et une carte par ligne, comme 2 Machete, 2 hands. Les lignes d’un tableur marchent aussi.
workshop-deck-events = Événements
workshop-deck-items = Objets
workshop-deck-letters = Lettres
workshop-deck-cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
workshop-deck-fewer = Moins de cartes { $card }
workshop-deck-more = Plus de cartes { $card }
workshop-deck-hands = Changer les mains pour { $card }, actuellement { $hands }
workshop-deck-has-none = Le paquet n’a pas de carte { $card }.
workshop-out-of-ideas = À court d’idées ?
workshop-surprise = Surprends-moi
    .islands = Atoll de l’Albatros / Rocher de la Bernique / Caye Coco / Île de la Conque / Îlot de l’Épave / Rocher du Fou / Île du Bigorneau / Caye des Palétuviers / Île du Pélican / Îlot de l’Oursin / Atoll de la Tortue / Île de la Tong
workshop-surprised = Surprise ! { $name } est toujours dans ton atelier.
workshop-seed = Graine
    .placeholder = un nombre
    .refused = Une graine est un nombre entier, comme 42.
workshop-trial = Fais essayer aux bots
workshop-trial-start = C’est difficile ?
workshop-trial-with-island = L’essayer sur une autre île ou avec une autre difficulté
workshop-trial-with-deck = L’essayer avec un autre paquet ou une autre difficulté
workshop-trial-about =
    { $games ->
        [one] Quatre bots vont y jouer une fois, et te dire comment ça s’est passé.
       *[other] Quatre bots vont y jouer { $games } fois, et te dire comment ça s’est passé.
    }
workshop-trial-playing = Les bots jouent…
workshop-trial-progress = Partie { $game } sur { $games }
workshop-trial-stroll = Une promenade : { $rate } % de victoires
workshop-trial-friendly = Tranquille : { $rate } % de victoires
workshop-trial-fair = À armes égales : { $rate } % de victoires
workshop-trial-hard = Coriace : { $rate } % de victoires
workshop-trial-brutal = Impitoyable : { $rate } % de victoires
workshop-trial-won =
    { $kind ->
        [map] Des bots décontractés ont gagné { $won } fois sur { $games } : leur vrai taux est sans doute entre { $low } et { $high } %.
       *[other] En Normal, les bots ont gagné { $won } fois sur { $games } : leur vrai taux est sans doute entre { $low } et { $high } %.
    }
workshop-trial-lost = Causes des défaites : { $losses }.
workshop-trial-loss = { $cause } ({ $count })
workshop-trial-unfinished = Parties qu’ils n’ont pas pu finir : { $unfinished }.
workshop-par-median =
    { $par ->
        [one] La moitié de leurs victoires ont pris { $par } phrase ou moins.
       *[other] La moitié de leurs victoires ont pris { $par } phrases ou moins.
    }
workshop-par-set = Fixer le par à { $par }
workshop-par-already = Le par est déjà de { $par }.
workshop-share = Partager
workshop-share-title =
    { $kind ->
        [map] Partager ce plan
        [island] Partager cette île
       *[deck] Partager ce paquet
    }
workshop-share-file = Ou fais-en un fichier texte, que tout atelier sait ouvrir.
workshop-download = Télécharger le fichier
workshop-link = Lien à partager
workshop-link-making = Création du lien…
workshop-link-about =
    { $kind ->
        [map] Tout le plan tient dans ce lien. Après une modification, il en faudra un nouveau.
        [island] Toute l’île tient dans ce lien. Après une modification, il en faudra un nouveau.
       *[deck] Tout le paquet tient dans ce lien. Après une modification, il en faudra un nouveau.
    }
workshop-link-long = Ce lien est si long que certaines applis le couperont. Le fichier est plus sûr.
workshop-link-none = Il n’y a pas de lien : { $why }.
workshop-print = Imprimer
workshop-print-map = The Leftovers · { $sizes } · un mot par dalle
workshop-print-island = Castaway : { $name }
workshop-print-assembly = Découpe les quatre feuilles suivantes et assemble-les pour obtenir un plateau grandeur nature, où une carte couvre 2 cases sur 3. Il faut aussi un pion par personne, deux dés à six faces, un dé à vingt faces et ces jetons.
workshop-print-north-west = { $name }, nord-ouest
workshop-print-north-east = { $name }, nord-est
workshop-print-south-west = { $name }, sud-ouest
workshop-print-south-east = { $name }, sud-est
workshop-print-cards = { $name }, feuille { $number }

## Converting a sheet or a list

import-paste = Coller un tableau ou une liste
import-title = Préparer pour le jeu
import-source = Ton tableau ou ta liste
    .placeholder = Colle des cellules d’un tableur, ou tape une liste de mots, un par ligne.
import-nothing-yet = Colle ou tape quelque chose pour commencer.
import-answer-first = Réponds d’abord à chaque question.
import-accept = Utiliser
import-needed = ceci n’est pas encore au format simple ; convertis-le pour y jouer
import-convert = Convertir
import-kind = Le lire comme
    .name =
        { $kind ->
            [map] Un plan
            [island] Une île
           *[deck] Un paquet
        }
import-columns = Le tableau tel qu’il a été lu
    .about = Chaque menu dit comment sa colonne a été comprise. Change ceux qui se trompent.
import-line = Ligne
import-column = Sens de la colonne { $number }, { $label }
import-more-rows = Lignes lues mais non affichées ici : { $rows }
import-more-skipped = Autres éléments ignorés : { $rows }
import-outcome = Le résultat
import-ask-column = Que contient la colonne { $number }, « { $label } » ?
import-ask-ink = Quelle encre désigne « { $typed } » ?
    .black = Noire
    .pink = Rose
import-ask-first-row = Qu’est-ce que « { $text } » ?
    .words = Des mots imprimés
    .heading = Un en-tête
import-length = Longueur en cases
import-length-about = Entrées à répartir sur le parcours : { $entries }. Il peut compter de { $least } à { $most } cases.
import-titled = La première ligne est un titre
    .about = Elle sert de nom et n’est pas imprimée sur le parcours.
