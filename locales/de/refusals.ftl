refusal-too-late = Jemand war knapp schneller, daher wurde deine Aktion nicht ausgeführt. Schau noch einmal hin.
refusal-other-game = Diese Aktion gehört zum anderen Spiel.
refusal-not-joined = Tritt erst dem Raum bei.
refusal-already-joined = Du bist schon in diesem Raum.
refusal-locked = Dieser Raum ist abgeschlossen. Bitte den Host, ihn aufzuschließen.
refusal-not-your-seat = Das ist nicht dein Platz.
refusal-only-watching = Du schaust zu. Bitte jemanden darum, der mitspielt.
refusal-host-only = Das kann nur der Host.
refusal-chat-off = Der Host hat den Chat ausgeschaltet.
refusal-needs-consent = Du wurdest aus diesem Raum entfernt, also muss dir jemand einen Platz geben.
refusal-already-seated = { $name } hat schon einen Platz.
refusal-nothing-to-put-back = Dieser Platz lässt sich nicht mehr zurückholen.
refusal-bad-room-name = Ein Raumname ist eine Zeile mit höchstens { $most } Zeichen.
refusal-too-many-starts = Zu viele Startfelder: Das Limit ist { $most }.
refusal-host-stays = Der Host kann nicht entfernt werden.
refusal-no-such-seat = Diesen Platz gibt es nicht.
refusal-no-such-member = Diese Person ist nicht im Raum.
refusal-no-seat-left = Alle sechs Plätze sind besetzt.
refusal-too-few-seats = Das Spiel braucht drei Plätze, oder zwei für „Zu zweit“. Hol jemanden oder einen Bot dazu.
refusal-not-started = Das Spiel hat noch nicht begonnen.
refusal-already-started = Das Spiel hat schon begonnen.
refusal-not-over = Das Spiel ist noch nicht vorbei.
refusal-no-survivors = Nur wer herausgekommen ist, darf zu einem anderen Plan weiterziehen.
refusal-nothing-said = Tippe erst eine Nachricht.
refusal-still-here = { $name } ist noch da und kann den Platz nur selbst abgeben.
refusal-name-taken = Hier heißt schon jemand { $name }. Wähl einen anderen Namen.
refusal-seat-gone = Kein Platz heißt mehr { $name }, also wurde nichts umbenannt.
refusal-room-full = In diesem Raum sind { $most } Leute, mehr passen nicht.
refusal-chat-too-long = Die Nachricht hat { $length } Zeichen, das Limit ist { $most }.
refusal-leftovers-no-such-seat = Diesen Platz gibt es an diesem Tisch nicht.
refusal-leftovers-game-over = Dieses Spiel ist vorbei.
refusal-leftovers-not-rolling = Für diesen Satz ist ausgewürfelt.
refusal-leftovers-not-writing = Jetzt wird nicht geschrieben.
refusal-leftovers-roll-size = Wirf einen, zwei oder drei Würfel.
refusal-leftovers-three-dice-only = In diesem Spiel hat jeder Wurf drei Würfel.
refusal-leftovers-nothing-rolled = Wirf erst mindestens einen Würfel.
refusal-leftovers-no-words = Schreib mindestens ein Wort oder passe.
refusal-leftovers-pink-only-opens = Rosa Wörter sind nur gratis, wenn du einen Satz beginnst.
refusal-leftovers-pink-not-owned = Du kannst nur deine eigenen rosa Wörter einsetzen.
refusal-leftovers-nothing-to-take-back = Du kannst deinen Teil nur zurücknehmen, bis der nächste geschrieben ist.
refusal-leftovers-empty-gift = Gib mindestens einen Chip.
refusal-leftovers-gift-to-self = Gib die Chips jemand anderem.
refusal-leftovers-no-rescue-needed = Gerade muss niemand gerettet werden.
refusal-leftovers-name-blank = Ein Name braucht einen sichtbaren Buchstaben oder eine Ziffer.
refusal-leftovers-name-over-accented = Dieser Name hat zu viele Akzente auf einem Buchstaben.
refusal-leftovers-name-too-many-words = Ein Name darf höchstens { $most } Wörter haben.
refusal-leftovers-break-past-end = Eine Wortgrenze liegt hinter dem Textende. Gezählt wird in Codepunkten.
refusal-leftovers-waiting-for = { $name } ist dran.
refusal-leftovers-pool-short =
    { $left ->
        [one] Es ist nur noch ein Würfel im Vorrat.
       *[other] Es sind nur noch { $left } Würfel im Vorrat.
    }
refusal-leftovers-text-too-long = Dein Teil darf höchstens { $most } Zeichen haben.
refusal-leftovers-too-many-words =
    Das { $extra ->
        [one] ist { $extra } Wort
       *[other] sind { $extra } Wörter
    } mehr, als du bezahlen kannst.
refusal-leftovers-too-few-tokens =
    { $held ->
        [0] Du hast keine Chips zu verschenken.
        [one] Du hast nur { $held } Chip.
       *[other] Du hast nur { $held } Chips.
    }
refusal-leftovers-no-room =
    { $name } hat { $room ->
        [0] keinen Platz
       *[other] nur Platz für { $room }
    }: Ein Geschenk darf niemanden über neun bringen.
