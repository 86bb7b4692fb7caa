rules-of-leftovers =
    <p class="lead">Les héros sont morts, et leurs larbins aimeraient bien rentrer. Ensemble, vous écrivez une histoire sur le plan d’un donjon, un mot par case. Atteignez la sortie, et tout le monde survit. Si quelqu’un amasse dix jetons avant, Monstre compris, personne n’en réchappe.</p>
    <p>Le jeu est de Daniel Solis. Les plans sont de nous, sous ses titres. Là où ses règles se taisent, nous avons tranché, et <em class="house">nos règles maison ressemblent à ceci.</em></p>
    <h2>Les places</h2>
    <ol>
    <li><em class="house">Il y a de trois à six places. Une personne ou un appareil peut en tenir plusieurs. Dans notre variante à deux, l’autre continue chaque phrase, et c’est aussi toi qui la termines, comme ton propre Allié de gauche.</em></li>
    <li>Chaque place a un personnage, qui porte un nom. <em class="house">Un nom fait trois mots au plus, et ils sont tous différents. Il est gratuit en entier et remplit une case par mot, comme « Le Monstre ».</em></li>
    <li>La personne la plus jeune commence, et on joue dans le sens horaire. <em class="house">Mets-la à la première place.</em></li>
    <li>À ton tour, tu es le Narrateur. La place avant la tienne est ton Allié de droite. Celle d’après est ton Allié de gauche, et joue au tour suivant.</li>
    </ol>
    <h2>Les dés</h2>
    <ol start="5">
    <li>Un dé a autant de chances d’indiquer BLANC, ET ou MAIS. Lances-en un, deux ou trois à la fois, autant de fois que tu l’oses, puis arrête.</li>
    <li>Tu gardes les BLANCS. Les ET vont à ton Allié de droite, et les MAIS à ton Allié de gauche.</li>
    <li>Si un Allié reçoit un quatrième dé, c’est raté. <em class="house">Ce lancer compte en entier, et c’est le dernier.</em></li>
    <li><em class="house">Tu lances au moins un dé. Il y en a quinze, et les lancers s’arrêtent quand il n’en reste plus.</em></li>
    </ol>
    <h2>Écrire</h2>
    <ol start="9">
    <li>Trois personnes écrivent une phrase. Tu la commences avec ton personnage qui avance à pas de loup, ton Allié de droite ajoute un détail, et ton Allié de gauche finit par un pépin ou une chute. Après un raté, la phrase parle du Monstre. Chaque mot prend une case.</li>
    <li>Chacun de tes dés paie un mot. Certains mots sont gratuits : pour le Narrateur, le nom du personnage (« Le Monstre » après un raté), un mot par jeton détenu, et ses mots roses ; pour l’Allié de droite, « et » ; pour l’Allié de gauche, « mais » ; et pour tout le monde, ses propres mots noirs.</li>
    <li><em class="house">Le nom, « Le Monstre », « et » et « mais » sont gratuits une fois, n’importe où dans ton passage. « D’Atchoum » compte comme « Atchoum ». Une histoire dans une autre langue a les trois mots de cette langue, sous leurs formes usuelles, et les dés les affichent.</em></li>
    <li><em class="house">Tes mots utilisent tes BLANCS avant tes jetons.</em></li>
    <li>Les jetons ne s’usent pas. Ils donnent leurs mots chaque fois que tu commences une phrase, et jamais quand tu es un Allié.</li>
    <li><em class="house">Les mots que tu n’utilises pas sont perdus. Tu peux passer.</em></li>
    <li><em class="house">Un mot est ce qu’on compterait comme tel en lisant cette langue, même très long. Les espaces, les tirets, les points de suspension et les virgules séparent les mots ; les mots à trait d’union ou à apostrophe et les nombres comptent pour un. Le chinois, le japonais et le thaï sont découpés pendant que tu tapes, et « Coupure des mots » permet de corriger. La ponctuation est gratuite. Les majuscules et la forme des apostrophes ne comptent jamais.</em></li>
    <li><em class="house">Si la phrase continue après ton point, le point disparaît. Pour la grammaire, et pour ne jamais combattre le Monstre, on compte sur ton honneur.</em></li>
    </ol>
    <h2>Les mots imprimés</h2>
    <ol start="17">
    <li>Certaines cases portent déjà un mot : un objet, en rose, ou un élément du décor, en noir. Glisse-le dans la phrase, et il est à toi. Sinon, il est barré et l’histoire saute par-dessus.</li>
    <li><em class="house">Tu gagnes un mot imprimé en le tapant quand sa case est la suivante. Ça ne coûte rien et ne rapporte pas de jeton : tu peux donc le faire même s’il ne te reste aucun mot. Tout autre mot le barre et essaie la case suivante, qui peut être imprimée aussi. Si tu t’arrêtes juste avant, il attend la prochaine personne qui écrit.</em></li>
    <li><em class="house">Qui gagne un mot peut l’utiliser dès la phrase suivante. Les mots ne se donnent pas.</em></li>
    <li>Un mot rose est gratuit une fois, quand tu commences une phrase. <em class="house">Tu choisis quand le dépenser.</em></li>
    <li>Un mot noir est gratuit une fois par phrase, dans tous les rôles, jusqu’à ce que tu quittes ce plan. <em class="house">Il s’applique tout seul.</em></li>
    </ol>
    <h2>Les jetons</h2>
    <ol start="22">
    <li>À la fin de la phrase, tu reçois un jeton pour chaque mot payé par un BLANC. Les mots gratuits n’en rapportent pas.</li>
    <li>Après un raté, c’est le Monstre qui les reçoit. <em class="house">Ses jetons ne donnent de mots à personne.</em></li>
    <li>Tu peux donner des jetons à quelqu’un d’autre à tout moment. Un jeton qui lui arrive avant que son début de phrase soit écrit donne son mot aussitôt.</li>
    <li><em class="house">Un don ne peut faire dépasser neuf à personne, et le Monstre ne donne ni ne prend rien.</em></li>
    </ol>
    <h2>La fin</h2>
    <ol start="26">
    <li>La partie se termine si le Narrateur ou le Monstre finit un tour avec dix jetons <em class="house">ou plus. Le Narrateur se voit d’abord proposer les dons qui sauveraient le groupe.</em></li>
    <li>Si l’histoire n’a pas atteint la sortie à ce moment-là, tout le monde périt, et de nouveaux personnages tenteront leur chance. <em class="house">Chaque place passe à un héritier : Gloups, puis Gloups-II.</em></li>
    <li>Si elle atteint la sortie, tout le monde survit, et la dernière phrase continue aussi loin que ses dés le permettent. <em class="house">N’importe qui peut remplir la dernière case, même dans une phrase du Monstre. Ensuite, on ne reçoit plus de jetons.</em></li>
    <li>Les survivants peuvent passer à un autre plan avec les mots roses qui leur restent. Les mots noirs restent sur place. <em class="house">Les jetons aussi.</em></li>
    <li><em class="house">Votre score est le nombre de phrases, comparé au par du plan. Avec l’option des dés stricts, on lance toujours trois dés, et chaque BLANC rapporte son jeton, utilisé ou non.</em></li>
    </ol>
    <h2>Changer d’avis</h2>
    <p><em class="house">Le Narrateur et l’Allié de droite peuvent retirer leur passage tant que le suivant n’est pas écrit. Les dons restent acquis. Le passage de l’Allié de gauche est définitif.</em></p>
