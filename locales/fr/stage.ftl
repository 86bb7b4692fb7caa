stage-last-line = La dernière phrase
stage-bust = Raté !
    .why = { $name } a fait un lancer de trop. Cette phrase est au Monstre.
stage-monster-grows = Le Monstre grandit
    .detail =
        { $left ->
            [one] Encore { $left } jeton, et il vous mange tous.
           *[other] Encore { $left } jetons, et il vous mange tous.
        }
stage-monster-full = Le Monstre a fini de grandir
    .detail = Et il a encore faim.
stage-draft = Prépare ton passage
stage-draft-words-left =
    { $words ->
        [one] Brouillon : il reste { $words } mot
       *[other] Brouillon : il reste { $words } mots
    }
stage-not-yet = Patience
    .why = { $name } écrit encore. Ton brouillon sera là quand viendra ton tour.
stage-draft-private = Personne ne le voit avant ton tour.
stage-reading = La lecture de l’histoire
    .title = Il était une fois…
    .line = Phrase { $line } sur { $lines }
stage-read-back = La relire
stage-skip = Passer
    .everyone = Passer pour tous
stage-aloud = Lire à voix haute
    .tv = À voix haute sur la télé
stage-no-voice = Cet appareil n’a pas de voix pour la langue de l’histoire. Lisez-la à tour de rôle !
stage-voice-refused = Le navigateur a refusé de parler. Appuie sur « Lire à voix haute » sur cet écran pour réessayer.
prefer-read-aloud = Lire l’histoire à voix haute
    .about = À la fin, si cet appareil a une voix pour sa langue.
