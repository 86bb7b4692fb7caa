rules-of-leftovers =
    <p class="lead">Die Helden sind tot, und ihre Handlanger möchten gern nach Hause. Gemeinsam schreibt ihr eine Geschichte quer durch ein Verlies, ein Wort pro Feld. Erreicht ihr den Ausgang, überleben alle. Sammelt vorher jemand zehn Chips, und sei es das Monster, überlebt niemand.</p>
    <p>Das Spiel stammt von Daniel Solis. Die Pläne sind von uns, die Titel von ihm. Wo seine Regeln schweigen, haben wir entschieden, und <em class="house">unsere Hausregeln sehen so aus.</em></p>
    <h2>Plätze</h2>
    <ol>
    <li><em class="house">Es gibt drei bis sechs Plätze. Eine Person oder ein Gerät darf mehrere haben. In unserer Variante zu zweit setzt dein Gegenüber jeden Satz fort, und du beendest ihn auch, als dein eigener linker Kumpan.</em></li>
    <li>Zu jedem Platz gehört eine Figur mit Namen. <em class="house">Ein Name hat bis zu drei Wörter, und keiner kommt doppelt vor. Er ist als Ganzes gratis und füllt pro Wort ein Feld, genau wie „Das Monster“.</em></li>
    <li>Wer am jüngsten ist, beginnt, dann geht es im Uhrzeigersinn weiter. <em class="house">Setzt diese Person auf den ersten Platz.</em></li>
    <li>In deinem Zug bist du der Erzähler. Vor dir sitzt dein rechter Kumpan. Nach dir sitzt dein linker Kumpan, und er ist als Nächster dran.</li>
    </ol>
    <h2>Würfeln</h2>
    <ol start="5">
    <li>Ein Würfel zeigt gleich oft LEER, UND oder ABER. Wirf einen, zwei oder drei auf einmal, so oft du dich traust, und hör dann auf.</li>
    <li>LEER behältst du. UND geht an deinen rechten Kumpan, ABER an deinen linken.</li>
    <li>Bekommt ein Kumpan einen vierten Würfel, hast du gepatzt. <em class="house">Der ganze Wurf zählt noch, danach ist Schluss.</em></li>
    <li><em class="house">Du wirfst mindestens einen Würfel. Es gibt fünfzehn; sind sie aufgebraucht, endet das Würfeln.</em></li>
    </ol>
    <h2>Schreiben</h2>
    <ol start="9">
    <li>Drei Leute schreiben einen Satz. Du beginnst damit, wie deine Figur weiterschleicht, dein rechter Kumpan schmückt aus, und dein linker schließt mit einem Missgeschick oder einer Pointe. Nach einem Patzer handelt der Satz vom Monster. Jedes Wort belegt ein Feld.</li>
    <li>Jeder deiner Würfel bezahlt ein Wort. Manche Wörter sind gratis: für den Erzähler der Name der Figur (nach einem Patzer „Das Monster“), ein Wort pro Chip und die eigenen rosa Wörter; für den rechten Kumpan „und“; für den linken „aber“; und für alle die eigenen schwarzen Wörter.</li>
    <li><em class="house">Der Name, „Das Monster“, „und“ und „aber“ sind einmal gratis, egal wo in deinem Teil. „Plumps’“ zählt als „Plumps“. Eine Geschichte in einer anderen Sprache hat deren drei Wörter, in ihren üblichen Formen, und die Würfel zeigen sie.</em></li>
    <li><em class="house">Deine Wörter verbrauchen erst deine LEER-Würfel, dann kommen die Chips dran.</em></li>
    <li>Chips verbrauchen sich nicht. Sie geben dir ihre Wörter immer, wenn du einen Satz beginnst, aber nie als Kumpan.</li>
    <li><em class="house">Ungenutzte Wörter verfallen. Du darfst passen.</em></li>
    <li><em class="house">Ein Wort ist, was man in seiner Sprache als eines zählen würde, egal wie lang. Leerzeichen, Gedankenstriche, Auslassungspunkte und Kommas trennen Wörter; Bindestrichwörter, Zusammenziehungen und Zahlen zählen als eines. Chinesisch, Japanisch und Thai werden beim Tippen getrennt, was du unter „Wortgrenzen“ korrigieren kannst. Satzzeichen sind gratis. Großschreibung und die Form des Apostrophs spielen keine Rolle.</em></li>
    <li><em class="house">Geht ein Satz nach deinem Punkt weiter, fällt der Punkt weg. Die Grammatik ist Ehrensache, ebenso, dass niemand gegen das Monster kämpft.</em></li>
    </ol>
    <h2>Vorgedruckte Wörter</h2>
    <ol start="17">
    <li>Auf manchen Feldern steht schon ein Wort: ein Gegenstand in Rosa oder ein Stück Kulisse in Schwarz. Baust du es in den Satz ein, gehört es dir. Sonst wird es gestrichen, und die Geschichte springt darüber.</li>
    <li><em class="house">Du schnappst dir ein vorgedrucktes Wort, indem du es tippst, wenn sein Feld an der Reihe ist. Das kostet nichts und bringt keinen Chip, geht also auch ohne übrige Wörter. Jedes andere Wort streicht es und versucht es auf dem nächsten Feld, das ebenfalls bedruckt sein kann. Hörst du direkt davor auf, wartet es auf den Nächsten.</em></li>
    <li><em class="house">Wer sich ein Wort schnappt, darf es ab dem nächsten Satz benutzen. Wörter lassen sich nicht verschenken.</em></li>
    <li>Ein rosa Wort ist einmal gratis, wenn du einen Satz beginnst. <em class="house">Wann du es einsetzt, entscheidest du.</em></li>
    <li>Ein schwarzes Wort ist in jedem Satz einmal gratis, in jeder Rolle, bis du diesen Plan verlässt. <em class="house">Es wird von selbst angerechnet.</em></li>
    </ol>
    <h2>Chips</h2>
    <ol start="22">
    <li>Am Satzende bekommst du einen Chip für jedes Wort, das ein LEER bezahlt hat. Gratiswörter bringen keinen.</li>
    <li>Nach einem Patzer bekommt sie stattdessen das Monster. <em class="house">Seine Chips geben niemandem Wörter.</em></li>
    <li>Du darfst jederzeit Chips verschenken. Kommt einer an, bevor der Satzanfang geschrieben ist, gibt er sein Wort sofort.</li>
    <li><em class="house">Ein Geschenk darf niemanden über neun bringen, und das Monster gibt und nimmt nichts.</em></li>
    </ol>
    <h2>Spielende</h2>
    <ol start="26">
    <li>Das Spiel endet, wenn der Erzähler oder das Monster am Ende eines Zuges zehn Chips hat <em class="house">oder mehr. Dem Erzähler werden vorher die Geschenke vorgeschlagen, die die Gruppe retten würden.</em></li>
    <li>Hat die Geschichte bis dahin den Ausgang nicht erreicht, kommen alle um, und beim nächsten Mal versuchen es neue Figuren. <em class="house">Jeder Platz wird vererbt: erst Tapp, dann Tapp-II.</em></li>
    <li>Erreicht sie den Ausgang, überleben alle, und der letzte Satz läuft weiter, so weit seine Würfel reichen. <em class="house">Jeder darf das letzte Feld füllen, auch in einem Monstersatz. Danach gibt es keine Chips mehr.</em></li>
    <li>Überlebende dürfen mit ihren übrigen rosa Wörtern zu einem anderen Plan weiterziehen. Schwarze Wörter bleiben zurück. <em class="house">Chips auch.</em></li>
    <li><em class="house">Euer Ergebnis ist die Zahl der Sätze, gemessen am Par des Plans. In der strengen Variante hat jeder Wurf drei Würfel, und jedes LEER bringt seinen Chip, ob benutzt oder nicht.</em></li>
    </ol>
    <h2>Doch anders überlegt</h2>
    <p><em class="house">Der Erzähler und der rechte Kumpan dürfen ihren Teil zurücknehmen, bis der nächste geschrieben ist. Geschenkt bleibt geschenkt. Der Teil des linken Kumpans ist endgültig.</em></p>
