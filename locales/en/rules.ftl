## The rules pages, as markup. <em class="house"> marks a house ruling.

rules-of-leftovers =
    <p class="lead">The heroes are dead, and their lackeys would like to go home. Together you write one story along a dungeon map, a word to each space. Reach the exit and everyone lives. Let anyone gather ten tokens first, The Monster included, and nobody does.</p>
    <p>The game is by Daniel Solis. The maps are ours, under his titles. Where his rules are silent we have ruled, and <em class="house">our house rulings look like this.</em></p>
    <h2>Seats</h2>
    <ol>
    <li><em class="house">There are three to six seats. One person or device may hold several. In our variant for two, your partner continues each sentence, and you also end it, as your own left Ally.</em></li>
    <li>Every seat has a named character. <em class="house">A name has up to three words, and no two are the same. It is free as a whole, and fills a space for each word, as “The Monster” does.</em></li>
    <li>The youngest starts, and play moves clockwise. <em class="house">Put them in the first seat.</em></li>
    <li>On your turn you are the Storyteller. The seat before yours is your right Ally. The seat after is your left Ally, and has the next turn.</li>
    </ol>
    <h2>Rolling</h2>
    <ol start="5">
    <li>A die is equally likely to show BLANK, AND or BUT. Roll one, two or three at a time, as often as you dare, then stop.</li>
    <li>You keep the BLANKs. ANDs go to your right Ally and BUTs to your left Ally.</li>
    <li>If an Ally gets a fourth die, you have bust. <em class="house">That whole roll counts, and there are no more.</em></li>
    <li><em class="house">You roll at least one die. There are fifteen, and rolling ends when they run out.</em></li>
    </ol>
    <h2>Writing</h2>
    <ol start="9">
    <li>Three people write one sentence. You open it with your character creeping onward, your right Ally adds detail, and your left Ally finishes with a mishap or a punchline. After a bust the sentence is about The Monster. Every word takes one space.</li>
    <li>Each die that you hold pays for one word. Some words are free: for the Storyteller, the character's name (“The Monster” after a bust), one word for each token held, and any pink words owned; for the right Ally, “and”; for the left Ally, “but”; and for anyone, the black words that they own.</li>
    <li><em class="house">The name, “The Monster”, “and” and “but” are free once, anywhere in your part. “Pudd's” counts as “Pudd”. A story in another language has that language's own three words, in their usual forms, and the dice show them.</em></li>
    <li><em class="house">Your words use up your BLANKs before your tokens.</em></li>
    <li>Tokens are not used up. They give their words each time that you open a sentence, and never when you are an Ally.</li>
    <li><em class="house">Words that you leave unused are lost. You may pass.</em></li>
    <li><em class="house">A word is what a reader of its language would count as one, however long. Spaces, dashes, ellipses and commas part words; hyphenated words, contractions and numbers count as one. Chinese, Japanese and Thai are parted as you type, and “Word breaks” lets you correct that. Punctuation is free. Capitals and the style of apostrophes never matter.</em></li>
    <li><em class="house">If a sentence carries on past your full stop, the stop goes. Grammar, and never fighting The Monster, are left to your honour.</em></li>
    </ol>
    <h2>Printed words</h2>
    <ol start="17">
    <li>Some spaces already hold a word: a pink item or a black piece of scenery. Work it into the sentence and you own it. Otherwise it is crossed out and the story jumps over it.</li>
    <li><em class="house">You claim a printed word by typing it when its space is next. That costs nothing and earns no token, so you can do it with no words left. Any other word crosses it out and tries the next space, which may be printed too. Stop just before one, and it waits for the next writer.</em></li>
    <li><em class="house">Whoever claims a word may use it from the next sentence on. Words cannot be given away.</em></li>
    <li>A pink word is free once, when you open a sentence. <em class="house">You choose when to spend it.</em></li>
    <li>A black word is free once in every sentence, in any role, until you leave this map. <em class="house">It applies by itself.</em></li>
    </ol>
    <h2>Tokens</h2>
    <ol start="22">
    <li>When the sentence ends, you collect a token for each word that a BLANK paid for. Free words earn none.</li>
    <li>After a bust, The Monster collects them instead. <em class="house">Its tokens give nobody words.</em></li>
    <li>You may give tokens to another player at any time. One that arrives before their opening is written gives its word at once.</li>
    <li><em class="house">A gift cannot take anyone above nine, and The Monster neither gives nor takes.</em></li>
    </ol>
    <h2>The end</h2>
    <ol start="26">
    <li>The game ends if the Storyteller or The Monster finishes a turn with ten tokens <em class="house">or more. A Storyteller is first offered the gifts that would save the party.</em></li>
    <li>If the story has not reached the exit by then, everyone perishes, and new characters try next time. <em class="house">Each seat passes to an heir: Step, then Step-II.</em></li>
    <li>If it reaches the exit, everyone survives, and the last sentence runs on as far as its dice allow. <em class="house">Any writer may fill the last space, even in a Monster sentence. No tokens are collected after that.</em></li>
    <li>Survivors may go on to another map with their unspent pink words. Black words stay behind. <em class="house">So do tokens.</em></li>
    <li><em class="house">Your score is the number of sentences against the map's par. In the optional strict game, every roll is three dice and every BLANK earns its token, used or not.</em></li>
    </ol>
    <h2>Second thoughts</h2>
    <p><em class="house">The Storyteller and the right Ally may take their part back until the next part is written. Gifts stand. The left Ally's part is final.</em></p>

