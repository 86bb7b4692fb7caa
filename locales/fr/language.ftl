-language = Français
language = Langue
    .about = Toutes les langues sauf l’anglais sont traduites par un modèle d’IA, sans relecture par des locuteurs natifs.
    .failed = Impossible de télécharger la langue : { $language }. Vérifie ta connexion et réessaie.
list-more = { $first }, { $second }
list-series = { $first }, { $second }
name-suggestions = Gloups Clic Ouille Aïe Hiii Boum Oups Zut Paf Splotch Glagla Ouf Plouf Beurk Snif Bong Heu Couic Flûte Atchoum Crac Mince Patatras Bof
rules-house-mark = Maison