rules-of-castaway =
    <p class="lead">Ihr seid auf einer Insel gestrandet und verlasst sie gemeinsam oder gar nicht. Durchkämmt sie nach Karten, legt HELP auf den Strand und entzündet ein Rauchsignal, in möglichst wenigen Runden. Verhungert oder verdurstet jemand, verlieren alle.</p>
    <p>Das Spiel stammt von Tailsteak, aus dem Comic Leftover Soup. Seine Regeln enthalten weder Spielbrett noch Kartenliste, also sind Inseln, Karten und Bilder von uns. Wo seine Regeln schweigen, haben wir entschieden, und <em class="house">unsere Hausregeln sehen so aus.</em></p>
    <h2>Aufbau</h2>
    <ol>
    <li>Drei bis sechs Personen starten am Strand, am unteren Rand eines Bretts mit 20 mal 20 Feldern. Wer beginnt, ist egal; gespielt wird im Uhrzeigersinn. <em class="house">Wir schlagen Startfelder vor, die ihr ändern dürft. Zu zweit führt jeder zwei Schiffbrüchige.</em></li>
    <li>Vierzehn Chips werden verstreut: Für jeden bestimmen zwei zwanzigseitige Würfel Spalte und Zeile. Neu gewürfelt wird nur, wenn dort schon eine Figur oder ein Chip ist. Chips landen also auch in Gestrüpp, Wasser und Feuer.</li>
    <li><em class="house">Alle Hände und die Ablage liegen offen. Geheim sind nur die Reihenfolge im Stapel und die kommenden Würfe.</em></li>
    </ol>
    <h2>Bewegen</h2>
    <ol start="4">
    <li>Wirf zwei Würfel und geh bis zu so viele Schritte, oder gar keinen. Diagonal ist ein Schritt, auch zwischen zwei Feldern Gestrüpp hindurch. Diagonale Felder gelten beim Tauschen und Legen als benachbart, <em class="house">und bei allem anderen auch.</em></li>
    <li>Du darfst durch andere hindurchgehen, aber nicht auf ihrem Feld anhalten. Du darfst unterwegs tauschen <em class="house">oder etwas anderes tun</em> und dann weitergehen.</li>
    <li>Für Gestrüpp brauchst du eine Machete, für Wasser eine Schwimmhilfe. Niemand betritt den Buschbrand! oder ein brennendes Signal. Über Buchstaben darfst du laufen. <em class="house">Über Holz, das nicht brennt, auch. Der Hohlstamm hält dich über Wasser, solange du ihn hast, und Werkzeug nutzt sich nie ab.</em></li>
    <li>Trittst du auf einen Chip, endet deine Bewegung. Zieh eine Karte und würfle ein neues Feld für den Chip aus. <em class="house">Dein Zug geht weiter: Du kannst noch tauschen, kochen, legen, anzünden und trinken. Dein Weg umgeht jeden Chip, den du nicht gewählt hast.</em></li>
    <li>Verlierst du den Gegenstand, dank dem du auf deinem Feld stehen darfst, musst du sofort auf das nächste Feld ausweichen, das du betreten darfst. <em class="house">Das ist das Feld ohne Figur und Chip, das die wenigsten Schritte entfernt ist, auch diagonal. Bei Gleichstand wählst du.</em></li>
    </ol>
    <h2>Gegenstände</h2>
    <ol start="9">
    <li>Du hast zwei Hände, und jeder Rucksack gibt dir drei dazu. Ein Buchstabe braucht zwei. Von Gegenständen, die keine brauchen, trägst du beliebig viele.</li>
    <li><em class="house">Hast du nach dem Ziehen oder ohne deinen Rucksack zu viel, wartet das Spiel, bis du genug abgeworfen, benutzt oder weitergegeben hast.</em></li>
    <li>Wer nebeneinandersteht, darf Gegenstände weitergeben, auch mitten in der Bewegung. Ereignisse nie. <em class="house">Du darfst auch außerhalb deines Zuges tauschen, außer eine gezogene Karte wird gerade abgehandelt. Ein Tausch zählt als Ganzes, klappt also auch mit vollen Händen. Ein Geschenk, das passt, gilt sofort; wer etwas nehmen will, braucht Zustimmung.</em></li>
    <li>Du darfst jeden Gegenstand abwerfen; aufheben kann ihn niemand. Ist der Stapel leer, wird die Ablage zu einem neuen gemischt. <em class="house">Gekochtes kommt roh zurück. Sind beide leer, wird nichts gezogen.</em></li>
    <li>Manches Essen ist roh, manches Wasser trüb. Zum Kochen brauchst du ein Feuer oder stehst neben dem brennenden Signal; der Buschbrand! taugt nicht dazu. Gekocht bleibt gekocht, auch beim Weitergeben. Ein Einwegfeuer kocht eine Karte <em class="house">oder entzündet das Signal.</em></li>
    <li><em class="house">Fertiges Essen stillt jederzeit einen Hunger! von dir, fertiges Wasser einen Durst! Auf Vorrat essen oder trinken geht nicht.</em></li>
    <li>Ein Seil angelt einen Chip aus dem Buschbrand! oder dem brennenden Signal. <em class="house">Tu das in deinem Zug von einem Nachbarfeld aus, statt auf einen Chip zu treten. Das Seil behältst du.</em></li>
    <li>Trink am Ende deines Zuges den Energydrink, und du bist gleich noch einmal dran. Das darf der Zug sein, den dich Krank! kostet. <em class="house">Danach wird der Drink abgeworfen.</em></li>
    <li>Auch gekauter Kaugummi lässt sich weitergeben. <em class="house">Jeder darf ihn einmal pro Spiel kauen und stillt damit einen Hunger!</em></li>
    </ol>
    <h2>Karten legen</h2>
    <ol start="18">
    <li>Eine Karte bedeckt auf dem Brett zwei mal drei Felder. Zum Legen musst du auf oder neben einem davon stehen, <em class="house">und zwar in deinem Zug.</em></li>
    <li><em class="house">Die Buchstaben kommen in beliebiger Reihenfolge in vier markierte Rahmen am Strand und bleiben dort.</em></li>
    <li>Äste oder der Hohlstamm ergeben das Signal: erst das Holz legen, dann anzünden. <em class="house">Es gibt immer nur ein Signal. Es liegt längs oder quer auf sechs offenen Feldern, nicht auf den Rahmen oder dem Brand, und darf das offene Land nicht zerteilen. Entzünde es mit einem Feuer, wenn du darauf oder daneben stehst. Wer darauf steht, muss ausweichen.</em></li>
    </ol>
    <h2>Ereignisse</h2>
    <p>Eine Karte, deren Name auf „!“ endet, wirkt sofort beim Ziehen, auch im Wasser, außer nach Regel 26. <em class="house">Endet ihre Wirkung, wird sie abgeworfen. Ein zweites Krank! kostet einen weiteren Zug; ein zweiter Schlangenbiss! oder Tierangriff! endet mit dem ersten. Ausgesetzte und zusätzliche Züge zählen bei der Fallgrube! mit.</em></p>
    <ol start="21">
    <li><b>Hunger!</b> und <b>Durst!</b> bleiben bei dir. Zwei gleiche töten dich, je einer nicht. <em class="house">Kommt der zweite, wird ein Gegenmittel aus deinen eigenen Händen für dich benutzt und vorher gekocht, falls du kochen kannst. Für Hilfe von nebenan ist es zu spät.</em></li>
    <li><b>Tierangriff!</b> raubt dir alle Gegenstände, auch die, die keine Hand brauchen, wenn der Hund nicht rechtzeitig bei dir ist. <em class="house">Das Tier schlägt zu, wenn dein nächster normaler Zug beginnen würde. Steht vorher irgendwann jemand aus dem Team neben dir, verhindert das den Angriff ebenfalls.</em></li>
    <li><b>Hund!</b> <em class="house">Er bleibt auf offenem Land und ist niemandem im Weg. Er erscheint auf dem offenen Feld, das seinem Finder am nächsten ist, und folgt ihm nach jedem seiner Züge. Droht ein Angriff, läuft er stattdessen nach jedem Zug einen Würfel weit auf das erste Opfer zu.</em></li>
    <li><b>Krank!</b> kostet dich einen Zug. <em class="house">Tauschen und essen kannst du trotzdem.</em></li>
    <li><b>Sturm!</b> löscht das Signal, aber nicht den Buschbrand! <em class="house">Das Holz bleibt liegen.</em></li>
    <li><b>Buschbrand!</b> kommt aufs Brett, außer du bist im Wasser und hast kein trockenes Nachbarfeld. <em class="house">Leg ihn auf oder neben dein Feld. Seine trockenen Felder brennen bis zum Spielende, und wer dort steht, muss ausweichen. Er darf weder die Rahmen noch das Signal bedecken, das offene Land zerteilen oder den letzten Platz für ein Signal nehmen. Passt er nirgends, wird er abgeworfen.</em></li>
    <li><b>Schlangenbiss!</b> <em class="house">Du bewegst dich mit nur einem Würfel, bis jemand aus dem Team einen Zug neben dir beendet.</em></li>
    <li><b>Fallgrube!</b> <em class="house">In deinen nächsten zwei Zügen kannst du dich nicht bewegen. Ein Seil bei dir oder nebenan befreit dich sofort.</em></li>
    </ol>
    <h2>Spielende</h2>
    <ol start="29">
    <li>Ihr gewinnt, wenn alle vier Buchstaben am Strand liegen und das Signal brennt, <em class="house">und zwar sofort, egal was zuletzt kam.</em> Stirbt jemand, verlieren alle.</li>
    <li><em class="house">Es gibt kein Zeitlimit. Euer Ergebnis ist die Zahl der gespielten Runden: je weniger, desto besser.</em></li>
    <li><em class="house">Chips treiben in Gestrüpp und Wasser, und manchmal kommt niemand mehr an einen heran. Dann dürft ihr die Flut rufen: Alle vierzehn werden neu ausgewürfelt, und euch wird eine Runde angerechnet.</em></li>
    </ol>
    <h2>Leicht, Schwer und das kurze Spiel</h2>
    <p>Bei Leicht fehlen einmal Hunger!, zweimal Durst!, Schlangenbiss!, Fallgrube!, Buschbrand! und beide Karten Tierangriff! Bei Schwer fehlen zweimal Wasser und je einmal Äste, Essen, Feuer, Machete, Schwimmhilfe, Rucksack und Seil. <em class="house">Gemeint sind fertiges Essen und Wasser und ein Einwegfeuer.</em></p>
    <p><em class="house">Im kurzen Spiel werden die vier Buchstaben unter die obersten 36 Karten gemischt.</em></p>
    <h2>Die Karten</h2>