rules-of-castaway =
    <p class="lead">You have washed up on an island, and you leave it together or not at all. Comb it for cards, spell HELP on the beach and light a smoke signal, in as few rounds as you can. If anyone dies of hunger or thirst, everyone loses.</p>
    <p>The game is by Tailsteak, from the comic Leftover Soup. His rules give no board and no list of cards, so the islands, the cards and the art are ours. Where his rules are silent we have ruled, and <em class="house">our house rulings look like this.</em></p>
    <h2>Setting up</h2>
    <ol>
    <li>Three to six players start on the beach at the bottom of a board of 20 by 20 squares. Anyone may go first, and play moves clockwise. <em class="house">We suggest starting squares, which you may change. Two players run two castaways each.</em></li>
    <li>Fourteen tokens are scattered by rolling two twenty-sided dice for each, one across and one down. Only a square with a player or a token on it is rolled again, so tokens do land in brush, water and fire.</li>
    <li><em class="house">Everyone can see all hands and discards. Only the order of the deck and the rolls to come are secret.</em></li>
    </ol>
    <h2>Moving</h2>
    <ol start="4">
    <li>Roll two dice and take up to that many steps, or none. A diagonal is one step, and can slip between two squares of brush. Diagonal squares count as side by side for trading and placing, <em class="house">and for everything else.</em></li>
    <li>You may walk through a teammate, but not stop on one. You may pause a move to trade, <em class="house">or to do anything else,</em> and then walk on.</li>
    <li>Brush takes a Machete, and water a Floatation Device. Nobody enters the Brush Fire! or a lit signal. You may walk over letters. <em class="house">You may walk over unlit wood too. The Hollow Log floats you while you hold it, and tools never wear out.</em></li>
    <li>Stepping on a token ends your move. Draw a card, then roll a new square for that token. <em class="house">Your turn goes on, so you can still trade, cook, place, light and drink. A route goes round any token that you did not choose.</em></li>
    <li>If you lose the item that lets you stand where you are, you are shunted at once to the closest square that you may enter. <em class="house">Closest means fewest steps, diagonals included, to a square with no player or token. You choose among ties.</em></li>
    </ol>
    <h2>Items</h2>
    <ol start="9">
    <li>You have two hands, and each Backpack adds three. A letter takes two. You can carry any number of items that take none.</li>
    <li><em class="house">If a draw or a lost Backpack leaves you with too much, play waits while you discard, use or pass items until the rest fit.</em></li>
    <li>Players side by side may pass items, even in mid-move. Events never pass. <em class="house">You may also trade out of turn, unless a draw is still being settled. A swap is judged as a whole, so two players with full hands can make one. A gift that fits happens at once, but taking needs the owner's consent.</em></li>
    <li>You may discard any item, and nobody can pick it up. When the deck runs out, the discards are shuffled into a new one. <em class="house">Cooked cards go back raw. If both piles are empty, nothing is drawn.</em></li>
    <li>Some Food and Water is raw. To cook it, hold a Fire or stand beside the lit signal; the Brush Fire! will not do. It stays cooked when you pass it on. A One-use Fire cooks one card, <em class="house">or lights the signal.</em></li>
    <li><em class="house">At any time, ready Food cures one of your Hunger! cards and ready Water one Thirst! You cannot eat or drink in advance.</em></li>
    <li>A Rope fetches a token out of the Brush Fire! or the lit signal. <em class="house">Do it on your turn, from beside that card, in place of stepping on a token. You keep the Rope.</em></li>
    <li>Use the Energy Drink as your turn ends to take another at once. That can be the turn that Sick! costs you. <em class="house">The drink is then discarded.</em></li>
    <li>Chewed Gum can still be passed on. <em class="house">Each player may chew it once in a game, to cure one Hunger!</em></li>
    </ol>
    <h2>Placing cards</h2>
    <ol start="18">
    <li>A card on the board covers two squares by three. To place it you must be on or beside one of them, <em class="house">on your own turn.</em></li>
    <li><em class="house">The letters go into four marked slots on the beach, in any order, and stay there.</em></li>
    <li>Branches or the Hollow Log make the signal: first lay the wood, then light it. <em class="house">There is one signal at a time. It lies either way round on six open squares, clear of the slots and the fire, and must not cut the open land in two. Light it with a Fire from on or beside it. Anyone standing on it is shunted.</em></li>
    </ol>
    <h2>Events</h2>
    <p>A card whose name ends in “!” takes effect as it is drawn, even in water, except as rule 26 says. <em class="house">It is discarded when its effect ends. A second Sick! costs another turn, and a second Snakebite! or Animal Attack! ends with the first. Missed and extra turns count towards a Pitfall!</em></p>
    <ol start="21">
    <li><b>Hunger!</b> and <b>Thirst!</b> stay with you. Two of the same kill you; one of each does not. <em class="house">When the second comes, a cure in your own hands is used for you, cooked first if you can cook it. It is too late for a neighbour to help.</em></li>
    <li><b>Animal Attack!</b> takes all your items, even those that need no hands, unless the Dog gets beside you in time. <em class="house">It lands as your next ordinary turn would start. A teammate beside you at any moment before then also stops it.</em></li>
    <li><b>Dog!</b> <em class="house">He keeps to open land and is in nobody's way. He appears on the open square closest to his finder, and goes there again after each of their turns. While an attack is coming, he instead runs one die of steps towards the earliest victim after every turn.</em></li>
    <li><b>Sick!</b> costs you a turn. <em class="house">You can still trade and eat.</em></li>
    <li><b>Storm!</b> puts out the signal, but not the Brush Fire! <em class="house">The wood stays.</em></li>
    <li><b>Brush Fire!</b> goes on the board, unless you are in water with no dry square beside you. <em class="house">Place it on or beside yourself. Its dry squares burn for the rest of the game, and anyone on them is shunted. It may not cover the slots or the signal, cut the open land in two, or take the last room for a signal. If it fits nowhere, it is discarded.</em></li>
    <li><b>Snakebite!</b> <em class="house">You roll one die to move, until a teammate ends a turn beside you.</em></li>
    <li><b>Pitfall!</b> <em class="house">You cannot move on your next two turns. A Rope in your hands or a neighbour's frees you at once.</em></li>
    </ol>
    <h2>The end</h2>
    <ol start="29">
    <li>You win when all four letters are on the beach and the signal is lit, <em class="house">at that instant, whichever came last.</em> One death loses the game for everyone.</li>
    <li><em class="house">There is no clock. Your score is the number of rounds played, and fewer is better.</em></li>
    <li><em class="house">Tokens drift into brush and water, and sometimes nobody can reach any. Then you may turn the tide: all fourteen are rolled again, and a round is added to your score.</em></li>
    </ol>
    <h2>Easy, Hard and the short game</h2>
    <p>Easy leaves out one Hunger!, two Thirst!, the Snakebite!, the Pitfall!, the Brush Fire! and both Animal Attack! cards. Hard leaves out two Water and one each of Branches, Food, Fire, Machete, Floatation Device, Backpack and Rope. <em class="house">That Food and Water is ready, and that Fire is one-use.</em></p>
    <p><em class="house">In a short game, the four letters are shuffled into the top 36 cards.</em></p>
    <h2>The cards</h2>