rules-of-castaway =
    <p class="lead">Vous avez échoué sur une île, et vous en repartirez ensemble ou pas du tout. Fouillez-la pour trouver des cartes, écrivez HELP sur la plage et allumez un signal de fumée, en aussi peu de manches que possible. Si quelqu’un meurt de faim ou de soif, tout le monde perd.</p>
    <p>Le jeu est de Tailsteak, tiré de la BD Leftover Soup. Ses règles ne donnent ni plateau ni liste de cartes : les îles, les cartes et les dessins sont donc de nous. Là où ses règles se taisent, nous avons tranché, et <em class="house">nos règles maison ressemblent à ceci.</em></p>
    <h2>Mise en place</h2>
    <ol>
    <li>Trois à six joueurs commencent sur la plage, en bas d’un plateau de 20 cases sur 20. N’importe qui peut commencer, et on joue dans le sens horaire. <em class="house">Nous proposons des cases de départ, que tu peux changer. À deux, chaque personne joue deux naufragés.</em></li>
    <li>On disperse quatorze jetons en lançant pour chacun deux dés à vingt faces, l’un pour la colonne et l’autre pour la rangée. On ne relance que si la case porte un joueur ou un jeton : il en tombe donc aussi dans les fourrés, l’eau et le feu.</li>
    <li><em class="house">Toutes les mains et la défausse sont visibles. Seuls l’ordre de la pioche et les lancers à venir sont secrets.</em></li>
    </ol>
    <h2>Se déplacer</h2>
    <ol start="4">
    <li>Lance deux dés et fais au plus ce nombre de pas, ou aucun. Une diagonale vaut un pas, et permet de se glisser entre deux cases de fourrés. Les cases en diagonale sont voisines pour échanger et poser, <em class="house">et pour tout le reste.</em></li>
    <li>Tu peux traverser la case de quelqu’un, mais pas t’y arrêter. Tu peux faire une pause pour échanger, <em class="house">ou pour toute autre action,</em> puis repartir.</li>
    <li>Il faut une Machette pour les fourrés, et une Bouée pour l’eau. Personne n’entre dans l’Incendie ! ni dans un signal allumé. Tu peux marcher sur les lettres. <em class="house">Sur le bois éteint aussi. Le Tronc creux te fait flotter tant que tu le portes, et les outils ne s’usent jamais.</em></li>
    <li>Marcher sur un jeton met fin à ton déplacement. Pioche une carte, puis tire aux dés une nouvelle case pour ce jeton. <em class="house">Ton tour continue : tu peux encore échanger, cuisiner, poser, allumer et boire. Un trajet contourne les jetons que tu n’as pas choisis.</em></li>
    <li>Si tu perds l’objet qui te permet d’être là où tu es, tu te replies aussitôt sur la case la plus proche où tu peux entrer. <em class="house">C’est la case sans joueur ni jeton qui demande le moins de pas, diagonales comprises. En cas d’égalité, tu choisis.</em></li>
    </ol>
    <h2>Les objets</h2>
    <ol start="9">
    <li>Tu as deux mains, et chaque Sac à dos en ajoute trois. Une lettre en prend deux. Les objets qui n’en prennent aucune se portent sans limite.</li>
    <li><em class="house">Si tu portes trop après avoir pioché ou perdu un Sac à dos, la partie attend que tu défausses, utilises ou passes des objets jusqu’à ce que le reste tienne.</em></li>
    <li>Côte à côte, on peut se passer des objets, même en chemin. Les événements ne se passent jamais. <em class="house">Tu peux aussi échanger hors de ton tour, sauf pendant la résolution d’une carte piochée. Un échange se juge en bloc : deux personnes aux mains pleines peuvent donc en faire un. Un don qui tient se fait aussitôt, mais pour prendre un objet, il faut l’accord de qui le porte.</em></li>
    <li>Tu peux défausser n’importe quel objet, et personne ne peut le ramasser. Quand la pioche est vide, on mélange la défausse pour en refaire une. <em class="house">Les cartes cuites y retournent crues. Si les deux piles sont vides, on ne pioche rien.</em></li>
    <li>Il y a de la Nourriture crue et de l’Eau trouble. Pour les préparer, porte un Feu ou va à côté du signal allumé ; l’Incendie ! ne convient pas. Elles restent prêtes quand tu les passes. Un Feu éphémère prépare une carte, <em class="house">ou allume le signal.</em></li>
    <li><em class="house">À tout moment, une Nourriture prête soigne une de tes cartes Faim ! et une Eau prête une carte Soif ! On ne peut ni manger ni boire d’avance.</em></li>
    <li>Une Corde tire un jeton de l’Incendie ! ou du signal allumé. <em class="house">Fais-le à ton tour, à côté de cette carte, au lieu de marcher sur un jeton. Tu gardes la Corde.</em></li>
    <li>Utilise la Boisson tonique à la fin de ton tour pour rejouer aussitôt. Ce peut être le tour que te coûte la Fièvre ! <em class="house">La boisson est ensuite défaussée.</em></li>
    <li>Un Chewing-gum mâché peut encore circuler. <em class="house">Tout le monde peut le mâcher une fois par partie, pour soigner une Faim !</em></li>
    </ol>
    <h2>Poser des cartes</h2>
    <ol start="18">
    <li>Une carte sur le plateau couvre deux cases sur trois. Pour la poser, tu dois être sur l’une d’elles ou à côté, <em class="house">pendant ton tour.</em></li>
    <li><em class="house">Les lettres vont dans quatre emplacements marqués sur la plage, dans n’importe quel ordre, et y restent.</em></li>
    <li>Le signal se fait avec des Branches ou le Tronc creux : pose d’abord le bois, puis allume-le. <em class="house">Il n’y a qu’un signal à la fois. Il se pose dans un sens ou dans l’autre sur six cases dégagées, hors des emplacements et de l’incendie, et ne doit pas couper le terrain dégagé en deux. Allume-le avec un Feu, en étant dessus ou à côté. Quiconque se trouve dessus se replie.</em></li>
    </ol>
    <h2>Les événements</h2>
    <p>Une carte dont le nom finit par « ! » prend effet dès qu’on la pioche, même dans l’eau, sauf dans le cas de la règle 26. <em class="house">Elle est défaussée quand son effet cesse. Une deuxième Fièvre ! coûte un autre tour, et une deuxième Morsure ! ou Bête sauvage ! prend fin avec la première. Les tours passés et les tours en plus comptent pour sortir d’un Trou !</em></p>
    <ol start="21">
    <li><b>Faim !</b> et <b>Soif !</b> restent avec toi. Deux identiques te tuent ; une de chaque, non. <em class="house">Quand la deuxième arrive, un remède que tu portes est utilisé pour toi, cuit d’abord si tu le peux. Il est trop tard pour qu’on t’aide.</em></li>
    <li><b>Bête sauvage !</b> prend tous tes objets, même ceux qui ne demandent aucune main, sauf si le Chien te rejoint à temps. <em class="house">Elle frappe au moment où ton prochain tour normal commencerait. Quelqu’un à côté de toi, à n’importe quel moment d’ici là, l’arrête aussi.</em></li>
    <li><b>Chien !</b> <em class="house">Il reste en terrain dégagé et ne gêne personne. Il apparaît sur la case dégagée la plus proche de la personne qui l’a trouvé, et revient près d’elle après chacun de ses tours. Quand une attaque se prépare, il court plutôt, après chaque tour, d’un dé de pas vers la première victime.</em></li>
    <li><b>Fièvre !</b> te coûte un tour. <em class="house">Tu peux toujours échanger et manger.</em></li>
    <li><b>Tempête !</b> éteint le signal, mais pas l’Incendie ! <em class="house">Le bois reste.</em></li>
    <li><b>Incendie !</b> va sur le plateau, sauf si tu es dans l’eau sans case sèche à côté. <em class="house">Place-le sur ta case ou à côté. Ses cases sèches brûlent jusqu’à la fin de la partie, et quiconque s’y trouve se replie. Il ne peut ni couvrir les emplacements ou le signal, ni couper le terrain dégagé en deux, ni prendre la dernière place pour un signal. S’il ne tient nulle part, il est défaussé.</em></li>
    <li><b>Morsure !</b> <em class="house">Tu ne lances qu’un dé pour avancer, jusqu’à ce que quelqu’un finisse un tour à côté de toi.</em></li>
    <li><b>Trou !</b> <em class="house">Tu ne peux pas bouger pendant tes deux prochains tours. Une Corde dans tes mains, ou dans celles de quelqu’un à côté, te libère aussitôt.</em></li>
    </ol>
    <h2>La fin</h2>
    <ol start="29">
    <li>Vous gagnez quand les quatre lettres sont sur la plage et que le signal est allumé, <em class="house">à l’instant même, quel que soit l’ordre.</em> Une seule mort fait perdre tout le monde.</li>
    <li><em class="house">Il n’y a pas de limite de temps. Votre score est le nombre de manches jouées : moins il y en a, mieux c’est.</em></li>
    <li><em class="house">Les jetons dérivent dans les fourrés et dans l’eau, et parfois personne ne peut en atteindre. Tu peux alors changer la marée : on relance les dés pour les quatorze, et une manche s’ajoute à votre score.</em></li>
    </ol>
    <h2>Facile, Difficile et la partie courte</h2>
    <p>En Facile, on retire une Faim !, deux Soif !, la Morsure !, le Trou !, l’Incendie ! et les deux cartes Bête sauvage ! En Difficile, on retire deux cartes Eau et une de chacune de celles-ci : Branches, Nourriture, Feu, Machette, Bouée, Sac à dos et Corde. <em class="house">Cette Nourriture et cette Eau sont prêtes, et ce Feu est éphémère.</em></p>
    <p><em class="house">Dans une partie courte, les quatre lettres sont mélangées aux 36 premières cartes.</em></p>
    <h2>Les cartes</h2>