refusal-leftovers-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
warning-monster = Damit bekommt das Monster seinen zehnten Chip. Alle kommen um, wenn dieser Satz nicht den Ausgang erreicht.
warning-tokens = Das bringt mehr Chips, als die Gruppe verteilen kann. Alle kommen um, wenn dieser Satz nicht den Ausgang erreicht.
refusal-castaway-game-over = Das Spiel ist vorbei.
refusal-castaway-no-such-seat = Auf diesem Platz sitzt niemand.
refusal-castaway-not-your-turn = Du bist nicht dran.
refusal-castaway-awaiting-shunt = Wer ausweichen muss, wählt erst ein Feld.
refusal-castaway-awaiting-fire = Erst muss der Buschbrand! gelegt werden.
refusal-castaway-awaiting-hands = Das Spiel wartet, bis jemand aus dem Team die Hände frei gemacht hat.
refusal-castaway-hands-too-full = Deine Hände sind zu voll. Wirf erst etwas ab, benutze es oder gib es weiter.
refusal-castaway-roll-first = Würfle erst. Danach darfst du stehen bleiben.
refusal-castaway-already-rolled = Du hast in diesem Zug schon gewürfelt.
refusal-castaway-in-pit = In der Grube kannst du dich nicht bewegen.
refusal-castaway-move-over = Deine Bewegung ist für diesen Zug vorbei.
refusal-castaway-occupied = Da steht schon jemand.
refusal-castaway-needs-machete = Ins Gestrüpp kommst du nur mit einer Machete.
refusal-castaway-needs-float = Ins Wasser kommst du nur mit einer Schwimmhilfe oder dem Hohlstamm.
refusal-castaway-burning = Niemand kann in die Flammen laufen.
refusal-castaway-out-of-reach = Dafür reichen deine Schritte nicht mehr.
refusal-castaway-nothing-to-fetch = Ein Seil angelt Chips nur aus Flammen direkt neben dir.
refusal-castaway-not-a-letter = In die Rahmen gehören nur H, E, L und P.
refusal-castaway-not-wood = Das Signal besteht aus Ästen oder dem Hohlstamm.
refusal-castaway-too-far-to-place = Du musst auf oder neben der Stelle stehen, an die die Karte kommt.
refusal-castaway-off-the-board = Die ganze Karte muss auf dem Brett liegen.
refusal-castaway-covers-slot = Die Rahmen der Buchstaben müssen frei bleiben.
refusal-castaway-covers-signal = Der Buschbrand! darf das Signal nicht bedecken.
refusal-castaway-not-open-land = Das Signal braucht sechs Felder ohne Gestrüpp, Wasser und Feuer.
refusal-castaway-nothing-to-burn = Der Buschbrand! muss etwas trockenes Land bedecken.
refusal-castaway-cuts-land = Das würde das offene Land zerteilen.
refusal-castaway-takes-last-room = Dann bliebe kein Platz für ein Signal.
refusal-castaway-signal-already-laid = Es gibt schon ein Signal.
refusal-castaway-no-signal = Leg Äste oder den Hohlstamm, bevor du das Signal anzündest.
refusal-castaway-already-lit = Das Signal brennt schon.
refusal-castaway-too-far-to-light = Zum Anzünden musst du auf oder neben dem Signal stehen.
refusal-castaway-no-fire = Zum Anzünden brauchst du ein Feuer.
refusal-castaway-no-fire-to-place = Du hast keinen Buschbrand! zu legen.
refusal-castaway-not-shunted = Du musst nicht ausweichen.
refusal-castaway-not-closest = Wähl eines der nächsten freien Felder.
refusal-castaway-tokens-in-reach = Die Flut kommt nur, wenn niemand einen Chip erreichen kann.
refusal-castaway-nothing-to-undo = Würfe, gezogene Karten und Aktionen anderer lassen sich nicht rückgängig machen.
refusal-castaway-not-your-trade = Über diesen Tausch entscheidest nicht du.
refusal-castaway-empty-trade = Wähl mindestens einen Gegenstand zum Tauschen.
refusal-castaway-not-beside = Du kannst nur mit jemandem neben dir tauschen.
refusal-castaway-would-not-fit = Jemand von euch hätte zu viel zu tragen.
refusal-castaway-no-such-offer = Dieses Angebot gilt nicht mehr.
refusal-castaway-already-offered = Das hast du schon angeboten.
refusal-castaway-not-a-cure = Nur Essen, Wasser und der Kaugummi helfen gegen etwas.
refusal-castaway-needs-cooking = Das muss erst gekocht werden.
refusal-castaway-nothing-to-cure = Du hast nichts, wogegen das hilft, und auf Vorrat essen geht nicht.
refusal-castaway-already-chewed = Du hast den Kaugummi schon gekaut. Gib ihn weiter.
refusal-castaway-not-raw = Nur rohes Essen und trübes Wasser müssen gekocht werden.
refusal-castaway-nothing-to-cook-on = Zum Kochen brauchst du ein Feuer oder das brennende Signal neben dir.
refusal-castaway-not-held = Du hast die Karte „{ $card }“ nicht.
refusal-castaway-they-lack = Dein Gegenüber hat die Karte „{ $card }“ nicht.
