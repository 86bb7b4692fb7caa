refusal-too-late = Un autre coup est passé juste avant le tien, qui n’a donc pas été joué. Regarde à nouveau.
refusal-other-game = Ce coup appartient à l’autre jeu.
refusal-not-joined = Rejoins d’abord le salon.
refusal-already-joined = Tu es déjà dans ce salon.
refusal-locked = Ce salon est verrouillé. Demande à l’hôte de le déverrouiller.
refusal-not-your-seat = Cette place n’est pas la tienne.
refusal-only-watching = Tu regardes la partie. Demande à quelqu’un qui joue.
refusal-host-only = C’est réservé à l’hôte.
refusal-chat-off = L’hôte a désactivé le chat.
refusal-needs-consent = On t’a fait sortir de ce salon : quelqu’un qui joue doit te donner une place.
refusal-already-seated = { $name } a déjà une place.
refusal-nothing-to-put-back = Cette place ne peut plus être rétablie.
refusal-bad-room-name = Le nom d’un salon tient sur une ligne de { $most } caractères au plus.
refusal-too-many-starts = Il y a trop de cases de départ : la limite est de { $most }.
refusal-host-stays = On ne peut pas exclure l’hôte.
refusal-no-such-seat = Cette place n’existe pas.
refusal-no-such-member = Cette personne n’est pas dans le salon.
refusal-no-seat-left = Les six places sont prises.
refusal-too-few-seats = Il faut trois places, ou deux avec « Deux joueurs ». Ajoute quelqu’un, ou un bot.
refusal-not-started = La partie n’a pas encore commencé.
refusal-already-started = La partie a déjà commencé.
refusal-not-over = La partie n’est pas encore finie.
refusal-no-survivors = Seuls les larbins qui s’en sont sortis peuvent passer à un autre plan.
refusal-nothing-said = Tape d’abord un message.
refusal-still-here = { $name } est encore là : personne d’autre ne peut céder sa place.
refusal-name-taken = Quelqu’un ici s’appelle déjà { $name }. Choisis un autre nom.
refusal-seat-gone = Plus aucune place ne s’appelle { $name } : rien n’a été renommé.
refusal-room-full = Ce salon compte { $most } personnes, et c’est la limite.
refusal-chat-too-long =
    { $length ->
        [one] Ce message a { $length } caractère, et la limite est de { $most }.
       *[other] Ce message a { $length } caractères, et la limite est de { $most }.
    }
refusal-leftovers-no-such-seat = Cette place n’existe pas à cette table.
refusal-leftovers-game-over = Cette partie est finie.
refusal-leftovers-not-rolling = Les lancers sont finis pour cette phrase.
refusal-leftovers-not-writing = Ce n’est pas le moment d’écrire.
refusal-leftovers-roll-size = Lance un, deux ou trois dés.
refusal-leftovers-three-dice-only = Dans cette partie, on lance toujours trois dés.
refusal-leftovers-nothing-rolled = Lance d’abord au moins un dé.
refusal-leftovers-no-words = Écris au moins un mot, ou passe.
refusal-leftovers-pink-only-opens = Les mots roses ne sont gratuits que quand tu commences une phrase.
refusal-leftovers-pink-not-owned = Tu ne peux dépenser que tes propres mots roses.
refusal-leftovers-nothing-to-take-back = Tu ne peux retirer ton passage que tant que le suivant n’est pas écrit.
refusal-leftovers-empty-gift = Donne au moins un jeton.
refusal-leftovers-gift-to-self = Donne les jetons à quelqu’un d’autre.
refusal-leftovers-no-rescue-needed = Personne n’a besoin d’être sauvé pour l’instant.
refusal-leftovers-name-blank = Un nom doit avoir une lettre ou un chiffre visible.
refusal-leftovers-name-over-accented = Ce nom a trop d’accents sur une même lettre.
refusal-leftovers-name-too-many-words = Un nom peut avoir { $most } mots au plus.
refusal-leftovers-break-past-end = Une coupure se trouve après la fin du texte. Les coupures se comptent en points de code.
refusal-leftovers-waiting-for = C’est à { $name } de jouer.
refusal-leftovers-pool-short =
    { $left ->
        [one] Il ne reste qu’un dé dans la réserve.
       *[other] Il ne reste que { $left } dés dans la réserve.
    }
refusal-leftovers-text-too-long = Limite ton passage à { $most } caractères.
refusal-leftovers-too-many-words =
    { $extra ->
        [one] C’est { $extra } mot de plus que tu ne peux en payer.
       *[other] C’est { $extra } mots de plus que tu ne peux en payer.
    }
refusal-leftovers-too-few-tokens =
    { $held ->
        [0] Tu n’as aucun jeton à donner.
        [one] Tu as seulement { $held } jeton.
       *[other] Tu as seulement { $held } jetons.
    }
refusal-leftovers-no-room =
    { $room ->
        [0] { $name } ne peut plus en recevoir : un don ne peut faire dépasser neuf à personne.
       *[other] { $name } peut en recevoir seulement { $room } : un don ne peut faire dépasser neuf à personne.
    }
refusal-leftovers-name-too-long = Un nom peut avoir { $most } caractères au plus.
warning-monster = Ceci donne au Monstre son dixième jeton. Tout le monde périt, sauf si cette phrase atteint la sortie.
warning-tokens = Ceci rapporte plus de jetons que le groupe ne peut s’en partager. Tout le monde périt, sauf si cette phrase atteint la sortie.
refusal-castaway-game-over = La partie est finie.
refusal-castaway-no-such-seat = Personne n’occupe cette place.
refusal-castaway-not-your-turn = Ce n’est pas ton tour.
refusal-castaway-awaiting-shunt = La personne qui se replie doit d’abord choisir une case.
refusal-castaway-awaiting-fire = Il faut d’abord placer l’Incendie !
refusal-castaway-awaiting-hands = La partie attend que quelqu’un se libère les mains.
refusal-castaway-hands-too-full = Tu as les mains trop pleines. Défausse, utilise ou passe d’abord un objet.
refusal-castaway-roll-first = Lance d’abord les dés. Tu pourras ensuite rester sur place.
refusal-castaway-already-rolled = Tu as déjà lancé les dés ce tour-ci.
refusal-castaway-in-pit = Tu ne peux pas bouger tant que tu es dans le trou.
refusal-castaway-move-over = Ton déplacement est fini pour ce tour.
refusal-castaway-occupied = Il y a déjà quelqu’un là.
refusal-castaway-needs-machete = Il te faut une Machette pour entrer dans les fourrés.
refusal-castaway-needs-float = Il te faut une Bouée ou le Tronc creux pour entrer dans l’eau.
refusal-castaway-burning = Personne ne peut marcher dans les flammes.
refusal-castaway-out-of-reach = Il ne te reste pas assez de pas pour y arriver.
refusal-castaway-nothing-to-fetch = Une Corde ne tire un jeton que des flammes à côté de toi.
refusal-castaway-not-a-letter = Seuls H, E, L et P vont dans les emplacements.
refusal-castaway-not-wood = Le signal se fait avec des Branches ou le Tronc creux.
refusal-castaway-too-far-to-place = Tu dois être là où va la carte, ou juste à côté.
refusal-castaway-off-the-board = La carte doit tenir tout entière sur le plateau.
refusal-castaway-covers-slot = Les emplacements des lettres doivent rester libres.
refusal-castaway-covers-signal = L’Incendie ! ne peut pas recouvrir le signal.
refusal-castaway-not-open-land = Le signal demande six cases sans fourré, ni eau, ni feu.
refusal-castaway-nothing-to-burn = L’Incendie ! doit couvrir un peu de terre ferme.
refusal-castaway-cuts-land = Ça couperait le terrain dégagé en deux.
refusal-castaway-takes-last-room = Ça ne laisserait plus de place pour un signal.
refusal-castaway-signal-already-laid = Il y a déjà un signal.
refusal-castaway-no-signal = Pose des Branches ou le Tronc creux avant d’allumer le signal.
refusal-castaway-already-lit = Le signal est déjà allumé.
refusal-castaway-too-far-to-light = Tu dois être sur le signal ou à côté pour l’allumer.
refusal-castaway-no-fire = Il te faut un Feu pour allumer le signal.
refusal-castaway-no-fire-to-place = Tu n’as pas d’Incendie ! à placer.
refusal-castaway-not-shunted = Tu n’as pas à te replier.
refusal-castaway-not-closest = Choisis l’une des cases libres les plus proches.
refusal-castaway-tokens-in-reach = La marée ne change que si personne ne peut atteindre un jeton.
refusal-castaway-nothing-to-undo = On ne peut pas défaire un lancer, une pioche ou l’action de quelqu’un d’autre.
refusal-castaway-not-your-trade = Ce n’est pas à toi de décider de cet échange.
refusal-castaway-empty-trade = Choisis au moins un objet à échanger.
refusal-castaway-not-beside = Tu ne peux échanger qu’avec quelqu’un à côté de toi.
refusal-castaway-would-not-fit = Quelqu’un aurait trop à porter.
refusal-castaway-no-such-offer = Cette offre ne tient plus.
refusal-castaway-already-offered = Tu as déjà fait cette offre.
refusal-castaway-not-a-cure = Seuls la Nourriture, l’Eau et le Chewing-gum soignent.
refusal-castaway-needs-cooking = Il faut d’abord faire cuire ça.
refusal-castaway-nothing-to-cure = Tu n’as rien à soigner avec ça, et on ne mange pas d’avance.
refusal-castaway-already-chewed = Tu as déjà mâché le Chewing-gum. Fais-le passer.
refusal-castaway-not-raw = Seules la Nourriture crue et l’Eau trouble passent sur le feu.
refusal-castaway-nothing-to-cook-on = Pour cuisiner, porte un Feu ou va à côté du signal allumé.
refusal-castaway-not-held = Tu n’as pas de carte { $card } à utiliser.
refusal-castaway-they-lack = Cette personne n’a pas de carte { $card } à échanger.
